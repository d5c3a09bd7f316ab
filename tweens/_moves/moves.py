"""`Moves`: animation for objects that hold their own state."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from easing import CurveLike, linear
from easing._checks import show, suggest

from .._checks import delta, non_negative
from .._drivers.script import Script
from .._groups.collection_base import CollectionBase
from .._motions.approach import Approach, Timed, checked_approach
from .._motions.spring import Spring
from .._objects.reprs import call_text
from .._scene.loop import loop_of
from .._scene.part import Part
from .._values.space import SpaceLike
from .attributes import accessors, itself
from .move import Move
from .mover import Mover
from .track import Track

Steps = Iterator[Any]  # A generator, as its function is usually annotated.

_DEFAULT_APPROACH = Spring()
_NO_SPACES: dict[str, Any] = {}


class Moves(CollectionBase):
    """Moves the attributes of your own sprites and widgets. It is a part, and a scene by itself.

    >>> from types import SimpleNamespace
    >>> card, moves = SimpleNamespace(x=0, is_face_up=False), Moves()
    >>> def deal():
    ...     yield moves.to(card, x=80, duration_ms=400)
    ...     card.is_face_up = True
    >>> moves.run(deal())
    >>> moves.update(100)
    >>> card
    namespace(x=20.0, is_face_up=False)
    >>> moves.finish()
    >>> card
    namespace(x=80, is_face_up=True)
    """

    __slots__ = ("_mover", "_script")

    def __init__(self) -> None:
        super().__init__()
        self._mover, self._script = Mover(), Script(_as_they_are, overlap=True)

    def to(
        self,
        thing: object,
        /,
        *,
        duration_ms: float | None = None,
        easing: CurveLike | None = None,
        approach: Approach | None = None,
        delay_ms: float = 0,
        space: SpaceLike[Any] = None,
        **targets: Any,
    ) -> Move:
        """Move each named attribute of `thing` to its target, and return something to yield.

        Give `duration_ms` and perhaps an `easing`, or an `approach`. With neither it is the default
        spring. `space` is one for every attribute, or a dict of them by name.

        A name is a key of a mapping, an attribute, a Qt property, or a pair of methods:
        `get_name` and `set_name`, or `name` and `setName`. The move starts after `delay_ms`
        milliseconds, from what each attribute holds then, and takes it over from any earlier move.
        A spring keeps the velocity.

        A tuple stands for the class that the attribute holds, such as a `QPoint`. A setter that
        held ints and refuses floats is given ints. A name that ends in `alpha` or `opacity` does
        not overshoot 0, or 1 or 255. Three or four numbers under a name that ends in `color`,
        `colour`, `rgb`, `rgba` or `tint` are a colour, to 255 if any is over 1. Three channels keep
        the alpha of a colour that runs to 255, and make one that runs to 1 opaque.

        >>> moves, ship = Moves(), {"x": 0, "alpha": 1}
        >>> move = moves.to(ship, x=80, alpha=0, duration_ms=200, delay_ms=50)
        >>> moves.update(100)
        >>> ship, move.has_arrived
        ({'x': 20.0, 'alpha': 0.75}, False)
        """
        way = _approach(duration_ms, easing, approach)
        if duration_ms is not None:
            duration_ms = non_negative("duration_ms", duration_ms)
        delay_ms = non_negative("delay_ms", delay_ms)
        if not targets:
            raise TypeError("to() has nothing to move; pass targets, as in to(card, x=80)")
        spaces = _NO_SPACES if space is None else _spaces(space, targets)
        mover, thing, tracks = self._mover, itself(thing), []
        is_snapped = mover._is_snapped
        if is_snapped:
            mover.unsnap_thing(thing)
        try:
            for name, target in targets.items():
                tracks.append(Track(thing, name, target, spaces.get(name)))
            move = Move(mover, tuple(tracks), way, duration_ms)
            mover.add(move, delay_ms)
        finally:
            if is_snapped:
                mover.snap_thing(thing)
        return move

    def stop(self, thing: object, /, *names: str) -> None:
        """Leave these attributes of `thing`, or else all of them, where they are.

        >>> moves, ship = Moves(), {"x": 0}
        >>> _ = moves.to(ship, x=80, duration_ms=200)
        >>> moves.update(50)
        >>> moves.stop(ship)
        >>> moves.update(50)
        >>> ship
        {'x': 20.0}
        """
        thing = itself(thing)
        for name in names:
            if not isinstance(name, str):
                raise TypeError(f"a name is {show(name)}; pass text, as in stop(card, 'x', 'y')")
            accessors(thing, name)  # This refuses a misspelt name.
        self._mover.unsnap_thing(thing)
        self._mover.stop(thing, names)
        self._mover.snap_thing(thing)

    def run(self, generator: Steps) -> None:
        """Play the steps of a generator, as a `Script` does, beside any others.

        The first step is taken at the start of the next update, before any time passes.
        """
        if not isinstance(generator, Generator):
            raise TypeError(
                f"generator is {show(generator)}; call a function that has `yield`, and pass the "
                "result, as in run(deal(card))"
            )
        self._script.play(generator)

    def update(self, delta_ms: float) -> None:
        """Advance by `delta_ms` milliseconds, and write every attribute that is moving."""
        loop_of(self).run_frame(delta(delta_ms))

    def __repr__(self) -> str:
        return call_text(self, ["is_active"])

    def _members(self) -> Sequence[Part]:
        return self._mover, self._script


def _as_they_are(steps: Steps) -> Steps:
    return steps


def _approach(duration_ms: Any, easing: Any, approach: Any) -> Approach:
    if approach is not None:
        if duration_ms is not None or easing is not None:
            raise TypeError("an approach sets its own pace; pass it, or duration_ms and easing")
        return checked_approach("approach", approach)
    if duration_ms is None:
        if easing is not None:
            raise TypeError("easing needs a time to play over; pass duration_ms too")
        return _DEFAULT_APPROACH
    return _named_timing(easing) if easing is None or type(easing) is str else Timed(1.0, easing)


@lru_cache(maxsize=64)
def _named_timing(easing: str | None) -> Timed:
    """The approach for a curve's name. Each move has its own duration in place of this one's."""
    return Timed(1.0, linear if easing is None else easing)


def _spaces(space: Any, targets: dict[str, Any]) -> dict[str, Any]:
    """The space of each target."""
    if not isinstance(space, Mapping):
        return dict.fromkeys(targets, space)
    for name in space:
        if name not in targets:
            raise ValueError(
                f"space has {show(name)}, which is no target; {suggest(name, targets)}"
            )
    return dict(space)
