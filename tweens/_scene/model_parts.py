"""The parts of a `Model` or a `ViewModel`, as one part."""

from collections.abc import Sequence
from typing import Any

from easing._checks import show

from .._objects.owners import restore
from .._objects.reprs import without_sources
from .adapter import as_part, call_if_present, is_active, overrides
from .group import Group
from .part import RESTING, Part


class ModelParts(Group):
    """The group that stands for a model in a tree. `owner` is that model."""

    __slots__ = (
        "_foreground_parts",
        "_ids",
        "_overrides_is_active",
        "_owner",
        "_parts",
        "_snappable_parts",
    )

    def __init__(self, owner: Any) -> None:
        super().__init__()
        self._owner = owner
        self._overrides_is_active = overrides(owner, "is_active")
        self._parts: list[Part] = []
        self._foreground_parts: list[Part] = []
        self._snappable_parts: list[Part] = []
        self._ids: set[int] = set()  # Of its parts' subjects. A copy starts without them.

    def add(self, subject: object, is_background: bool, is_essential: bool) -> None:
        if subject is self._owner:
            raise ValueError("part is the model itself; add it to another")
        part = as_part("part", subject)
        if not self._ids:
            self._ids = {id(other._subject) for other in self._parts}
        if id(subject) in self._ids:
            raise ValueError(
                f"part {show(subject)} is already here, and would run twice; add it once"
            )
        self._ids.add(id(subject))
        self._parts.append(part)
        if not is_background:
            self._foreground_parts.append(part)
        if not is_essential:
            self._snappable_parts.append(part)
        self._note_change()

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_ids": set()}

    def _is_busy(self) -> bool:
        # If a subclass's `is_active` is true while none of its parts is active, the subclass must
        # be animating something by itself, and that counts as busy.
        has_own_work = self._overrides_is_active and self._says_active() and not self._is_running()
        return has_own_work or super()._is_busy()

    def _says_active(self) -> bool:
        return without_sources(lambda: is_active(self._owner))

    def _finish_with_cues(self) -> None:
        call_if_present(self._owner, "finish")

    def _members(self) -> Sequence[Part]:
        return self._parts

    def _foreground(self) -> Sequence[Part]:
        return self._foreground_parts

    def _snappable(self) -> Sequence[Part]:
        return self._snappable_parts

    def _reaction(self) -> Part | None:
        return _Reaction(self) if overrides(self._owner, "react") else None

    @property
    def _subject(self) -> Any:
        return self._owner


def restore_model(model: Any, state: tuple[ModelParts, Any]) -> None:
    """Unpickle a model, from its parts and from what its `__getstate__` returned."""
    model._tweens_part = state[0]
    restore(model, state[1])


class _Reaction(Part):
    """Calls a model's `react()` at each poll."""

    __slots__ = ("_model", "_owner")

    def __init__(self, model: ModelParts) -> None:
        self._model, self._owner = model, model._owner

    def _poll(self) -> int:
        self._owner.react()
        return RESTING

    @property
    def _is_removed(self) -> bool:  # type: ignore[override]
        return self._model._is_removed
