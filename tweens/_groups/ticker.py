"""`Ticker`: one frame of the Model-View-Ticker loop."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any

from easing._checks import finite, function, positive

from .._checks import delta, flag, non_negative
from .._objects.stateful import Stateful
from .._scene.adapter import LAST_STEP_MS, as_part, call_if_present
from .._scene.cuts import ms_until_cut_of
from .._scene.flat_tree import checked_tree_of
from .._scene.group import Group, refreshables_of
from .._scene.loop import MAX_EVENTS, ROUNDING_MS
from .._scene.part import Part
from .._scene.protocols import Refreshable, Updatable
from .._time import Stopwatch, split
from .view import view_part

_FRAME_MS = 16  # How long a ticker that runs its own frames waits between them.


class _Roots(Group):
    """A ticker's model and view as one tree, in which no part may be twice."""

    __slots__ = ("_parts",)

    def __init__(self, *parts: Part | None) -> None:
        super().__init__()
        self._parts = [part for part in parts if part is not None]

    def check(self) -> None:
        if self._tree is None or not self._tree.is_checked:
            checked_tree_of(self)

    def _members(self) -> Sequence[Part]:
        return self._parts


class Ticker(Stateful):
    """Runs a frame when the host says so: update the model, update the view, refresh the view.

    Each delta is capped at `max_delta_ms` (`inf` for no cap), so that a stall does not skip the
    game ahead, and is then scaled by `time_scale`. The frame is cut at the model's events, so an
    effect that one starts in the view gets only the time that is left. The view is any part, or
    anything with `refresh`.

    With `fixed_step_ms` the model gets only whole steps of that size, and the view gets the frame's
    delta. Steps that an exception or a pause keeps from running stay owed, the one that raised
    included. `clock` returns seconds.

    With `call_later`, such as Tk's `after` or Qt's `QTimer.singleShot`, the ticker runs its own
    frames after each `wake()`, and asks for none while nothing moves.

    >>> from tweens import Timer, View
    >>> fuse = Timer(1000)
    >>> ticker = Ticker(fuse, View(refresh=lambda: print(fuse.remaining_ms)))
    >>> ticker.tick(5000)
    900.0
    """

    __slots__ = (
        "_call_later",
        "_clock",
        "_drawn",
        "_fixed_step",
        "_is_awake",
        "_last_reading",
        "_max_delta",
        "_model",
        "_owed",
        "_paused",
        "_reduced_motion",
        "_roots",
        "_time_scale",
        "_unspent",
        "_view",
        "_view_part",
    )

    _SHOWN = ("paused", "time_scale")

    def __init__(
        self,
        model: Updatable | None = None,
        view: Refreshable | Updatable | None = None,
        *,
        max_delta_ms: float | None = 100,
        fixed_step_ms: float | None = None,
        clock: Callable[[], float] = time.perf_counter,
        call_later: Callable[[int, Callable[[], None]], object] | None = None,
    ) -> None:
        self._model = None if model is None else as_part("model", model)
        self._view, self._view_part = view, None if view is None else view_part("view", view)
        self._drawn = [] if view is None else refreshables_of(view, self._view_part)
        self._roots = _Roots(self._model, self._view_part)
        has_cap = max_delta_ms is not None and max_delta_ms != math.inf
        self._max_delta = positive("max_delta_ms", max_delta_ms) if has_cap else math.inf
        self._fixed_step = (
            None if fixed_step_ms is None else positive("fixed_step_ms", fixed_step_ms)
        )
        self._clock = function("clock", clock, "time.perf_counter")
        self._call_later = call_later
        if call_later is not None:
            function("call_later", call_later, "root.after")
        self._is_awake = False  # Whether a frame of its own is running or pending.
        self._last_reading: float | None = None
        self._unspent = Stopwatch()  # Time that does not yet make up a whole fixed step.
        self._owed = 0  # Fixed steps that an exception or a pause has kept from running.
        self._paused = self._reduced_motion = False
        self._time_scale = 1.0

    def tick(self, delta_ms: float) -> None:
        """Run a frame of `delta_ms` milliseconds. While paused, only refresh."""
        delta_ms = delta(delta_ms)
        if not self._paused:
            capped = min(delta_ms, self._max_delta)
            self.step(finite("delta_ms times time_scale", capped * self._time_scale))
        else:
            self._draw()

    def tick_seconds(self, delta_s: float) -> None:
        """Run a frame of `delta_s` seconds, as pyglet and arcade give them."""
        self.tick(non_negative("delta_s", delta_s) * 1000.0)

    def tick_clock(self) -> None:
        """Run a frame as long as the clock has run since the last call. The first lasts 0."""
        now = finite("the result of clock", self._clock())
        last, self._last_reading = self._last_reading, now
        self.tick_seconds(0.0 if last is None else max(0.0, now - last))

    def reset_clock(self) -> None:
        """Make the next `tick_clock` last 0. Call it when a stopped timer starts again."""
        self._last_reading = None

    def wake(self) -> None:
        """Run a frame of no length now, unless frames are already running. Call it after any input.

        Frames then follow, by `call_later`, while the model or the view is active and the ticker is
        not paused.
        """
        if self._call_later is None:
            raise TypeError(
                "wake() needs the host's timer; make the ticker with call_later=, such as Tk's "
                "root.after or Qt's QTimer.singleShot"
            )
        if not self._is_awake:
            self.reset_clock()  # The time spent asleep is no part of any frame.
            self._run_own_frame()

    def _run_own_frame(self) -> None:
        self._is_awake = True
        try:
            self.tick_clock()
        finally:  # One move that has raised must not freeze the others.
            self._is_awake = False
            if self._call_later is not None and not self._paused and self._roots.is_active:
                # The timer gets a closure, as some toolkits hold a method's object only weakly.
                self._call_later(_FRAME_MS, lambda: self._run_own_frame())
                self._is_awake = True

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_is_awake": False}  # No frame of a copy is pending.

    def step(self, delta_ms: float = 1000 / 60) -> None:
        """Run one frame of `delta_ms` milliseconds, even while paused, uncapped and unscaled."""
        delta_ms = delta(delta_ms)
        self._roots.check()
        if self._view_part is not None:
            self._view_part._unsnap()  # The model may read the view, and must see true values.
        if self._fixed_step is not None:
            self._run_steps(delta_ms, self._fixed_step)
        elif self._model is not None:
            delta_ms = self._run_model(self._model, delta_ms)
        self._update_view(delta_ms)
        self._draw()

    def _run_model(self, model: Part, ms: float) -> float:
        """Run the model for the whole frame, and return the time that the view has still to get.

        The frame is cut at each of the model's events. The view gets the time up to an event before
        the model does. Otherwise it would see the event first, and spend that time on its reaction.
        """
        subject = model._subject
        if not hasattr(subject, "ms_until_event"):
            subject.update(ms)
            return ms
        for _ in range(MAX_EVENTS):  # Beyond as many as a scene takes, the rest runs uncut.
            subject.update(0.0)
            if not ms:
                return 0.0
            cut = ms_until_cut_of(model)
            if cut > ms + LAST_STEP_MS:
                break
            piece = cut if cut < ms - ROUNDING_MS else ms
            self._update_view(piece)
            subject.update(piece)
            ms -= piece
        subject.update(ms)
        return ms

    def _update_view(self, ms: float) -> None:
        if self._view_part is not None:
            self._view_part._subject.update(ms)

    def _draw(self) -> None:
        if self._reduced_motion:
            call_if_present(self._view, "snap")
        for drawn in self._drawn:
            drawn.refresh()

    def _run_steps(self, delta_ms: float, step_ms: float) -> None:
        """Give the model the fixed steps that are due, and any that it is still owed."""
        split(self._unspent.ms + delta_ms, step_ms)  # Raise on overflow before any change.
        self._unspent.add(delta_ms)
        steps, was_paused = self._unspent.wrap(step_ms), self._paused
        if self._model is None:
            return
        # A call of `step()` while paused runs only its own steps, and leaves the backlog.
        to_run = steps if was_paused else self._owed + steps
        # If there is a backlog, add this frame's steps to it only once a step has succeeded. So a
        # model that keeps raising drops them, and the backlog cannot grow.
        held_back = steps if self._owed else 0
        self._owed += steps - held_back
        for _ in range(to_run):
            self._model._subject.update(step_ms)
            self._owed += held_back - 1
            held_back = 0
            if self._paused and not was_paused:
                break

    @property
    def paused(self) -> bool:
        """Set it to stop time, while ticks still refresh. Clearing it resumes its own frames."""
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        was_paused, self._paused = self._paused, flag("paused", paused)
        if was_paused and not paused and self._call_later is not None:
            self.wake()

    @property
    def time_scale(self) -> float:
        """Set it below 1 for slow motion, or above 1 to hurry."""
        return self._time_scale

    @time_scale.setter
    def time_scale(self, time_scale: float) -> None:
        self._time_scale = non_negative("time_scale", time_scale)

    @property
    def reduced_motion(self) -> bool:
        """Set it to snap the view before each refresh: only the picture changes."""
        return self._reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced_motion: bool) -> None:
        if flag("reduced_motion", reduced_motion) and self._view is None:
            raise ValueError(
                "reduced_motion snaps the view, and this ticker has only a model; "
                "pass the scene as Ticker(view=scene)"
            )
        self._reduced_motion = bool(reduced_motion)

    @property
    def step_fraction(self) -> float:
        """The share of a fixed step that the model has yet to get, for drawing between steps."""
        return 0.0 if self._fixed_step is None else self._unspent.ms / self._fixed_step
