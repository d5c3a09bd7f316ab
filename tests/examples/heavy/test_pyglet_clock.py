"""The manual's line for pyglet keeps true time, although pyglet's own deltas do not."""

import re
from pathlib import Path

import pytest

from tweens import Ticker, Timer

pyglet = pytest.importorskip("pyglet")

PAGE = Path(__file__).parents[3] / "docs" / "renderers.md"


def test_slow_frames_add_up_to_the_time_that_has_passed():
    [line] = re.findall(r"`host_pyglet.py` \| `(.*?)`", PAGE.read_text(encoding="utf-8"))
    seconds, timer = 0.0, Timer(60_000)
    clock, ticker = pyglet.clock.Clock(lambda: seconds), Ticker(timer, clock=lambda: seconds)
    exec(line, {"schedule_interval": clock.schedule_interval, "ticker": ticker})
    clock.schedule_interval(lambda dt: None, 1 / 60)  # As `pyglet.app.run` schedules its drawing.
    ticker.tick_clock()
    for _ in range(150):
        seconds += 0.07
        clock.tick()
    assert timer.elapsed_ms == pytest.approx(10_500)
