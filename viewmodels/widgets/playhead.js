// Where in the recording the view is, in frames, and how that moves on.

import { clamp } from "../../easing/_drawing/widgets.js";

const PAST_SHARE = 0.72; // The share of the lanes' width that shows the past, while it plays.
const LINGER = 30; // The frames that it runs on for, once all is at rest.
const LEAD_IN = 10; // The frames that a replay shows before the change.

export class Playhead {
  constructor(tape, fps) {
    this.tape = tape;
    this.fps = fps;
    this.span = 4 * fps; // The frames in view.
    this.speed = 1;
    this.isHeld = false; // Whether an option's slider is held, which stops time.
    this.reset();
  }

  reset() {
    this.position = 0;
    this.left = 0; // The first frame in view.
    this.isPlaying = true;
    this.isLooping = false;
    this.replayStart = null;
    this.lastMend = null;
    this.changeFrames = new Map(); // By name, where each control's latest change was put.
  }

  get frame() {
    return Math.floor(this.position + 1e-6);
  }

  get isMoving() {
    return this.isPlaying && !this.isHeld;
  }

  // The frame of the change that the user has just made, until the playhead gets there.
  get comingChange() {
    const latest = Math.max(...this.changeFrames.values());
    return latest > this.frame ? latest : null;
  }

  // Whether the user has moved this control further than the frame on show has it.
  isBehind(name) {
    return this.isPlaying && this.changeFrames.get(name) > this.frame;
  }

  // Time waits for the next input, so that the last move stays in view.
  get isIdle() {
    const now = this.tape.get(this.frame);
    const before = this.tape.get(this.frame - LINGER);
    const isStill = now?.isAtRest && before?.isAtRest && now.look === before.look;
    return Boolean(isStill && this.frame >= this.tape.end);
  }

  get isSettled() {
    return !this.isMoving || this.isIdle || this.frame >= this.tape.lastPlayable;
  }

  advance(deltaMs) {
    const { tape } = this;
    if (this.position >= tape.lastPlayable) this.jump(tape.lastPlayable);
    if (!this.isMoving || !tape.get(this.frame)) return;
    const isAtEnd = this.frame >= Math.min(tape.end, tape.lastPlayable);
    if (isAtEnd && this.isLooping && this.frame > 0) return this.jump(0);
    if (this.isIdle) return;

    const next = this.position + (deltaMs * this.speed * this.fps) / 1000;
    const wanted = Math.min(next, tape.lastPlayable, this.isLooping ? tape.end : Infinity);
    let reached = this.frame; // Time holds at the last frame that the kernel has sent.
    while (reached < Math.floor(wanted) && tape.get(reached + 1)) reached++;
    this.seek(Math.max(this.position, reached < Math.floor(wanted) ? reached : wanted));
  }

  // Move, and scroll the lanes as far as it takes to stay in view.
  seek(position) {
    this.position = clamp(position, 0, this.tape.lastPlayable);
    this.tape.end = Math.max(this.tape.end, this.frame);
    const mostBehind = this.span * (this.isPlaying ? PAST_SHARE : 0.98);
    const left = clamp(this.left, this.position - mostBehind, this.position - this.span * 0.02);
    this.left = Math.max(left, 0);
  }

  jump(frame) {
    this.changeFrames.clear();
    this.seek(frame);
  }

  scrub(frame) {
    this.isPlaying = false;
    this.jump(Math.round(frame));
  }

  zoom(span) {
    this.left = this.position - ((this.position - this.left) * span) / this.span;
    this.span = span;
    this.seek(this.position);
  }

  // Go back to just before the last change, to show what it does with a new option. One who has
  // paused is looking at that moment, and stays there.
  replay() {
    if (!this.isPlaying || this.isLooping) return;
    // Within the lead-in, the last change would be an earlier one each time.
    const sinceStart = this.frame - (this.replayStart ?? Infinity);
    if (sinceStart < 0 || sinceStart >= LEAD_IN) {
      const shown = this.tape.get(this.frame);
      if (!shown) return;
      this.replayStart = Math.max(shown.lastChange - LEAD_IN, 0);
    }
    this.jump(this.replayStart);
  }

  // Set an input or call an action now.
  record(edit) {
    this.isLooping = false;
    this.replayStart = null;
    const next = this.isPlaying ? this.nextFreeFrame() : this.frame;
    const frame = next < this.tape.lastPlayable ? next : this.frameToMend(edit.name);
    this.put(edit, frame);
  }

  put(edit, frame) {
    this.tape.change({ ...edit, frame });
    if (this.isPlaying) this.changeFrames.set(edit.name, frame);
    else this.jump(frame);
  }

  // While it plays, a change goes after the frame on show, which so stays true. In a drag, changes
  // keep a reply's time ahead of the playhead, or each would drop the next frame again.
  nextFreeFrame() {
    const { tape, frame, comingChange } = this;
    const ahead = comingChange ? Math.max(Math.round(tape.lead * this.speed), 2) : 1;
    return Math.max(frame + ahead, comingChange ?? 0, tape.firstQuickFrame(frame));
  }

  // A change at a failure goes in the last good frame, and so replaces the one that raised. If it
  // raises there too, the next takes its place, or a drag would eat its way back in time.
  frameToMend(name) {
    const { failure, lastPlayable } = this.tape;
    const isAgain = this.lastMend?.name === name && this.lastMend.frame === failure.frame;
    this.lastMend = { name, frame: isAgain ? failure.frame : lastPlayable };
    return this.lastMend.frame;
  }

  // Changes that were made before a failure was known would lie beyond it, and never be played.
  moveEditsToFailure() {
    const { edits, lastPlayable } = this.tape;
    if (!edits.length || edits.some(({ frame }) => frame <= lastPlayable)) return;
    const frame = this.frameToMend(edits.at(-1).name);
    for (const edit of edits.splice(0)) this.put(edit, frame);
  }
}
