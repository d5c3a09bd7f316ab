"""`read_sheet`, and what it gives."""

import dataclasses
import os
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from pathlib import Path, PureWindowsPath
from typing import Any

from easing._checks import listed, show, suggest

from .._motions.frames import Frames
from .._motions.motion import Motion
from ._json import EXPORT, field, integer, load, within
from ._order import check_names, in_order
from ._slices import Slice, read_slices
from ._tags import Tag, by_name, read_tags

MOST_FRAMES = 100_000


@dataclasses.dataclass(frozen=True, slots=True)
class SheetFrame:
    """One frame of a sheet. Draw its `rect` of the picture, `offset` from the sprite's corner.

    >>> frame = SheetFrame(0, (32, 0, 10, 14), offset=(3, 2), source_size=(16, 16), duration_ms=80)
    >>> frame.rect, frame.slices.get("hitbox")
    ((32, 0, 10, 14), None)
    """

    index: int
    """Its place in the sheet, from 0. Aseprite's timeline counts from 1."""
    rect: tuple[int, int, int, int]
    """`(x, y, width, height)` in the picture, in pixels, without any padding."""
    offset: tuple[int, int]
    """Where a trimmed frame sits in its `source_size`, in pixels."""
    source_size: tuple[int, int]
    """The sprite's `(width, height)` before trimming, in pixels."""
    duration_ms: int
    """How many milliseconds it shows for."""
    slices: Mapping[str, Slice] = dataclasses.field(default_factory=dict, hash=False)
    """The slices that this frame has, by name. One is absent before its first key, or if empty."""
    # The sheet's picture, so that a preview of a clip can show its frames.
    _image: Path | None = dataclasses.field(default=None, repr=False, compare=False)


@dataclasses.dataclass(frozen=True, slots=True, repr=False)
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
    once: Iterable[str] | str = (),
) -> Sheet:
    """Read the JSON that Aseprite exports with a sprite sheet, from a path or already parsed.

    A tag plays in its direction, for `repeat` legs and then holding its last frame, or for ever
    if it has no `repeat`. The tags named in `once` play as with a `repeat` of 1. `cues` gives each
    cue the sheet's indices of its frames, from 0.

    Tags and slices count the frames of one sprite's timeline. So in a sheet that has either, each
    frame's name must hold its index, from 0 or from 1, or the name of a tag that covers it, unless
    all the names are the same. That refuses an atlas of several sprites, and most split exports.
    Frames are in the file's order, unless a formatter has sorted the keys of a Hash as text.

    A sheet may have 64 MB of JSON, 100,000 frames, 100,000 tags, a million frames in all its tags
    together, and a million slices, counted again at each frame where one changes. A fault raises
    a `ValueError` that names the file, the place and the cause.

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
        data, folder = (source, Path()) if path is None else (load(path), path.parent)
        image, frames, tags = _contents(data, folder)
    except ValueError as error:
        raise ValueError(f"{path or 'source'}: {error}") from None
    for name in [once] if isinstance(once, str) else listed("once", once, "tags' names"):
        if not isinstance(name, str) or name not in tags:
            raise ValueError(f"once has {show(name)}, which is not a tag; {suggest(name, tags)}")
        tags[name] = tags[name]._replace(legs=1)
    cued = Frames([0] * len(frames), 1, cues=cues)._cued
    # All frames have the same shape. `Frames` would work it out again for each frame of each clip.
    shape = Frames(frames[:1], 1)._shape

    def motion_of(indices: range) -> Frames[SheetFrame]:
        start, stop, made = indices.start, indices.stop, Frames.__new__(Frames)
        own = {
            name: [n - start for n in found[bisect_left(found, start) : bisect_left(found, stop)]]
            for name, found in cued.items()
        }
        shown = frames[start:stop]
        made._arrange(shown, [float(frame.duration_ms) for frame in shown], own, shape)
        return made

    return Sheet(
        image=image,
        frames=tuple(frames),
        clips={name: tag.clip(motion_of(tag.indices)) for name, tag in tags.items()},
        loop=motion_of(range(len(frames))).repeated(),
    )


def _contents(data: Any, folder: Path) -> tuple[Path | None, list[SheetFrame], dict[str, Tag]]:
    entries, meta = field("the top level", data, "frames"), data.get("meta", {})
    if not isinstance(entries, list | Mapping) or not isinstance(meta, Mapping):
        raise ValueError(f"its 'frames' or 'meta' is not as in Aseprite's JSON; {EXPORT}")
    if not entries:
        raise ValueError("it has no frames; export at least one")
    within("frames", len(entries), MOST_FRAMES)
    tags, slices = read_tags(meta, len(entries)), read_slices(meta, len(entries))
    image = _image(meta, folder)
    if isinstance(entries, Mapping):
        entries = {str(name): entry for name, entry in entries.items()}
        names = in_order(list(entries), tags)
        frames = [_frame(n, name, entries[name], slices[n], image) for n, name in enumerate(names)]
    else:
        frames = [_frame(n, n, entry, slices[n], image) for n, entry in enumerate(entries)]
        names = [str(entry.get("filename", "")) for entry in entries]
    if tags or meta.get("slices"):
        check_names(names, tags)
    # The sprites of an atlas often share the names of their tags, so that is refused first.
    return image, frames, by_name(tags)


def _image(meta: Mapping[str, Any], folder: Path) -> Path | None:
    written = meta.get("image") or ""
    if not isinstance(written, str):
        raise ValueError(f"meta.image is {show(written)}; it must be a file's name")
    name = PureWindowsPath(written).name  # A Windows path splits at either kind of slash.
    return folder / name if name else None


def _frame(
    index: int, key: int | str, entry: Any, slices: Mapping[str, Slice], image: Path | None
) -> SheetFrame:
    place = f"frames[{key!r:.80}]"

    def pair(box: str, sides: str, default: tuple[int, int] | None = None) -> tuple[int, int]:
        if default is not None and box not in entry:
            return default
        numbers, where = field(place, entry, box), f"{place}.{box}"
        least = -(2**16) if box == "spriteSourceSize" else 0
        return integer(where, numbers, sides[0], least), integer(where, numbers, sides[1], least)

    (x, y), (width, height) = pair("frame", "xy"), pair("frame", "wh")
    duration_ms = integer(place, entry, "duration", 1)
    if entry.get("rotated"):
        raise ValueError(f"{place} is rotated, which Aseprite never does; pack it without rotation")
    # Inner Padding is not recorded. It shows as a frame that is larger than its art on every side.
    art_width, art_height = pair("spriteSourceSize", "wh", (width, height))
    padding = (width - art_width) // 2
    if padding > 0 and (width, height) == (art_width + 2 * padding, art_height + 2 * padding):
        x, y, width, height = x + padding, y + padding, art_width, art_height
    offset = pair("spriteSourceSize", "xy", (0, 0))
    source_size = pair("sourceSize", "wh", (width, height))
    return SheetFrame(index, (x, y, width, height), offset, source_size, duration_ms, slices, image)
