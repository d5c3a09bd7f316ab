"""What `as_test` gives runs in an empty namespace, and fails when the view model changes."""

import subprocess
import sys
from functools import partial

import numpy as np
import pytest

from easing import ease_out_back, steps
from tweens import DEGREES, RGB255, BooleanTween, Follower, Presence, Spring
from viewmodels import create_banner_model, create_popups_view_model, create_typewriter_view_model
from viewmodels.widgets import Inspector

OPENS = [("update", 70), ("set", "get_source", True), ("update", 400)]


def run(text):
    names = {"__name__": "pasted"}
    exec(text, names)
    (test,) = (value for name, value in names.items() if name.startswith("test_"))
    test()


def local_class():
    scale = 3

    class Door:
        def __init__(self, get_source):
            self._tween = BooleanTween(get_source, duration_ms=200)

        def update(self, delta_ms):
            self._tween.update(delta_ms)

        @property
        def width(self):
            return scale * self._tween.value

    return Door


CASES = {
    "method": lambda: Inspector(
        create_banner_model,
        steps=[("call", "show"), ("call", "hide"), ("call", "show"), ("update", 500)],
    ),
    "options": lambda: Inspector(
        BooleanTween,
        inputs={"get_source": False},
        options={"duration_ms": (50, 900), "easing": [ease_out_back], "off_easing": [steps(3)]},
        steps=OPENS,
    ),
    "lambda": lambda: Inspector(
        lambda get_source: Follower(lambda: np.array([9.0, 2.0]) * get_source(), Spring(300, 9)),
        inputs={"get_source": False},
        steps=OPENS,
    ),
    "partial": lambda: Inspector(
        partial(Follower, approach=Spring.perceptual(300, 0.2)),
        inputs={"get_target": {"home": (0, 0), "away": (5.5, 9)}},
        steps=[("set", "get_target", "away"), ("update", 400)],
    ),
    "constant": lambda: Inspector(
        lambda get_source: Follower(lambda: (200 * get_source(), 0, 9), space=RGB255),
        inputs={"get_source": False},
        steps=OPENS,
    ),
    "constant as an option": lambda: Inspector(
        Follower,
        inputs={"get_target": (0, 359)},
        options={"space": [DEGREES]},
        steps=[("set", "get_target", 350), ("update", 400)],
    ),
    "local": lambda: Inspector(local_class(), inputs={"get_source": False}, steps=OPENS),
    "items": lambda: Inspector(
        partial(Presence, enter_ms=200, exit_ms=300),
        inputs={"get_items": [["a"], ["b", "c"]]},
        fields=["entries.value"],
        steps=[("set", "get_items", ["b", "c"]), ("update", 400)],
    ),
    "function": lambda: Inspector(
        create_popups_view_model,
        actions={"score": lambda popups: popups.spawn('it\'s "+5"\n')},
        steps=[("call", "score"), ("update", 300)],
    ),
    "text": lambda: Inspector(
        create_typewriter_view_model,
        inputs={"get_text": ""},
        steps=[("set", "get_text", "'''\n\\ é"), ("update", 300)],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_it_runs_as_pasted_and_fails_without_the_recorded_changes(case):
    text = CASES[case]().as_test()
    run(text)
    with pytest.raises((AssertionError, LookupError)):
        run(text.replace("script=script", "script={}"))


def test_it_holds_the_values_of_mid_flight_and_the_options_as_tuned():
    options = {"duration_ms": (100, 700)}
    text = Inspector(
        BooleanTween, inputs={"get_source": False}, options=options, steps=OPENS
    ).as_test()
    assert "at = trace.at(200)\n    assert at['value'] == approx(0.325)" in text
    with pytest.raises(AssertionError):
        run(text.replace("duration_ms=400", "duration_ms=401"))


def test_a_recording_that_raises_gives_a_test_that_raises():
    actions = {"divide": lambda banner: 1 / banner.progress}
    text = Inspector(create_banner_model, actions=actions, steps=[("call", "divide")]).as_test()
    assert "# This raises ZeroDivisionError" in text
    with pytest.raises(ZeroDivisionError):
        run(text)


def test_it_repeats_what_a_script_defines(tmp_path):
    script = tmp_path / "tuning.py"
    script.write_text("""
import enum
from dataclasses import dataclass
import tweens as tw
from viewmodels.widgets import Inspector

class Mood(enum.Enum):
    CALM, CROSS = 0, 1

@dataclass
class Pose:
    x: float

POSES = {mood: Pose(10.0 * mood.value) for mood in Mood}
unrelated = open(__file__)

class Base:
    def update(self, delta_ms):
        unrelated = delta_ms
        self.x.update(unrelated)

class Face(Base):
    def __init__(self, get_mood):
        self.x = tw.Follower(lambda: POSES[get_mood()].x)

steps = [("set", "get_mood", Mood.CROSS), ("update", 300)]
print(Inspector(Face, inputs={"get_mood": Mood}, steps=steps).as_test())
""")
    text = subprocess.check_output([sys.executable, script], text=True)
    assert "open(" not in text
    run(text)


def test_it_imports_the_constants_that_a_script_imports(tmp_path):
    (tmp_path / "looks.py").write_text("class Look:\n    red = 200\n\nHOT = Look()")
    (tmp_path / "tune.py").write_text(f"""
from looks import HOT
from tweens import *
from tweens import DEGREES as TURNS
from viewmodels.widgets import Inspector

def create(get_source):
    def get_pose():
        return dict(tint=(HOT.red * get_source(), 0, 0), angle=350 * get_source())
    return Follower(get_pose, space=dict(tint=RGB255, angle=TURNS))

print(Inspector(create, inputs=dict(get_source=False), steps={OPENS}).as_test())
""")
    python = partial(subprocess.check_output, cwd=tmp_path, text=True)
    text = python([sys.executable, "tune.py"])
    assert "from looks import HOT" in text
    python([sys.executable, "-c", f"{text}\ntest_create()"])


def test_it_has_the_curves_as_they_were_shaped_in_an_editor(tmp_path):
    script = tmp_path / "tune.py"
    script.write_text(f"""
from easing.widgets import BezierEditor
from tweens import BooleanTween
from viewmodels.widgets import Inspector

editor = BezierEditor("ease")
editor.curve = "ease-in"
opening = editor.curve
editor.curve = "back.out"

def create(get_source):
    return BooleanTween(get_source, duration_ms=300, on_easing=opening, off_easing=editor.curve)

steps = {[*OPENS, ("set", "get_source", False), ("update", 400)]}
print(Inspector(create, inputs=dict(get_source=False), steps=steps).as_test())
""")
    run(subprocess.check_output([sys.executable, script], text=True))
