"""The library's own drivers that a subject holds, and any that it has forgotten to update."""

from contextlib import suppress
from typing import Any

from tweens._scene.adapter import HasPart, as_part
from tweens._scene.part import Part, walk

from ..._model import Model, ViewModel
from ..._tools.harness.player import Update
from ..._tools.harness.snapshot import Reader, Snapshot
from .._play.private import is_ours, own_attributes
from .._play.trial import Trial


def parts_held_by(subject: object) -> dict[str, Any]:
    """Our drivers, collections and models in the subject's own attributes, by name."""
    if is_ours(type(subject)):
        return {}
    return {
        name: value
        for name, value in own_attributes(subject).items()
        if issubclass(type(value), Part | HasPart)
    }


def forgotten_parts_doubt(trials: list[Trial]) -> str | None:
    """A warning that names each driver that would move if it were updated, but never did."""
    has_moved, would_move = set[str](), dict[str, None]()

    def suspects(subject: object) -> dict[str, Any]:
        return {name: x for name, x in _loose_parts(subject).items() if name not in has_moved}

    for trial in sorted(trials, key=lambda trial: trial.purpose == "random"):
        player = trial.player()
        for step in trial.run.steps:
            parts = suspects(player.subject) if isinstance(step, Update) else {}
            before = {name: _shown_by(part) for name, part in parts.items()}
            player.take(step)
            has_moved |= {name for name, part in parts.items() if _shown_by(part) != before[name]}
        parts = suspects(player.subject)
        would_move |= {name: None for name, part in parts.items() if _would_move(part)}
        # The first runs try each event, and so show any driver that an event makes.
        if trial.purpose == "random" and not parts and has_moved >= would_move.keys():
            break
    names = [name for name in would_move if name not in has_moved]
    if not names:
        return None
    subject = player.subject
    mend = "pass it to add_part" if isinstance(subject, Model) else "update it in update()"
    held = parts_held_by(subject)
    if not _is_game_state(subject) and any(_is_game_state(held.get(name)) for name in names):
        mend = (
            "a Model is no part of its view, so check a class that holds both, and whose update "
            "is Ticker(model, view, max_delta_ms=None).tick"
        )
    return f"{', '.join(names)} should move, but never did, as nothing updates it; {mend}"


def _is_game_state(value: object) -> bool:
    return isinstance(value, Model) and not isinstance(value, ViewModel)


def _shown_by(part: object) -> Snapshot:
    return Reader().read(part, {})


def _would_move(part: Any) -> bool:
    """Whether time changes this part. Asking spoils the subject for anything else."""
    with suppress(Exception):  # Its source may not be ready, and then it is not yet meant to move.
        before = _shown_by(part)
        part.update(100.0)
        return _shown_by(part) != before
    return False


def _loose_parts(subject: object) -> dict[str, Any]:
    """Those that it holds, but that are beneath neither it nor any other that it holds."""
    held = parts_held_by(subject)
    owners = [subject, *held.values()] if isinstance(subject, Model) else held.values()
    beneath = {
        id(part._subject)
        for owner in owners
        for part in walk(as_part("a part", owner))
        if part._subject is not owner
    }
    return {name: part for name, part in held.items() if id(part) not in beneath}
