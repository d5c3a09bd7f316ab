"""Telling a clip's frames apart, and getting their pictures.

A frame is a value that has no numbers worth drawing, such as a picture, a frame of a sprite sheet
or an object that equals only itself. Charts and previews show it by name, and by its picture.
"""

import hashlib
import sys
from collections.abc import Hashable, Mapping, Set
from enum import Enum
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from easing._drawing.labels import title
from tweens._objects.equality import has_identity
from tweens.aseprite import SheetFrame

from .._tools.harness.pictures import is_surface

_LARGEST_MATRIX = 4  # A flat array with a side this short holds a transform or some points.


def may_be_frame(value: object) -> bool:
    if type(value) in (float, int, str):  # By far the commonest.
        return False
    if _is_picture(value) or isinstance(value, SheetFrame | bytes | Set):
        return True
    return value is not None and has_identity(value) and not isinstance(value, Enum)


class FrameNames:
    """Gives each different frame a name of its own."""

    def __init__(self) -> None:
        self.frames: dict[str, Any] = {}
        self.new_pictures = 0  # How many of them are pictures that the motion made on the way.
        self._names: dict[Hashable, str] = {}

    def name(self, value: Any, *, is_stored: bool) -> str | None:
        """The frame's name, or None for an object that is better shown by its fields.

        `is_stored` says that the motion gives this very object each time, as `Frames` does.
        Otherwise it is made afresh for each sample, as by `map`, and only its contents can tell it.
        """
        key: Hashable
        if is_stored:
            key = id(value)  # `self.frames` keeps it alive, so no other object gets this id.
        elif isinstance(value, SheetFrame):
            key = value._image, value.index, value.rect
        elif _is_picture(value):
            pixels = _pixels(value)
            key = pixels.shape, hashlib.sha256(pixels.tobytes()).digest()
            self.new_pictures += key not in self._names
        else:
            return None
        if key not in self._names:
            self._names[key] = self._new_name(value)
            self.frames[self._names[key]] = value
        return self._names[key]

    def _new_name(self, value: Any) -> str:
        kind, number = type(value).__name__, len(self.frames) + 1
        if isinstance(value, SheetFrame):
            name = f"frame {value.index}"
        elif isinstance(value, Image.Image):
            name = Path(getattr(value, "filename", "")).name or f"Image #{number}"
        elif _is_picture(value) or title(value).startswith(("<" + kind, kind)):
            name = f"{kind} #{number}"
        else:
            name = title(value, None)
        return f"{name} #{number}" if name in self.frames else name


def pictures_of(frames: Mapping[str, Any]) -> tuple[dict[str, Image.Image], list[str]]:
    """The RGBA picture of each frame that has one, and the reasons why any could not be read."""
    pictures, faults = _sheet_pictures(
        {name: frame for name, frame in frames.items() if isinstance(frame, SheetFrame)}
    )
    arrays = {name: _pixels(frame) for name, frame in frames.items() if _is_picture(frame)}
    arrays = {name: pixels for name, pixels in arrays.items() if pixels.size}
    if arrays:
        black, white = _black_and_white(list(arrays.values()))
        for name, pixels in arrays.items():
            levels = ((pixels - black) * (255.0 / (white - black))).round().clip(0, 255)
            pictures[name] = Image.fromarray(levels.astype(np.uint8)).convert("RGBA")
    return pictures, faults


def _black_and_white(arrays: list[Any]) -> tuple[float, float]:
    """The numbers that stand for black and for white throughout a clip, as no array says.

    Bytes, and numbers of their size, run to 255. Any others run to 1, or to their largest.
    """
    low = min(float(pixels.min()) for pixels in arrays)
    high = max(float(pixels.max()) for pixels in arrays)
    are_bytes = all(pixels.dtype == np.uint8 for pixels in arrays) or 32.0 <= high <= 255.0
    return min(low, 0.0), 255.0 if are_bytes else max(high, 1.0)


def _is_picture(value: object) -> bool:
    if isinstance(value, np.ndarray):
        is_grey = value.ndim == 2 and min(value.shape) > _LARGEST_MATRIX
        is_coloured = value.ndim == 3 and value.shape[2] in (3, 4)
        return (is_grey or is_coloured) and value.dtype.kind in "biuf"
    return isinstance(value, Image.Image) or is_surface(value)


def _pixels(picture: Any) -> Any:
    """An array of its rows, from the top."""
    if isinstance(picture, Image.Image):
        return np.asarray(picture.convert("RGBA"))
    if is_surface(picture):
        rgba = sys.modules["pygame"].image.tobytes(picture, "RGBA")
        return np.frombuffer(rgba, np.uint8).reshape(picture.get_height(), picture.get_width(), 4)
    return np.nan_to_num(picture, posinf=0.0, neginf=0.0)


def _sheet_pictures(frames: dict[str, SheetFrame]) -> tuple[dict[str, Image.Image], list[str]]:
    pictures: dict[str, Image.Image] = {}
    faults = []
    for path in dict.fromkeys(frame._image for frame in frames.values()):
        if path is None:
            faults.append("no pictures: the sheet names none")
            continue
        try:
            with Image.open(path) as file:
                sheet = file.convert("RGBA")
            own = {name: frame for name, frame in frames.items() if frame._image == path}
            pictures |= {name: _cut_out(sheet, frame) for name, frame in own.items()}
        except FileNotFoundError:
            faults.append(f"no pictures: {path.name} is not found")
        except (OSError, ValueError, Image.DecompressionBombError):
            faults.append(f"no pictures: {path.name} cannot be read")
    return {name: image for name, image in pictures.items() if all(image.size)}, faults


def _cut_out(sheet: Image.Image, frame: SheetFrame) -> Image.Image:
    """The frame at the sprite's full size, so that a trimmed one stays in its place."""
    x, y, width, height = frame.rect
    left, top = frame.offset
    full_width, full_height = frame.source_size
    art = sheet.crop((x, y, x + width, y + height))
    return art.crop((-left, -top, full_width - left, full_height - top))  # This pads with nothing.
