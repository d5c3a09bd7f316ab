import math
import random
import subprocess
import sys
from functools import partial

import pytest

from tweens import BooleanTween, Follower, Presence, Spring
from viewmodels import ViewModel, create_banner_model, create_popups_view_model, record
from viewmodels.widgets import Inspector, _frame_server


def flip(frame, position):
    return {"kind": "set", "name": "get_source", "frame": frame, "position": position}


def tune(name, position):
    return {"kind": "option", "name": name, "frame": 0, "position": position}


def door(**options):
    return Inspector(
        BooleanTween, inputs={"get_source": False}, options={"duration_ms": (100, 900)}, **options
    )


def test_an_input_moves_a_lane_and_an_option_replays_the_same_recording(browser_of):
    inspector = door()
    browser = browser_of(inspector)
    assert browser.lane("value", 0, 120) == [0] * 120
    assert browser.lane("value", 30, 61, flip(30, True))[::15] == pytest.approx([0, 0.5, 1])
    assert browser.lane("value", 30, 61, tune("duration_ms", 250))[::15] == pytest.approx([0, 1, 1])
    assert inspector.options == {"duration_ms": 250}


def test_a_change_in_the_past_replaces_what_followed(browser_of):
    inspector = door()
    browser = browser_of(inspector)
    browser.ask(0, 0, flip(6, True), flip(60, False), flip(90, True), end=120)
    browser.ask(0, 0, flip(30, True), flip(30, False))
    assert inspector.trace.events == ((100, "get_source = True"), (500, "get_source = False"))
    assert inspector.trace.times_ms[-1] == 500
    browser.ask(0, 0, {"kind": "clear", "frame": 0})
    assert (inspector.trace.events, inspector.trace.times_ms) == ((), (0,))


def test_each_replacement_can_be_undone_and_the_options_stay(browser_of):
    inspector = door()
    browser = browser_of(inspector)
    undo = {"kind": "undo", "frame": 0}

    def times():
        return [time_ms for time_ms, _ in inspector.trace.events]

    assert not browser.ask(0, 0, flip(6, True), flip(60, False), end=120)["canUndo"]
    assert browser.ask(0, 0, flip(30, False), flip(33, True))["canUndo"]
    browser.ask(0, 0, {"kind": "clear", "frame": 0}, tune("duration_ms", 250))
    browser.ask(0, 0, undo)
    assert times() == [100, 500, 550]
    assert (browser.ask(0, 0, undo)["end"], times()) == (120, [100, 1000])
    assert inspector.options == {"duration_ms": 250}


def test_undo_comes_round_to_the_work_that_it_replaced(browser_of):
    inspector = door()
    browser = browser_of(inspector)
    clear, undo = ({"kind": kind, "frame": 0} for kind in ("clear", "undo"))
    browser.ask(0, 0, flip(6, True), clear, flip(12, True), clear, flip(18, True))
    seen = []
    for _ in range(4):
        assert browser.ask(0, 0, undo)["canUndo"]
        seen += [time_ms for time_ms, _ in inspector.trace.events]
    assert seen == [200, 100, 300, 200]


def test_the_steps_carry_a_recording_to_a_new_inspector(browser_of):
    def inspect(steps=None):
        actions = {"finish": (), "poll": lambda follower: follower.update(0)}
        inputs = {"get_target": {"home": (0, 0), "away": (9, 9)}}
        return Inspector(Follower, inputs=inputs, actions=actions, steps=steps)

    first = inspect()
    leave = {"kind": "set", "name": "get_target", "frame": 7, "position": 1}
    calls = [{"kind": "call", "name": name, "frame": 20} for name in ("poll", "finish")]
    browser_of(first).ask(0, 0, leave, *calls, end=30)
    assert first.steps == [
        ("update", 116),
        ("set", "get_target", (9, 9)),
        ("update", 217),
        ("call", "poll"),
        ("call", "finish"),
        ("update", 167),
    ]
    assert inspect(first.steps).trace == first.trace


def test_a_change_at_a_failure_replaces_the_one_that_raised(browser_of):
    inspector = Inspector(
        lambda get_source: Follower(lambda: 10 / get_source()), inputs={"get_source": 1}
    )
    browser = browser_of(inspector)
    failure = browser.ask(0, 60, flip(7, 0), flip(9, 0))["failure"]
    assert (failure["frame"], failure["inputs"]) == (7, [0])
    assert browser.lane("value", 6, 200, flip(6, 5))[-1] == 2
    assert inspector.trace.events == ((100, "get_source = 5"),)


def test_each_frame_says_where_the_last_change_or_drag_began(browser_of):
    flips = [flip(30, True), flip(120, False), flip(123, True), flip(126, False)]
    frames = browser_of(door()).ask(0, 400, *flips)["frames"]
    assert [frames[index]["lastChange"] for index in (29, 30, 119, 399)] == [0, 30, 30, 120]


