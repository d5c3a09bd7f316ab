"""The harness's player, with what only the kit needs."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Self

from tweens._objects.equality import attributes

from ..._model import Model
from ..._tools.harness.fields import SPRITE, Observe, class_names
from ..._tools.harness.player import Player, Step
from ..._tools.harness.snapshot import Omissions, Reader, Snapshot
from .case import Case
from .chance import GeneratorState
from .private import PrivateReader

ALIVE = "alive()"  # The field that says whether a pygame sprite has yet to be killed.


class KitPlayer(Player):
    """It keeps to the time limit, and lends each subject its own global random generators.

    It also treats a pygame sprite as a group would: once killed, it is not updated or drawn. Its
    last values depend on the frame in which it died, but no player sees them.
    """

    def __init__(self, case: Case, start: Mapping[str, Any], seed: int) -> None:
        self._case, self._state = case, GeneratorState(seed)
        self._has_sprites, self._sprites = False, dict[int, Any]()
        case.time_limit.check()
        self._take_turn()
        super().__init__(case, start)
        # Only our base classes promise what `is_active` means, and only for their own `update`.
        if isinstance(self.subject, Model) and case.update is None:
            case.models.add("")
        if "pygame.sprite" in sys.modules:
            self._find_sprites()

    def take(self, step: Step) -> None:
        self._take_turn()
        super().take(step)
        if self._has_sprites:
            self._note_living_sprites()

    def reading(self, *, backwards: bool = False) -> Reader:
        reader = self._read_with(Reader, self._case.omissions, self._case.observe, backwards)
        for path, held in reader.objects.items():
            if Model in type(held).__mro__:
                self._case.models.add(f"{path}.")
        if self._sprites:
            reader.snapshot = self._lives() | reader.snapshot
        return reader

    def update_alone(self, model: Model, ms: float) -> Self:
        """Update a model that the subject holds, and nothing else."""
        self._take_turn()
        count = self._case.updates_in(ms)
        for _ in range(count):
            model.update(ms / count or self._case.least_ms)
        return self

    def ask(self, predicate: Callable[[Any], object]) -> object:
        """What a predicate says of the subject. A sprite that has been killed is not asked."""
        self._take_turn()
        return True if self._is_killed() else predicate(self.subject)

    def read_private(self) -> Snapshot:
        """All that the subject stores, in private and in its closures too."""
        return self._read_with(PrivateReader, self._case.private_omissions, {}, False).snapshot

    def _read_with(
        self, reader_class: type[Reader], omissions: Omissions, observe: Observe, backwards: bool
    ) -> Reader:
        self._case.time_limit.check()
        self._take_turn()
        killed = [key for key, one in self._sprites.items() if not _is_alive(one)]
        reader = reader_class(omissions, killed)
        if id(self.subject) not in killed:
            reader.read(self.subject, observe, backwards=backwards)
        return reader

    def _update(self, dt: float) -> None:
        self._case.time_limit.check()
        if not (self._sprites and self._is_killed()):
            result = super()._update(dt or self._case.least_ms / self._case.unit_ms)
            if result is not None and result is not self.subject:
                self._case.has_returned = True

    def _lives(self) -> Snapshot:
        """Whether the subject is alive, if it is a sprite, and each in its public attributes."""
        held = {"": self.subject}
        if not self._is_killed():
            left_out = {*self._case.observe, *self._case.omissions.too_large}
            for name, value in attributes(self.subject).items():
                if not name.startswith("_") and name not in left_out:
                    held[f"{name}."] = value
        sprites = {prefix: one for prefix, one in held.items() if id(one) in self._sprites}
        return {prefix + ALIVE: _is_alive(one) for prefix, one in sprites.items()}

    def _is_killed(self) -> bool:
        return id(self.subject) in self._sprites and not _is_alive(self.subject)

    def _take_turn(self) -> None:
        if self._case.chance:
            self._case.chance.lend(self._state)

    def _find_sprites(self) -> None:
        pygame = sys.modules["pygame.sprite"]
        held = [self.subject, *attributes(self.subject).values()]
        kinds = pygame.Sprite, pygame.AbstractGroup
        self._has_sprites = any(issubclass(type(one), kinds) for one in held)
        if _is_alive(self.subject) is False:
            pygame.Group(self.subject)  # Only a member of a group shows that it has been killed.
        self._note_living_sprites()

    def _note_living_sprites(self) -> None:
        held = [self.subject, *attributes(self.subject).values()]
        self._sprites |= {id(one): one for one in held if _is_alive(one)}


def _is_alive(value: Any) -> bool | None:
    """Whether a sprite is in a group. Anything else gives None."""
    cls: type = type(value)
    if SPRITE in class_names(cls):
        # A subclass may have a flag named `alive`, or never have called Sprite.__init__.
        with suppress(AttributeError):
            return bool(sys.modules["pygame.sprite"].Sprite.alive(value))
    return None
