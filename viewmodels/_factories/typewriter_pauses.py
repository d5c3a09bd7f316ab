"""Where a typewriter pauses after punctuation."""

import unicodedata
from collections.abc import Mapping

from easing._checks import show
from tweens._checks import non_negative

from .characters import cuts


class Pauses:
    """The pause after each mark. It is known as soon as the character that ends it has arrived."""

    def __init__(self, pauses_ms: Mapping[str, float]) -> None:
        if not isinstance(pauses_ms, Mapping):
            raise TypeError(
                f"pauses_ms must be a dict, not {show(pauses_ms)}; pass one such as {{'.': 300}}"
            )
        self._marks: dict[str, float] = {}
        for mark, ms in pauses_ms.items():
            if not isinstance(mark, str):
                raise TypeError(f"pauses_ms has the key {show(mark)}; pass a mark such as '.'")
            if len(cuts(mark)) != 2:
                raise ValueError(
                    f"pauses_ms has the key {show(mark)}, which is not one character; pass each "
                    "mark as a key of its own, and a run of them will pause once"
                )
            self._marks[_plain(mark)] = non_negative(f"pauses_ms[{mark!r}]", ms)

    def ms_before(self, text: str, ends: list[int], index: int) -> float:
        """The pause before character `index` of `text`, which `ends` cuts into characters."""

        def character(at: int) -> str:
            return _plain(text[ends[at] : ends[at + 1]]) if at >= 0 else ""

        if not self._marks:
            return 0.0
        following, before = character(index), character(index - 1)
        is_space = following.isspace()
        if before.isspace():  # A line break may be a mark, and needs no space after it.
            return 0.0 if is_space and following in self._marks else self._marks.get(before, 0.0)
        if not is_space and (following in self._marks or _is_closing(following)):
            return 0.0
        at = index - 1
        while character(at) not in self._marks and _is_closing(character(at)):
            at -= 1
        # German closes a quotation with the sign that opens one in English and Chinese. A mark
        # outside ASCII has already paused before such a sign, as it needs no space.
        if _category(character(at)) == "Pi" and character(at - 1).isascii():
            at -= 1
        mark = character(at)
        return self._marks.get(mark, 0.0) if is_space or not mark.isascii() else 0.0


def _plain(character: str) -> str:
    """Every line break counts as a line feed, even one that a stream has only half delivered."""
    return "\n" if character in ("\r\n", "\r") else character


def _is_closing(character: str) -> bool:
    """Whether it can close a quotation or a bracket."""
    return character in ("'", '"') or _category(character) in ("Pe", "Pf")


def _category(character: str) -> str:
    return unicodedata.category(character[0]) if character else ""
