"""Which frame is which. Tags and slices count a sprite's frames, which an export may rearrange."""

import re
from os.path import commonprefix

from easing._checks import show

from ._tags import Tag

_NUMBER = re.compile("([0-9]{1,18})")
_EXTENSION = re.compile(r"\.[a-z]+$")


def check_names(names: list[str], tags: list[Tag]) -> None:
    """Refuse a sheet whose names show that its frames are not those of one timeline."""
    if misplaced := _misplaced(names, tags):
        raise ValueError(
            f"frame {misplaced[0]} is named {show(names[misplaced[0]])}, which has neither that "
            "number nor the name of a tag that covers it, so tags and slices could get the wrong "
            "frames; export all the frames of one sprite, with Split Layers, Split Tags and "
            "Ignore Empty off, and with {frame} in the Item Filename"
        )


def in_order(names: list[str], tags: list[Tag]) -> list[str]:
    """The keys of a Hash as the file lists them, unless a formatter has sorted them as text."""
    if names != sorted(names):
        return names
    starts = {tag.name: tag.indices[0] for tag in tags}
    sizes = sorted(set(map(len, starts)), reverse=True)

    def tag_then_text(name: str) -> tuple[int, list[int | str]]:
        # The tag is the last that the name holds, as the title before it may hold one too.
        ends = range(len(_EXTENSION.sub("", name)), 0, -1)
        pieces = (name[end - size : end] for end in ends for size in sizes if size <= end)
        tag_start = next((starts[piece] for piece in pieces if piece in starts), 0)
        parts = enumerate(_NUMBER.split(name))
        return tag_start, [int(part) if place % 2 else part for place, part in parts]

    by_tag = sorted(names, key=tag_then_text)
    by_number = sorted(names, key=lambda name: _numbers(name)[::-1])
    return next((order for order in (by_tag, by_number) if not _misplaced(order, tags)), by_tag)


def _misplaced(names: list[str], tags: list[Tag]) -> list[int]:
    """The frames whose names hold neither their index nor the name of a tag that covers them."""
    if len(set(names)) == 1:
        return []
    tagged = {n for tag in tags for n in tag.indices if tag.name in names[n]}
    title = commonprefix(names)  # noqa: RUF071  # Its digits, as in "hero2", number no frame.
    numbers = [_numbers(name.removeprefix(title)) for name in names]
    first = 0 if 0 in numbers[0] else 1  # For all, or a dropped frame would pass as a count from 1.
    return [n for n in range(len(names)) if n not in tagged and first + n not in numbers[n]]


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in _NUMBER.findall(text)]
