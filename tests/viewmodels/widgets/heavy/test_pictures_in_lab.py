import io

import numpy as np
import pytest
from PIL import Image

CLIP = """
from PIL import Image
from easing.plot import preview
from tweens import Frames
preview(Frames([Image.new("RGB", (8, 8), colour) for colour in ("red", "lime", "blue")], 700))
"""
UNEVEN_CLIP = """
from PIL import Image
from tweens import Frames
sprites = [Image.new("RGBA", (8, 8), "black") for _ in range(3)]
Frames(sprites, [50, 150, 600])
"""
FILM = """
from tweens import Timer
from viewmodels import record
record(Timer(3000), 3000).animate(lambda ax, fields: ax.bar(0, fields["progress"]), fps=3)
"""


def assert_moves(lab, picture):
    # The corner is left out, as a preview has a speck there that always changes.
    box = picture.bounding_box()
    seen, clip = set(), box | {"x": box["x"] + 4}
    for _ in range(50):
        seen.add(lab.page.screenshot(clip=clip))
        if len(seen) == 4:
            return
        lab.page.wait_for_timeout(200)
    pytest.fail("the picture stands still")


@pytest.mark.parametrize("duration_ms", range(5000, 5005))  # A stall would not come every time.
def test_a_preview_starts_by_itself(lab, duration_ms):
    code = f"from easing.plot import preview\npreview('linear', duration_ms={duration_ms})"
    assert_moves(lab, lab.show(code).locator("img"))


def test_an_animated_trace_plays_in_the_page(lab):
    assert_moves(lab, lab.show(FILM).locator("img"))


@pytest.mark.parametrize("last_line", ["easing.ease_out_back", "easing.ease", "tweens.Spring()"])
def test_a_curve_or_an_approach_shows_as_its_chart(lab, expect, last_line):
    expect(lab.show(f"import easing, tweens\n{last_line}").locator("img")).to_be_visible()


def test_a_clip_of_pictures_plays_each_of_them(lab):
    picture = lab.show(CLIP).locator("img")
    box = picture.bounding_box()
    on_stage = {"x": box["x"] + 200, "y": box["y"] + 60, "width": 1, "height": 1}
    unseen = {(255, 0, 0), (0, 255, 0), (0, 0, 255)}
    for _ in range(100):
        shot = Image.open(io.BytesIO(lab.page.screenshot(clip=on_stage)))
        unseen.discard(shot.convert("RGB").getpixel((0, 0)))
        if not unseen:
            return
        lab.page.wait_for_timeout(100)
    pytest.fail(f"{unseen} never showed")


@pytest.mark.parametrize("is_dark", [True, False])
def test_a_black_sprite_shows_at_one_size_in_either_theme(lab, is_dark):
    lab.set_theme(is_dark=is_dark)
    chart = lab.show(UNEVEN_CLIP).locator("img")
    pixels = np.asarray(Image.open(io.BytesIO(chart.screenshot())).convert("RGB"))
    is_sprite = (pixels == 0).all(axis=2)
    row = is_sprite.sum(axis=1).argmax()
    starts, ends = np.flatnonzero(np.diff(is_sprite[row])).reshape(-1, 2).T
    assert list(ends - starts) == pytest.approx([ends[0] - starts[0]] * 3, abs=2)
    beside = pixels[row, [*(starts - 1), *(ends + 2)]]
    assert 100 < beside.min() <= beside.max() < 200
