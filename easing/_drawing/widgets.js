// What the widgets share: building elements, and the link to the kernel.
// Text only ever becomes a text node or an attribute, and so is never markup.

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

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 8000;
const NO_ANSWER = "Waiting for the kernel. If it was restarted, run this cell again.";

// Sends requests to `answer_requests` in the kernel. If the newest gets no reply it is sent again,
// and `notice` says so meanwhile. A widget that may lose none asks only when not `isWaiting`.
export class KernelLink {
  // `onreply(reply, isOurs)` also hears the replies to other views of the same widget.
  constructor(model, onreply, noAnswer = NO_ANSWER) {
    this.noAnswer = noAnswer;
    this.model = model;
    this.onreply = onreply;
    this.notice = element("div", { class: "tw-notice", role: "status", hidden: "" });
    this.view = Math.random();
    this.count = 0;
    this.unanswered = null;
    this.listeners = {
      "msg:custom": (message) => this.hear(message),
      comm_live_update: () => this.check(), // Jupyter's word that a kernel has gone or come back.
    };
    for (const [event, listener] of Object.entries(this.listeners)) model.on(event, listener);
  }

  get isWaiting() {
    return this.unanswered !== null;
  }

  get isSilent() {
    return !this.notice.hidden;
  }

  ask(request) {
    const wasWaiting = this.isWaiting;
    this.unanswered = { view: this.view, number: ++this.count, request };
    this.send();
    if (!wasWaiting) this.retryAfter(FIRST_RETRY_MS);
  }

  // Find out whether the kernel is there, after an action that has no reply of its own.
  check() {
    if (!this.isWaiting) this.ask(null);
  }

  close() {
    clearTimeout(this.timer);
    for (const [event, listener] of Object.entries(this.listeners)) this.model.off(event, listener);
  }

  send() {
    try {
      this.model.send(this.unanswered);
    } catch {
      // Jupyter throws once the kernel has gone. The retry reports that.
    }
  }

  retryAfter(waitMs) {
    this.timer = setTimeout(() => {
      setText(this.notice, this.noAnswer);
      this.notice.hidden = false;
      this.send();
      this.retryAfter(Math.min(2 * waitMs, LONGEST_RETRY_MS));
    }, waitMs);
  }

  hear({ view, number, reply }) {
    const isOurs = view === this.view;
    if (isOurs) {
      clearTimeout(this.timer);
      this.notice.hidden = true;
      if (number !== this.unanswered?.number) {
        // This answers a repeat, or a request that a newer one has overtaken.
        if (this.isWaiting) this.retryAfter(FIRST_RETRY_MS);
        return;
      }
      this.unanswered = null;
    }
    if (reply) this.onreply(reply, isOurs);
  }
}
