"""`Playback`: the driver that plays a motion."""

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from easing._shared.checks import choice, delta, finite, flag, non_negative

from .._core.stateful import Stateful
from .._core.time import Stopwatch, slack
from .._motions.motion import BEFORE, Motion
from .._motions.motion import motion as checked_motion
from .._polling.edges import EDGES, Edge, Edges
from .cue_tally import CueTally

T = TypeVar("T")


class Playback(Stateful, Generic[T]):
    """Plays a motion: at once, or at each edge of a source.

    With a source it waits at the motion's end (or at 0 if it is endless), so that nothing shows
    before the first edge. `edge` is as for `EdgeTween`.

    >>> from tweens import Ramp, Timeline
    >>> walk = Timeline({"x": Ramp(0, 8, 400)}, cues={"footfall": 100}).repeated()
    >>> playback = Playback(walk)
    >>> playback.update(1000)
    >>> playback.value, playback.cue_count("footfall")
    ({'x': 4.0}, 3)
    """

    __slots__ = (
        "_clock",
        "_cues",
        "_edges",
        "_is_rewound",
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
    ) -> None:
        self._motion = checked_motion("motion", motion)
        choice("edge", edge, EDGES)
        self._edges = None if get_source is None else Edges(get_source, edge=edge)
        self._clock, self._cues = Stopwatch(), CueTally(motion)
        self._paused, self._time_scale = False, 1.0
        self._is_rewound = False  # Tells the start from the end of a motion of zero length.
        self._is_waiting = get_source is not None
        if self._is_waiting:
            self._jump(self._end())

    def update(self, delta_ms: float) -> None:
        """Poll the source, react to it, then advance by `delta_ms` times `time_scale`."""
        step = delta(delta_ms) * self._time_scale
        if self._edges is not None and self._edges.poll():
            self.play()
        if self._is_waiting or self._paused or not self._time_scale:
            return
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

    def play(self, motion: Motion[T] | None = None) -> None:
        """Restart, with another motion if one is given; from the end if time runs backwards."""
        new = self._motion if motion is None else checked_motion("motion", motion)
        self._motion, self._is_waiting, self._is_rewound = new, False, False
        self._rewind()
        if self._time_scale < 0.0:
            self._jump(self._end())

    def seek(self, ms: float) -> None:
        """Go to `ms` milliseconds, or to the end if that is past it. No cue fires."""
        ms = non_negative("ms", ms)
        if ms:
            self._jump(self._end() if ms >= self._motion._deadline else ms)
        else:
            self._rewind()
        self._is_waiting = self._is_rewound = False

    def finish(self) -> None:
        """Poll the source, then jump to rest without firing cues. An endless motion stops at 0."""
        if self._edges is not None and self._edges.poll():
            self.play()
        if self._is_waiting:
            return
        self._is_rewound = self._time_scale < 0.0
        if self._is_rewound:
            self._rewind()
        else:
            self._jump(self._end())
            self._is_waiting = self._motion.duration_ms == math.inf

    def cue_count(self, name: str) -> int:
        """How often forward play has reached this cue. It only grows."""
        return self._cues.count(name)

    @property
    def value(self) -> T:
        """The motion's value now. Each read builds it anew, so read a large one once a frame."""
        at_start = self._is_rewound and not self._motion._duration
        return self._motion._at(BEFORE if at_start else self._clock.ms)  # type: ignore[no-any-return]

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
    def is_active(self) -> bool:
        """Whether time alone would still move it."""
        if self._is_waiting or self._paused or not self._time_scale:
            return False
        return (
            self._clock.ms < self._motion.duration_ms
            if self._time_scale > 0
            else self._clock.ms > 0
        )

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

    def _end(self) -> float:
        duration = self._motion.duration_ms
        return duration if duration < math.inf else 0.0

    def _rewind(self) -> None:
        """Go to 0, with a cue there still ahead."""
        self._cues.restart(self._motion)
        self._clock.set(0.0)

    def _jump(self, time_ms: float) -> None:
        self._cues.jump(time_ms)
        self._clock.set(time_ms)
