import logging
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

import viewmodels
from tweens import Presence, Timer, Transients
from viewmodels import record


class Hud:
    LIMIT = 3

    def __init__(self):
        self.deltas = []
        self.fuse = Timer(100)
        self.parent = self
        self.log = logging.getLogger("hud")
        self.on_done = print
        self._private = 1

    @property
    def frames(self):
        return len(self.deltas)

    def update(self, delta_ms):
        self.deltas.append(delta_ms)
        self.fuse.update(delta_ms)


def test_it_finds_public_state_and_copies_each_sample():
    trace = record(Hud(), 50, fps=40)
    fuse = {"fuse.remaining_ms", "fuse.progress", "fuse.is_expired", "fuse.is_active"}
    fuse |= {"fuse.duration_ms", "fuse.elapsed_ms"}
    assert set(trace) == {"deltas", "frames", *fuse}
    assert trace["deltas"] == ([], [25], [25, 25])


def test_frames_split_at_script_times_and_the_last_ends_on_time():
    hud = Hud()
    trace = record(hud, 130, fps=20, script={70: hud.fuse.restart}, fields=["fuse.progress"])
    assert (trace.times_ms, hud.deltas) == ((0, 50, 70, 100, 130), [50, 20, 30, 30])
    assert dict(trace) == {"fuse.progress": (0, 0.5, 0, 0.3, 0.6)}


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_rounding_adds_no_sliver_of_a_frame(fps):
    assert len(record(Hud(), 1000, fps=fps, script={500 + 1e-10: list}).times_ms) == fps + 1


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"fields": ["farmes"]}, ValueError, "did you mean 'frames'"),
        ({"fields": "frames"}, TypeError, "list"),
        ({"fps": 0}, ValueError, "fps"),
        ({"script": {101: list}}, ValueError, "past the end"),
        ({"script": {50: None}}, TypeError, "function"),
    ],
)
def test_misuse_is_refused_before_anything_plays(options, error, text):
    hud = Hud()
    with pytest.raises(error, match=text):
        record(hud, 100, **options)
    assert hud.frames == 0


def test_an_unknown_field_of_a_trace_suggests_the_nearest():
    with pytest.raises(KeyError, match="did you mean 'frames'"):
        record(Hud(), 0)["farmes"]


def test_what_cannot_be_copied_does_not_stop_the_rest_from_being_recorded():
    class Label:
        def __init__(self):
            self.font, self.timer = threading.Lock(), Timer(200)

    label = Label()
    subject = SimpleNamespace(labels=[label], update=label.timer.update)
    samples = record(subject, 200, fps=10)["labels"]
    assert [labels[0].timer.progress for labels in samples] == [0, 0.5, 1]


def test_the_items_of_a_presence_keep_their_identity():
    sprite = Hud()
    trace = record(Presence(lambda: [sprite], enter_ms=1, exit_ms=1), 50)
    assert all(entries[0].item is sprite for entries in trace["entries"])


def test_at_gives_the_last_sample_by_then():
    trace = record(Timer(100), 100, fps=30, fields=["progress"])
    times = (-5, 33, 100 / 3 - 1e-9, 66, 1e9)
    assert [trace.at(ms)["progress"] for ms in times] == pytest.approx([0, 0, 1 / 3, 1 / 3, 1])
    with pytest.raises(ValueError, match="time_ms"):
        trace.at(float("nan"))


def test_a_trace_names_the_calls_of_its_script():
    hud = Hud()
    script = {9: hud.fuse.restart, 5: partial(setattr, hud, "x", 0.1 + 0.2), 0: lambda: None}
    assert record(hud, 9, script=script).events == ((0, ""), (5, "x = 0.3"), (9, "restart"))


def test_popups_of_one_text_are_told_apart_as_they_come_and_go():
    popups = Transients(200)
    script = dict.fromkeys((0, 100, 200), partial(popups.spawn, "+5"))
    trace = record(popups, 300, fps=20, script=script, fields=["entries.progress"])
    assert trace["entries.progress"][::2] == (
        {"+5": 0},
        {"+5": 0.5, "+5 #2": 0},
        {"+5 #2": 0.5, "+5 #3": 0},
        {"+5 #3": 0.5},
    )


@dataclass
class Spark:
    x: float


