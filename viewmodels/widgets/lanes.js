// A lane for each input and field, under a ruler. Dragging across them scrubs.

import { element } from "../../easing/_drawing/widgets.js";
import { Lane } from "./lane.js";
import { Palette, paintRuler, penFor } from "./paint.js";

const MOST_LANES = 60;
const DRAG_GAP = 6; // Changes within this many frames of each other are one drag.

// What an input's lane shows for a position of its control.
function inputReading(look, position) {
  if (position.outside !== undefined) return position.outside;
  if (look.kind === "switch") return position ? "True" : "False";
  return look.kind === "choice" ? look.labels[position] : position;
}

// The changes to mark, as [frame, name]. A dragged slider changes on every frame, and only the
// first of those is marked.
function marksIn(frames, first) {
  return frames.flatMap((frame, offset) => {
    const justBefore = frames.slice(Math.max(offset - DRAG_GAP, 0), offset);
    const isDrag = justBefore.some((earlier) => earlier?.changes.length);
    const names = (frame?.changes ?? []).filter((name) => name || !isDrag);
    return names.map((name) => [first + offset, name]);
  });
}

export class Lanes {
  constructor(head, inputs) {
    this.head = head;
    this.fields = new Map();
    this.colours = new Palette();
    this.inputs = inputs.flatMap((look, index) => {
      const read = (frame) => [["", inputReading(look, frame.inputs[index])]];
      return look.isField ? [] : [new Lane(look.name, read, look)];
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
    const { tape, left, span, position, frame, fps } = this.head;
    const first = Math.floor(left);
    const last = Math.ceil(left + span);
    const width = this.ruler.clientWidth;
    const frames = [];
    for (let index = first; index <= last; index++) frames.push(tape.get(index));
    const font = `11px ${getComputedStyle(this.element).fontFamily}`;
    const view = {
      first,
      last,
      frames,
      marks: marksIn(frames, first),
      x: (at) => ((at - left) / span) * width,
      width,
      position,
      frame,
      fps,
      ink,
      font,
      colours: this.colours,
    };
    for (const shown of new Set(frames))
      for (const name of shown?.lanes.keys() ?? []) this.add(name);
    paintRuler(penFor(this.ruler, width, 30, font), view);
    for (const lane of [...this.inputs, ...this.fields.values()]) lane.paint(view);
  }

  add(name) {
    if (this.fields.has(name) || this.fields.size >= MOST_LANES) return;
    this.fields.set(name, new Lane(name, (frame) => frame.lanes.get(name)));
    this.element.append(this.fields.get(name).element);
  }
}
