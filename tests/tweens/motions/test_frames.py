import numpy as np
import pytest

from helpers import play
from tweens import Frames, Playback, Ramp, Timeline

ABC = Frames("abc", [10, 20, 30], cues={"on_b": [1], "ends": [0, 2]})


def story(motion, until_ms, read=lambda value: value):
    """Each frame and cue, with the millisecond at which it came."""
    playback, told, last = Playback(motion), [], (None, 0)
    for ms in range(until_ms):
        playback.update(min(ms, 1))
        now = read(playback.value), playback.cue_count("on_b")
        if now != last:
            told.append(f"{now[0]}{ms}{'!' * (now[1] - last[1])}")
        last = now
    return " ".join(told)


def test_frames_show_in_turn_and_a_cue_comes_as_its_frame_appears():
    assert story(ABC, 100) == "a0 b10! c30"
    assert story(ABC.repeated(), 100) == "a0 b10! c30 a60 b70! c90"


@pytest.mark.parametrize(
    ("motion", "read"),
    [
        (ABC.reversed(), str),
        (ABC.map(str).reversed(), str),
        (ABC.repeated(1).reversed(), str),
        (Timeline({"f": ABC, "x": Ramp(0, 1, 60)}).reversed(), lambda tracks: tracks["f"]),
        (ABC.reversed().map(str).reversed().map(str).reversed(), str),
    ],
)
def test_reversed_through_any_combinator_it_is_the_same_frames_in_the_opposite_order(motion, read):
    assert story(motion, 100, read) == "c0 b30! a50"


@pytest.mark.parametrize(
    ("count", "told"),
    [
        (1, "a0 b10! c30"),
        (2, "a0 b10! c30 b60! a80"),
        (3, "a0 b10! c30 b60! a80 b90! c110"),
        (None, "a0 b10! c30 b60! a80 b90! c110 b140! a160 b170! c190"),
    ],
)
def test_a_turning_frame_shows_once(count, told):
    assert story(ABC.pingpong(count), 200) == told


def test_a_lone_frame_shows_once_in_each_leg_and_a_pair_alternates():
    assert Frames(["a"], 10).pingpong(3).duration_ms == 30
    pair = Frames([0, 1], 10).pingpong(4)
    assert ([pair.at(ms) for ms in range(0, 50, 10)], pair.duration_ms) == ([0, 1, 0, 1, 0], 50)


def test_values_are_never_copied_and_may_be_of_any_kinds():
    values = [np.zeros((2, 2)), np.zeros((3, 3)), None, [1], object()]
    frames = Frames(values, 10).then(Frames(["name"], 10))
    assert all(frames.at(10 * n) is value for n, value in enumerate(values))


def test_a_long_frame_loses_no_cue():
    assert play(Playback(ABC.pingpong()), 80 * 1000 - 1).cue_count("ends") == 2000


@pytest.mark.parametrize(
    ("build", "error", "text"),
    [
        (lambda: Frames([], 10), ValueError, "empty"),
        (lambda: Frames(3, 10), TypeError, "values"),
        (lambda: Frames([1, 2], [10]), ValueError, "1 times for 2 frames"),
        (lambda: Frames([1, 2], [10, 0]), ValueError, r"frame_ms\[1\]"),
        (lambda: Frames([1, 2], "10"), TypeError, "frame_ms"),
        (lambda: Frames([1, 2], 10, cues={"step": [2]}), ValueError, "'step'.*0 to 1"),
        (lambda: Frames([1, 2], 10, cues={"step": [0.5]}), TypeError, "'step'"),
        (lambda: ABC.pingpong(0), ValueError, "count"),
    ],
)
def test_misuse_is_refused(build, error, text):
    with pytest.raises(error, match=text):
        build()
