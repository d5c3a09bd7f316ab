// The curve, and its two handles, which move by pointer or by the arrow keys.

import { clamp, element, setAttributes } from "../_drawing/widgets.js";

const WIDTH = 260;
const HEIGHT = 320;
const SIDE = 30; // The margin at the left and right of the unit square.
const EDGE = 14; // The margin at the top and bottom of the view.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Graph {
  constructor(onchange) {
    this.onchange = onchange;
    this.square = element("rect", { class: "tw-square", x: SIDE, width: WIDTH - 2 * SIDE, rx: 2 });
    this.grid = element("path", { class: "tw-grid" });
    this.curve = element("path", { class: "tw-curve" });
    this.dot = element("circle", { class: "tw-dot", r: 4 });
    this.arms = [0, 1].map((index) => element("line", { class: `tw-arm tw-${index}` }));
    this.handles = [0, 1].map((index) => this.makeHandle(index));
    const parts = [this.square, this.grid, ...this.arms, this.curve, this.dot, ...this.handles];
    this.element = element(
      "svg",
      { class: "tw-graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
      ...parts,
    );
    this.grip = null; // During a drag, the offset from the pointer to the handle.
  }

  makeHandle(index) {
    const handle = element(
      "g",
      {
        class: `tw-handle tw-${index}`,
        tabindex: 0,
        role: "slider",
        "aria-label": index ? "End handle" : "Start handle",
        "aria-valuemin": 0,
        "aria-valuemax": 1,
        onpointerdown: (event) => {
          event.preventDefault();
          handle.focus({ preventScroll: true });
          handle.setPointerCapture(event.pointerId);
          const [x, y] = this.pointAt(event);
          this.grip = [this.points[2 * index] - x, this.points[2 * index + 1] - y];
        },
        onpointermove: (event) => {
          if (!this.grip) return;
          const [x, y] = this.pointAt(event).map((at, axis) => at + this.grip[axis]);
          const [top, bottom] = [this.high + 0.05, this.low - 0.05];
          this.move(index, x, clamp(y, bottom, top), event.shiftKey ? 10 : 100);
        },
        onlostpointercapture: () => {
          this.grip = null;
          this.show(this.points);
        },
        onkeydown: (event) => {
          if (!ARROWS[event.key]) return;
          event.preventDefault();
          const [right, up] = ARROWS[event.key].map((way) => way * (event.shiftKey ? 0.1 : 0.01));
          this.move(index, this.points[2 * index] + right, this.points[2 * index + 1] + up, 1e4);
        },
      },
      element("circle", { class: "tw-halo", r: 15 }),
      element("circle", { class: "tw-knob", r: 7.5 }),
    );
    return handle;
  }

  // Put a handle at (x, y), rounded to a grid of `steps` lines to the unit.
  move(index, x, y, steps) {
    const rounded = [clamp(x, 0, 1), y].map((at) => Math.round(at * steps) / steps);
    this.onchange(this.points.toSpliced(2 * index, 2, ...rounded));
  }

  // The pointer's place as progress and eased progress. `place` goes the other way.
  pointAt(event) {
    const inverse = this.element.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(inverse);
    const share = (y - EDGE) / (HEIGHT - 2 * EDGE);
    return [(x - SIDE) / (WIDTH - 2 * SIDE), this.high - share * (this.high - this.low)];
  }

  place(x, y) {
    const share = (this.high - y) / (this.high - this.low);
    return [SIDE + x * (WIDTH - 2 * SIDE), EDGE + share * (HEIGHT - 2 * EDGE)];
  }

  show(points) {
    this.points = points;
    if (!this.grip) {
      // Leave room beyond each handle. Rescaling during a drag would move it from the pointer.
      this.low = Math.min(-0.3, points[1] - 0.25, points[3] - 0.25);
      this.high = Math.max(1.3, points[1] + 0.25, points[3] + 0.25);
    }
    const ends = [this.place(0, 0), this.place(1, 1)];
    const knobs = [this.place(points[0], points[1]), this.place(points[2], points[3])];
    setAttributes(this.square, { y: ends[1][1], height: ends[0][1] - ends[1][1] });
    const rules = [0.25, 0.5, 0.75].map(
      (at) =>
        `M${this.place(at, 0)}L${this.place(at, 1)}M${this.place(0, at)}L${this.place(1, at)}`,
    );
    this.grid.setAttribute("d", rules.join(""));
    this.curve.setAttribute("d", `M${ends[0]}C${knobs[0]} ${knobs[1]} ${ends[1]}`);
    knobs.forEach(([x2, y2], index) => {
      setAttributes(this.arms[index], { x1: ends[index][0], y1: ends[index][1], x2, y2 });
      setAttributes(this.handles[index], {
        transform: `translate(${x2} ${y2})`,
        "aria-valuenow": points[2 * index],
        "aria-valuetext": `x ${points[2 * index]}, y ${points[2 * index + 1]}`,
      });
    });
  }

  mark(progress, eased) {
    const [cx, cy] = this.place(progress, eased);
    setAttributes(this.dot, { cx, cy });
  }
}
