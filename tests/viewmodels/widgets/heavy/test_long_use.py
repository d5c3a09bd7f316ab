"""The kernel's side of the inspector, over many frames and many edits."""

import gc
import math
import random
import tracemalloc

import pytest

from tweens import BooleanTween
from viewmodels.widgets import Inspector, _frame_server


@pytest.fixture
def door():
    inputs, options = {"get_source": False}, {"duration_ms": (100, 900)}
    return Inspector(BooleanTween, inputs=inputs, options=options, fields=["value"])


def test_memory_does_not_grow_with_the_frames_played(browser_of, door):
    browser = browser_of(door)
    tracemalloc.start()
    sizes = []
    for start in range(0, 4000, 1000):
        browser.ask(start, start + 1000, end=start)
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[-1] < 1.1 * sizes[1] < 2_000_000


def random_edits(chance, frame):
    flip = {"kind": "set", "name": "get_source", "frame": frame, "position": chance.random() < 0.5}
    tune = {"kind": "option", "name": "duration_ms", "frame": 0, "position": chance.randint(1, 900)}
    undo = {"kind": "undo", "frame": 0}
    return chance.choice([[], [flip], [flip], [tune], [undo]])


@pytest.mark.parametrize("slow_s", [-1, math.inf])
def test_whatever_the_order_of_edits_and_scrubs_the_frames_are_those_of_the_trace(
    browser_of, door, monkeypatch, slow_s
):
    monkeypatch.setattr(_frame_server, "_SLOW_S", slow_s)
    browser = browser_of(door)
    chance = random.Random(3)
    frame = 0
    for _ in range(150):
        frame = max(frame + chance.choice([0, 1, 3, 9, 25, 150, -7, -60]), 0)
        stop = frame + chance.choice([1, 4, 40])
        shown = browser.lane("value", frame, stop, *random_edits(chance, frame), end=stop)
        trace = door.trace
        assert shown == [trace.at(index * 1000 / 60)["value"] for index in range(frame, stop)]
