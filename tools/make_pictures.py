"""Draw the pictures in the README and the manual: all, or those of the functions that are named.

It needs the `examples` extra, and `widgets` also the `notebooks` extra, Playwright and Chromium.
"""

import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="agg")
sys.path.insert(0, str(ROOT / "examples"))

import host_matplotlib  # noqa: E402
import pygame  # noqa: E402
from match3.app import Match3App  # noqa: E402
from match3.rules import good_swaps  # noqa: E402
from PIL import Image  # noqa: E402

from easing.plot import plot_easing, plot_gallery, preview  # noqa: E402
from tweens import Spring  # noqa: E402
from tweens.aseprite import read_sheet  # noqa: E402
from viewmodels import create_health_bar_view_model, record  # noqa: E402
from viewmodels.plot import compare_fps, to_png  # noqa: E402

FRAME_MS, SEED = 40, 5

_MID_MOVE = """() => {
  const eased = document.querySelector(".tw-samples").style.getPropertyValue("--eased");
  if (eased < 0.5 || eased > 0.9) return false;
  document.querySelector(".tw-editor .tw-icon").click();
  return true;
}"""


def played(app: Match3App) -> Iterator[None]:
    """Yields once for each frame of a few moves."""
    for _ in range(3):
        for cell in list(good_swaps(app.game.board.grid))[-1]:
            yield from [None] * 7
            app.game.pick(cell)
        while app.game.board.phase != "idle":
            yield
    yield from [None] * 22


def match3() -> None:
    app, frames = Match3App(SEED), []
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
    gallery = plot_gallery()
    gallery.set_frameon(False)  # So that it suits a dark page too.
    gallery.savefig(PICTURES / "gallery.png", dpi=90)
    things = "ease-out-cubic", "ease-out-back", "steps(5)", Spring.perceptual(400, bounce=0.4)
    preview(*things, duration_ms=700).save(PICTURES / "preview.svg")
    clips = read_sheet(ROOT / "examples/sprite/hero.json").clips
    preview({name: clips[name] for name in ("run", "attack")}).save(PICTURES / "clips.svg")
    model = SimpleNamespace(health=1.0)
    bar = create_health_bar_view_model(lambda: model.health)
    hit = partial(setattr, model, "health")
    trace = record(bar, 1400, script={100: partial(hit, 0.7), 350: partial(hit, 0.4)})
    (PICTURES / "trace.png").write_bytes(to_png(trace) or b"")


def easings() -> None:
    """The plot of the README's first example."""
    chart = plot_easing("ease_out_quad", "back.out(2)", "cubic-bezier(0.3, 0, 0, 1)")
    chart.figure.savefig(PICTURES / "easings.png", dpi=100, bbox_inches="tight")


def failure() -> None:
    """The chart that the testing kit shows for the manual's faulty health bar."""

    def update(bar: SimpleNamespace, dt: float, inputs: object) -> None:
        bar.shown -= bar.shown * min(1, 6 * dt)

    def make() -> tuple[SimpleNamespace, None]:
        return SimpleNamespace(shown=100.0), None

    figure = compare_fps(make, 1000, fps=(30, 144), time_unit="s", update=update)
    figure.set_frameon(False)
    figure.savefig(PICTURES / "failure.png", dpi=100)


def scene() -> None:
    host_matplotlib.save(str(PICTURES / "scene.gif"))


def widgets() -> None:
    from lab import cells_of, open_lab

    with open_lab(scale=1.5) as lab:
        code = "from easing.widgets import *\nBezierEditor('cubic-bezier(0.3, 1.4, 0.5, 1)')"
        editor = lab.show(code).locator(".tw")
        editor.wait_for()
        lab.page.wait_for_function(_MID_MOVE)
        editor.screenshot(path=PICTURES / "editor.png")

        lab.run(cells_of("5-a-scene"))
        inspector = lab.show("inspector").locator(".tw")
        inspector.locator('[data-lane="view.hero.value"]').wait_for()
        inspector.get_by_label("Time", exact=True).fill("132")
        lab.page.evaluate("document.activeElement.blur()")
        lab.page.wait_for_timeout(1000)
        inspector.screenshot(path=PICTURES / "inspector.png")


if __name__ == "__main__":
    makers = {maker.__name__: maker for maker in (match3, charts, easings, failure, scene, widgets)}
    for name in sys.argv[1:] or makers:
        makers[name]()
