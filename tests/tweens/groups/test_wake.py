"""A ticker that runs its own frames, and asks for none while nothing moves."""

import pytest

from helpers import Source
from tweens import BooleanTween, Ticker, Timer, View


class Host:
    """A toolkit's timer and clock."""

    def __init__(self):
        self.now_ms, self.pending = 0, []

    def call_later(self, ms, function):
        assert type(ms) is int
        self.pending.append((self.now_ms + ms, function))

    def run(self, frames=1000):
        while self.pending and frames:
            assert len(self.pending) == 1
            self.now_ms, function = self.pending.pop()
            function()
            frames -= 1

    def ticker(self, **parts):
        return Ticker(**parts, call_later=self.call_later, clock=lambda: self.now_ms / 1000)


def door_in(host, draw=None):
    is_open, drawn = Source(False), []
    door = BooleanTween(is_open, duration_ms=64)
    view = View(door, refresh=draw or (lambda: drawn.append(round(door.value, 6))))
    return host.ticker(view=view), is_open, door, drawn


def test_it_draws_at_once_runs_while_active_and_counts_no_time_asleep():
    host = Host()
    ticker, is_open, _, drawn = door_in(host)
    ticker.wake()
    assert (drawn, host.pending) == ([0], [])
    host.now_ms, is_open.value = 5000, True
    ticker.wake()
    host.run()
    assert drawn == [0, 0, 0.25, 0.5, 0.75, 1]


def test_waking_it_while_frames_run_adds_no_frame_and_loses_no_time():
    host = Host()
    ticker, is_open, _, drawn = door_in(host)
    is_open.value = True
    ticker.wake()
    host.now_ms = 10
    ticker.wake()
    host.run(1)
    assert drawn == [0, 0.25]


def test_it_may_be_woken_from_its_own_frame():
    host = Host()
    ticker, is_open, door, _ = door_in(host, lambda: ticker.wake())
    is_open.value = True
    ticker.wake()
    host.run()
    assert (door.value, host.now_ms) == (1, 64)


def test_an_active_model_keeps_it_awake():
    host, timer = Host(), Timer(40)
    host.ticker(model=timer, view=View(refresh=Source())).wake()
    host.run()
    assert (timer.is_expired, host.now_ms) == (True, 48)


def test_a_pause_stops_the_frames_until_it_is_over():
    host = Host()
    ticker, is_open, door, _ = door_in(host)
    is_open.value = True
    ticker.wake()
    host.run(1)
    ticker.paused = True
    host.run()
    host.now_ms += 5000
    ticker.paused = False
    host.run(1)
    assert door.value == pytest.approx(0.5)


@pytest.mark.parametrize("is_moving", [False, True])
def test_it_works_after_a_frame_has_raised(is_moving):
    host, draw = Host(), Source(KeyError("broken"))
    ticker, is_open, door, _ = door_in(host, draw)
    is_open.value = is_moving
    with pytest.raises(KeyError):
        ticker.wake()
    draw.value, is_open.value = None, True
    ticker.wake()
    host.run()
    assert door.value == 1


def test_it_needs_a_timer():
    with pytest.raises(TypeError, match="call_later="):
        Ticker().wake()
    with pytest.raises(TypeError, match="call_later must be a function"):
        Ticker(call_later=16)
