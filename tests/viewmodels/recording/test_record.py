import logging
import threading
from types import SimpleNamespace

import pytest

from tweens import Presence, Timer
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
