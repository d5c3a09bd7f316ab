// The inspector. The kernel computes stretches of frames, which play here at the display's rate.

import { element, setAttributes, setText, widgetRoot } from "../../easing/_drawing/widgets.js";
import { Controls } from "./controls.js";
import { Lanes } from "./lanes.js";
import { Playhead } from "./playhead.js";
import { Tape } from "./tape.js";
import { Transport } from "./transport.js";

const LONGEST_STEP_MS = 250; // After a hidden tab or a stall, it carries on from where it was.
// How long a picture stays while the kernel works out the next, so as not to flicker.
const HOLD_MS = 200;
const HOLD_IN_DRAG_MS = 700;
const BROKEN_SVG =
  "What draw gave is not well-formed SVG. Pass any text in it through html.escape.";

// What `draw` gives is only ever an image's source, where no script runs and nothing is fetched.
class Stage {
  constructor(onchange) {
    const settle = (error) => {
      this.isLoading = false;
      this.error = error;
      if (this.svg) this.image.style.visibility = "";
      onchange();
    };
    this.image = element("img", {
      alt: "Stage",
      onload: () => settle(""),
      onerror: () => settle(BROKEN_SVG),
    });
    this.element = element("div", { class: "tw-stage", hidden: "" }, this.image);
  }

  show(svg, ink) {
    if (!svg) {
      this.svg = null;
      this.image.style.visibility = "hidden"; // Until the next has loaded.
    }
    if (!svg || this.isLoading || (svg === this.svg && ink === this.ink)) return;
    this.svg = svg;
    this.ink = ink;
    this.isLoading = true;
    this.element.hidden = false;
    const theme = `<style>:root{color:${ink};font-family:sans-serif}</style>`;
    const themed = svg.replace(/<\/svg>\s*$/, `${theme}</svg>`).toWellFormed();
    this.image.src = `data:image/svg+xml,${encodeURIComponent(themed)}`;
  }
}

function render({ model, el }) {
  const plan = model.get("_plan");
  let painted = null; // What the picture on show depends on, or null if it is out of date.
  let needsRescale = false;
  let lastTrueAt = 0; // When the tape last had the playhead's frame.
  const refresh = () => {
    painted = null;
    fetchFrames();
  };
  const tape = new Tape(model, () => {
    head.moveEditsToFailure();
    // While an option is dragged, each answer is true only until the next edit is sent.
    if (tape.edits.some((edit) => edit.frame <= head.frame)) paint();
    refresh();
  });
  const head = new Playhead(tape, plan.fps);
  const controls = new Controls(plan, {
    set(name, position) {
      head.record({ kind: "set", name, position });
      refresh();
    },
    call(name) {
      head.record({ kind: "call", name });
      refresh();
    },
    tune(name, position) {
      head.replay();
      tape.tune(name, position);
      needsRescale = true;
      refresh();
    },
    hold(isHeld) {
      head.isHeld = isHeld;
      refresh();
    },
  });
  const lanes = new Lanes(head, plan.inputs);
  const transport = new Transport(head, {
    undo() {
      head.jump(head.frame);
      tape.undo(head.frame);
      refresh();
    },
    clear() {
      head.reset();
      lanes.clear();
      tape.clear();
      refresh();
    },
  });
  const stage = new Stage(refresh);
  const error = element("pre", { class: "tw-error", role: "alert" });
  const note = element("div", { class: "tw-note tw-quiet", role: "status" });
  const top = element("div", { class: "tw-top" }, controls.element, stage.element);
  const parts = [top, transport.element, tape.link.notice, error, lanes.element, note];
  const root = widgetRoot("tw-inspector", "Inspector", ...parts);
  el.append(root);

  function fetchFrames() {
    const inHalfASecond = head.position + (plan.fps * head.speed) / 2;
    const last = Math.ceil(Math.max(head.left + head.span, inHalfASecond));
    tape.want(Math.floor(head.left), last, head);
  }

  function paint() {
    const frame = tape.get(head.frame);
    const ink = getComputedStyle(root).color;
    if (frame) lastTrueAt = performance.now();
    // While a slider is held the scales only grow, so that its effect can be seen against them.
    if (needsRescale && !head.isHeld && frame && !tape.edits.length) {
      lanes.rescale();
      needsRescale = false;
    }
    lanes.paint(ink);
    stage.show(frame?.stage, ink);
    transport.showTime();
    if (frame) showInputs(frame);
    tape.options?.forEach((position, index) => controls.options[index].show(position));
    setText(error, tape.failure?.text || frame?.error || stage.error || "");
    setText(note, [tape.note, frame?.note].filter(Boolean).join(" "));
  }

  function showInputs(frame) {
    // At a failure, a control stays on the value that raised, from where it can be moved on.
    const raised = head.frame >= tape.lastPlayable ? tape.failure.inputs : [];
    controls.inputs.forEach((control, index) => {
      const isUnsent = tape.edits.some(({ name }) => name === control.name);
      if (isUnsent || head.isBehind(control.name)) return;
      control.show(raised[index] ?? frame.inputs[index]);
    });
  }

  let isInView = true;
  const watcher = new IntersectionObserver((seen) => (isInView = seen.at(-1).isIntersecting));
  watcher.observe(root);

  let lastTick = null;
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    const deltaMs = Math.min(now - (lastTick ?? now), LONGEST_STEP_MS);
    lastTick = now;
    if (isInView) head.advance(deltaMs);
    fetchFrames();
    if (!isInView) return;
    const ink = getComputedStyle(root).color;
    const { position, isPlaying, left, span } = head;
    const state = [position, isPlaying, left, span, root.clientWidth, ink, devicePixelRatio].join();
    const hasFrame = Boolean(tape.get(head.frame));
    if (hasFrame) lastTrueAt = now;
    const isHolding = !hasFrame && now < lastTrueAt + (head.isHeld ? HOLD_IN_DRAG_MS : HOLD_MS);
    setAttributes(root, { "aria-busy": !hasFrame && !tape.failure });
    if (state !== painted && !isHolding) {
      paint();
      painted = state;
    }
    transport.show();
  });

  return () => {
    cancelAnimationFrame(request);
    watcher.disconnect();
    tape.link.close();
  };
}

export default { render };
