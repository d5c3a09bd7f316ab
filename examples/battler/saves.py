"""Saving and loading. Only the model's state is saved: the view models are built anew from it."""

import json
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from .model import CARDS, FIGHTERS, HAND_SIZE, State

_MOST = 10**9


def save(state: State, path: Path) -> None:
    """Write a draft first, so that a full disk cannot spoil the last save."""
    draft = path.with_name(path.name + ".part")
    draft.write_text(json.dumps(asdict(state)) + "\n", encoding="utf-8")
    draft.replace(path)


def load(path: Path) -> State:
    """The saved state. A bad file raises `ValueError`, and one that cannot be read `OSError`."""
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not JSON ({error})") from None
    names = [field.name for field in fields(State)]
    if not isinstance(data, dict):
        raise ValueError(f"it holds {_shown(data)}, but must hold an object with {_shown(names)}")
    if missing := [name for name in names if name not in data]:
        raise ValueError(f"it has no {', '.join(missing)}")
    piles = {name: _row(name, data[name], len(CARDS) - 1) for name in ("deck", "hand", "discard")}
    state = State(
        seed=_whole("seed", data["seed"], _MOST),
        turn=_whole("turn", data["turn"], _MOST),
        block=_whole("block", data["block"], _MOST),
        health=_row("health", data["health"], _MOST),
        **piles,
    )
    _check(state)
    return state


def _check(state: State) -> None:
    if len(state.health) != len(FIGHTERS):
        raise ValueError(f"health has {len(state.health)} numbers, but must have {len(FIGHTERS)}")
    for fighter, health in zip(FIGHTERS, state.health, strict=True):
        _whole(f"the {fighter.name}'s health", health, fighter.health)
    for card in range(len(CARDS)):
        if (count := (state.deck + state.hand + state.discard).count(card)) != 1:
            raise ValueError(f"card {card} is in deck, hand and discard {count} times, not once")
    if not 1 <= len(state.hand) <= HAND_SIZE:
        raise ValueError(f"hand has {len(state.hand)} cards, but must have 1 to {HAND_SIZE}")


def _row(name: str, value: object, most: int) -> tuple[int, ...]:
    if not isinstance(value, list):
        raise ValueError(f"{name} is {_shown(value)}, but must be a list")
    return tuple(_whole(f"{name}[{index}]", item, most) for index, item in enumerate(value))


def _whole(name: str, value: Any, most: int) -> int:
    if type(value) in (int, float) and 0 <= value <= most and value % 1 == 0:
        return int(value)
    raise ValueError(f"{name} is {_shown(value)}, but must be a whole number from 0 to {most:,}")


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 70 else text[:67] + "..."
