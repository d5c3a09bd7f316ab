"""What `as_test` gives runs in an empty namespace, and fails when the view model changes."""

import math
import random
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from easing import ease_out_back, steps
from picture_helpers import PICTURE_MAKERS
from tweens import (
    DEGREES,
    RGB255,
    BooleanTween,
    Follower,
    Frames,
    Playback,
    Presence,
    Spring,
    Timed,
    Timer,
)
from viewmodels import (
    ViewModel,
    create_banner_model,
    create_popups_view_model,
    create_typewriter_view_model,
)
from viewmodels.widgets import Inspector

OPENS = [("update", 70), ("set", "get_source", True), ("update", 400)]


def run(text, **names):
    exec(text, names)
    (test,) = (value for name, value in names.items() if name.startswith("test_"))
    test()


class Bar:
    """An ordinary class in seconds, with something private to draw."""

    def __init__(self):
        self.model = SimpleNamespace(target=100)
        self._shown = 100.0

    def update(self, dt):
        self.tick(self.model.target, dt)

    def tick(self, target, dt):
        self._shown += (target - self._shown) * min(1, 6 * dt)


BAR = {"time_unit": "s", "observe": {"shown": lambda bar: bar._shown}, "max_delta_ms": 10}

CASES = {
    "attributes": lambda: Inspector(
        Bar,
        attributes={"model.target": (0, 100)},
        initial={"model.target": 50},
        steps=[("update", 70.5), ("set", "model.target", 10), ("update", 400)],
        **BAR,
    ),
    "update": lambda: Inspector(
        Bar,
        inputs={"hit points": (0, 100)},
        update=lambda bar, dt, inputs: bar.tick(inputs["hit points"], dt),
        steps=[("update", 70), ("set", "hit points", 80), ("update", 400)],
        **BAR,
    ),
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


def test_it_reads_as_the_edges_of_each_move_and_a_sum():
    inspector = Inspector(
        BooleanTween,
        inputs={"get_source": False},
        options={"duration_ms": (50, 700)},
        initial={"duration_ms": 50},
        fields=["value"],
        steps=[("update", 100), ("set", "get_source", True), ("update", 180)],
    )
    total = sum((2 + math.sin(frame * 1000 / 60)) / 3 for frame in (7, 8, 9))
    assert inspector.as_test().splitlines() == [
        "from pytest import approx",
        "from tweens import BooleanTween",
        "from viewmodels import record",
        "",
        "",
        "def test_boolean_tween():",
        "    inputs = {'get_source': False}",
        "    subject = BooleanTween(get_source=lambda: inputs['get_source'], duration_ms=50)",
        "    script = {100: lambda: inputs.update(get_source=True)}",
        "    trace = record(subject, 300, script=script, fields=['value'])",
        "",
        "    assert trace.at(117)['value'] == approx(0.3333333)",
        "    assert trace.at(134)['value'] == approx(0.6666667)",
        "    assert trace.at(150)['value'] == approx(1.0)",
        "    assert trace.at(300)['value'] == approx(1.0)",
        f"    assert trace.weighted_sum('value') == approx({total:.12g}, rel=1e-9)",
    ]


DURATIONS_MS = {"fade": 40, "slide": 300, "glow": 120, "cooldown": 40, "enter": 200, "exit": 60}


class Panel(ViewModel):
    """Each duration shows in a field. That of `slide` shows only mixed with the slider's value."""

    def __init__(self, is_open, get_x):
        super().__init__()
        ms = DURATIONS_MS
        self._get_x = get_x
        self._fade = self.add_part(BooleanTween(is_open, duration_ms=ms["fade"]))
        self._slide = self.add_part(BooleanTween(is_open, duration_ms=ms["slide"]))
        self._glow = self.add_part(Follower(lambda: get_x() / 500, Timed(ms["glow"])))
        self._cooldown = self.add_part(Timer(ms["cooldown"]))
        self._rows = self.add_part(
            Presence(lambda: ["row"] * is_open(), enter_ms=ms["enter"], exit_ms=ms["exit"])
        )

    alpha = property(lambda self: self._fade.value)
    place = property(lambda self: (self._get_x() + self._slide.value, 0))
    glow = property(lambda self: self._glow.value)
    is_ready = property(lambda self: self._cooldown.is_expired)
    rows = property(lambda self: self._rows.entries)

    def fire(self):
        self._cooldown.restart()


def drag(frames):
    steps = []
    for frame in range(frames):
        steps += [("set", "get_x", frame * 37 % 500), ("update", 1000 / 60)]
    return steps


def blink(open_ms):
    return [("set", "is_open", True), ("update", open_ms), ("set", "is_open", False)]


RECORDINGS = {
    "one at a time": [("set", "get_x", 300), ("update", 500), *blink(500), ("update", 500)],
    "interrupted": [*drag(2), *blink(30), ("update", 25), *blink(70), ("update", 400)],
    "after a busy slider": [*drag(120), *blink(400), ("call", "fire"), ("update", 400)],
    "amid a busy slider": [
        *drag(40),
        ("set", "is_open", True),
        ("call", "fire"),
        *drag(40),
        ("set", "is_open", False),
        *drag(40),
    ],
    "many moves": [*drag(2), *[*blink(100), ("update", 100)] * 15],
}


@pytest.mark.parametrize("recording", RECORDINGS)
def test_it_fails_when_any_duration_is_halved_or_doubled(recording, monkeypatch):
    inputs = {"is_open": False, "get_x": (0, 500)}
    text = Inspector(Panel, inputs=inputs, steps=RECORDINGS[recording]).as_test()
    run(text)
    for name, duration_ms in DURATIONS_MS.items():
        for factor in (0.5, 2):
            with monkeypatch.context() as patch:
                patch.setitem(DURATIONS_MS, name, factor * duration_ms)
                with pytest.raises((AssertionError, IndexError)):
                    run(text)


def test_the_sum_notices_a_short_move_that_no_edge_shows(monkeypatch):
    steps = [*drag(600), ("set", "is_open", True), *drag(600)]
    inputs = {"is_open": False, "get_x": (0, 500)}
    monkeypatch.setitem(DURATIONS_MS, "slide", 40)
    text = Inspector(Panel, inputs=inputs, fields=["place"], steps=steps).as_test()
    monkeypatch.setitem(DURATIONS_MS, "slide", 20)
    run(text.partition("    assert trace.weighted_sum")[0])
    with pytest.raises(AssertionError):
        run(text)


def test_an_option_at_its_default_is_left_out_so_that_the_test_guards_the_default():
    def create_door(get_source, duration_ms=300, easing="ease"):
        return BooleanTween(get_source, duration_ms=duration_ms, easing=easing)

    text = Inspector(
        create_door,
        inputs={"get_source": False},
        options={"duration_ms": (0.0, 900.0), "easing": ["ease", "linear"]},
        initial={"easing": "linear"},
        steps=OPENS,
    ).as_test()
    assert "# Define or import these where you paste this: create_door." in text
    assert "duration_ms" not in text
    run(text, create_door=create_door)
    with pytest.raises(AssertionError):
        run(text, create_door=partial(create_door, duration_ms=150))


def test_a_recording_that_raises_gives_a_test_that_raises():
    actions = {"divide": lambda banner: 1 / banner.progress}
    text = Inspector(create_banner_model, actions=actions, steps=[("call", "divide")]).as_test()
    assert "# This raises ZeroDivisionError" in text
    with pytest.raises(ZeroDivisionError):
        run(text)


def test_a_field_that_does_not_repeat_is_refused_until_it_is_left_out():
    chance = random.Random(1)

    class Flame:
        age_ms = flicker = 0.0

        def update(self, delta_ms):
            self.age_ms += delta_ms
            self.flicker = chance.random()

    with pytest.raises(ValueError, match="'flicker' differs when the recording is played again"):
        Inspector(Flame).as_test()
    run(Inspector(Flame, fields=["age_ms"]).as_test(), Flame=Flame)


NOTEBOOK = f"""
from dataclasses import dataclass
from functools import partial
from easing.widgets import BezierEditor
from tweens import BooleanTween
from viewmodels.widgets import Inspector

Flag = bool | None
editor = BezierEditor("ease")
editor.curve = "back.out"

@dataclass
class Config:
    duration_ms: float = 100

config = Config()
config.duration_ms = 300
config.scale = 2

class Bar:
    def __init__(self, get_source, config, easing, kind=None):
        self._tween = BooleanTween(get_source, duration_ms=config.duration_ms, easing=easing)
        self._scale = config.scale

class Bar(Bar):
    width = property(lambda self: self._scale * self._tween.value)

    def update(self, delta_ms):
        self._tween.update(delta_ms)

keywords = dict(inputs=dict(get_source=False), steps={OPENS})
for inspector in (
    Inspector(Bar, options=dict(config=[config], easing=[editor.curve]), **keywords),
    Inspector(partial(Bar, config=config, easing=editor.curve), **keywords),
    Inspector(lambda get_source: Bar(get_source, config, editor.curve, kind=Flag), **keywords),
):
    text = inspector.as_test()
    print(text)
    exec(text + text.partition("def ")[2].partition(":")[0])
"""


def test_it_passes_in_the_notebook_and_copies_none_of_its_definitions(tmp_path):
    (tmp_path / "tune.py").write_text(NOTEBOOK)
    printed = subprocess.check_output([sys.executable, tmp_path / "tune.py"], text=True)
    comments = [line.rpartition(": ")[2] for line in printed.splitlines() if "# Define" in line]
    assert comments == ["config, Bar.", "Bar, config.", "Bar, config, editor, Flag."]
    assert printed.count("easing=cubic_bezier(") == 2
    assert "class " not in printed


@pytest.mark.parametrize("make", PICTURE_MAKERS)
@pytest.mark.parametrize("fields", [None, ["value"]])
def test_a_clip_of_pictures_is_held_to_its_timing_and_not_to_its_art(make, fields, browser_of):
    def create(colours=("red", "blue"), first_ms=100):
        return Playback(Frames(list(map(make, colours)), [first_ms, 300 - first_ms]))

    inspector = Inspector(create, fields=fields, steps=[("update", 400)])
    text = inspector.as_test()
    run(text, create=create)
    run(text, create=partial(create, colours=("green", "white")))
    with pytest.raises(AssertionError):
        run(text, create=partial(create, first_ms=200))

    browser = browser_of(inspector)
    assert len(set(browser.lane("value", 0, 20))) == 2
    assert not browser.ask(0, 20)["note"]  # A second play, with new pictures, shows the same.


@pytest.mark.parametrize("name", ["inputs", "subject", "script", "trace"])
def test_its_own_variables_hide_none_of_the_notebooks(name, monkeypatch):
    def create(get_source, config):
        return BooleanTween(get_source, duration_ms=config.ms)

    config = SimpleNamespace(ms=200)
    monkeypatch.setattr(sys.modules["__main__"], name, config, raising=False)
    inspector = Inspector(
        create, inputs={"get_source": False}, options={"config": [config]}, steps=OPENS
    )
    text = inspector.as_test()
    run(text, create=create, **{name: config})
    with pytest.raises(AssertionError):
        run(text, create=create, **{name: SimpleNamespace(ms=100)})


@dataclass
class Bag:
    coins: list
    owner: object = None


class Spender:
    """It takes a coin from its bag in each frame, wherever that bag came from."""

    spent = 0

    def __init__(self, bag=None, get_bag=lambda: None):
        self.bag, self._get_bag = bag, get_bag

    def take(self, bag):
        self.bag = bag

    def update(self, delta_ms):
        bag = self._get_bag() or self.bag
        coins = (bag[0] if isinstance(bag, list) else bag).coins
        self.spent += coins.pop() if coins else 0


def with_empty_bag(**getters):
    return Spender(Bag([]), **getters)


WAYS_IN = {
    "first input": lambda bag: {"inputs": {"get_bag": [bag]}},
    "input": lambda bag: {"inputs": {"get_bag": [None, bag]}, "steps": [("set", "get_bag", bag)]},
    "in a list": lambda bag: {"inputs": {"get_bag": [[bag]]}},
    "first attribute": lambda bag: {"attributes": {"bag": [bag]}, "initial": {"bag": bag}},
    "attribute": lambda bag: {"attributes": {"bag": [bag]}, "steps": [("set", "bag", bag)]},
    "argument": lambda bag: {"actions": {"take": (bag,)}, "steps": [("call", "take")]},
    "option": lambda bag: {"factory": Spender, "options": {"bag": [bag]}},
}


@pytest.mark.parametrize("way_in", WAYS_IN)
@pytest.mark.parametrize("owner", [None, object(), threading.Lock()], ids=["none", "token", "lock"])
def test_a_choice_that_the_subject_changes_is_copied_for_each_play(way_in, owner, monkeypatch):
    bag = Bag([1, 2, 3], owner)
    monkeypatch.setattr(sys.modules["__main__"], "BAG", bag, raising=False)
    monkeypatch.setattr(sys.modules["__main__"], "OWNER", owner, raising=False)
    monkeypatch.setattr(Spender.__init__, "__defaults__", (bag, lambda: None))
    keywords = {"factory": with_empty_bag, "fields": ["spent"]} | WAYS_IN[way_in](bag)
    text = Inspector(**keywords).as_test()
    assert "['spent'] == 6" in text
    for _ in range(2):
        run(text, BAG=bag, OWNER=owner)
    assert bag.coins == [1, 2, 3]
