"""Under reduced motion a scene keeps its times."""

from types import SimpleNamespace

import pytest
from random_scenes import OwnUpdate

import tweens as tw
from helpers import Box, Source, cued, play, playing
from tweens import Follower, Playback, Ramp, Timed


def run_reduced(scene, frames, frame_ms=20, watch=None):
    """Tick the scene under reduced motion, and return the `value` of `watch` after each frame."""
    ticker = tw.Ticker(view=scene)
    ticker.reduced_motion = True
    shown = []
    for _ in range(frames):
        ticker.tick(frame_ms)
        if watch is not None:
            shown.append(watch.value)
    return shown


def test_waits_for_a_loops_cue_and_for_a_moving_value_end_when_they_would_otherwise():
    loop = Playback(cued(50, 100).repeated())
    move = Playback(Ramp(0, 100, 400).repeated(2, yoyo=True), wait=True)
    clock, times = tw.Timer(5000), []

    def perform():
        yield lambda: loop.cue_count("cue") == 3
        times.append(clock.elapsed_ms)
        move.play()
        yield lambda: move.value > 50
        times.append(clock.elapsed_ms)

    shown = run_reduced(Box(playing(perform), loop, move, clock), 60, watch=move)
    assert (times, set(shown)) == ([250, 460], {0})


def test_three_awaited_shots_hit_one_after_another():
    shot, clock, hits = Playback(Ramp(0, 1, 600), wait=True), tw.Timer(5000), []

    def shoot():
        yield shot.play()
        hits.append(clock.elapsed_ms)

    run_reduced(Box(playing(shoot, 3), shot, clock), 100)
    assert hits == [600, 1200, 1800]


def test_a_looping_script_shows_one_move_at_a_time_at_the_usual_cost():
    place = Source(0)
    x = Follower(place, Timed(100))

    def patrol():
        while True:
            place.value = (place.value + 1) % 5
            yield x

    scene = Box(Box(Box(Box(playing(patrol), x))))
    shown = run_reduced(scene, 20, frame_ms=25, watch=x)
    assert shown == [1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 0, 0, 0, 0, 1]
    assert place.calls < 5 * len(shown)


@pytest.mark.parametrize("wrap", [Box, OwnUpdate])
@pytest.mark.parametrize("others", [0, 20])
@pytest.mark.parametrize("snaps_the_root", [False, True])
def test_is_snapped_lasts_until_the_next_update_and_react_never_sees_it(
    wrap, others, snaps_the_root
):
    move, seen = Playback(Ramp(0, 1, 100)), set()
    inner = wrap(move)
    group = tw.UpdateGroup(inner, *(tw.Timer(1) for _ in range(others)))
    scene = Box(group, react=lambda: seen.add((inner.is_snapped, move.value == 1)))
    scene.update(10)
    (scene if snaps_the_root else group).snap()
    assert (inner.is_snapped, move.value) == (True, 1)
    scene.update(10)
    assert (seen, inner.is_snapped) == ({(False, False)}, False)


def test_a_snap_of_the_users_own_is_called():
    class Gems(Box):
        travel = 0

        def snap(self):
            self.travel = 1

    gems = Gems()
    scene = play(Box(tw.UpdateGroup(gems)), 16)
    scene.snap()
    assert gems.travel == 1


def test_react_never_sees_the_snap_of_a_users_own_part():
    move, seen = Playback(Ramp(0, 100, 1000)), []
    wrapper = SimpleNamespace(update=move.update, snap=move.snap)
    run_reduced(Box(wrapper, react=lambda: seen.append(move.value)), 3)
    assert (move.value, max(seen)) == (100, 6)


def test_an_essential_part_is_never_snapped():
    scene = Box()
    notes = scene.add_part(Box(scroll := tw.Playback(tw.Ramp(0, 100, 100))), essential=True)
    sparkle = scene.add_part(tw.Playback(tw.Ramp(0, 100, 100)))
    ticker = tw.Ticker(view=tw.View(scene))
    ticker.reduced_motion = True
    ticker.tick(25)
    assert (scroll.value, notes.is_snapped) == (25, False)
    assert (sparkle.value, scene.is_snapped) == (100, True)
