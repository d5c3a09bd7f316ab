"""One update may meet a million events, and a ticker cuts as often as its model does."""

import pytest

import tweens as tw
from helpers import Box, play

HOUR_MS = 3_600_000


def test_a_view_sees_every_beat_of_four_hours():
    beat = tw.Metronome(1000)
    edges, seen = tw.Edges(lambda: beat.count), []
    view = Box(react=lambda: seen.extend([True] * bool(edges.poll())))
    tw.Ticker(Box(beat), view).step(4 * HOUR_MS)
    assert len(seen) == 14_400


@pytest.mark.parametrize("run", [play, lambda model, ms: tw.Ticker(model).step(ms)])
def test_a_day_with_two_beats_a_second_ends(run):
    beats = tw.Metronome(1000), tw.Metronome(1000, elapsed_ms=500)
    run(Box(*beats), 24 * HOUR_MS)
    assert [beat.count for beat in beats] == [86_400, 86_400]


def test_more_than_a_million_events_are_refused():
    with pytest.raises(RuntimeError, match="1,000,000 events"):
        Box(tw.Metronome(1)).update(1e9)


def test_a_lone_driver_with_more_events_than_that_still_gets_its_whole_frame():
    beat = tw.Metronome(5e-5)
    tw.Ticker(beat).tick(100)
    assert beat.count == 2_000_000
