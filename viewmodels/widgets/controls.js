// The switches, sliders, choices and buttons above the lanes.

import { element, setText } from "../../easing/_shared/widgets.js";

function makeField({ kind, min, max, step, labels }) {
  if (kind === "switch") return element("input", { type: "checkbox", role: "switch" });
  if (kind === "slider") return element("input", { type: "range", min, max, step });
  if (kind === "number") return element("input", { type: "number", step });
  if (kind === "text") return element("input", { type: "text", spellcheck: "false" });
  return element("select", {}, ...labels.map((text, value) => element("option", { value }, text)));
}

class Control {
  constructor(look, onmove, onrelease = () => {}) {
    const field = (this.field = makeField(look));
    this.kind = look.kind;
    this.output = element("span", { class: "tw-quiet tw-output", "aria-hidden": "true" });
    const name = element("span", { class: "tw-name", title: look.name }, look.name);
    this.element = element("label", { class: "tw-control" }, name, field);
    if (look.kind === "slider") this.element.append(this.output);
    field.setAttribute("aria-label", look.name);
    field.addEventListener("input", () => {
      if (look.kind === "number" && (field.value === "" || !field.validity.valid)) return;
      const text = field.value;
      this.position =
        look.kind === "switch" ? field.checked : look.kind === "text" ? text : Number(text);
      setText(this.output, String(this.position));
      onmove(this.position);
    });
    field.addEventListener("change", onrelease);
    this.show(look.start);
  }

  show(position) {
    if (position === this.position) return;
    this.position = position;
    this.field[this.kind === "switch" ? "checked" : "value"] = position;
    setText(this.output, String(position));
  }
}

export class Controls {
  constructor({ inputs, actions, options }, { set, call, tune, tuned }) {
    this.inputs = inputs.map((look) => new Control(look, (position) => set(look.name, position)));
    this.options = options.map(
      (look) => new Control(look, (position) => tune(look.name, position), tuned),
    );
    const buttons = actions.map((name) =>
      element("button", { type: "button", onclick: () => call(name) }, name),
    );
    const group = (title, parts) => {
      const heading = element("div", { class: "tw-heading tw-quiet" }, title);
      return parts.length ? [element("div", { class: "tw-group" }, heading, ...parts)] : [];
    };
    const row = buttons.length ? [element("div", { class: "tw-row tw-actions" }, ...buttons)] : [];
    this.element = element(
      "div",
      { class: "tw-controls" },
      ...group("Inputs", [...this.inputs.map((control) => control.element), ...row]),
      ...group(
        "Options",
        this.options.map((control) => control.element),
      ),
    );
  }
}
