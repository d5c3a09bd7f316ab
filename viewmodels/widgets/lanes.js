// A lane for each input and field: its name, its past and future, and its value at the playhead.

import { clamp, element, setText } from "../../easing/_shared/widgets.js";
import { BAND_HEIGHT, Palette, paintBands, paintLine, paintRuler, paintTime } from "./paint.js";

const MOST_ROWS = 8, MOST_LANES = 60;
const INPUT_COLOUR = "#8b8d98", LONE_COLOUR = "#3b82f6";

function penFor(canvas, width, height, font) {
  const scale = devicePixelRatio;
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  canvas.style.height = `${height}px`;
  const pen = canvas.getContext("2d");
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, width, height);
  return Object.assign(pen, { width, height, font });
}

class Lane {
  constructor(name, read, look = {}) {
    Object.assign(this, { read, look, states: new Palette(), height: 0, isWhole: true });
    this.canvas = element("canvas");
    this.values = element("div", { class: "tw-values" });
    this.scale = element("div", { class: "tw-scale tw-quiet" });
    const parts = name.split(/(?=\.)/).flatMap((part) => [part, element("wbr")]);
    const title = element("div", { class: "tw-name", title: name }, ...parts);
    const attributes = { class: look.kind ? "tw-lane tw-input" : "tw-lane", "data-lane": name };
    this.element = element("div", attributes, element("div", {}, title, this.scale), this.canvas, this.values);
    this.rescale();
  }

  rescale() {
    this.range = [this.look.min ?? Infinity, this.look.max ?? -Infinity];
  }

  // The readings in view, by line.
  gather(view) {
    const lines = new Map();
    view.frames.forEach((frame, offset) => {
      for (const [line, value] of (frame && this.read(frame)) ?? []) {
        if (!lines.has(line)) lines.set(line, new Array(view.frames.length).fill(undefined));
        lines.get(line)[offset] = value;
        if (typeof value !== "number") continue;
        this.range = [Math.min(this.range[0], value), Math.max(this.range[1], value)];
        this.isWhole &&= Number.isInteger(value);
      }
    });
    return [...lines];
  }

  paint(view) {
    const lines = this.gather(view);
    const hasNumbers = this.range[0] <= this.range[1];
    const rows = clamp(lines.length, 1, MOST_ROWS);
    // A lane grows to hold its lines, but never shrinks under the pointer.
    const needed = hasNumbers ? Math.max(this.look.kind ? 40 : 54, 8 + 16 * rows) : 4 + BAND_HEIGHT * rows;
    this.height = Math.max(this.height, needed);
    const pen = penFor(this.canvas, view.width, this.height, view.font);
    const colourOf = (line) => (this.look.kind ? INPUT_COLOUR : line ? view.colours.of(line) : LONE_COLOUR);
    const isStepped = this.isWhole || Boolean(this.look.kind);
    const dots = lines.flatMap(([line, readings], row) => {
      paintBands(pen, view, readings, hasNumbers ? 0 : row, this.states);
      return paintLine(pen, view, readings, this.range, colourOf(line), isStepped) ?? [];
    });
    paintTime(pen, view, dots);
    const [low, high] = this.range.map((end) => Number(this.text(end, 3)));
    setText(this.scale, hasNumbers && low < high ? `${low} to ${high}` : "");
    const now = lines.map(([line, readings]) => [line, readings[view.frame - view.first]]);
    this.showValues(hasNumbers ? now.filter(([, value]) => value !== undefined) : now, colourOf);
    this.values.classList.toggle("tw-rows", !hasNumbers);
  }

  // With as many decimals as the lane's largest value needs, so that the digits hold still.
  text(number, figures) {
    if (this.isWhole) return String(number);
    const power = Math.floor(Math.log10(Math.max(...this.range.map(Math.abs)) || 1));
    const decimals = clamp(figures - 1 - (power === -1 ? 0 : power), 0, 12);
    return Number(number.toFixed(decimals)).toFixed(decimals);
  }

