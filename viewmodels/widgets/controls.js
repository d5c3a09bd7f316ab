// The switches, sliders, choices and buttons above the lanes.

import { element, setText } from "../../easing/_drawing/widgets.js";

// A name that is never cut short, and wraps between its words where it can.
export function nameElement(name) {
  const parts = name.split(/(?=\.)|(?<=_)/).flatMap((part) => [part, element("wbr")]);
  return element("span", { class: "tw-name" }, ...parts);
}

function makeField({ kind, min, max, step, labels }) {
  if (kind === "switch") return element("input", { type: "checkbox", role: "switch" });
  if (kind === "slider") return element("input", { type: "range", min, max, step });
  if (kind === "number") return element("input", { type: "number", step: "any" });
  if (kind === "text") return element("input", { type: "text", spellcheck: "false" });
  return element("select", {}, ...labels.map((text, value) => element("option", { value }, text)));
}

// An attribute that the view model moves itself may have many decimals.
function numberText(value) {
  return typeof value === "number" ? String(Number(value.toPrecision(10))) : value;
}

// Its position is its value, or for a choice the index of that. In place of one, the kernel sends
// `{ outside: value }` for a value that the control cannot hold.
class Control {
  constructor(look, onmove) {
    this.name = look.name;
    this.kind = look.kind;
    this.field = makeField(look);
    this.field.setAttribute("aria-label", look.name);
    this.output = element("span", { class: "tw-quiet tw-output", "aria-hidden": "true" });
    this.outside = element("div", { class: "tw-outside" });
    const label = element("label", { class: "tw-control" }, nameElement(look.name), this.field);
    if (look.kind === "slider") {
      // It has room for any step's number, as a slider that changed width would slip in the hand.
      const texts = [look.min + look.step, look.max - look.step, look.max].map(numberText);
      this.output.style.width = `${Math.max(...texts.map((text) => text.length), 5)}ch`;
      label.append(this.output);
    }
    this.element = element("div", {}, label, this.outside);
    this.field.addEventListener("input", () => {
      const position = this.read();
      if (Number.isNaN(position)) return; // The box is empty, or holds half of a number.
      this.position = position;
      this.showNumber();
      onmove(position);
    });
    // A box that is left goes back to the value in use.
    this.field.addEventListener("blur", () => this.write());
    this.show(look.start);
  }

  read() {
    if (this.kind === "switch") return this.field.checked;
    if (this.kind === "text") return this.field.value;
    return this.kind === "choice" ? this.field.selectedIndex : this.field.valueAsNumber;
  }

  write() {
    const { field, position } = this;
    const { outside } = position;
    const isOutside = outside !== undefined;
    if (this.kind === "switch") field.checked = !isOutside && position;
    else if (!isOutside) field.value = position;
    else field.value = typeof outside === "number" ? outside : ""; // A slider stops at its end.
    this.showNumber();
  }

  showNumber() {
    const { outside } = this.position;
    const isOutside = outside !== undefined;
    setText(this.output, isOutside ? "" : String(numberText(this.position)));
    setText(this.outside, isOutside ? `${numberText(outside)} is out of range` : "");
  }

  show(position) {
    const isDragged = this.kind === "slider" && this.field.matches(":active");
    if (position === this.position || isDragged) return;
    this.position = position;
    const isBox = this.kind === "text" || this.kind === "number";
    if (isBox && this.field.matches(":focus")) this.showNumber(); // What is being typed stays.
    else this.write();
  }

  // Call `onhold(true)` when a slider is pressed, and `onhold(false)` when it is let go.
  reportHolds(onhold) {
    if (this.kind !== "slider") return;
    this.field.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      onhold(true);
      const listening = new AbortController();
      const release = () => {
        listening.abort();
        onhold(false);
      };
      for (const type of ["pointerup", "pointercancel"])
        window.addEventListener(type, release, { capture: true, signal: listening.signal });
    });
  }
}

export class Controls {
  constructor({ inputs, actions, options }, { set, call, tune, hold }) {
    this.inputs = inputs.map((look) => new Control(look, (to) => set(look.name, to)));
    this.options = options.map((look) => new Control(look, (to) => tune(look.name, to)));
    for (const option of this.options) option.reportHolds(hold);
    const buttons = actions.map((name) =>
      element("button", { type: "button", onclick: () => call(name) }, name),
    );
    const group = (title, controls, ...more) => {
      const parts = [...controls.map((control) => control.element), ...more];
      const heading = element("div", { class: "tw-heading tw-quiet" }, title);
      return parts.length ? [element("div", { class: "tw-group" }, heading, ...parts)] : [];
    };
    const row = buttons.length ? [element("div", { class: "tw-row tw-actions" }, ...buttons)] : [];
    this.element = element(
      "div",
      { class: "tw-controls" },
      ...group("Inputs", this.inputs, ...row),
      ...group("Options", this.options),
    );
  }
}
