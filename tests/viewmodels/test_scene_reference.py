"""The three laws of a scene, against a reference. `SCENES=2000 pytest` on this file tries more."""

import math
import os
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pytest
from random_scenes.workshop import REFERENCE, Workshop

from helpers import play

SEEDS = range(int(os.environ.get("SCENES", "40")))
SPRING_TOLERANCE = 0.005  # The library lands a spring once a thousandth of its move is left.


class Moment(NamedTuple):
    numbers: list
    things: list
    log: list


@lru_cache(maxsize=40)
def expected_of(seed):
    """What the reference shows at each millisecond, until nothing but springs is left."""
    shop, moments = Workshop(seed, REFERENCE), []
    for _ in shop.watch():
        moments.append(Moment(shop.read(), shop.read_things(), list(shop.log)))
        if not shop.root.is_active:
            break
    return moments


def frames(seed):
    """The times at which frames end: even ones, uneven ones, and one long update."""
    random, end_ms = Random(seed), len(expected_of(seed)) - 1
    uneven = [random.randrange(end_ms) for _ in range(4)]
    on_events = [10 * random.randrange(end_ms // 10) for _ in range(4)]
    return [*range(0, end_ms, 33), end_ms], sorted([*uneven, *on_events, end_ms]), [end_ms]


def assert_alike(shop, expected):
    assert sorted(shop.log) == sorted(expected.log)
    assert shop.read() == pytest.approx(expected.numbers, abs=1e-6)


def assert_things_alike(shop, things):
    tolerance = SPRING_TOLERANCE if shop.has_springs else 1e-6
    assert shop.read_things() == pytest.approx(things, abs=tolerance)


@pytest.mark.parametrize("seed", SEEDS)
def test_slicing_changes_nothing(seed):
    for times in frames(seed):
        shop = Workshop(seed)
        for time_ms in times:
            shop.root.update(max(time_ms - shop.now_ms, 0))
            assert_alike(shop, expected_of(seed)[time_ms])
            assert_things_alike(shop, expected_of(seed)[time_ms].things)


@pytest.mark.parametrize("seed", SEEDS)
def test_skipping_is_watching(seed):
    shop, moments = Workshop(seed), expected_of(seed)
    play(shop.root, Random(seed).choice([0, 7, 10])).finish()
    assert_alike(shop, moments[-1])
    if shop.has_springs:
        watched = Workshop(seed, REFERENCE)
        for _ in zip(range(math.ceil(shop.now_ms) + 1), watched.watch(), strict=False):
            pass
        assert_things_alike(shop, watched.read_things())
    else:
        assert_things_alike(shop, moments[-1].things)
        assert shop.now_ms == pytest.approx(len(moments) - 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_reduced_motion_changes_only_the_picture(seed):
    shop = Workshop(seed)
    for time_ms in frames(seed)[0]:
        shop.root.update(max(time_ms - shop.now_ms, 0))
        assert_alike(shop, expected_of(seed)[time_ms])
        assert_things_alike(shop, expected_of(seed)[time_ms].things)
        shop.root.snap()
