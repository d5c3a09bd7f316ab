"""Draw the pictures in the README and the manual. It needs the `examples` extra."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="agg")
sys.path.insert(0, str(ROOT / "examples"))

import host_matplotlib  # noqa: E402
import pygame  # noqa: E402
from match3.app import App  # noqa: E402
from match3.rules import good_swaps  # noqa: E402
from PIL import Image  # noqa: E402

from easing.plot import plot_gallery, preview  # noqa: E402
from viewmodels import create_health_bar_view_model, record  # noqa: E402
from viewmodels.plot import plot_trace  # noqa: E402

FRAME_MS, SEED = 40, 5


def played(app: App) -> Iterator[None]:
    """Yields once for each frame of a few moves."""
    for _ in range(3):
        for cell in list(good_swaps(app.game.board.grid))[-1]:
            yield from [None] * 7
            app.game.pick(cell)
        while app.game.board.phase != "idle":
            yield
    yield from [None] * 22


def match3() -> None:
    app, frames = App(SEED), []
    for _ in played(app):
        app.frame(FRAME_MS)
        pixels = pygame.image.tobytes(app.screen, "RGB")
        image = Image.frombytes("RGB", app.screen.size, pixels)
        frames.append(image.resize((378, 462), Image.Resampling.LANCZOS))
    # One palette for all frames keeps still pixels still, and the file small.
    samples = frames[:: len(frames) // 12]
    sheet = Image.new("RGB", (378, 462 * len(samples)))
    for index, image in enumerate(samples):
        sheet.paste(image, (0, 462 * index))
    palette = sheet.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in frames)
    first.save(
        PICTURES / "match3.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0
    )


def charts() -> None:
    plot_gallery().savefig(PICTURES / "gallery.png", dpi=90)
    curves = preview("ease-out-cubic", "ease-out-back", "ease-out-elastic", "steps(5)")
    (PICTURES / "preview.svg").write_text(curves.svg, encoding="utf-8")
    health = [1.0]
    bar = create_health_bar_view_model(lambda: health[-1])
    hits = {100: lambda: health.append(0.7), 350: lambda: health.append(0.4)}
    plot_trace(record(bar, 1400, script=hits)).savefig(PICTURES / "trace.png", dpi=90)


if __name__ == "__main__":
    match3()
    charts()
    host_matplotlib.save(str(PICTURES / "scene.gif"))
