"""The order of frames that come by name. A formatter may have sorted "10" before "2"."""

import re
from collections.abc import Mapping

from easing._shared.checks import show

from ._tags import Tag

_NUMBER = re.compile("([0-9]{1,18})")
_LONGEST_TAG = 100  # The characters before a frame's number in which its tag is looked for.

_Stem = tuple[str, str]  # A name's text before its frame number, and after.


def in_order(names: list[str], tags: Mapping[str, Tag]) -> list[str]:
    """Names that differ only by a number go in its order, in the places that they hold."""
    stems, numbers = _numbered(names)
    if len(set(numbers.values())) == len(names) == 1 + _spread(list(numbers.values())):
        return sorted(names, key=numbers.__getitem__)  # The numbers count the whole sheet.
    runs: dict[_Stem, list[str]] = {}
    for name in sorted(names, key=lambda name: numbers.get(name, 0)):
        runs.setdefault(stems[name], []).append(name)
    rest = {stem: iter(run) for stem, run in runs.items()}
    ordered = [next(rest[stems[name]]) for name in names]
    return _by_tag(ordered, runs, tags) if len(runs) > 1 else ordered


def _spread(numbers: list[int]) -> int:
    return max(numbers) - min(numbers)


def _numbered(names: list[str]) -> tuple[dict[str, _Stem], dict[str, int]]:
    """Each name's stem, and its frame number: the last number that is not the same in all."""
    parts = {name: _NUMBER.split(name) for name in names}
    seen: dict[int, set[str]] = {}
    for pieces in parts.values():
        for place in range(-2, -len(pieces), -2):
            seen.setdefault(place, set()).add(pieces[place])
    place = next((place for place, found in seen.items() if len(found) > 1), -2)
    stems, numbers = {name: (name, "") for name in names}, {}
    for name, pieces in parts.items():
        if len(pieces) > -place:
            stems[name] = "".join(pieces[:place]), "".join(pieces[place + 1 :])
            numbers[name] = int(pieces[place])
    return stems, numbers


def _by_tag(names: list[str], runs: dict[_Stem, list[str]], tags: Mapping[str, Tag]) -> list[str]:
    """Put a run that is named for its tag, as "hero #walk 0" is, where that tag says."""
    owned: dict[str, list[list[str]]] = {}
    for (before, _), run in runs.items():
        text = before.rstrip(" _-.:/")[-_LONGEST_TAG:]
        owner = next((text[at:] for at in range(len(text)) if text[at:] in tags), None)
        if owner is not None and len(run) == len(tags[owner].indices):
            owned.setdefault(owner, []).append(run)
    placed: dict[int, str] = {}
    for owner, found in owned.items():
        if len(found) > 1:
            return names  # A run for each layer or sprite: the tag does not say which it means.
        for index, name in zip(tags[owner].indices, found[0], strict=True):
            if placed.setdefault(index, name) != name:
                raise ValueError(
                    f"the tags put both {show(placed[index])} and {show(name)} at frame {index}; "
                    "export one sprite, with Split Tags off"
                )
    taken = set(placed.values())
    others = (name for name in names if name not in taken)
    return [placed[index] if index in placed else next(others) for index in range(len(names))]
