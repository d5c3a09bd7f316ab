"""Timing and saving animated pictures. It needs Pillow, which comes with matplotlib."""

import math
from collections.abc import Iterator
from itertools import pairwise
from os import PathLike

from PIL import Image

# A GIF counts each frame's delay in hundredths of a second. Viewers slow down any under two.
_GIF_TICK_MS = 10


def frames(duration_ms: float, fps: float, tick_ms: int = 1) -> Iterator[tuple[int, int]]:
    """When each frame starts and how long it stays, in milliseconds.

    Frames start on whole ticks and last two or more. The starts are rounded, and not the lengths,
    so that the whole lasts as long as it should.
    """
    ticks = max(round(duration_ms / tick_ms), 2)
    count = max(min(math.ceil(duration_ms * fps / 1000.0 - 1e-9), ticks // 2), 1)
    edges = [index * ticks // count * tick_ms for index in range(count + 1)]
    return ((start, end - start) for start, end in pairwise(edges))


def gif_frames(duration_ms: float, fps: float) -> list[tuple[int, int]]:
    return list(frames(duration_ms, fps, _GIF_TICK_MS))


def save_gif(path: str | PathLike[str], shots: Iterator[Image.Image], stays_ms: list[int]) -> None:
    """Write a GIF that loops. Its background is white, as a GIF has no partly clear pixels."""
    first, *rest = (_on_white(shot).quantize(dither=Image.Dither.NONE) for shot in shots)
    stays = stays_ms if rest else stays_ms[0]
    first.save(path, "GIF", save_all=True, append_images=rest, duration=stays, loop=0)


def _on_white(shot: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", shot.size, "white"), shot).convert("RGB")
