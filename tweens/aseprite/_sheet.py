"""`read_sheet`, and what it gives."""

import os
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from easing._shared.checks import show

from .._motions.frames import Frames
from .._motions.motion import Motion
from ._json import EXPORT, field, integer, load, within
from ._order import in_order
from ._tags import Tag, read_tags

MOST_FRAMES = 100_000


@dataclass(frozen=True, slots=True)
class SheetFrame:
    """One frame of a sheet. Draw its `rect` of the picture, `offset` from the sprite's corner.

    >>> SheetFrame(0, rect=(32, 0, 10, 14), offset=(3, 2), source_size=(16, 16), duration_ms=80)
    SheetFrame(index=0, rect=(32, 0, 10, 14), offset=(3, 2), source_size=(16, 16), duration_ms=80)
    """

    index: int
    """Its place in the sheet, from 0. Aseprite's timeline counts from 1."""
    rect: tuple[int, int, int, int]
    """`(x, y, width, height)` in the picture, in pixels."""
    offset: tuple[int, int]
    """Where a trimmed frame sits in its `source_size`, in pixels."""
    source_size: tuple[int, int]
    """The sprite's `(width, height)` before trimming, in pixels."""
    duration_ms: int
    """How many milliseconds it shows for."""


@dataclass(frozen=True, slots=True, repr=False)
class Sheet:
    """A sprite sheet's frames and clips. `read_sheet` makes one, and shows an example."""

    image: Path | None
    """The picture, in the JSON file's folder, or None if the JSON names none."""
    frames: tuple[SheetFrame, ...]
    """Every frame, in order."""
    clips: dict[str, Motion[SheetFrame]]
    """Each tag's name to a motion of its frames, for an `Animator`."""
    loop: Motion[SheetFrame]
    """All the frames, for ever: for a sheet without tags."""

    def __repr__(self) -> str:
        image = self.image and str(self.image)
        return f"<Sheet of {image!r}: {len(self.frames)} frames, clips {show(list(self.clips))}>"


def read_sheet(
    source: str | os.PathLike[str] | Mapping[str, Any],
    *,
    cues: Mapping[str, Iterable[int] | int] | None = None,
) -> Sheet:
    """Read the JSON that Aseprite exports with a sprite sheet, from a path or already parsed.

    A tag plays in its direction, for `repeat` legs and then holding its last frame, or for ever
    if it has no `repeat`. `cues` gives each cue the sheet's indices of its frames, from 0.

    A sheet may have 64 MB of JSON, 100,000 frames, 100,000 tags, and a million frames in all its
    tags together. A fault raises a `ValueError` that names the file, the place and the cause.

    >>> boxes = [{"x": x, "y": 0, "w": 16, "h": 16} for x in (0, 16, 32)]
    >>> sheet = read_sheet({
    ...     "frames": [{"frame": box, "duration": 100} for box in boxes],
    ...     "meta": {"frameTags": [{"name": "run", "from": 1, "to": 2, "direction": "forward"}]},
    ... })
    >>> sheet.clips["run"].at(350).rect
    (32, 0, 16, 16)
    """
    if isinstance(source, str) and '"frames"' in source:
        raise ValueError("source is JSON text; pass the file's path, or json.loads(text)")
    if not isinstance(source, str | os.PathLike | Mapping | list):
        raise TypeError(f"source must be a path or parsed JSON, not {show(source)}; pass one")
    path = Path(source) if isinstance(source, str | os.PathLike) else None
    try:
        image, frames, tags = _contents(source if path is None else load(path))
    except ValueError as error:
        raise ValueError(f"{path or 'source'}: {error}") from None
    cued = Frames([0] * len(frames), 1, cues=cues)._cued
    # Every frame has one shape, which `Frames` would otherwise work out for each of each clip.
    shape = Frames(frames[:1], 1)._shape

    def run(indices: range) -> Frames[SheetFrame]:
        start, stop, made = indices.start, indices.stop, Frames.__new__(Frames)
        own = {
            name: [n - start for n in found[bisect_left(found, start) : bisect_left(found, stop)]]
            for name, found in cued.items()
        }
        shown = frames[start:stop]
        made._arrange(shown, [float(frame.duration_ms) for frame in shown], own, shape)
        return made

    return Sheet(
        image=(path.parent / image if path else Path(image)) if image else None,
        frames=tuple(frames),
        clips={name: tag.clip(run(tag.indices)) for name, tag in tags.items()},
        loop=run(range(len(frames))).repeated(),
    )


def _contents(data: Any) -> tuple[str, list[SheetFrame], dict[str, Tag]]:
    entries, meta = field("the top level", data, "frames"), data.get("meta", {})
    if not isinstance(entries, list | Mapping) or not isinstance(meta, Mapping):
        raise ValueError(f"its 'frames' or 'meta' is not as in Aseprite's JSON; {EXPORT}")
    if not entries:
        raise ValueError("it has no frames; export at least one")
    within("frames", len(entries), MOST_FRAMES)
    tags = read_tags(meta.get("frameTags", []), len(entries))
    keys: Iterable[Any] = range(len(entries))
    if isinstance(entries, Mapping):
        entries = {str(name): entry for name, entry in entries.items()}
        keys = in_order(list(entries), tags)
    frames = [_frame(n, f"frames[{key!r:.80}]", entries[key]) for n, key in enumerate(keys)]
    image = meta.get("image") or ""
    if not isinstance(image, str):
        raise ValueError(f"meta.image is {show(image)}; it must be a file's name")
    return PureWindowsPath(image).name, frames, tags  # That splits at either kind of slash.


def _frame(index: int, place: str, entry: Any) -> SheetFrame:
    def pair(key: str, names: str, default: tuple[int, int] | None = None) -> tuple[int, int]:
        if default is not None and key not in entry:
            return default
        box, where = field(place, entry, key), f"{place}.{key}"
        least = -(2**16) if key == "spriteSourceSize" else 0
        return integer(where, box, names[0], least), integer(where, box, names[1], least)

    corner, size = pair("frame", "xy"), pair("frame", "wh")
    duration_ms = integer(place, entry, "duration", 1)
    if entry.get("rotated"):
        raise ValueError(f"{place} is rotated, which Aseprite never does; pack it without rotation")
    offset, source_size = pair("spriteSourceSize", "xy", (0, 0)), pair("sourceSize", "wh", size)
    return SheetFrame(index, (*corner, *size), offset, source_size, duration_ms)
