// A lane for each input and field, under a ruler. Dragging across them scrubs.

import { element } from "../../easing/_shared/widgets.js";
import { Lane } from "./lane.js";
import { Palette, paintRuler, penFor } from "./paint.js";

const MOST_LANES = 60;

export class Lanes {
  constructor(head, inputs) {
    Object.assign(this, { head, fields: new Map(), colours: new Palette() });
    this.inputs = inputs.map((look, index) => {
      const reading = (at) =>
        look.kind === "switch" ? (at ? "True" : "False") : (look.labels?.[at] ?? at);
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
    const top = element(
      "div",
      { class: "tw-lane tw-ruler" },
      element("div"),
      this.ruler,
      element("div"),
    );
    this.element = element("div", attributes, top, ...this.inputs.map((lane) => lane.element));
  }

  press(event) {
    const { head } = this;
    const step = event.shiftKey ? 10 : 1;
    const goals = {
      ArrowLeft: head.frame - step,
      ArrowRight: head.frame + step,
      Home: 0,
      End: head.tape.end,
    };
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
    const frames = Array.from({ length: last - first + 1 }, (_, offset) =>
      tape.get(first + offset),
    );
    // A slider that is dragged changes on every frame, and only the first of those is marked.
    const marks = frames.flatMap((it, offset) => {
      const isDrag = frames
        .slice(Math.max(offset - 6, 0), offset)
        .some((other) => other?.changes.length);
      return (it?.changes ?? [])
        .filter((name) => name || !isDrag)
        .map((name) => [first + offset, name]);
    });
    const x = (at) => ((at - left) / span) * width;
    const font = `11px ${getComputedStyle(this.element).fontFamily}`;
    const view = {
      first,
      last,
      frames,
      marks,
      x,
      width,
      position,
      frame,
      fps,
      ink,
      font,
      colours: this.colours,
    };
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
