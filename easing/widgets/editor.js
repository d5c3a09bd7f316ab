// The Bézier editor. Typed text goes to the kernel, where `parse` reads it.

import {
  KernelLink,
  PAUSE,
  PLAY,
  clamp,
  element,
  iconButton,
  setIcon,
  setText,
  widgetRoot,
} from "../_drawing/widgets.js";
import { Graph } from "./graph.js";
import { Backup, watchSavedLines } from "./saving.js";

const REST_BEFORE_MS = 300;
const REST_AFTER_MS = 500;
const NO_KERNEL =
  "Waiting for the kernel. If it was restarted, copy the curve into the cell and run that.";
const NOT_SAVED =
  "This curve is not saved with the notebook, as no line of output follows this editor. " +
  "To keep the curve, copy it into the cell and run that.";
const PRESETS = {
  linear: [0, 0, 1, 1],
  ease: [0.25, 0.1, 0.25, 1],
  "ease-in": [0.42, 0, 1, 1],
  "ease-out": [0, 0, 0.58, 1],
  "ease-in-out": [0.42, 0, 0.58, 1],
  overshoot: [0.3, 1.5, 0.6, 1],
};

const cssOf = (points) => `cubic-bezier(${points.join(", ")})`;
const pointsOf = (css) =>
  css
    .slice(css.indexOf("(") + 1, -1)
    .split(",")
    .map(Number);

// Bisect for the place along the curve whose x is `progress`, and give its y.
function easedAt([x1, y1, x2, y2], progress) {
  const along = (s, a, b) => 3 * s * (1 - s) * ((1 - s) * a + s * b) + s ** 3;
  let [low, high] = [0, 1];
  for (let step = 0; step < 30; step++) {
    const middle = (low + high) / 2;
    if (along(middle, x1, x2) < progress) low = middle;
    else high = middle;
  }
  return along(low, y1, y2);
}

// Four things that move along the curve, and the button that pauses them.
class Samples {
  constructor(graph, getDuration) {
    const sample = (kind) => element("div", { class: `tw-sample tw-${kind}` }, element("i"));
    const samples = ["slide", "grow", "turn", "fade"].map(sample);
    this.element = element("div", { class: "tw-samples" }, ...samples);
    let isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.toggle = iconButton("Pause", PAUSE, () => (isPlaying = !isPlaying));

    let clockMs = 0;
    let lastFrame = null;
    const drawFrame = (now) => {
      const loopMs = REST_BEFORE_MS + getDuration() + REST_AFTER_MS;
      if (isPlaying) clockMs = (clockMs + now - (lastFrame ?? now)) % loopMs;
      lastFrame = now;
      const progress = clamp((clockMs - REST_BEFORE_MS) / getDuration(), 0, 1);
      const eased = easedAt(graph.points, progress);
      this.element.style.setProperty("--eased", eased.toFixed(4));
      graph.mark(progress, eased);
      setIcon(this.toggle, ...(isPlaying ? ["Pause", PAUSE] : ["Play", PLAY]));
      this.request = requestAnimationFrame(drawFrame);
    };
    this.request = requestAnimationFrame(drawFrame);
  }

  close() {
    cancelAnimationFrame(this.request);
  }
}