def test_the_trace_is_what_record_gives(browser_of):
    inspector = Inspector(create_banner_model, actions=["show", "hide"])
    calls = [{"kind": "call", "name": name, "frame": n} for n, name in ((0, "show"), (7, "hide"))]
    shown = browser_of(inspector).lane("openness", 0, 31, *calls, end=30)
    banner = create_banner_model()
    trace = record(banner, 500, script={0: banner.show, 116: banner.hide})
    assert (inspector.trace, inspector.trace.events) == (trace, trace.events)
    assert shown == [trace.at(frame * 1000 / 60)["openness"] for frame in range(31)]


class Shield:
    """Its flag says whether it is raised, and it recharges while it is not."""

    is_active = False
    charge = 0.0

    def update(self, delta_ms):
        self.charge += delta_ms


def test_only_the_librarys_own_is_active_lets_time_wait(browser_of):
    def is_at_rest(inspector):
        return browser_of(inspector).ask(0, 2)["frames"][1]["isAtRest"]

    assert is_at_rest(door())
    assert is_at_rest(Inspector(create_banner_model))
    assert not is_at_rest(Inspector(Shield))
    assert not is_at_rest(Inspector(create_banner_model, update=lambda banner, ms, inputs: None))


class Counting:
    UPDATES = 0

    def __init__(self, get_source):
        self._tween = BooleanTween(get_source, duration_ms=300)
        self.value = 0.0

    def update(self, delta_ms):
        Counting.UPDATES += 1
        self._tween.update(delta_ms)
        self.value = self._tween.value


def ten_seconds(factory):
    steps = []
    for second in range(10):
        steps += [("set", "get_source", second % 2 == 0), ("update", 1000)]
    return Inspector(factory, inputs={"get_source": False}, steps=steps)


def test_once_going_back_is_slow_a_spare_takes_a_change_and_then_the_next(browser_of, monkeypatch):
    monkeypatch.setattr(_frame_server, "_SLOW_S", -1)
    browser = browser_of(ten_seconds(Counting))
    browser.ask(400, 700)
    assert any(browser.ask(600, 0)["hasSpare"] for _ in range(1000))
    for _ in range(100):  # It counts as waiting from a little way back.
        browser.ask(600, 0)
    monkeypatch.setattr(_frame_server, "_IDLE_WORK_S", 0)
    Counting.UPDATES = 0
    opening = browser.lane("value", 600, 606, flip(600, True))
    closing = browser.lane("value", 606, 610, flip(606, False))
    assert opening + closing == pytest.approx([n / 18 for n in (0, 1, 2, 3, 4, 5, 6, 5, 4, 3)])
    assert Counting.UPDATES == 11


def test_after_a_slow_seek_it_stays_near_enough_to_take_a_change(browser_of, monkeypatch):
    monkeypatch.setattr(_frame_server, "_SLOW_S", -1)
    monkeypatch.setattr(_frame_server, "_IDLE_WORK_S", 0)
    browser = browser_of(ten_seconds(Counting))
    assert len(browser.ask(600, 700, least=606)["frames"]) == 6
    monkeypatch.setattr(_frame_server, "_SLOW_S", math.inf)
    Counting.UPDATES = 0
    assert len(browser.ask(606, 626, flip(606, True), least=610)["frames"]) == 20
    assert Counting.UPDATES == 20


class Spinner:
    """It moves by the frame."""

    def __init__(self, get_source, step=1):
        self.value = 0
        self._step = step

    def update(self, delta_ms):
        self.value += self._step


class CapsItsDelta:
    def __init__(self, get_source):
        self.value = 0.0

    def update(self, delta_ms):
        self.value += 0.1 * min(delta_ms, 50)


class Odometer(ViewModel):
    """It reads a moving value, which even a view model of ours may do."""

    def __init__(self, get_source):
        super().__init__()
        self._hero = self.add_part(BooleanTween(get_source, duration_ms=900))
        self._camera = self.add_part(Follower(lambda: self._hero.value, Spring(100, 0.2)))

    @property
    def value(self):
        return self._camera.value


@pytest.mark.parametrize("factory", [Spinner, CapsItsDelta, Odometer])
def test_the_numbers_are_the_same_live_after_scrubbing_and_in_the_trace(browser_of, factory):
    steps = [("update", 110), ("set", "get_source", True)]
    inspector = Inspector(factory, inputs={"get_source": False}, steps=steps)
    browser = browser_of(inspector)
    end = 12 * 60
    live = browser.lane("value", 0, end + 1, end=end)[-1]
    browser.ask(0, 60)
    assert browser.lane("value", end, end + 1) == [live]
    assert inspector.trace["value"][-1] == live
    assert not browser.ask(end - 1, end)["note"]


