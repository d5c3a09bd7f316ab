"""Every public curve, approach and motion, in every way of drawing it."""

import inspect
import io
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import easing
import tweens
from easing.plot import plot_easing, preview
from picture_helpers import notebook_formatter
from tweens import Approach, Frames, Motion, Ramp, Spring
from tweens.aseprite import read_sheet
from viewmodels.plot import plot_motion, plot_timeline

RAMP = Ramp(0, 10, 200, "ease")
PATH = tweens.MotionPath([(0, 0), (30, 0), (30, 10)], 400, smooth=True)
HERO = read_sheet(Path(__file__).parents[4] / "examples/sprite/hero.json")

# Each is listed under the public name that makes it.
CURVES = {
    **easing.CURVES,
    "as_curve": easing.as_curve(lambda t: t**3),
    "back": easing.back(2),
    "cubic_bezier": easing.cubic_bezier(0.4, 0, 0.2, 1),
    "elastic": easing.elastic(),
    "exponential": easing.exponential(4),
    "flip": easing.flip(easing.power(3)),
    "in_out": easing.in_out(easing.ease_in_bounce),
    "interval": easing.interval(easing.ease, 0.2, 0.8),
    "parse": easing.parse("back.out(1.7)"),
    "piecewise_linear": easing.piecewise_linear([(0, 0), (0.5, 0.8), (1, 1)]),
    "power": easing.power(1.5),
    "steps": easing.steps(4),
    "SpringCurve": Spring().as_easing(),
}
NOTATIONS = {
    "text": "ease-out",
    "there and back": "linear(0, 1, 0)",
    "tuple": (0.4, 0, 0.2, 1),
    "list": [0.4, 0, 0.2, 1],
}
APPROACHES = {
    "Smooth": tweens.Smooth(80),
    "Speed": tweens.Speed(200),
    "Spring": Spring(300, 12),
    "Spring.perceptual": Spring.perceptual(400, 0.3),
    "Timed": tweens.Timed(300, "back.out"),
}
MOTIONS = {
    "Decay": tweens.Decay((0, 0), (500, 200), half_life_ms=50),
    "Frames": Frames(["idle", "run"], 100),
    "Keyframes": tweens.Keyframes([(0, "#f00"), (100, "#00f")]),
    "MotionPath": PATH,
    "Ramp": RAMP,
    "Shake": tweens.Shake(6, 250),
    "Timeline": tweens.Timeline({"x": RAMP, "pose": Frames("ab", 50)}, {"hit": 50}),
    "stagger": tweens.stagger([RAMP] * 3, 50),
    "Approach.move": Spring().move((0, 0, 0), (1, 2, 3)),
    "Frames.pingpong": Frames("abc", 50).pingpong(),
    "Keyframes, smooth": tweens.Keyframes(
        [(0, (0, 0)), (100, (30, 0)), (300, (30, 9))], smooth=True
    ),
    "Shake, endless": tweens.Shake(6, float("inf")),
    "Motion.delayed": RAMP.delayed(100),
    "Motion.from_function": Motion.from_function(lambda ms: ms**2, float("inf")),
    "Motion.map": RAMP.map(lambda x: {"x": x, "alpha": x / 10}),
    "Motion.repeated": RAMP.repeated(yoyo=True),
    "Motion.reversed": RAMP.reversed(),
    "Motion.then": RAMP.then(RAMP),
    "MotionPath.heading": PATH.heading,
    "Sheet.clips": next(iter(HERO.clips.values())),
    "Sheet.loop": HERO.loop,
}
EVERYTHING = CURVES | NOTATIONS | APPROACHES | MOTIONS


@pytest.fixture(scope="module")
def formatter():
    return notebook_formatter()


def assert_shows_data(png):
    """Axes and labels are grey, so any colour is data."""
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    pixels = np.asarray(image).astype(int)
    is_coloured = (np.ptp(pixels[..., :3], axis=2) > 40) & (pixels[..., 3] > 60)
    assert is_coloured.sum() > 200
    assert max(image.size) < 1300


def png_of(ax):
    file = io.BytesIO()
    ax.figure.savefig(file, format="png")
    return file.getvalue()


@pytest.mark.parametrize("name", EVERYTHING)
def test_it_has_a_picture_in_every_form_that_makes_sense(name, formatter):
    thing = EVERYTHING[name]
    if name not in NOTATIONS:
        outputs, _ = formatter.format(thing)
        assert_shows_data(outputs["image/png"])
    shown = preview(thing)
    assert_shows_data(shown._repr_png_())
    assert ElementTree.fromstring(shown.svg).find(".//{*}animate") is not None
    assert_shows_data(png_of(plot_motion(thing)))
    assert_shows_data(png_of(plot_timeline(thing) if name in MOTIONS else plot_easing(thing)))


def test_the_table_has_every_public_curve_approach_and_motion():
    functions = {name for name in easing.__all__ if inspect.isroutine(getattr(easing, name))}
    classes = {
        name
        for name in tweens.__all__
        if inspect.isclass(found := getattr(tweens, name))
        and issubclass(found, (Approach, Motion, easing.BuiltCurve))
    }
    assert (functions | classes) - EVERYTHING.keys() == {"to_css", "Approach", "Motion"}
