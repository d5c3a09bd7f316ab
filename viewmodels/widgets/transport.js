// The bar that plays, pauses, steps and scrubs.

import {
  PAUSE,
  PLAY,
  element,
  iconButton,
  setAttributes,
  setIcon,
  setText,
} from "../../easing/_drawing/widgets.js";

const BACK = "M3 3h2v10H3zM13 3v10L6 8z";
const FORWARD = "M11 3h2v10h-2zM3 3v10l7-5z";
const LOOP = "M2 8V4h9V1.8L14.5 5 11 8.2V6H4v2zM14 8v4H5v2.2L1.5 11 5 7.8V10h7V8z";
const PATIENCE_MS = 700; // How long a reply may take before the kernel is called busy.

// A menu of numbers, each shown with its unit.
function numberMenu(label, numbers, chosen, unit, choose) {
  const options = numbers.map((value) => element("option", { value }, `${value}${unit}`));
  const onchange = (event) => choose(Number(event.target.value));
  const menu = element("select", { "aria-label": label, title: label, onchange }, ...options);
  menu.value = chosen;
  return menu;
}

function textButton(text, title, onclick) {
  return element("button", { type: "button", title, onclick }, text);
}

export class Transport {
  constructor(head, { undo, clear }) {
    this.head = head;
    this.toggle = iconButton("Pause", PAUSE, () => (head.isPlaying = !head.isPlaying));
    this.loop = iconButton("Loop the recording", LOOP, () => {
      head.isLooping = !head.isLooping;
      if (head.isLooping) head.isPlaying = true;
    });
    this.slider = element("input", {
      type: "range",
      min: 0,
      "aria-label": "Time",
      onpointerdown: () => head.scrub(head.frame),
      oninput: () => head.scrub(this.slider.valueAsNumber),
    });
    this.time = element("span", { class: "tw-time" });
    this.status = element("span", { class: "tw-status tw-quiet" });
    this.undo = textButton("Undo", "Go back through the recordings, and round to this one", undo);
    this.element = element(
      "div",
      { class: "tw-row tw-transport" },
      this.toggle,
      iconButton("Step back", BACK, () => head.scrub(head.frame - 1)),
      iconButton("Step forward", FORWARD, () => head.scrub(head.frame + 1)),
      this.loop,
      numberMenu("Speed", [0.1, 0.25, 0.5, 1, 2], 1, "×", (speed) => (head.speed = speed)),
      this.slider,
      this.time,
      this.status,
      numberMenu("Seconds in view", [1, 2, 4, 8], 4, " s", (seconds) =>
        head.zoom(seconds * head.fps),
      ),
      this.undo,
      textButton("Clear", "Drop the recording, and start again", clear),
    );
  }

  // The time belongs to the lanes' picture, and so changes only when they are painted.
  showTime() {
    setText(this.time, `${(this.head.frame / this.head.fps).toFixed(3)} s`);
  }

  show() {
    const { head, slider } = this;
    const { tape } = head;
    if (head.isPlaying) setIcon(this.toggle, "Pause", PAUSE);
    else setIcon(this.toggle, "Play", PLAY);
    setAttributes(this.loop, { "aria-pressed": head.isLooping });
    setAttributes(slider, { max: tape.end, "aria-valuetext": this.time.textContent });
    if (slider.valueAsNumber !== head.frame) slider.value = head.frame;
    this.undo.disabled = !tape.canUndo;
    setText(this.status, this.state);
    setAttributes(this.status, { "data-state": this.state });
  }

  get state() {
    const { head } = this;
    const { tape } = head;
    if (tape.link.isSilent) return "no answer";
    if (tape.link.isWaiting && performance.now() - tape.askedAt > PATIENCE_MS)
      return "kernel busy";
    if (head.frame >= tape.lastPlayable) return "failed";
    if (!head.isMoving) return "paused";
    if (head.isLooping || (head.frame < tape.end && !head.comingChange)) return "replaying";
    return head.isIdle ? "at rest" : "recording";
  }
}
