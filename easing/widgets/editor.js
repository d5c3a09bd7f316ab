// The Bézier editor. The kernel reads whatever is typed, so that it is read as `parse` reads it.

import {
  PAUSE,
  PLAY,
  clamp,
  element,
  iconButton,
  setIcon,
  setText,
  widgetRoot,
} from "../_shared/widgets.js";
import { Graph } from "./graph.js";

const REST_BEFORE_MS = 300,
  REST_AFTER_MS = 500;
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

function render({ model, el }) {
  const save = (name, value) => {
    model.set(name, value);
    model.save_changes();
  };
  const graph = new Graph((points) => save("css", cssOf(points)));
  const submit = () => model.send({ text: text.value });
  const text = element("input", {
    type: "text",
    spellcheck: "false",
    "aria-label": "Curve as text",
    onfocus: () => text.select(),
    onchange: submit,
    oninput: (event) => event.inputType === "insertFromPaste" && submit(),
  });
  const copy = element("button", { type: "button", onclick: copyText }, "Copy");
  const error = element("div", { class: "tw-error", role: "alert" });
  const presets = Object.entries(PRESETS).map(([name, points]) =>
    element("button", { type: "button", onclick: () => save("css", cssOf(points)) }, name),
  );
  const duration = element("input", {
    type: "range",
    min: 50,
    step: 10,
    "aria-label": "Duration",
    oninput: () => save("duration_ms", duration.valueAsNumber),
  });
  const lasts = element("span", { class: "tw-lasts" });

  let isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const toggle = iconButton("Pause", PAUSE, () => (isPlaying = !isPlaying));
  const sample = (kind) => element("div", { class: `tw-sample tw-${kind}` }, element("i"));
  const samples = element(
    "div",
    { class: "tw-samples" },
    ...["slide", "grow", "turn", "fade"].map(sample),
  );
  const panel = element(
    "div",
    { class: "tw-panel" },
    samples,
    element("div", { class: "tw-row" }, toggle, duration, lasts),
    element("div", { class: "tw-row tw-presets" }, ...presets),
    element("div", { class: "tw-row" }, text, copy),
    error,
  );
  el.append(widgetRoot("tw-editor", "Bézier editor", graph.element, panel));

  async function copyText() {
    text.select();
    try {
      await navigator.clipboard.writeText(model.get("css"));
      setText(copy, "Copied");
      setTimeout(() => setText(copy, "Copy"), 1200);
    } catch {
      setText(
        error,
        "This page may not use the clipboard. The text is selected: copy it from there.",
      );
    }
  }

  function show() {
    const css = model.get("css");
    graph.show(pointsOf(css));
    text.value = css;
    setText(error, "");
    Object.values(PRESETS).forEach((points, index) => {
      presets[index].setAttribute("aria-pressed", cssOf(points) === css);
    });
    duration.max = Math.max(2000, duration.max, model.get("duration_ms"));
    duration.value = model.get("duration_ms");
    setText(lasts, `${Math.round(model.get("duration_ms"))} ms`);
  }

  function hear(message) {
    if (!message.error) show();
    setText(error, message.error);
  }

  let clock = 0,
    last = null;
  let request = requestAnimationFrame(function frame(now) {
    const length = model.get("duration_ms");
    if (isPlaying)
      clock = (clock + now - (last ?? now)) % (REST_BEFORE_MS + length + REST_AFTER_MS);
    last = now;
    const progress = clamp((clock - REST_BEFORE_MS) / length, 0, 1);
    const eased = easedAt(graph.points, progress);
    samples.style.setProperty("--eased", eased.toFixed(4));
    graph.mark(progress, eased);
    setIcon(toggle, ...(isPlaying ? ["Pause", PAUSE] : ["Play", PLAY]));
    request = requestAnimationFrame(frame);
  });

  const listeners = { "change:css": show, "change:duration_ms": show, "msg:custom": hear };
  for (const [event, listener] of Object.entries(listeners)) model.on(event, listener);
  show();
  return () => {
    cancelAnimationFrame(request);
    for (const [event, listener] of Object.entries(listeners)) model.off(event, listener);
  };
}

export default { render };
