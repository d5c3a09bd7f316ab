// The inspector. The kernel computes stretches of frames, which play here at the display's rate.

import { element, setText, widgetRoot } from "../../easing/_shared/widgets.js";
import { Controls } from "./controls.js";
import { Lanes } from "./lanes.js";
import { Playhead } from "./playhead.js";
import { Tape } from "./tape.js";
import { Transport } from "./transport.js";

const LONGEST_STEP_MS = 250; // After a hidden tab or a stall, it carries on from where it was.

// What `draw` gives is only ever an image's source, where no script runs and nothing is fetched.
class Stage {
  constructor(onchange) {
    const settle = (error) => () => {
      [this.isLoading, this.error] = [false, error];
      onchange();
    };
    const broken =
      "What draw gave is not well-formed SVG. Pass any text in it through html.escape.";
    this.image = element("img", { alt: "Stage", onload: settle(""), onerror: settle(broken) });
    this.element = element("div", { class: "tw-stage", hidden: "" }, this.image);
  }

  show(svg, ink) {
    this.image.style.visibility = svg ? "" : "hidden";
    if (!svg || this.isLoading || (svg === this.svg && ink === this.ink)) return;
    [this.svg, this.ink, this.isLoading, this.element.hidden] = [svg, ink, true, false];
    const theme = `<style>:root{color:${ink};font-family:sans-serif}</style>`;
    const themed = svg.replace(/<\/svg>\s*$/, `${theme}</svg>`).toWellFormed();
    this.image.src = `data:image/svg+xml,${encodeURIComponent(themed)}`;
  }
}

function render({ model, el }) {
  const plan = model.get("_plan");
  let painted = null; // What the picture on show depends on, or null if it is out of date.
  const repaint = () => (painted = null);
  const tape = new Tape(model, () => {
    repaint();
    fetchFrames();
  });
  const head = new Playhead(tape, plan.fps);
  const edit = (change) => {
    tape.edit(change);
    fetchFrames();
  };
  const controls = new Controls(plan, {
    set: (name, position) => edit({ kind: "set", name, position, frame: head.frameForChange() }),
    call: (name) => edit({ kind: "call", name, frame: head.frameForChange() }),
    tune: (name, position) => {
      tape.options = null;
      edit({ kind: "option", name, position, frame: 0 });
    },
    tuned: () => {
      needsRescale = true;
      head.replay();
    },
  });
  const lanes = new Lanes(head, plan.inputs);
  const transport = new Transport(head, () => {
    Object.assign(head, {
      position: 0,
      left: 0,
      isPlaying: true,
      isLooping: false,
      isReplaying: false,
      goal: null,
    });
    lanes.clear();
    edit({ kind: "clear", frame: 0 });
  });
  const stage = new Stage(repaint);
  const error = element("pre", { class: "tw-error", role: "alert" });
  const note = element("div", { class: "tw-note tw-quiet", role: "status" });
  const top = element("div", { class: "tw-top" }, controls.element, stage.element);
  const root = widgetRoot(
    "tw-inspector",
    "Inspector",
    top,
    transport.element,
    error,
    lanes.element,
    note,
  );
  el.append(root);

  function fetchFrames() {
    const last = Math.ceil(
      Math.max(head.left + head.span, head.position + (plan.fps * head.speed) / 2),
    );
    const { frame, goal, isPlaying } = head;
    const isSettled = !isPlaying || head.isIdle || frame >= tape.lastPlayable;
    tape.want(Math.floor(head.left), last, { frame, goal, isPlaying, isSettled });
  }

  function paint(ink) {
    const frame = tape.get(head.frame);
    if (needsRescale && tape.isFresh(head.frame)) {
      lanes.rescale();
      needsRescale = false;
    }
    lanes.paint(ink);
    if (frame) stage.show(frame.stage, ink);
    // A frame that an edit has overtaken would pull a control back from under the hand.
    if (tape.hasLatestInputs(head.frame, head.isPlaying))
      controls.inputs.forEach((it, index) => it.show(frame.inputs[index]));
    tape.options?.forEach((position, index) => controls.options[index].show(position));
    const { failure } = tape;
    const failed =
      failure && `The view model raised this at ${(failure.frame / plan.fps).toFixed(3)} s.`;
    setText(error, (failure ? `${failed}\n${failure.text}` : frame?.error || stage.error) || "");
    setText(note, [tape.note, frame?.note].filter(Boolean).join(" "));
  }

  let needsRescale = false,
    isInView = true,
    last = null;
  const watcher = new IntersectionObserver((seen) => (isInView = seen.at(-1).isIntersecting));
  watcher.observe(root);
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    const deltaMs = Math.min(now - (last ?? now), LONGEST_STEP_MS);
    last = now;
    if (isInView) head.advance(deltaMs);
    fetchFrames();
    if (!isInView) return;
    const ink = getComputedStyle(root).color;
    const state = [
      head.position,
      head.isPlaying,
      head.left,
      head.span,
      root.clientWidth,
      ink,
      devicePixelRatio,
    ].join();
    if (state !== painted) paint(ink);
    painted = state;
    transport.show();
  });

  const hear = (reply) => tape.hear(reply);
  model.on("msg:custom", hear);
  return () => {
    cancelAnimationFrame(request);
    watcher.disconnect();
    model.off("msg:custom", hear);
  };
}

export default { render };
