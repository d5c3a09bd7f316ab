"""Every driver and motion that takes `space=`, set going from `a` to `b` in 100 ms."""

import pytest

from helpers import Source
from tweens import BooleanTween, EdgeTween, Follower, Keyframes, Playback, Ramp, Timed


def _boolean_tween(a, b, space=None, easing="linear"):
    source = Source()
    tween = BooleanTween(
        source, off_value=a, on_value=b, duration_ms=100, easing=easing, space=space
    )
    source.value = True
    return tween


def _edge_tween(a, b, space=None, easing="linear"):
    source = Source()
    tween = EdgeTween(
        source, trigger_value=a, rest_value=b, duration_ms=100, easing=easing, space=space
    )
    source.value = True
    return tween


def _follower(a, b, space=None, easing="linear"):
    source = Source(a)
    follower = Follower(source, Timed(100, easing), space=space)
    source.value = b
    return follower


def _ramp(a, b, space=None, easing="linear"):
    return Playback(Ramp(a, b, 100, easing, space=space))


def _keyframes(a, b, space=None, easing="linear"):
    return Playback(Keyframes([(0, a), (100, b, easing)], space))


def _move(a, b, space=None, easing="linear"):
    return Playback(Timed(100, easing).move(a, b, space=space))


MOVERS = [_boolean_tween, _edge_tween, _follower, _ramp, _keyframes, _move]
every_mover = pytest.mark.parametrize("start", MOVERS, ids=lambda mover: mover.__name__[1:])


def swing(t):
    """An easing that is at -0.5, 0.5 and 1.5 after each quarter of its time."""
    return 4 * t - 1.5