function render({ model, el }) {
  // Every change goes to the kernel as a request, at once and in order, so the last one stands.
  // Jupyter holds back changes to a model while the kernel is busy, and requests overtake those.
  const link = new KernelLink(model, hear, NO_KERNEL);
  const backup = new Backup(model.get("_place"));
  const modelState = () => ({ css: model.get("css"), duration_ms: model.get("duration_ms") });
  let shown = modelState();
  let unanswered = {}; // Each request repeats these, in case an earlier one was lost.

  const graph = new Graph((points) => change({ css: cssOf(points) }));
  const samples = new Samples(graph, () => shown.duration_ms);
  const text = element("input", {
    type: "text",
    spellcheck: "false",
    "aria-label": "Curve as text",
    onfocus: () => text.select(),
    onchange: () => ask({ css: text.value }),
    onpaste: paste,
  });
  const button = (name, onclick) => element("button", { type: "button", onclick }, name);
  const copy = button("Copy", copyText);
  const reset = button("Reset", () => change(model.get("_start")));
  reset.title = "Go back to what the cell's code gives";
  const presets = Object.entries(PRESETS).map(([name, points]) =>
    button(name, () => change({ css: cssOf(points) })),
  );
  const duration = element("input", {
    type: "range",
    min: 50,
    step: 10,
    "aria-label": "Duration",
    oninput: () => change({ duration_ms: duration.valueAsNumber }),
  });
  const lasts = element("span", { class: "tw-lasts" });
  const error = element("div", { class: "tw-error", role: "alert" });
  const unsaved = element("div", { class: "tw-notice", role: "note", hidden: "" }, NOT_SAVED);
  const panel = element(
    "div",
    { class: "tw-panel" },
    samples.element,
    element("div", { class: "tw-row" }, samples.toggle, duration, lasts),
    element("div", { class: "tw-row tw-presets" }, ...presets),
    element("div", { class: "tw-row" }, text, copy, reset),
    error,
    unsaved,
    link.notice,
  );
  el.append(widgetRoot("tw-editor", "Bézier editor", graph.element, panel));

  function ask(changes) {
    unanswered = { ...unanswered, ...changes };
    link.ask(unanswered);
  }

  // Unlike typed text, these need no reading by the kernel, so they show at once.
  function change(changes) {
    show({ ...shown, ...changes });
    backUp();
    ask(changes);
  }

  function backUp() {
    backup.keep(isAsInCode() ? null : shown);
  }

  function isAsInCode() {
    const start = model.get("_start");
    return shown.css === start.css && shown.duration_ms === start.duration_ms;
  }

  // A pasted curve replaces the box's text wherever the caret is, and keeps its line breaks, which
  // a box would drop. One number is only an edit, and goes in at the caret as usual.
  function paste(event) {
    const pasted = event.clipboardData.getData("text/plain");
    if (Number.isFinite(Number(pasted))) {
      setTimeout(() => ask({ css: text.value }));
      return;
    }
    event.preventDefault();
    text.value = pasted.replace(/\s+/g, " ");
    ask({ css: pasted });
  }

  function hear(reply, isOurs) {
    if (!isOurs) return; // Another view's change arrives through the model.
    unanswered = {};
    const typed = text.value;
    show({ css: reply.css, duration_ms: reply.duration_ms });
    backUp();
    if (reply.error) text.value = typed; // So that it can be corrected.
    setText(error, reply.error);
  }

  function showModel() {
    const state = modelState();
    const isNew = state.css !== shown.css || state.duration_ms !== shown.duration_ms;
    // While a request is unanswered, the model is older than what is shown.
    if (isNew && !Object.keys(unanswered).length) show(state);
  }

  function show(state) {
    shown = state;
    graph.show(pointsOf(state.css));
    text.value = state.css;
    setText(error, "");
    Object.values(PRESETS).forEach((points, index) => {
      presets[index].setAttribute("aria-pressed", cssOf(points) === state.css);
    });
    reset.disabled = isAsInCode();
    duration.max = Math.max(2000, duration.max, state.duration_ms);
    duration.value = state.duration_ms;
    setText(lasts, `${Math.round(state.duration_ms)} ms`);
  }

  async function copyText() {
    text.select();
    try {
      await navigator.clipboard.writeText(shown.css);
      setText(copy, "Copied");
      setTimeout(() => setText(copy, "Copy"), 1200);
    } catch {
      setText(
        error,
        "This page may not use the clipboard. The text is selected: copy it from there.",
      );
    }
  }

  const events = ["change:css", "change:duration_ms"];
  for (const event of events) model.on(event, showModel);
  show(shown);
  if (backup.earlier) ask({ earlier: backup.earlier });
  const stopWatching = watchSavedLines(model, (follows) => {
    unsaved.hidden = follows || (isAsInCode() && !model.get("_saved"));
  });
  return () => {
    stopWatching();
    samples.close();
    link.close();
    for (const event of events) model.off(event, showModel);
  };
}

export default { render };
