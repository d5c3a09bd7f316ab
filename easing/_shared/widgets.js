// Building elements. Text only ever becomes a text node or an attribute, and so is never markup.

const SVG_TAGS = new Set(["svg", "g", "path", "circle", "rect", "line", "text"]);

export function element(tag, attributes = {}, ...children) {
  const made = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) target.addEventListener(name.slice(2), value);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, value);
  }
}

export function setText(target, text) {
  if (target.textContent === text) return;
  // A new node would make the page work out its styles again, on every frame.
  if (text && target.firstChild) target.firstChild.data = text;
  else target.textContent = text;
}

// JupyterLab would take Enter and the arrow keys from the controls.
// It still gets those that save, run the cell and leave it.
function keepKey(event) {
  const runsCell = event.key === "Enter" && event.shiftKey;
  if (!(runsCell || event.ctrlKey || event.metaKey || event.key === "Escape"))
    event.stopPropagation();
}

export function widgetRoot(name, label, ...children) {
  const attributes = {
    class: `tw ${name}`,
    role: "group",
    "aria-label": label,
    onkeydown: keepKey,
  };
  return element("div", attributes, ...children);
}

export const PLAY = "M4.5 2.5v11L13.5 8z";
export const PAUSE = "M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z";

export function iconButton(label, outline, onclick) {
  const icon = element("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, element("path"));
  const button = element("button", { type: "button", class: "tw-icon", onclick }, icon);
  setIcon(button, label, outline);
  return button;
}

export function setIcon(button, label, outline) {
  if (button.title === label) return;
  setAttributes(button, { title: label, "aria-label": label });
  button.querySelector("path").setAttribute("d", outline);
}

export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
