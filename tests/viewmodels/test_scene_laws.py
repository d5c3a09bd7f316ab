"""The three laws of a scene, over random ones. `SCENES=2000 pytest` on this file tries more."""

import os
from itertools import pairwise
from random import Random

import pytest
from random_scenes import Chain

from helpers import play, sliced
from tweens._scene.adapter import as_part

SEEDS = range(int(os.environ.get("SCENES", "40")))


def assert_alike(scene, other):
    assert [name for name, _ in scene.steps] == [name for name, _ in other.steps]
    assert [ms for _, ms in scene.steps] == pytest.approx([ms for _, ms in other.steps], abs=1e-6)
    assert scene.read() == pytest.approx(other.read(), abs=1e-6)
    assert scene.root.is_active == other.root.is_active


def is_busy(scene):
    return as_part("root", scene.root)._is_busy()


@pytest.mark.parametrize("seed", SEEDS)
def test_slicing_changes_nothing(seed):
    random = Random(seed)
    total_ms = random.choice([200, 450, 1000])
    round_cuts = [25 * random.randrange(total_ms // 25) for _ in range(6)]
    cuts = sorted([0, total_ms, *round_cuts, *(random.uniform(0, total_ms) for _ in range(4))])
    whole = Chain(seed)
    whole.root.update(total_ms)
    for deltas in (sliced(total_ms, 12), [later - earlier for earlier, later in pairwise(cuts)]):
        scene = Chain(seed)
        play(scene.root, *deltas)
        assert_alike(scene, whole)


@pytest.mark.parametrize("seed", SEEDS)
def test_skipping_is_watching(seed):
    skipped, watched = Chain(seed), Chain(seed)
    skipped.root.update(Random(seed).choice([0, 16, 50, 130]))
    start_ms = skipped.clock.elapsed_ms  # The sum of its cuts, with their rounding.
    skipped.root.finish()
    assert not is_busy(skipped)

    # It has let time run up to the moment at which watching comes to an end, and no further.
    end_ms = skipped.clock.elapsed_ms
    play(watched.root, *sliced(max(end_ms - 0.01, start_ms), 20))
    assert is_busy(watched) or end_ms == start_ms
    watched.root.update(max(end_ms - watched.clock.elapsed_ms, 0))
    assert_alike(skipped, watched)


@pytest.mark.parametrize("seed", SEEDS)
def test_reduced_motion_changes_only_the_picture(seed):
    plain, reduced = Chain(seed), Chain(seed)
    for _ in range(12):
        plain.root.update(1000 / 24)
        reduced.root.update(1000 / 24)
        reduced.root.snap()
    assert reduced.root.is_snapped
    assert reduced.root.ms_until_event() == plain.root.ms_until_event()
    assert reduced.steps == plain.steps
    assert reduced.seen_by_react == plain.seen_by_react
    for scene in (plain, reduced):
        scene.root.update(0)
    assert reduced.read() == plain.read()