def test_items_with_no_name_are_followed_when_an_earlier_one_leaves():
    subject = SimpleNamespace(sparks=[Spark(1.0), Spark(50.0), Spark(90.0)], update=float)
    trace = record(subject, 1, script={1: partial(subject.sparks.pop, 1)}, fields=["sparks.x"])
    assert trace["sparks.x"] == ({"#1": 1, "#2": 50, "#3": 90}, {"#1": 1, "#3": 90})


def test_a_name_reaches_through_a_dict_or_names_one_of_its_keys():
    subject = SimpleNamespace(cards={"two": Spark(2)}, pose={"y": 7}, update=float)
    script = {1: partial(subject.cards.update, ace=Spark(1))}
    assert dict(record(subject, 1, script=script, fields=["cards.x", "cards.ace.x", "pose.y"])) == {
        "cards.x": ({"two": 2}, {"two": 2, "ace": 1}),
        "cards.ace.x": ({}, 1),
        "pose.y": (7, 7),
    }


def test_a_field_that_no_item_ever_has_is_refused():
    popups = Transients(200)
    with pytest.raises(ValueError, match=r"did you mean 'entries\.progress'"):
        record(popups, 50, script={9: partial(popups.spawn, 1)}, fields=["entries.porgress"])


class Bar:
    """It takes seconds, and keeps what it draws private."""

    def __init__(self):
        self.target, self._shown, self.deltas = 100, 100.0, []

    def update(self, dt):
        self.deltas.append(dt)
        self._shown = max(self.target, self._shown - 200 * dt)


SHOWN = {"shown": lambda bar: bar._shown}


def record_a_hit(**options):
    bar = Bar()
    script = {0: partial(setattr, bar, "target", 40)}
    return record(bar, 400, fps=10, script=script, observe=SHOWN, fields=["shown"], **options)


@pytest.mark.filterwarnings("error")
def test_a_subject_in_seconds_is_recorded_at_its_own_pace():
    assert record_a_hit(time_unit="s")["shown"] == pytest.approx([100, 80, 60, 40, 40])


@pytest.mark.filterwarnings("error")
def test_update_is_given_milliseconds_by_default():
    slow = record_a_hit(update=lambda bar, dt, inputs: bar.update(dt / 1000))
    assert slow["shown"] == pytest.approx([100, 80, 60, 40, 40])
    assert record_a_hit()["shown"] == (100, 40, 40, 40, 40)


def test_no_update_is_longer_than_max_delta_ms():
    bar = Bar()
    trace = record(bar, 100, fps=10, time_unit="s", max_delta_ms=30)
    assert (trace.times_ms, bar.deltas) == ((0, 100), [0.025] * 4)


def test_an_observed_object_has_dotted_fields():
    observe = {"spark": lambda bar: Spark(bar._shown)}
    assert record(Bar(), 0, observe=observe)["spark.x"] == (100,)
    assert dict(record(Bar(), 0, observe=observe, fields=["spark.x"])) == {"spark.x": (100,)}


def test_a_subject_with_no_update_method_can_be_given_one():
    def update(spark, dt, inputs):
        spark.x += dt

    assert record(Spark(0), 100, fps=20, update=update)["x"] == (0, 50, 100)
    with pytest.raises(TypeError, match="update=lambda"):
        record(Spark(0), 100)


def test_a_game_that_does_not_record_does_not_import_what_recording_needs():
    code = "import sys, tweens, viewmodels; print(*sys.modules)"
    root = Path(viewmodels.__file__).parent.parent
    loaded = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=root, text=True)
    assert not {"inspect", "dataclasses", "viewmodels._tools.harness"} & set(loaded.split())
    assert {"record", "Trace"} <= set(dir(viewmodels))


def test_a_field_that_is_too_deep_to_find_draws_a_warning_and_can_be_named():
    class Link:
        def __init__(self):
            self.x = 1

    subject = inner = SimpleNamespace(update=float, x=0)
    for _ in range(10):
        inner.next = Link()
        inner = inner.next
    with pytest.warns(UserWarning, match="over 8 levels deep in 'next'"):
        record(subject, 100)
    name = "next." * 10 + "x"
    assert set(record(subject, 100, fields=[name])[name]) == {1}
