"""Telling pictures apart by their pixels, so that a clip's frames show in a recording.

Neither a picture's address nor its size will do: a trace holds copies, each play of a recording
may make its pictures anew, and a clip's frames are usually of one size.
"""

import sys
import zlib
from typing import Any

from easing._arrays import is_array


class PictureName(str):
    """A picture's checksum as text. No test asserts one, as it changes when the art is redrawn."""


def is_surface(value: object) -> bool:
    """Whoever has made a pygame surface has imported pygame, so it need not be imported here."""
    return isinstance(value, getattr(sys.modules.get("pygame"), "Surface", ()))


def picture_name(value: Any) -> PictureName | None:
    """The name of a pygame surface, a Pillow image or an array of RGB or RGBA bytes, or None."""
    if isinstance(value, PictureName):
        return value
    image_class: Any = getattr(sys.modules.get("PIL.Image"), "Image", ())
    if is_surface(value):
        pixels = sys.modules["pygame"].image.tobytes(value, "RGBA")
    elif isinstance(value, image_class):
        pixels = value.convert("RGBA").tobytes()
    elif is_array(value) and value.dtype == "uint8" and value.shape[2:] in ((3,), (4,)):
        pixels = value.tobytes()
    else:
        return None
    return PictureName(f"picture {zlib.crc32(pixels):08x}")
