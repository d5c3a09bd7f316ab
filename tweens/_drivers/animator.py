"""`Animator`: a clip for each state."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import permutations
from typing import Any, Generic, TypeVar

from easing._checks import listed, show, suggest

from .._checks import delta, non_negative
from .._motions.motion import Motion, motion
from .._motions.shapes import joined
from .._scene.part import CHANGED
from .._scene.sources import PollingPart, Source
from .playback import Playback

S = TypeVar("S", bound=Hashable)
T = TypeVar("T")


class Animator(PollingPart, Generic[S, T]):
    """Plays `clips[state]`, from its start, whenever the state changes.

    Frames switch at once. Anything that can move starts from the value on show, and the difference
    fades over `blend_ms` milliseconds. A one-shot that returns to idle is `attack.then(idle)`.

    `keep_phase` lists groups of states, such as `[("walk_left", "walk_right")]`. A switch within a
    group keeps the share of the clip that has played, so a stride goes on through a turn.

    >>> from tweens import Frames
    >>> state = "idle"
    >>> run = Frames([1, 2], 100, cues={"step": [1]}).repeated()
    >>> sprite = Animator(lambda: state, {"idle": Frames([0], 100), "run": run})
    >>> state = "run"
    >>> sprite.update(350)
    >>> sprite.value, sprite.cue_count("step")
    (2, 2)
    """

    __slots__ = ("_clips", "_is_removed", "_keep_phase_pairs", "_playback", "_source", "_state")

    _SHOWN = ("state", "value")
    _BORROWED = ("_clips", "_keep_phase_pairs", "_state")

    def __init__(
        self,
        get_state: Callable[[], S],
        clips: Mapping[S, Motion[T]],
        *,
        blend_ms: float = 100,
        keep_phase: Iterable[Iterable[S]] = (),
    ) -> None:
        self._source = Source("get_state", get_state)
        if not isinstance(clips, Mapping):
            raise TypeError(f"clips must be a dict from states to motions, not {show(clips)}")
        self._clips = {state: motion(f"clips[{state!r}]", clips[state]) for state in clips}
        self._keep_phase_pairs = _pairs_within_groups(keep_phase, self._clips)
        self._state = get_state()
        self._is_removed = False
        first = self._clip(self._state)
        self._playback = Playback(first, blend_ms=blend_ms)
        shape = first._shape
        for state, clip in self._clips.items():
            names = f"clips[{self._state!r}]", f"clips[{state!r}]"
            shape = joined(shape, clip._shape, names, adds_tracks=False)
            self._playback._cues.expect(clip)

    def update(self, delta_ms: float) -> None:
        """Poll the state, react to it, then advance by `delta_ms` milliseconds."""
        step = self._playback._scaled(delta(delta_ms))
        self._poll_state()
        self._playback._advance_motion(step)

    def restart(self) -> None:
        """Play the current clip again from its start, as for a second attack."""
        self._playback.play()

    def finish(self) -> None:
        """Poll the state, then jump to the clip's end, or into its loop. No cue fires."""
        self._poll_state()
        self._playback.finish()

    def snap(self) -> None:
        """Show the clip's end, or the start of its loop, until the next update.

        Frames, colours and fields named `alpha` or `opacity` play on.
        """
        self._playback.snap()

    def cue_count(self, name: str) -> int:
        """How often this cue has come, in all the clips together. It only grows."""
        return self._playback.cue_count(name)

    def ms_until_event(self) -> float:
        """The milliseconds until the next cue, or the clip's end or loop, or else `inf`."""
        return self._playback.ms_until_event()

    @property
    def value(self) -> T:
        """The value on show."""
        return self._playback.value

    @property
    def state(self) -> S:
        """The state whose clip is playing."""
        return self._state

    @property
    def progress(self) -> float:
        """How far through the clip it is, from 0 to 1. It is 0 in an endless one."""
        return self._playback.progress

    @property
    def time_scale(self) -> float:
        """Set it to pace the clips, as to match a run to the speed. At 0 the picture holds."""
        return self._playback.time_scale

    @time_scale.setter
    def time_scale(self, time_scale: float) -> None:
        self._playback.time_scale = non_negative("time_scale", time_scale)

    def _is_running(self) -> bool:
        return self._playback._is_running()

    def _would_react(self) -> bool:
        return self._source.passes(lambda state: state != self._state)

    def _poll(self) -> int:
        has_switched = self._poll_state()
        report = self._playback._poll()
        return CHANGED if has_switched else report

    def _advance(self, ms: float) -> bool:
        return self._playback._advance(ms)

    def _is_busy(self) -> bool:
        return self._playback._is_busy()

    def _time_left(self) -> tuple[None, float]:
        return self._playback._time_left()

    def _finish_with_cues(self) -> None:
        self._playback._finish_with_cues()

    def _skip_movement(self) -> None:
        self._playback._skip_movement()

    def _unsnap(self) -> None:
        self._playback._unsnap()

    def _poll_state(self) -> bool:
        """Switch clips if the state has changed, and return whether it has."""
        self._playback._unsnap()
        state = self._source.read()
        if state is self._state:
            return False
        clip, has_switched = self._clip(state), bool(state != self._state)
        if has_switched and (self._state, state) in self._keep_phase_pairs:
            time_ms = _same_share(self._clips[self._state], self._playback.elapsed_ms, clip)
            self._playback._continue_in(clip, time_ms)
        elif has_switched:
            self._playback.play(clip)
        self._state = state
        return has_switched

    def _clip(self, state: Any) -> Motion[T]:
        try:
            return self._clips[state]
        except (KeyError, TypeError):
            known = ", ".join(map(repr, self._clips)) or "none, as clips is empty"
            raise ValueError(
                f"get_state gave {show(state)}, which has no clip; the known states are {known}"
            ) from None


def _pairs_within_groups(
    groups: Any, clips: Mapping[Any, Motion[Any]]
) -> dict[tuple[Any, Any], None]:
    """Each switch, as `(from, to)`, that stays within a group of `keep_phase`."""
    pairs = {}
    for group in listed("keep_phase", groups, "groups of states, such as [('left', 'right')]"):
        states = listed("each group of keep_phase", group, "states, as in [('left', 'right')]")
        for state in states:
            if not isinstance(state, Hashable) or state not in clips:
                raise ValueError(
                    f"keep_phase has {show(state)}, which has no clip; {suggest(state, clips)}"
                )
        if len({clips[state].period_ms > 0.0 for state in states}) > 1:
            raise ValueError(
                f"of the keep_phase group {show(group)} only some clips loop; "
                "group loops with loops, and one-shots with one-shots"
            )
        pairs.update(dict.fromkeys(permutations(states, 2)))
    return pairs


def _same_share(old: Motion[Any], time_ms: float, new: Motion[Any]) -> float:
    """The time in `new` that is as far through its intro, or through its loop, as in `old`."""
    if time_ms < old.intro_ms:
        return new.intro_ms * (time_ms / old.intro_ms)
    looped_ms = time_ms - old.intro_ms
    if old.period_ms:
        looped_ms = looped_ms / old.period_ms * new.period_ms
    return min(new.intro_ms + looped_ms, new.duration_ms)
