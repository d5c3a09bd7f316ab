// The frames that this view has, and the exchange with the kernel that keeps them right.
// One request is in flight at a time, so edits that come quickly are sent together.

import { clamp } from "../../easing/_shared/widgets.js";

const FRAME_MS = 1000 / 60;
const MOST_FRAMES = 1200;
const FIRST_STRETCH = 20; // A short answer to an edit comes sooner.
const MARGIN = 60;
const GRACE = 5;

export class Tape {
  constructor(model, onchange) {
    this.model = model;
    this.onchange = onchange;
    this.view = Math.random();
    this.frames = new Map();
    this.stale = new Set(); // These stay on show until their replacements come.
    this.edits = [];
    this.end = this.reportedEnd = this.reportedFrame = this.askedUntil = this.editedAt = 0;
    this.knownUntil = 0;
    this.isSlow = this.hasSpare = this.isShared = false;
    this.failure = this.options = this.askedAt = null;
    this.note = "";
    this.lead = 4; // The frames that pass while a short answer comes, and a few more.
  }

  get(index) {
    return this.frames.get(index);
  }

  isFresh(index) {
    return this.frames.has(index) && !this.stale.has(index);
  }

  // Overtaken frames bridge a short wait. In a long one time holds, or the effect could be missed.
  canShow(index) {
    const isBridged = index < this.knownUntil + (this.isBehind ? 0 : GRACE);
    return this.isFresh(index) || (this.frames.has(index) && isBridged);
  }

  get lastPlayable() {
    return this.failure ? Math.max(this.failure.frame - 1, 0) : Infinity;
  }

  edit(edit) {
    if (edit.kind === "option") this.edits = this.edits.filter(({ name }) => name !== edit.name);
    else this.end = this.reportedEnd = this.editedAt = edit.frame;
    if (edit.kind === "clear") this.frames.clear();
    this.edits.push(edit);
    this.overtake(edit);
  }

  overtake({ kind, frame }) {
    if (kind !== "option") this.knownUntil = Math.min(this.knownUntil, frame);
    this.spoil(frame);
  }

  spoil(first) {
    for (const index of this.frames.keys()) if (index >= first) this.stale.add(index);
    if (this.failure?.frame >= first) this.failure = null;
  }

  // Whether a change now would make the kernel play a long recording all over again.
  get isBehind() {
    return this.isSlow && !this.hasSpare;
  }

  // If so, the kernel's run is kept only just ahead, and a change goes just beyond it.
  frameFor(frame) {
    return this.isBehind && this.askedUntil <= frame + FIRST_STRETCH
      ? Math.max(frame, this.askedUntil)
      : frame;
  }

  // Whether this frame's inputs are as the user has left them, and not about to be changed.
  hasLatestInputs(index, isPlaying) {
    const isOvertaken =
      isPlaying && index < this.editedAt && index >= this.editedAt - FIRST_STRETCH;
    return this.isFresh(index) && !isOvertaken;
  }

  // Ask for whatever is lacking from `first` to `last`, unless an answer is awaited.
  want(first, last, { frame, isPlaying, isSettled }) {
    if (this.askedAt !== null) return;
    let start = first;
    while (start <= last && this.isFresh(start)) start++;
    let stop = start <= last ? Math.min(last + MARGIN, this.failure?.frame ?? Infinity) : start;
    const isInput = this.edits.length && this.edits.every(({ kind }) => kind !== "option");
    if (isInput) stop = Math.min(stop, Math.max(start, this.end) + FIRST_STRETCH);
    if (isInput) this.hasSpare = false;
    if (isPlaying && this.isBehind && start >= frame - FIRST_STRETCH)
      stop = Math.min(stop, frame + this.lead);
    const isBackwards = start === first && start < stop && !this.frames.has(first);
    if (isBackwards) start = Math.max(start - MARGIN, 0);
    const isEndDue = this.end > this.reportedEnd + (isSettled ? 0 : 15);
    // Each message also gives the kernel a moment in which to bring its spare run along.
    const isSpareDue = this.isBehind || (this.isSlow && Math.abs(frame - this.reportedFrame) > 15);
    if (start >= stop && !this.edits.length && !isEndDue && !isSpareDue) return;
    this.model.send({ view: this.view, edits: this.edits, start, stop, frame, end: this.end });
    if (start < stop) this.askedUntil = stop;
    Object.assign(this, {
      edits: [],
      reportedEnd: this.end,
      reportedFrame: frame,
      askedAt: performance.now(),
    });
    this.centre = (first + last) / 2;
  }

  hear(reply) {
    const isOurs = reply.view === this.view;
    if (isOurs && this.isBehind) {
      const passed = (performance.now() - this.askedAt) / FRAME_MS;
      this.lead = Math.round(clamp((this.lead + 2 * passed) / 2, 4, FIRST_STRETCH));
    }
    if (isOurs) this.askedAt = null;
    else if (reply.isEdited) this.spoil(0);
    if (!this.edits.length && this.askedAt === null) {
      this.end = !isOurs && reply.isEdited ? reply.end : Math.max(this.end, reply.end);
      this.options = reply.options;
    }
    this.isShared ||= !isOurs; // Two views would pull the one spare run back and forth for ever.
    [this.isSlow, this.hasSpare] = [reply.isSlow && !this.isShared, reply.hasSpare];
    if (isOurs && reply.frames) this.store(reply);
    this.onchange();
  }

  store({ start, frames, failure, note }) {
    this.spoil(start); // The kernel's run now ends here, and may name later items otherwise.
    let frame;
    frames.forEach((sent, offset) => {
      if (sent) {
        const lanes = new Map(sent.lanes.map(([name, lines]) => [name, new Map(lines)]));
        frame = { ...sent, lanes, look: JSON.stringify([sent.lanes, sent.inputs]) };
      }
      this.frames.set(start + offset, frame);
      this.stale.delete(start + offset);
    });
    this.failure = failure ?? this.failure;
    this.note = note;
    const distance = (index) => Math.abs(index - this.centre);
    const kept = [...this.frames.keys()].sort((a, b) => distance(a) - distance(b));
    kept.forEach((index, rank) => {
      if (rank < MOST_FRAMES && !(index >= this.failure?.frame)) return;
      this.frames.delete(index);
      this.stale.delete(index);
    });
    this.knownUntil = start + frames.length;
    for (const edit of this.edits) this.overtake(edit);
  }
}
