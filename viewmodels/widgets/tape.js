// The frames that this view has, and the exchange with the kernel that keeps them right.
// One request is in flight at a time, so edits that come quickly are sent together.

const MOST_FRAMES = 1200;
const FIRST_STRETCH = 30; // A short answer to an edit comes sooner.
const MARGIN = 60;

export class Tape {
  constructor(model, onchange) {
    this.model = model;
    this.onchange = onchange;
    this.view = Math.random();
    this.frames = new Map();
    this.stale = new Set(); // These stay on show until their replacements come.
    this.edits = [];
    this.end = this.reportedEnd = 0;
    this.failure = this.options = this.askedAt = null;
    this.note = "";
  }

  get(index) {
    return this.frames.get(index);
  }

  isFresh(index) {
    return this.frames.has(index) && !this.stale.has(index);
  }

  get lastPlayable() {
    return this.failure ? Math.max(this.failure.frame - 1, 0) : Infinity;
  }

  edit(edit) {
    if (edit.kind === "option") this.edits = this.edits.filter(({ name }) => name !== edit.name);
    else this.end = this.reportedEnd = edit.frame;
    if (edit.kind === "clear") this.frames.clear();
    this.edits.push(edit);
    this.spoil(edit.frame);
  }

  spoil(first) {
    for (const index of this.frames.keys()) if (index >= first) this.stale.add(index);
    if (this.failure?.frame >= first) this.failure = null;
  }

  // Ask for whatever is lacking from `first` to `last`, unless an answer is awaited.
  want(first, last, isSettled) {
    if (this.askedAt !== null) return;
    const limit = this.failure?.frame ?? Infinity;
    let start = first;
    while (start <= last && this.isFresh(start)) start++;
    let stop = start <= last ? Math.min(last + MARGIN, limit) : start;
    const isInput = this.edits.length && this.edits.every(({ kind }) => kind !== "option");
    if (isInput) stop = Math.min(stop, Math.max(start, this.end) + FIRST_STRETCH);
    const isBackwards = start === first && start < stop && !this.frames.has(first);
    if (isBackwards) start = Math.max(start - MARGIN, 0);
    const isEndDue = this.end > this.reportedEnd + (isSettled ? 0 : 15);
    if (start >= stop && !this.edits.length && !isEndDue) return;
    this.model.send({ view: this.view, edits: this.edits, start, stop, end: this.end });
    [this.edits, this.reportedEnd, this.askedAt] = [[], this.end, performance.now()];
    this.centre = (first + last) / 2;
  }

  hear(reply) {
    const isOurs = reply.view === this.view;
    if (isOurs) this.askedAt = null;
    else if (reply.isEdited) this.spoil(0);
    if (!this.edits.length && this.askedAt === null) {
      this.end = !isOurs && reply.isEdited ? reply.end : Math.max(this.end, reply.end);
      this.options = reply.options;
    }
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
    for (const edit of this.edits) this.spoil(edit.frame);
  }
}
