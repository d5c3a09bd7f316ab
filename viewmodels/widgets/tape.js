// The frames that this view has, and the exchange with the kernel that keeps them right.
// As a rule one request is in flight at a time, so edits that come quickly are sent together.

import { clamp } from "../../easing/_shared/widgets.js";

const FRAME_MS = 1000 / 60;
const MOST_FRAMES = 1200;
const FIRST_STRETCH = 20; // A short answer to an edit comes sooner.
const MARGIN = 60;
const GRACE = 5;
const LEAST_LEAD = 4;
const MOST_AHEAD = FIRST_STRETCH + LEAST_LEAD; // Of the playhead, that a change may go.

export class Tape {
  constructor(model, onchange) {
    this.model = model;
    this.onchange = onchange;
    this.view = Math.random();
    this.frames = new Map();
    this.stale = new Set(); // These stay on show until their replacements come.
    this.edits = [];
    this.end = this.reportedEnd = this.reportedFrame = this.askedUntil = this.editedAt = 0;
    this.knownUntil = this.awaited = 0;
    this.isSlow = this.hasSpare = this.isShared = this.isEditAwaited = false;
    this.failure = this.options = this.askedAt = null;
    this.note = "";
    this.lead = LEAST_LEAD; // The frames that pass while a short answer comes, and a few more.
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
    return this.isBehind && this.askedUntil <= frame + MOST_AHEAD
      ? Math.max(frame, this.askedUntil)
      : frame;
  }

  // Whether this frame's inputs are as the user has left them, and not about to be changed.
  hasLatestInputs(index, isPlaying) {
    const isOvertaken = isPlaying && index < this.editedAt && index >= this.editedAt - MOST_AHEAD;
    return this.isFresh(index) && !isOvertaken;
  }

  // Ask for whatever is lacking from `first` to `last`, unless an answer is awaited. A change just
  // beyond the awaited frames cannot spoil them, and so need not wait.
  want(first, last, { frame, goal, isPlaying, isSettled }) {
    const isInput = this.edits.length && this.edits.every(({ kind }) => kind !== "option");
    const isBeyond = isInput && this.edits.every((edit) => edit.frame === this.askedUntil);
    if (this.awaited && (this.isEditAwaited || !isBeyond)) return;
    let start = this.awaited ? this.askedUntil : first;
    while (start <= last && this.isFresh(start)) start++;
    let stop = start <= last ? Math.min(last + MARGIN, this.failure?.frame ?? Infinity) : start;
    if (isInput) stop = Math.min(stop, Math.max(start, this.end) + FIRST_STRETCH);
    if (isInput) this.hasSpare = false;
    if (isPlaying && this.isBehind && start >= frame - FIRST_STRETCH)
      stop = Math.min(stop, Math.max(frame + this.lead, (goal ?? frame) + LEAST_LEAD));
    const isBackwards = start === first && start < stop && !this.frames.has(first);
    if (isBackwards) start = Math.max(start - MARGIN, 0);
    const isEndDue = this.end > this.reportedEnd + (isSettled ? 0 : 15);
    // Each message also gives the kernel a moment in which to bring its spare run along.
    const isSpareDue = this.isBehind || (this.isSlow && Math.abs(frame - this.reportedFrame) > 15);
    if (start >= stop && !this.edits.length && !isEndDue && !isSpareDue) return;
    // Where the kernel first has to play a long recording again, it goes no further than `least`.
    const least = Math.max(frame, start) + this.lead;
    const { view, edits, end } = this;
    this.model.send({ view, edits, start, least, stop, frame, end });
    if (start < stop) this.askedUntil = stop;
    Object.assign(this, {
      edits: [],
      awaited: this.awaited + 1,
      isEditAwaited: edits.length > 0,
      reportedEnd: this.end,
      reportedFrame: frame,
      askedAt: performance.now(),
    });
    this.centre = (first + last) / 2;
  }

  hear(reply) {
    const isOurs = reply.view === this.view;
    if (isOurs) this.awaited--;
    if (isOurs && !this.awaited && this.isBehind) {
      const passed = (performance.now() - this.askedAt) / FRAME_MS;
      this.lead = Math.round(clamp((this.lead + 2 * passed) / 2, LEAST_LEAD, FIRST_STRETCH));
    }
    if (!isOurs && reply.isEdited) this.spoil(0);
    if (!this.edits.length && !this.awaited) {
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
    if (!this.awaited) this.askedUntil = this.knownUntil;
    for (const edit of this.edits) this.overtake(edit);
  }
}
