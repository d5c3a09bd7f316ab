"""`Adapter`, which lets the loop run any object that has `update` as if it were a `Part`."""

import math
from collections.abc import Sequence
from typing import Any

from .._checks import updatable
from .._objects.reprs import without_sources
from .part import RUNNING, Part

# How much of a step `Adapter._advance` holds back. It is more than `TOLERANCE_MS`, so that a driver
# inside the user's object does not reach its event early, and a power of two, to limit rounding.
LAST_STEP_MS = 2.0**-16


class HasPart:
    """The base of `Model`, which holds a `Part` instead of being one.

    Users subclass `Model`, and the many private names of `Part` could clash with their own.
    """

    __slots__ = ("_tweens_part",)

    _tweens_part: Part


def as_part(name: str, subject: Any) -> Part:
    """The part that stands for `subject` in a tree. Errors call the subject `name`.

    The loop never calls a part's `update`, or a model's `ms_until_event`. So a subclass that
    overrides one of those needs an adapter, just as a user's own class does.
    """
    inner = subject if isinstance(subject, Part) else part_of(subject)
    has_own_events = inner is not subject and overrides(subject, "ms_until_event")
    if inner is not None and not (overrides(subject, "update") or has_own_events):
        return inner
    updatable(name, subject)
    return Adapter(subject, inner)


def part_of(subject: object) -> Part | None:
    """The part within a model or a view model, or None for any other object."""
    if not isinstance(subject, HasPart):
        return None
    try:
        return subject._tweens_part
    except AttributeError:
        raise not_set_up(subject) from None


def not_set_up(model: HasPart) -> TypeError:
    return TypeError(
        f"{type(model).__name__} has not set up its base class; "
        "call super().__init__() at the start of its __init__"
    )


def overrides(subject: object, name: str) -> bool:
    """Whether the subject's attribute `name` was defined by the user, and not by the library."""
    if name in getattr(subject, "__dict__", ()):
        return True
    for kind in type(subject).__mro__:
        if name in kind.__dict__:
            return not (HasPart in kind.__bases__ or kind.__module__.startswith("tweens."))
    return False


def is_active(subject: object) -> bool:
    """The subject's `is_active`, which may be a property or a method.

    Without one it counts as active, since a host that stopped its timer too soon would freeze it.
    """
    found = getattr(subject, "is_active", True)
    return bool(found() if callable(found) else found)


def call_if_present(subject: object, command: str) -> None:
    """Call the subject's method of this name, such as `finish` or `snap`, if it has one."""
    method = getattr(subject, command, None)
    if callable(method):
        method()


class Adapter(Part):
    """Runs a user's object: `update(0)` polls it, and `update(ms)` advances it.

    If the object is a subclass of one of the library's classes, `inner` is the part behind it,
    which still answers for its members and for skipping. Otherwise `inner` is None.
    """

    __slots__ = ("_held_back_ms", "_is_removed", "_object", "inner", "is_snapped")

    def __init__(self, subject: Any, inner: Part | None) -> None:
        self._object, self.inner = subject, inner
        self._held_back_ms, self.is_snapped, self._is_removed = 0.0, False, False

    def end_snap(self) -> None:
        """Undo the object's `snap()`. Users have no unsnap method, so this takes an update."""
        if self.is_snapped and self.inner is None and hasattr(self._object, "snap"):
            self._object.update(0.0)
        self.is_snapped = False

    def finish(self) -> None:
        call_if_present(self._object, "finish")

    def ms_until_event(self) -> float:
        method = getattr(self._object, "ms_until_event", None)
        ms = math.inf if method is None else method()
        # The object has just been polled, so an event at 0 has already happened. A tiny time is
        # rounded up, so that advancing by it is sure to move the object's clock.
        return max(ms, 1e-9) if ms > 0.0 else math.inf

    @property
    def is_active(self) -> bool:
        return is_active(self._object)

    def _poll(self) -> int:
        self._object.update(0.0)
        return RUNNING

    def _advance(self, ms: float) -> bool:
        # If this step reaches the object's event, hold back the last sliver until all parts have
        # advanced. Otherwise a later user's object would see the event at the start of its own
        # `update`, and spend the whole step on a reaction that should only just have begun.
        meets_event = self.ms_until_event() <= ms + LAST_STEP_MS
        self._held_back_ms = min(ms, LAST_STEP_MS) if meets_event else 0.0
        if ms > self._held_back_ms:
            self._object.update(ms - self._held_back_ms)
        return True

    def _after_advance(self) -> None:
        if self._held_back_ms:
            self._object.update(self._held_back_ms)

    def _is_running(self) -> bool:
        return without_sources(lambda: self.is_active)

    def _is_busy(self) -> bool:
        if self.inner is not None:
            return self.inner._is_busy()
        return hasattr(self._object, "is_active") and self._is_running()

    def _finish_with_cues(self) -> None:
        if self.inner is None:
            self.finish()
        else:
            self.inner._finish_with_cues()

    def _skip_movement(self) -> None:
        if self.inner is None:
            self.finish()
        else:
            self.inner._skip_movement()

    def _unsnap(self) -> None:
        if self.inner is not None:
            self.inner._unsnap()

    def _set_removed(self, is_removed: bool) -> None:
        self._is_removed = is_removed
        if self.inner is not None:
            self.inner._set_removed(is_removed)

    def _members(self) -> Sequence[Part]:
        return () if self.inner is None else self.inner._members()

    def _foreground(self) -> Sequence[Part]:
        return () if self.inner is None else self.inner._foreground()

    @property
    def _subject(self) -> Any:
        return self._object
