import numpy as np
import pytest

from tweens import Shake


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