  showValues(now, colourOf) {
    const shown = now.slice(0, MOST_ROWS);
    while (this.values.children.length > shown.length) this.values.lastChild.remove();
    shown.forEach(([line, value = ""], index) => {
      if (!this.values.children[index]) this.values.append(element("div", {}, element("span"), element("b")));
      const [name, reading] = this.values.children[index].children;
      setText(name, line);
      name.style.color = typeof value === "number" ? colourOf(line) : "";
      const text = Array.isArray(value) ? value[0].replace(/ff$/, "") : value;
      setText(reading, typeof value === "number" ? this.text(value, 4) : text);
      reading.title = text;
    });
  }
}

export class Lanes {
  constructor(head, inputs) {
    Object.assign(this, { head, fields: new Map(), colours: new Palette() });
    this.inputs = inputs.map((look, index) => {
      const reading = (at) => (look.kind === "switch" ? (at ? "True" : "False") : (look.labels?.[at] ?? at));
      return new Lane(look.name, (frame) => [["", reading(frame.inputs[index])]], look);
    });
    this.ruler = element("canvas");
    const scrub = (event) => {
      const { left, width } = this.ruler.getBoundingClientRect();
      head.scrub(head.left + (head.span * (event.clientX - left)) / width);
    };
    const attributes = {
      class: "tw-lanes",
      tabindex: 0,
      role: "group",
      "aria-label": "Lanes. Space plays or pauses, and the arrow keys step.",
      onpointerdown: (event) => {
        if (event.target.tagName !== "CANVAS" || event.button) return;
        this.element.setPointerCapture(event.pointerId);
        scrub(event);
      },
      onpointermove: (event) => this.element.hasPointerCapture(event.pointerId) && scrub(event),
      onkeydown: (event) => this.press(event),
    };
    const top = element("div", { class: "tw-lane tw-ruler" }, element("div"), this.ruler, element("div"));
    this.element = element("div", attributes, top, ...this.inputs.map((lane) => lane.element));
  }

  press(event) {
    const { head } = this;
    const step = event.shiftKey ? 10 : 1;
    const goals = { ArrowLeft: head.frame - step, ArrowRight: head.frame + step, Home: 0, End: head.tape.end };
    if (event.key === " ") head.isPlaying = !head.isPlaying;
    else if (event.key in goals) head.scrub(goals[event.key]);
    else return;
    event.preventDefault();
  }

  rescale() {
    for (const lane of this.fields.values()) lane.rescale();
  }

  clear() {
    for (const lane of this.fields.values()) lane.element.remove();
    this.fields.clear();
  }

  paint(ink) {
    const { left, span, position, frame, fps, tape } = this.head;
    const [first, last, width] = [Math.floor(left), Math.ceil(left + span), this.ruler.clientWidth];
    const frames = Array.from({ length: last - first + 1 }, (_, offset) => tape.get(first + offset));
    // A slider that is dragged changes on every frame, and only the first of those is marked.
    const marks = frames.flatMap((it, offset) => {
      const isDrag = frames.slice(Math.max(offset - 6, 0), offset).some((other) => other?.changes.length);
      return (it?.changes ?? []).filter((name) => name || !isDrag).map((name) => [first + offset, name]);
    });
    const x = (at) => ((at - left) / span) * width;
    const font = `11px ${getComputedStyle(this.element).fontFamily}`;
    const view = { first, last, frames, marks, x, width, position, frame, fps, ink, font, colours: this.colours };
    for (const it of new Set(frames)) for (const name of it?.lanes.keys() ?? []) this.add(name);
    paintRuler(penFor(this.ruler, width, 30, font), view);
    for (const lane of [...this.inputs, ...this.fields.values()]) lane.paint(view);
  }

  add(name) {
    if (this.fields.has(name) || this.fields.size >= MOST_LANES) return;
    this.fields.set(name, new Lane(name, (frame) => frame.lanes.get(name)));
    this.element.append(this.fields.get(name).element);
  }
}