def test_one_that_does_not_repeat_is_said_not_to(browser_of):
    chance = random.Random(1)
    browser = browser_of(
        Inspector(lambda get_source: Spinner(None, chance.random()), inputs={"get_source": False})
    )
    assert not browser.ask(0, 60)["note"]
    assert "unseeded chance" in browser.ask(30, 60, flip(30, True))["note"]


class Fragile(Counting):
    def __init__(self, get_source, limit=0.5):
        super().__init__(get_source)
        self._limit = limit

    def update(self, delta_ms):
        super().update(delta_ms)
        if self.value > self._limit:
            raise RuntimeError("too far open")


@pytest.mark.parametrize("start", [0, 5000])
def test_an_exception_is_reported_with_its_frame_and_loses_no_recording(browser_of, start):
    steps = [("update", 100), ("set", "get_source", True), ("update", 90_000)]
    inspector = Inspector(
        Fragile, inputs={"get_source": False}, options={"limit": (0, 1)}, steps=steps
    )
    browser = browser_of(inspector)
    reply = browser.ask(start, start + 60, tune("limit", 0.52))
    assert (reply["failure"]["frame"], len(reply["frames"])) == (16, 0 if start else 16)
    assert reply["failure"]["text"].startswith(
        "RuntimeError: too far open\nThe view model raised this at 0.267 s."
    )
    assert inspector.trace.times_ms[-1] == 250
    assert browser.lane("value", start + 60, start + 61, tune("limit", 1)) == [1]
    assert inspector.trace.times_ms[-1] == 90_100


def test_an_exception_in_react_shows_the_users_calls_and_not_ours(browser_of):
    class Reacts(ViewModel):
        def react(self):
            raise KeyError("gold")

    text = browser_of(Inspector(Reacts)).ask(0, 9)["failure"]["text"]
    assert text.startswith("KeyError: 'gold'\n")
    assert text.count("File ") == 1
    assert ", in react\n" in text


def test_a_misspelt_field_of_items_gets_the_error_that_record_gives(browser_of):
    def inspect(**keywords):
        factory = partial(Presence, enter_ms=100, exit_ms=100)
        inputs = {"get_items": [[], ["a"]]}
        return Inspector(factory, inputs=inputs, fields=["entries.valeu"], **keywords)

    message = "fields has 'entries.valeu', an unknown field; did you mean 'entries.value'"
    with pytest.raises(ValueError, match=message):
        inspect(steps=[("set", "get_items", ["a"]), ("update", 50)])

    inspector = inspect()  # Nothing can be known until the list has an item.
    add = {"kind": "set", "name": "get_items", "frame": 3, "position": 1}
    frames = browser_of(inspector).ask(0, 9, add, end=8)["frames"]
    assert "error" not in frames[0]
    assert message in frames[-1]["error"]
    with pytest.raises(ValueError, match=message):
        inspector.as_test()


def test_a_drawing_that_fails_leaves_the_lanes_running(browser_of):
    pictures = iter(['<?xml version="1.0"?><svg width="9"/>', None, "<div/>"])
    frames = browser_of(door(draw=lambda fields: next(pictures))).ask(0, 3)["frames"]
    assert frames[0]["stage"] == '<svg xmlns="http://www.w3.org/2000/svg" width="9"/>'
    assert frames[1]["stage"] is None
    assert "draw must give SVG text" in frames[2]["error"]


def test_a_popup_keeps_its_line_when_the_recording_is_played_again(browser_of):
    browser = browser_of(Inspector(create_popups_view_model, actions={"spawn": ("+5",)}))
    spawn = partial(dict, kind="call", name="spawn")
    browser.ask(0, 70, spawn(frame=0), spawn(frame=30))
    assert browser.lane("popups.progress", 54, 55, spawn(frame=54), line="+5 #2") == [0.5]


def test_what_json_cannot_hold_is_sent_as_text(browser_of):
    class Odd:
        far = math.inf
        huge = 2**70
        tint = "#ff8000"

        def update(self, delta_ms):
            pass

    (frame,) = browser_of(Inspector(Odd)).ask(0, 1)["frames"]
    assert [lines[0][1] for _, lines in frame["lanes"]] == [
        "inf",
        str(2**70),
        ["#ff8000ff", "colour"],
    ]


def test_without_anywidget_each_widget_names_the_extra():
    code = """import importlib, sys
sys.modules["anywidget"] = None
for name in ("easing.widgets", "viewmodels.widgets"):
    try:
        importlib.import_module(name)
    except ImportError as error:
        print(str(error).rpartition(" ")[2])
"""
    printed = subprocess.check_output([sys.executable, "-I", "-c", code], text=True).split()
    assert printed == ['".[notebooks]"'] * 2
