"""`Model` and `ViewModel`: parts that read and command each other, and stay exact together."""

from copy import deepcopy
from typing import Any, Self, SupportsIndex, TypeVar

from tweens import Updatable
from tweens._checks import delta, flag
from tweens._objects.equality import attributes
from tweens._objects.owners import copied
from tweens._objects.reprs import call_text, limited_repr
from tweens._scene.adapter import HasPart, not_set_up
from tweens._scene.loop import loop_of
from tweens._scene.model_parts import ModelParts, restore_model
from tweens._scene.skipping import skip

U = TypeVar("U", bound=Updatable)


class Model(HasPart):
    """A base class for game state that is made of parts, such as timers and phase machines.

    It cuts each frame at its parts' events, so that whatever one of those starts in mid-frame gets
    only the time that is left. Sources may therefore be polled several times in a frame. Any
    `parts` are added at once, as by `add_part`.

    >>> from tweens import Timer
    >>> class Mine(Model):
    ...     def __init__(self):
    ...         super().__init__()
    ...         self.gold = 0
    ...         self._shift = self.add_part(Timer(400))
    ...
    ...     def react(self):
    ...         if self._shift.is_expired:
    ...             self.gold += 1
    ...             self._shift.restart()
    >>> mine = Mine()
    >>> mine.update(1000)
    >>> mine, mine.ms_until_event()
    (Mine(gold=2), 200.0)
    """

    __slots__ = ("__dict__", "__weakref__")

    _tweens_part: ModelParts

    def __init__(self, *parts: Updatable) -> None:
        self._tweens_part = ModelParts(self)
        for part in parts:
            self.add_part(part)

    def add_part(self, part: U, *, background: bool = False, essential: bool = False) -> U:
        """Put `part`, anything with `update`, last, and return it.

        A `background` part runs like any other, but never keeps this one busy: a script does not
        wait for it, and a skip does not finish it. An `essential` part is movement that is the
        content, such as the notes of a rhythm game, and reduced motion never snaps it.
        """
        _parts(self).add(part, flag("background", background), flag("essential", essential))
        return part

    def react(self) -> None:
        """Override this to poll and to command.

        It runs at the start of a frame, at each event and at the frame's end, and often several
        times at one moment. So act on changes, and not on each call. Work that it hands to a part,
        or that a part hands back, loses no time.
        """

    def update(self, delta_ms: float) -> None:
        """Advance by `delta_ms` milliseconds, stopping at each event for the parts to react."""
        loop_of(_parts(self)).run_frame(delta(delta_ms))

    def finish(self) -> None:
        """Skip ahead, by letting time run until nothing is busy. It ends as watching would.

        Time runs while a script waits for it, and until each timer, playback or chain of phases
        that is busy now has ended. Whatever else is busy gets 10 seconds more, and is then finished
        with its cues counted. A script stays at a condition that is still false, and an endless one
        is left playing, with a warning. For rules that never end, such as days that follow each
        other, call `update` with the time to skip instead.
        """
        skip(_parts(self))

    def ms_until_event(self) -> float:
        """The milliseconds until the earliest of its parts' events, or else `inf`."""
        return _parts(self).ms_until_event()

    @property
    def is_active(self) -> bool:
        """Whether an update would change any part. One that has no `is_active` counts as active."""
        return _parts(self).is_active

    def __getstate__(self) -> dict[str, Any]:
        """Its attributes. The list of its parts is kept apart, so an override cannot lose it."""
        return {name: value for name, value in attributes(self).items() if name != "_tweens_part"}

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        if type(self).__reduce__ is not object.__reduce__:
            return self.__reduce__()
        state = _parts(self), self.__getstate__()
        return object.__new__, (type(self),), state, None, None, restore_model

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return copied(self, self.__getstate__(), memo, first={"_tweens_part": _parts(self)})

    @limited_repr
    def __repr__(self) -> str:
        """Show the public attributes and properties that a subclass adds, or else `is_active`."""
        names = list(getattr(self, "__dict__", ()))
        for base in reversed(type(self).__mro__):
            if base not in (Model, ViewModel):
                names += [name for name, member in vars(base).items() if type(member) is property]
        shown = [name for name in dict.fromkeys(names) if not name.startswith("_")] or ["is_active"]
        return call_text(self, shown)


class ViewModel(Model):
    """A `Model` for presentation state, which can also be snapped for reduced motion.

    >>> from tweens import EdgeTween, Timer
    >>> class Bomb(ViewModel):
    ...     def __init__(self):
    ...         super().__init__()
    ...         self._fuse = self.add_part(Timer(90))
    ...         self._flash = EdgeTween(lambda: self._fuse.is_expired, duration_ms=200)
    ...         self.add_part(self._flash)
    ...
    ...     @property
    ...     def flash(self):
    ...         return self._flash.value
    >>> bomb = Bomb()
    >>> bomb.update(100)
    >>> bomb
    Bomb(flash=0.95)
    """

    __slots__ = ()

    def snap(self) -> None:
        """Show where each part is going, until the next update. Only the picture changes."""
        _parts(self).snap()

    @property
    def is_snapped(self) -> bool:
        """True from `snap()` until the next update, for properties that work out movement."""
        return self._tweens_part._is_snapped


def _parts(model: Model) -> ModelParts:
    try:
        return model._tweens_part
    except AttributeError:
        raise not_set_up(model) from None
