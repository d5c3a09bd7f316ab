"""`Claims`: which moves have which attributes."""

from collections.abc import Iterable, Sequence
from typing import Any

from .move import Move
from .track import Track

Claim = tuple[Move, Track]
_Index = dict[int, dict[str, dict[Move, Track]]]


class Claims:
    """For each attribute of each thing, the moves that have it, oldest first."""

    __slots__ = ("_index", "_moves")

    def __init__(self, moves: Iterable[Move]) -> None:
        self._moves = moves  # The owner's live collection, from which a copy builds its index.
        self._index: _Index | None = None

    def add(self, move: Move) -> None:
        by_name = self._by_thing().setdefault(id(move._tracks[0]._thing), {})
        for track in move._tracks:
            if track._name in by_name:
                by_name[track._name][move] = track
            else:
                by_name[track._name] = {move: track}

    def has(self, thing: Any) -> bool:
        return id(thing) in self._by_thing()

    def release(self, move: Move, track: Track) -> None:
        """End a move's claim, so that its track writes no more and the thing is not held."""
        track._is_stopped = True
        index = self._by_thing()
        by_name = index[id(track._thing)]
        del by_name[track._name][move]
        if not by_name[track._name]:
            del by_name[track._name]
            if not by_name:
                del index[id(track._thing)]

    def on(self, thing: Any, names: Sequence[str] = ()) -> list[Claim]:
        """The claims on these attributes of the thing, or else on any."""
        by_name = self._by_thing().get(id(thing), {})
        chosen = dict.fromkeys(names or by_name)
        return [claim for name in chosen for claim in by_name.get(name, {}).items()]

    def before(self, move: Move, track: Track) -> list[Claim]:
        """The claims of earlier moves on the attribute of this track."""
        by_name = self._by_thing().get(id(track._thing))
        if by_name is None or track._name not in by_name:
            return []
        claims = []
        for claim in by_name[track._name].items():
            if claim[0] is move:
                break
            claims.append(claim)
        return claims

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, {"_moves": self._moves, "_index": None}  # A copy's things may have new ids.

    def _by_thing(self) -> _Index:
        if self._index is None:
            self._index = {}
            for move in self._moves:
                self.add(move)
        return self._index
