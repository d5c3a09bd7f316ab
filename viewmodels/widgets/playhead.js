// Where in the recording the view is, in frames, and how that moves on.

import { clamp } from "../../easing/_shared/widgets.js";

const PAST_SHARE = 0.72; // Of the lanes' width, while it plays.
const LINGER = 30; // The frames that it runs on for, once all is at rest.

export class Playhead {
  constructor(tape, fps) {
    Object.assign(this, { tape, fps, position: 0, left: 0, span: 4 * fps, speed: 1 });
    Object.assign(this, { isPlaying: true, isLooping: false, isReplaying: true });
    Object.assign(this, { changedAt: -Infinity, goal: null });
  }

  get frame() {
    return Math.floor(this.position + 1e-6);
  }

  // Time waits for the next input, so that the last move stays in view.
  get isIdle() {
    const [now, before] = [this.tape.get(this.frame), this.tape.get(this.frame - LINGER)];
    const isStill = now?.isAtRest && before?.isAtRest && now.look === before.look;
    return Boolean(isStill && this.frame >= this.tape.end && this.tape.isFresh(this.frame));
  }

  advance(deltaMs) {
    const { tape } = this;
    if (this.position > tape.lastPlayable) this.seek(tape.lastPlayable);
    if (!this.isPlaying || !tape.get(this.frame)) return;
    if (this.goal !== null && tape.isFresh(this.goal)) {
      this.seek(Math.max(this.position, this.goal));
      this.goal = null;
    }
    if (this.frame >= Math.min(tape.end, tape.lastPlayable)) {
      this.isReplaying = false;
      if (this.isLooping && this.frame > 0) return this.seek(0);
    }
    const next = this.position + (deltaMs * this.speed * this.fps) / 1000;
    const limited = Math.min(next, tape.lastPlayable, this.isLooping ? tape.end : Infinity);
    let reach = this.frame;
    while (reach < Math.floor(limited) && tape.canShow(reach + 1)) reach++;
    if (!this.isIdle)
      this.seek(Math.max(this.position, reach < Math.floor(limited) ? reach : limited));
  }

  seek(position) {
    this.position = clamp(position, 0, this.tape.lastPlayable);
    this.tape.end = Math.max(this.tape.end, this.frame);
    const behind = this.span * (this.isPlaying ? PAST_SHARE : 0.98);
    this.left = Math.max(
      clamp(this.left, this.position - behind, this.position - this.span * 0.02),
      0,
    );
  }

  scrub(frame) {
    this.isPlaying = this.isReplaying = false;
    this.goal = null;
    this.seek(Math.round(frame));
  }

  zoom(span) {
    this.left = this.position - ((this.position - this.left) * span) / this.span;
    this.span = span;
    this.seek(this.position);
  }

  // Show again what the changes in view did.
  replay() {
    if (!this.isPlaying || this.isLooping) return;
    for (let index = Math.ceil(this.left); index <= this.frame; index++) {
      if (this.tape.get(index)?.changes.length) {
        [this.isReplaying, this.goal] = [true, null];
        return this.seek(index - LINGER / 3);
      }
    }
  }

  // A change during a replay is added at the end. Only one made after going back cuts the rest.
  frameForChange() {
    if (this.isReplaying || this.isLooping) this.seek(this.tape.end);
    this.isReplaying = this.isLooping = false;
    const frame = this.isPlaying ? this.tape.frameFor(this.frame) : this.frame;
    // A change that had to go a little ahead is shown as soon as it is known, by skipping to it.
    // Only the first of a drag is, or time would race.
    if (frame > this.frame && Math.abs(frame - this.changedAt) > LINGER) this.goal = frame;
    else if (frame < this.goal) this.goal = null;
    this.changedAt = frame;
    return frame;
  }
}
