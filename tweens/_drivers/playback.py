"""`Playback`: the driver that plays a motion."""

import math
from collections.abc import Callable
from typing import Generic, Self, TypeVar

from easing._checks import choice, finite

from .._checks import delta, flag, non_negative
from .._motions.blend import Blend, blend
from .._motions.motion import AFTER, BEFORE, Motion
from .._motions.motion import motion as checked_motion
from .._polling.edges import EDGES, Edge, Edges
from .._scene.part import CHANGED, COMPLETED, RESTING, RUNNING
from .._scene.sources import PollingPart
from .._time import Stopwatch, checked_time, deadline, slack
from .cue_tally import CueTally
from .snapping import snapped_at, with_fades

T = TypeVar("T")


class Playback(PollingPart, Generic[T]):
    """Plays a motion: at once, or at each edge of a source.

    With `wait`, it shows the motion's first value until `play()` or an edge. Otherwise, one that
    has a source waits where it will come to rest: at the motion's end, or at 0 if that is endless
    or time runs backwards. `edge` is as for `EdgeTween`.

    With `blend_ms`, a restart or a new motion starts from the value on show, and the difference
    fades over that many milliseconds. Frames, and values that cannot move, switch at once.

    >>> from tweens import Ramp, Timeline
    >>> walk = Timeline({"x": Ramp(0, 8, 400)}, cues={"footfall": 100}).repeated()
    >>> playback = Playback(walk)
    >>> playback.update(1000)
    >>> playback.value, playback.cue_count("footfall")
    ({'x': 4.0}, 3)
    """

    __slots__ = (
        "_blend",
        "_blend_ms",
        "_blended",
        "_clock",
        "_cues",
        "_edges",
        "_is_parked",
        "_is_removed",
        "_is_rewound",
        "_is_snapped",
        "_is_unreported",
        "_is_waiting",
        "_motion",
        "_paused",
        "_time_scale",
    )

    _SHOWN = ("value", "elapsed_ms", "is_active")

    def __init__(
        self,
        motion: Motion[T],
        get_source: Callable[[], object] | None = None,
        *,
        edge: Edge = "rise",
        blend_ms: float = 0,
        wait: bool = False,
    ) -> None:
        self._motion = checked_motion("motion", motion)
        if edge != "rise":
            choice("edge", edge, EDGES)
            if get_source is None:
                raise ValueError(f"edge is {edge!r}, but nothing has edges; pass get_source too")
        has_no_blend = type(blend_ms) is int and not blend_ms  # The default needs no check.
        self._blend_ms = 0.0 if has_no_blend else non_negative("blend_ms", blend_ms)
        self._edges = None if get_source is None else Edges(get_source, edge=edge)
        self._clock, self._cues = Stopwatch(), CueTally(motion)
        self._paused, self._time_scale = False, 1.0
        self._is_removed = False
        self._is_unreported = False  # A motion of no length has played, unknown to the loop.
        self._blend: Blend | None = None
        self._blended = 0.0  # How many milliseconds of the blend have passed.
        # A motion of zero length is at time 0 both before and after it plays. True means before.
        self._is_rewound = False
        self._is_waiting = False  # Time does nothing until `play()`, `seek()` or an edge.
        self._is_snapped = False
        self._is_parked = False  # It is waiting where `_park` put it.
        if wait is not False and flag("wait", wait):
            self._is_waiting = self._is_rewound = True
        elif get_source is not None:
            self._park()

    def update(self, delta_ms: float) -> None:
        """Poll the source, react to it, then advance by `delta_ms` times `time_scale`."""
        step = self._scaled(delta(delta_ms))
        self._is_snapped = False
        if self._edges is not None:
            self._poll_source()
        self._advance_motion(step)

    def play(self, motion: Motion[T] | None = None) -> Self:
        """Restart, with another motion if one is given; from the end if time runs backwards.

        It returns the playback, for a script to yield.
        """
        new = self._motion if motion is None else checked_motion("motion", motion)
        is_from_end = self._time_scale < 0.0 and new._duration < math.inf
        self._switch(new, new._duration if is_from_end else 0.0)
        self._rewind()
        self._is_unreported |= not new._duration
        if self._time_scale < 0.0:
            self._jump(self._end())
        return self

    def stop(self) -> None:
        """Hold the present value, with no more cues, until `play()`, `seek()` or an edge."""
        self._is_waiting, self._is_snapped = True, False

    def seek(self, ms: float) -> None:
        """Go to `ms` milliseconds, or to the end if that is past it. No cue fires."""
        ms = non_negative("ms", ms)
        if ms:
            self._jump(self._end() if ms >= self._motion._deadline else checked_time("ms", ms))
        else:
            self._rewind()
        self._resume()
        self._blend = None

    def finish(self) -> None:
        """Poll the source, then jump to rest without firing cues.

        In an endless motion the finite parts go to their ends and the loop runs on, unless there
        is a source: the playback then goes back to waiting.
        """
        self._poll_source()
        was_waiting = self._is_waiting
        self._skip_to_end()
        if self._motion._duration == math.inf and self._edges is not None and not was_waiting:
            self._park()

    def snap(self) -> None:
        """Show the motion's end, or the start of its loop, until the next update.

        One that is paused, or is still in the delay with which its motion begins, is left as it is.
        Frames, colours and fields named `alpha` or `opacity` play on.
        """
        is_delayed = self._time_scale > 0.0 and self._clock.ms < deadline(self._motion.delay_ms)
        self._is_snapped = self._is_running() and not is_delayed

    def ms_until_event(self) -> float:
        """The milliseconds until its next cue, its end or the start of its loop, or else `inf`."""
        scale, clock = self._time_scale, self._clock
        if self._is_waiting or self._paused or not scale:
            return math.inf
        end = self._ms_until_end() or math.inf
        cue = clock.until(self._cues.next_time()) if scale > 0.0 else math.inf
        return (cue if cue < end else end) / abs(scale)

    def cue_count(self, name: str) -> int:
        """How often forward play has reached this cue. It only grows."""
        return self._cues.count(name)

    @property
    def value(self) -> T:
        """The motion's value now. Each read builds it anew, so read a large one once a frame."""
        at_start = self._is_rewound and not self._motion._duration
        motion, time_ms = self._motion, BEFORE if at_start else self._clock.ms
        value: T = motion._at(time_ms)
        if self._blend is not None:
            value = self._blend(value, 1.0 - self._blended / self._blend_ms)
        if self._is_snapped:
            shown = snapped_at(motion, time_ms, AFTER if self._time_scale > 0.0 else BEFORE)
            value = shown if self._blend is None else with_fades(shown, value, motion._shape)
        return value

    @property
    def elapsed_ms(self) -> float:
        """How many milliseconds into the motion it is."""
        return self._clock.ms

    @property
    def progress(self) -> float:
        """How far through the motion it is, from 0 to 1. It is 0 in an endless one."""
        duration = self._motion.duration_ms
        return self._clock.ms / duration if duration else float(not self._is_rewound)

    @property
    def paused(self) -> bool:
        """Set it to stop time. An edge or `play()` still moves it to the start."""
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._paused = flag("paused", paused)

    @property
    def time_scale(self) -> float:
        """Set it to change the pace. Below 0, the motion runs backwards."""
        return self._time_scale

    @time_scale.setter
    def time_scale(self, time_scale: float) -> None:
        self._time_scale = finite("time_scale", time_scale)
        if self._is_parked and self._time_scale:
            self._park()

    def _poll(self) -> int:
        has_changed = self._poll_source()
        if not self._clock.ms:  # A cue at 0, or the end of a motion of no length, is due at once.
            before = self._is_rewound, self._cues.next_time()
            self._advance_motion(0.0)
            has_changed = has_changed or before != (self._is_rewound, self._cues.next_time())
        if self._is_unreported:
            self._is_unreported = False
            return COMPLETED
        if has_changed:
            return CHANGED
        return RUNNING if self._is_running() else RESTING

    def _poll_source(self) -> bool:
        """Restart if the source has an edge, and return whether it had one."""
        self._is_snapped = False
        if self._edges is not None and self._edges.poll():
            self.play()
            return True
        return False

    def _advance(self, ms: float) -> bool:
        self._advance_motion(self._scaled(ms))
        return False

    def _advance_motion(self, step: float) -> None:
        """Go `step` milliseconds further in the motion's own time."""
        if self._is_waiting or self._paused or not self._time_scale:
            return
        if self._blend is not None:
            self._blended += abs(step)
            if self._blended >= deadline(self._blend_ms):
                self._blend = None
        elapsed = self._clock.add(step)
        if self._time_scale > 0.0:
            if elapsed >= self._motion._deadline:
                elapsed = self._end()
                self._clock.set(elapsed)
            self._cues.reach(elapsed)
            self._is_rewound = False
        elif elapsed <= slack(self._end()):
            self._rewind()
            self._is_rewound = True
        else:
            self._cues.jump(elapsed)

    def _is_running(self) -> bool:
        if self._is_waiting or self._paused or not self._time_scale:
            return False
        now = self._clock.ms
        is_playing = now < self._motion._duration if self._time_scale > 0.0 else now > 0.0
        return is_playing or self._blend is not None

    def _would_react(self) -> bool:
        return self._edges is not None and self._edges._has_edge()

    def _is_busy(self) -> bool:
        return not self._is_waiting and self._ms_until_end() > 0.0

    def _time_left(self) -> tuple[None, float]:
        return None, self._ms_until_end()

    def _finish_with_cues(self) -> None:
        if self._is_busy() and self._time_scale >= 0.0:
            self._cues.reach(max(self._clock.ms, self._motion.intro_ms))
        self._skip_to_end()

    def _skip_movement(self) -> None:
        if self._is_running():
            self._skip_to_end()

    def _unsnap(self) -> None:
        self._is_snapped = False

    def _scaled(self, ms: float) -> float:
        """Convert `ms` to the motion's own time, or raise if that would overflow."""
        step = ms * self._time_scale
        if not -1e290 < step < 1e290:
            checked_time("delta_ms times time_scale", step + self._clock.ms)
        return step

    def _ms_until_end(self) -> float:
        """How much of the motion's own time it stays busy for: until the end, or until a loop."""
        clock, intro_ms = self._clock, self._motion.intro_ms
        if self._time_scale < 0.0:
            ms = clock.ms
        else:
            ms = clock.until(intro_ms) if clock.ms < deadline(intro_ms) else 0.0
        return ms if self._blend is None else max(ms, self._blend_ms - self._blended)

    def _skip_to_end(self) -> None:
        """Jump to the motion's end, or to the start of its loop, without counting any cue."""
        if self._is_waiting:
            return
        self._blend, self._is_snapped = None, False
        self._is_rewound = self._time_scale < 0.0
        intro_ms = self._motion.intro_ms
        if self._is_rewound:
            self._rewind()
        elif (intro_ms > 0.0 and self._clock.ms <= intro_ms) or not self._motion._duration:
            self._jump(intro_ms)

    def _end(self) -> float:
        """The time at which the motion ends, or 0 if it is endless."""
        duration = self._motion.duration_ms
        return duration if duration < math.inf else 0.0

    def _continue_in(self, motion: Motion[T], time_ms: float) -> None:
        """Go on from `time_ms` of another motion, as if it had been playing all along."""
        has_begun = self._cues.has_begun()
        self._switch(motion, time_ms)
        self._rewind()
        if has_begun:
            self._jump(time_ms)

    def _switch(self, motion: Motion[T], start_ms: float) -> None:
        """Change to `motion`, blending from the unsnapped value to its value at `start_ms`."""
        if self._blend_ms:
            self._is_snapped = False
            first, old = motion._at(start_ms), self._motion
            self._blend, self._blended = blend(self.value, old._shape, first, motion._shape), 0.0
        self._motion = motion
        self._resume()

    def _resume(self) -> None:
        self._is_waiting = self._is_parked = self._is_rewound = self._is_snapped = False

    def _park(self) -> None:
        """Wait for an edge at the end where play would stop, which depends on the direction."""
        self._is_waiting = self._is_parked = True
        self._is_rewound = self._time_scale < 0.0
        self._jump(0.0 if self._is_rewound else self._end())

    def _rewind(self) -> None:
        """Go to 0, with a cue there still ahead."""
        self._cues.restart(self._motion)
        self._clock.set(0.0)

    def _jump(self, time_ms: float) -> None:
        """Go to `time_ms` without counting the cues on the way."""
        self._cues.jump(time_ms)
        self._clock.set(time_ms)
