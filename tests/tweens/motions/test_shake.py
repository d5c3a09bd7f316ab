import math
import pickle

import numpy as np
import pytest

from tweens import Playback, Shake


def sampled(frequency_hz, seed, fps, duration_ms=500):
    shake = Shake((8, 8, 8), duration_ms, frequency_hz=frequency_hz, seed=seed)
    return np.array([shake.at(ms) for ms in np.arange(1000 / fps, duration_ms, 1000 / fps)])


@pytest.mark.parametrize("frequency_hz", [14, 25, 60])
@pytest.mark.parametrize("seed", range(6))
def test_each_axis_has_the_frequency_that_was_asked_for(frequency_hz, seed):
    crossings = np.count_nonzero(
        np.diff(np.sign(sampled(frequency_hz, seed, 1000, 1000)), axis=0), axis=0
    )
    assert crossings / 2 == pytest.approx([frequency_hz] * 3, rel=0.1)


def test_the_default_shake_swings_both_ways_on_every_axis_at_30_fps():
    for seed in range(30):
        values = sampled(25, seed, 30)
        assert (values.min(axis=0) < -0.5).all()
        assert (values.max(axis=0) > 0.5).all()


@pytest.mark.parametrize("frequency_hz", [10, 15, 25, 30, 45, 60, 120, 240])
def test_frames_in_step_with_a_shake_still_see_its_spread(frequency_hz):
    def spread(fps):
        return np.mean([sampled(frequency_hz, seed, fps).std(axis=0) for seed in range(12)], axis=0)

    true = spread(997)
    for fps in (30, 50, 60, 90, 120):
        assert spread(fps) == pytest.approx(true, rel=0.35)


@pytest.mark.parametrize("start_ms", [0, 900, 3_600_000, 1e10])
def test_an_endless_shake_is_as_strong_at_any_time(start_ms):
    noise = Shake((20, 20), math.inf)
    offsets = np.array([noise.at(start_ms + ms) for ms in range(0, 400, 2)])
    assert np.abs(offsets).max(axis=0) == pytest.approx([18, 18], abs=2)


def test_an_endless_shake_starts_from_0_and_holds_nothing_up():
    noise = Shake(20, math.inf)
    assert (noise.at(0), noise.duration_ms, noise.intro_ms) == (0, math.inf, 0)
    assert pickle.loads(pickle.dumps(noise)) == noise
    playback = Playback(noise)
    playback.update(70)
    assert (playback.value, playback.ms_until_event()) == (noise.at(70), math.inf)
    playback.snap()
    assert playback.value == 0
