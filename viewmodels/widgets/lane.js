// One input or field: its name, its past and future, and its value at the playhead.

import { clamp, element, setText } from "../../easing/_drawing/widgets.js";
import { nameElement } from "./controls.js";
import { BAND_HEIGHT, Palette, paintBands, paintLine, paintTime, penFor } from "./paint.js";

const MOST_ROWS = 8;
const KEPT_ENDING = 4;
const MOST_FIGURES = 11; // A difference that would need more is taken for a rounding error.
const INPUT_COLOUR = "#8b8d98";
const LONE_COLOUR = "#3b82f6";
const CHANNELS = /^\[0\],\[1\],\[2\](,\[3\])?$/;

// The decimals that give `figures` to the largest number of a range, and one fewer to its width.
// All numbers in the range get the same, so that the digits hold still.
function decimalsFor([low, high], figures) {
  const power = Math.floor(Math.log10(Math.max(Math.abs(low), Math.abs(high)) || 1));
  const forSize = figures - 1 - (power === -1 ? 0 : power);
  const forWidth = figures - 2 - Math.floor(Math.log10(high - low));
  const isNoise = power + 1 + forWidth > MOST_FIGURES;
  return clamp(isNoise ? forSize : Math.max(forSize, forWidth), 0, 12);
}

function widened([low, high], value) {
  return [Math.min(low, value), Math.max(high, value)];
}

export class Lane {
  // `read(frame)` gives its readings by line. `look` describes the control, if it is an input's.
  constructor(name, read, look = {}) {
    this.read = read;
    this.look = look;
    this.states = new Palette();
    this.height = 0;
    this.isWhole = true;
    this.isNamedAsColour = /colou?r|tint|rgb/i.test(name);
    this.canvas = element("canvas");
    this.values = element("div", { class: "tw-values" });
    this.scale = element("div", { class: "tw-scale tw-quiet" });
    const attributes = { class: look.kind ? "tw-lane tw-input" : "tw-lane", "data-lane": name };
    this.element = element(
      "div",
      attributes,
      element("div", {}, nameElement(name), this.scale),
      this.canvas,
      this.values,
    );
    this.rescale();
  }

  rescale() {
    this.leastRange = [this.look.min ?? Infinity, this.look.max ?? -Infinity];
    this.range = this.leastRange;
    this.lineRanges = new Map();
  }

  // The readings in view, by line. It widens the scale to hold them.
  gather(view) {
    const lines = new Map();
    view.frames.forEach((frame, offset) => {
      for (const [line, value] of (frame && this.read(frame)) ?? []) {
        if (!lines.has(line)) lines.set(line, new Array(view.frames.length).fill(undefined));
        lines.get(line)[offset] = value;
        if (typeof value !== "number") continue;
        this.range = widened(this.range, value);
        this.lineRanges.set(line, widened(this.lineRanges.get(line) ?? this.leastRange, value));
        this.isWhole &&= Number.isInteger(value);
      }
    });
    for (const line of this.lineRanges.keys()) if (!lines.has(line)) this.lineRanges.delete(line);
    return [...lines];
  }

  // Three or four numbers may be a colour: this gives it for each frame, or else null. The rule is
  // that of a trace's chart.
  strip(lines) {
    const [low, high] = this.range;
    const top = this.isWhole || high > 1 ? 255 : 1;
    const isRow = CHANNELS.test(lines.map(([line]) => line).join());
    if (!isRow || !(this.isWhole || this.isNamedAsColour) || low < 0 || high > top) return null;
    const hex = (channel) => (256 + Math.round((255 * channel) / top)).toString(16).slice(1);
    return lines[0][1].map((_, offset) => {
      const channels = lines.map(([, readings]) => readings[offset]);
      if (channels.every(Number.isFinite)) return [`#${channels.map(hex).join("")}`];
    });
  }

  paint(view) {
    const lines = this.gather(view);
    const strip = this.strip(lines);
    const stripHeight = strip ? BAND_HEIGHT : 0;
    const hasNumbers = this.range[0] <= this.range[1];
    const rows = clamp(lines.length, 1, MOST_ROWS);
    // A lane grows to hold its lines, but never shrinks under the pointer.
    const needed = hasNumbers
      ? Math.max(this.look.kind ? 40 : 54, 8 + 16 * rows) + stripHeight
      : 4 + BAND_HEIGHT * rows;
    this.height = Math.max(this.height, needed);
    const pen = penFor(this.canvas, view.width, this.height, view.font);
    const colourOf = (line) =>
      this.look.kind ? INPUT_COLOUR : line ? view.colours.of(line) : LONE_COLOUR;
    const isStepped = this.isWhole || Boolean(this.look.kind);
    if (strip) paintBands(pen, view, strip, 0, this.states);
    const dots = lines.flatMap(([line, readings], row) => {
      paintBands(pen, view, readings, hasNumbers ? 0 : row, this.states);
      const colour = colourOf(line);
      return paintLine(pen, view, readings, this.range, colour, isStepped, stripHeight) ?? [];
    });
    paintTime(pen, view, dots);
    const decimals = hasNumbers ? decimalsFor(this.range, 3) : 0;
    const [low, high] = this.range.map((end) => Number(end.toFixed(decimals)));
    setText(this.scale, hasNumbers && low < high ? `${low} to ${high}` : "");
    const now = lines.map(([line, readings]) => [line, readings[view.frame - view.first]]);
    this.showValues(hasNumbers ? now.filter(([, value]) => value !== undefined) : now, colourOf);
    this.values.classList.toggle("tw-rows", !hasNumbers);
  }

  text(line, number) {
    if (this.isWhole) return String(number);
    const decimals = Math.max(decimalsFor(this.lineRanges.get(line), 4), 1);
    return Number(number.toFixed(decimals)).toFixed(decimals);
  }

  showValues(now, colourOf) {
    const shown = now.slice(0, MOST_ROWS);
    while (this.values.children.length > shown.length) this.values.lastChild.remove();
    shown.forEach(([line, value = ""], index) => {
      if (!this.values.children[index])
        this.values.append(element("div", {}, element("span"), element("span"), element("b")));
      const row = this.values.children[index];
      const [start, ending, reading] = row.children;
      // Only the start of a name is cut to fit, as names often differ only at the end.
      const characters = [...line];
      setText(start, characters.slice(0, -KEPT_ENDING).join(""));
      setText(ending, characters.slice(-KEPT_ENDING).join(""));
      for (const part of [start, ending])
        part.style.color = typeof value === "number" ? colourOf(line) : "";
      const text = Array.isArray(value) ? value[0].replace(/ff$/, "") : value;
      setText(reading, typeof value === "number" ? this.text(line, value) : text);
      row.title = `${line} ${text}`.trim();
    });
  }
}
