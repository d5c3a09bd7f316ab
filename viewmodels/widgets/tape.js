// The frames that this view has, and the requests to the kernel that keep them right.
// An edit drops every frame that it may change, so all that are here are true. One request is out
// at a time, so edits that come quickly are sent together.
//
// The kernel cannot rewind a view model. A change at a frame that it has already computed makes it
// play the recording again, unless it has a spare run waiting there. Where that would be slow, the
// kernel "must stay near": it is asked for only a few frames at a time, and a change is recorded
// just after the last of them.

import { KernelLink, clamp } from "../../easing/_drawing/widgets.js";

const FRAME_MS = 1000 / 60;

// These count frames.
const MOST_FRAMES = 1200;
const FIRST_STRETCH = 20; // What is asked for after a change, as a short reply comes sooner.
const MARGIN = 60; // What is asked for beyond the frames in view, so that requests are few.
const LEAST_LEAD = 4;
const MOST_AHEAD = FIRST_STRETCH + LEAST_LEAD; // How far beyond the playhead a change may go.
const REPORT_EVERY = 15; // How far the playhead moves before the kernel is told.

export class Tape {
  constructor(model, onreply) {
    this.link = new KernelLink(model, (reply, isOurs) => {
      this.hear(reply, isOurs);
      onreply();
    });
    this.frames = new Map();
    this.edits = []; // Those that have not been sent.
    this.end = 0; // The recording's last frame.

    // As of the last request.
    this.askedAt = 0;
    this.askedUntil = 0;
    this.isReplyShort = false;
    this.reportedEnd = 0;
    this.reportedFrame = 0;
    this.centre = 0;

    // As of the last reply.
    this.options = null;
    this.failure = null;
    this.note = "";
    this.canUndo = false;
    this.isSlow = false;
    this.hasSpare = false;
    this.isShared = false;
    this.lead = LEAST_LEAD; // The frames that pass while a short reply comes, and a few more.
  }

  get(index) {
    return this.frames.get(index);
  }

  get lastPlayable() {
    return this.failure ? Math.max(this.failure.frame - 1, 0) : Infinity;
  }

  get mustStayNear() {
    return this.isSlow && !this.hasSpare;
  }

  // Set an input or call an action, in place of the rest of the recording.
  change(edit) {
    this.endAt(edit.frame);
    this.queue(edit);
  }

  tune(name, position) {
    this.options = null;
    this.edits = this.edits.filter((edit) => edit.kind !== "option" || edit.name !== name);
    this.queue({ kind: "option", name, position, frame: 0 });
  }

  clear() {
    this.endAt(0);
    this.queue({ kind: "clear", frame: 0 });
  }

  // The reply says where the restored recording ends.
  undo(frame) {
    this.endAt(frame);
    this.queue({ kind: "undo", frame: 0 });
  }

  endAt(frame) {
    this.end = frame;
    this.reportedEnd = frame;
  }

  queue(edit) {
    this.edits.push(edit);
    this.dropFrom(edit.frame);
  }

  dropFrom(first) {
    for (const index of this.frames.keys()) if (index >= first) this.frames.delete(index);
    if (this.failure?.frame >= first) this.failure = null;
  }

  // The first frame at which the kernel can take a change quickly, with the playhead at `frame`.
  firstQuickFrame(frame) {
    const goesAhead = this.mustStayNear && this.askedUntil <= frame + MOST_AHEAD;
    return goesAhead ? this.askedUntil : 0;
  }

  // Send any edits, and ask for whatever is lacking from `first` to `last`.
  want(first, last, head) {
    if (this.link.isWaiting) return;
    const { frame } = head;
    const { edits, end } = this;
    for (const edit of edits) this.dropFrom(edit.frame); // The last reply knew nothing of these.
    const hasChanges = edits.length > 0 && edits.every(({ kind }) => kind !== "option");
    if (hasChanges) this.hasSpare = false; // The change uses it up.
    const [start, stop] = this.lacking(first, last, head, hasChanges);

    const isEndDue = end > this.reportedEnd + (head.isSettled ? 0 : REPORT_EVERY);
    // Each request also gives the kernel a moment in which to bring its spare run along.
    const hasMoved = Math.abs(frame - this.reportedFrame) > REPORT_EVERY;
    const isSpareDue = this.mustStayNear || (this.isSlow && hasMoved);
    if (start >= stop && !edits.length && !isEndDue && !isSpareDue) return;

    // Where the kernel first has to play a long recording again, it goes no further than `least`.
    const least = Math.max(frame, start) + this.lead;
    this.link.ask({ edits, start, least, stop, frame, end });
    this.edits = [];
    this.askedAt = performance.now();
    this.isReplyShort = hasChanges || this.mustStayNear;
    if (start < stop) this.askedUntil = stop;
    this.reportedEnd = end;
    this.reportedFrame = frame;
    this.centre = (first + last) / 2;
  }

  // The frames to ask for, as [start, stop]. There are none unless `start` is below `stop`.
  lacking(first, last, { frame, isMoving }, hasChanges) {
    let start = first;
    while (start <= last && this.frames.has(start)) start++;
    if (start > last) return [start, start];
    let stop = Math.min(last + MARGIN, this.failure?.frame ?? Infinity);
    if (hasChanges) stop = Math.min(stop, Math.max(start, frame) + FIRST_STRETCH);
    if (isMoving && this.mustStayNear && start >= frame - FIRST_STRETCH)
      stop = Math.min(stop, frame + this.lead);
    const isScrubbingBack = start === first && start < stop && !this.frames.has(first);
    return [isScrubbingBack ? Math.max(start - MARGIN, 0) : start, stop];
  }

  hear(reply, isOurs) {
    if (isOurs && this.isReplyShort) {
      const passed = (performance.now() - this.askedAt) / FRAME_MS;
      this.lead = Math.round(clamp((this.lead + 2 * passed) / 2, LEAST_LEAD, FIRST_STRETCH));
    }
    const isEditedElsewhere = !isOurs && reply.isEdited;
    if (isEditedElsewhere) this.dropFrom(0);
    if (!this.edits.length && !this.link.isWaiting) {
      this.end = isEditedElsewhere ? reply.end : Math.max(this.end, reply.end);
      this.options = reply.options;
    }
    this.canUndo = reply.canUndo;
    this.isShared ||= !isOurs; // Two views would pull the one spare run back and forth for ever.
    this.isSlow = reply.isSlow && !this.isShared;
    this.hasSpare = reply.hasSpare;
    if (isOurs && reply.frames) this.store(reply);
  }

  store({ start, frames, failure, note }) {
    this.dropFrom(start); // The kernel's run now ends here, and may name later items otherwise.
    let frame;
    frames.forEach((sent, offset) => {
      if (sent) {
        const lanes = new Map(sent.lanes.map(([name, lines]) => [name, new Map(lines)]));
        frame = { ...sent, lanes, look: JSON.stringify([sent.lanes, sent.inputs]) };
      }
      this.frames.set(start + offset, frame);
    });
    this.failure = failure ?? this.failure;
    this.note = note;
    this.askedUntil = start + frames.length;
    this.dropDistantFrames();
  }

  dropDistantFrames() {
    const distance = (index) => Math.abs(index - this.centre);
    const nearestFirst = [...this.frames.keys()].sort((a, b) => distance(a) - distance(b));
    nearestFirst.forEach((index, rank) => {
      if (rank >= MOST_FRAMES || index >= this.failure?.frame) this.frames.delete(index);
    });
  }
}
