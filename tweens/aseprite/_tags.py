"""A sheet's tags, and how each plays."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from easing._checks import show, suggest

from .._motions.frames import Frames
from .._motions.motion import Motion
from ._json import entries_of, integer, name_of, within

T = TypeVar("T")

MOST_TAGS = 100_000
MOST_TAGGED_FRAMES = 1_000_000  # Tags may overlap, and each clip lists its own frames.

_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")


class Tag(NamedTuple):
    name: str
    indices: range
    direction: str
    legs: int | None  # How many times it plays, or None for ever. Each way of a ping-pong is one.

    def clip(self, frames: Frames[T]) -> Motion[T]:
        """The tag's own frames, played as Aseprite's editor plays them."""
        if self.direction.endswith("reverse"):
            frames = frames.reversed()
        if self.direction.startswith("pingpong"):
            return frames.pingpong(self.legs)
        return frames if self.legs == 1 else frames.repeated(self.legs)


def read_tags(meta: Mapping[str, Any], frame_count: int) -> list[Tag]:
    entries = entries_of("meta", meta, "frameTags")
    within("tags", len(entries), MOST_TAGS)
    tags = []
    for index, entry in enumerate(entries):
        name = name_of(f"meta.frameTags[{index}]", entry)
        tags.append(_tag(name, entry, frame_count))
    tagged = sum(len(tag.indices) for tag in tags)
    within("frames in all its tags together", tagged, MOST_TAGGED_FRAMES)
    return tags


def by_name(tags: list[Tag]) -> dict[str, Tag]:
    named: dict[str, Tag] = {}
    for tag in tags:
        if tag.name in named:
            raise ValueError(
                f"two tags are named {show(tag.name)}, from frames {named[tag.name].indices[0]} "
                f"and {tag.indices[0]}; rename one in Aseprite"
            )
        named[tag.name] = tag
    return named


def _tag(name: str, entry: Mapping[str, Any], frame_count: int) -> Tag:
    place = f"the tag {show(name)}"
    first, last = integer(place, entry, "from"), integer(place, entry, "to")
    if first > last:
        raise ValueError(f"{place} runs from frame {first} to {last}; 'from' must not be past 'to'")
    if first < 0 or last >= frame_count:
        raise ValueError(
            f"{place} is out of range: it runs from frame {first} to {last}, but the sheet has "
            f"frames 0 to {frame_count - 1}; "
            "export all frames, with Ignore Empty and Split Tags off"
        )
    direction = entry.get("direction", "forward")
    if direction not in _DIRECTIONS:
        mend = suggest(direction, _DIRECTIONS)
        raise ValueError(f"{place} has the unknown direction {show(direction)}; {mend}")
    legs = 0 if entry.get("repeat") is None else integer(place, entry, "repeat", 0)
    return Tag(name, range(first, last + 1), direction, legs or None)
