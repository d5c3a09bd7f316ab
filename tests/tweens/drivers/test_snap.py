"""`snap()` shows where a part is going until the next update, and changes nothing else."""

import copy
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pytest

import tweens as tw
from helpers import Source, play
from tweens import BooleanTween, Follower, Frames, Playback, Ramp, Timed, Timeline
from tweens.batch import BooleanTweenBatch, EdgeTweenBatch

RAMP = Ramp(0, 1, 100)
CUED = Timeline({"x": RAMP}, {"cue": 30})

# Each waits 50 ms after its source rises, and then takes 200 ms to go from 0 to 1.
DELAYED = {
    "BooleanTween": lambda get: BooleanTween(get, duration_ms=200, on_delay_ms=50),
    "EdgeTween": lambda get: tw.EdgeTween(
        get, duration_ms=200, hold_ms=50, trigger_value=0, rest_value=1
    ),
    "Follower": lambda get: Follower(get, Timed(200), delay_ms=50),
    "Playback": lambda get: Playback(Ramp(0, 1, 200).delayed(50), get),
    "Animator": lambda get: tw.Animator(get, {0: Ramp(0, 0, 0), 1: Ramp(0, 1, 200).delayed(50)}),
    "BooleanTweenBatch": lambda get: BooleanTweenBatch(
        lambda: np.array([get()]), duration_ms=200, on_delay_ms=50
    ),
    "EdgeTweenBatch": lambda get: EdgeTweenBatch(
        lambda: np.array([get()]), duration_ms=200, hold_ms=50, trigger_value=0, rest_value=1
    ),
}


@pytest.mark.parametrize("wrap", [lambda part: part, lambda part: tw.View(tw.UpdateGroup(part))])
@pytest.mark.parametrize("make", DELAYED.values(), ids=DELAYED)
def test_a_move_shows_its_end_once_its_delay_is_over_and_until_the_next_update(make, wrap):
    source = Source(0)
    part = make(source)
    root = wrap(part)
    source.value = 1
    shown = []
    for _ in range(3):
        root.update(50 / 3)
        root.snap()
        shown.append(part.value)
    assert shown == [0, 0, 1]
    assert (part.is_active, part.ms_until_event()) == (True, pytest.approx(200))
    root.update(50)
    assert part.value == pytest.approx(0.25)


@pytest.mark.parametrize("name", ["Timer", "Metronome", "PhaseMachine", "Script"])
def test_what_keeps_time_has_no_snap(name):
    assert not hasattr(getattr(tw, name), "snap")


def test_a_snap_reads_no_edge():
    source = Source(False)
    door = BooleanTween(source, duration_ms=100)
    source.value = True
    door.snap()
    assert (door.value, source.calls) == (0, 1)


def test_a_playback_counts_no_cue_early_and_keeps_its_progress():
    playback = play(Playback(CUED.repeated(3)), 15)
    playback.snap()
    assert (playback.value, playback.cue_count("cue"), playback.progress) == ({"x": 1}, 0, 0.05)


def test_a_loop_shows_its_start_while_its_cues_go_on():
    playback, shown = Playback(CUED.repeated()), set()
    for _ in range(50):
        playback.update(15)
        playback.snap()
        shown.add(playback.value["x"])
    assert (shown, playback.cue_count("cue")) == ({0}, 8)


def test_an_endless_timeline_shows_each_track_at_its_end_or_the_start_of_its_loop():
    playback = play(Playback(Timeline({"x": Ramp(0, 1, 250), "bob": RAMP.repeated()})), 16)
    playback.snap()
    assert playback.value == {"x": 1, "bob": 0}


def test_a_playback_that_runs_backwards_shows_its_start_and_a_paused_one_stays():
    backwards, paused = play(Playback(RAMP), 50), play(Playback(RAMP), 50)
    backwards.time_scale = -1
    paused.paused = True
    backwards.snap()
    paused.snap()
    assert (backwards.value, paused.value) == (0, 0.5)


def test_a_blend_is_movement_too():
    playback = play(Playback(RAMP, blend_ms=500), 100)
    playback.play(Ramp(5, 5, 0))
    play(playback, 100).snap()
    assert (playback.value, playback.is_active) == (5, True)


def spawned(motion):
    transients = tw.Transients()
    transients.spawn("item", motion)
    return transients


def value_of(part):
    return part.entries[0].value if isinstance(part, tw.Transients) else part.value


def snapped_values(part, count=4):
    """What the part shows after 50 ms, and then after every 100 more."""
    ticker, shown = tw.Ticker(view=tw.View(part)), []
    ticker.reduced_motion = True
    for delta_ms in [50] + [100] * (count - 1):
        ticker.step(delta_ms)
        shown.append(value_of(part))
    return shown


PLAYERS = {
    "Playback": Playback,
    "Animator": lambda motion: tw.Animator(lambda: "only", {"only": motion}),
    "Transients": spawned,
}
COUNT = Frames("321!", 100)
SLIDE = Ramp(0, 8, 400)
BOTH = Timeline({"word": COUNT, "x": SLIDE})
HALF = Timeline({"word": Frames("ab", 100), "x": Ramp(0, 8, 200)})


def words(letters, x):
    return [{"word": letter, "x": x} for letter in letters]


def label(tracks):
    return f"{tracks['word']}{tracks['x']:g}"


MOTIONS = {
    "ramp": (SLIDE, [8] * 4),
    "keyframes": (tw.Keyframes([(0, 0), (200, 9), (200, 1), (400, 5)]), [5] * 4),
    "shake": (tw.Shake((9, 9), 400), [(0, 0)] * 4),
    "decay": (fling := tw.Decay(0, 100, half_life_ms=200), [fling.end] * 4),
    "path": (tw.MotionPath([(0, 0), (3, 4)], 400), [(3, 4)] * 4),
    "spring": (tw.Spring(stiffness=20, damping=9).move(0, 5), [5] * 4),
    "function": (tw.Motion.from_function(lambda ms: ms, 400), [400] * 4),
    "mapped number": (SLIDE.map("{:g} px".format), ["8 px"] * 4),
    "words": (COUNT, list("321!")),
    "numbered frames": (Frames([4, 5, 6, 7], 100), [4, 5, 6, 7]),
    "pingpong": (Frames("abc", 100).pingpong(2), list("abcb")),
    "delayed frames": (COUNT.delayed(100), list("3321")),
    "joined frames": (Frames("ab", 100).then(Frames("cd", 100)), list("abcd")),
    "mapped frames": (COUNT.map("<{}>".format), ["<3>", "<2>", "<1>", "<!>"]),
    "timeline": (BOTH, words("321!", 8)),
    "reversed timeline": (BOTH.reversed(), words("!123", 0)),
    "repeated timeline": (HALF.repeated(2), words("abab", 8)),
    "yoyo timeline": (HALF.repeated(2, yoyo=True), words("abba", 0)),
    "joined timelines": (HALF.then(Timeline({"x": Ramp(8, 3, 200)})), words("abbb", 3)),
    "stagger": (tw.stagger([COUNT, SLIDE], 100), [(letter, 8) for letter in "321!"]),
}
# Frames and movement, in one field.
MIXED = {
    "frames, then a ramp": (Frames([1, 2], 100).then(Ramp(2, 8, 200)), [1, 2, 8, 8]),
    "a ramp, then frames": (Ramp(0, 8, 200).then(Frames([1, 2], 100)), [8, 8, 1, 2]),
    "mapped": (BOTH.map(label), ["38", "28", "18", "!8"]),
    "mapped, reversed": (BOTH.map(label).reversed(), ["!0", "10", "20", "30"]),
    "mapped, delayed": (BOTH.map(label).delayed(100), ["30", "38", "28", "18"]),
    "mapped yoyo": (HALF.map(label).repeated(2, yoyo=True), ["a0", "b0", "b0", "a0"]),
    "mapped yoyo of three": (HALF.map(label).repeated(3, yoyo=True), ["a8", "b8", "b8", "a8"]),
}
ENDLESS = {
    "pulse": (Ramp(1, 2, 130).repeated(yoyo=True), [1] * 4),
    "intro and pulse": (SLIDE.then(Ramp(8, 9, 130).repeated()), [8] * 4),
    "walk": (Frames("ab", 100).repeated(), list("abab")),
    "walk and bob": (HALF.repeated(), words("abab", 0)),
}


@pytest.mark.parametrize("make", PLAYERS.values(), ids=PLAYERS)
@pytest.mark.parametrize(("motion", "shown"), MOTIONS.values(), ids=MOTIONS)
def test_movement_lands_and_frames_play_on_whichever_part_plays_them(make, motion, shown):
    assert snapped_values(make(motion)) == shown


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize(("motion", "shown"), MIXED.values(), ids=MIXED)
def test_movement_lands_where_it_shares_a_field_with_frames(player, motion, shown):
    assert snapped_values(PLAYERS[player](motion)) == shown


@pytest.mark.parametrize("player", ["Playback", "Animator"])
@pytest.mark.parametrize(("motion", "shown"), ENDLESS.values(), ids=ENDLESS)
def test_a_loop_of_numbers_is_still_and_a_loop_of_frames_plays(player, motion, shown):
    assert snapped_values(PLAYERS[player](motion)) == shown


def test_frames_play_on_backwards():
    playback = Playback(BOTH)
    playback.time_scale = -1
    assert snapped_values(playback.play()) == words("!123", 0)


def test_an_animator_blends_its_fades_but_not_its_movement():
    state = Source("a")
    clips = {
        name: Timeline({"word": Frames(name, 9), "x": Ramp(x, x, 9), "alpha": Ramp(x, x, 9)})
        for name, x in (("a", 0), ("b", 1))
    }
    animator = tw.Animator(state, clips)
    state.value = "b"
    play(animator, 25).snap()
    assert animator.value == {"word": "b", "x": 1, "alpha": 0.25}
    assert play(animator, 25).value == {"word": "b", "x": 0.5, "alpha": 0.5}


@dataclass
class Pose:
    x: float
    opacity: float


class Place(NamedTuple):
    x: float
    alpha: float


@pytest.mark.parametrize(
    ("start", "end", "space", "shown"),
    [
        ({"x": 0, "alpha": 0}, {"x": 8, "alpha": 1}, None, {"x": 8, "alpha": 0.5}),
        (Pose(0, 0), Pose(8, 1), None, Pose(8, 0.5)),
        (Place(0, 0), Place(8, 1), None, Place(8, 0.5)),
        ({"x": 0, "tint": "#000"}, {"x": 8, "tint": "#fff"}, None, {"x": 8, "tint": "#636363"}),
        (
            {"at": (0, 0, 0), "tint": (0, 0, 0)},
            {"at": (8, 8, 8), "tint": (255, 255, 255)},
            {"tint": tw.RGB255},
            {"at": (8, 8, 8), "tint": (99, 99, 99)},
        ),
        ([Pose(0, 0), Pose(0, 1)], [Pose(8, 1), Pose(4, 0)], None, [Pose(8, 0.5), Pose(4, 0.5)]),
        ("#000", "#fff", None, "#636363"),
        ((0, 0), (8, 4), None, (8, 4)),
    ],
)
def test_the_colours_and_the_opacity_of_a_pose_play_on(start, end, space, shown):
    is_on = Source(False)
    parts = [
        BooleanTween(is_on, off_value=start, on_value=end, duration_ms=100, space=space),
        Follower(lambda: end, Timed(100), initial=start, space=space),
        tw.EdgeTween(is_on, trigger_value=start, rest_value=end, duration_ms=100, space=space),
        *(make(Ramp(start, end, 100, space=space)) for make in PLAYERS.values()),
    ]
    is_on.value = True
    for part in parts:
        play(part, 50).snap()
    assert [value_of(part) for part in parts] == [shown] * len(parts)


def test_the_fading_tracks_of_a_timeline_play_on():
    tracks = {"y": Ramp(0, 8, 100), "alpha": Ramp(1, 0, 100), "tint": Ramp("#000", "#fff", 100)}
    playback = play(Playback(Timeline(tracks)), 50)
    playback.snap()
    assert playback.value == {"y": 8, "alpha": 0.5, "tint": "#636363"}


def test_a_follower_of_an_earlier_part_does_not_glide_and_is_not_misled():
    hero = Playback(Ramp(0, 100, 1000))
    camera = Follower(lambda: hero.value, tw.Smooth(100))
    scene = tw.UpdateGroup(hero, camera)
    plain = copy.deepcopy(scene)
    for _ in range(5):
        play(scene, 16).snap()
        assert (hero.value, camera.value) == (100, 100)
    assert repr(play(scene, 16)) == repr(play(plain, *[16] * 6))


def test_an_earlier_sibling_never_reads_a_snapped_value():
    hero = Playback(Ramp(0, 100, 1000))
    is_there = BooleanTween(lambda: hero.value == 100, duration_ms=0)
    scene = tw.View(is_there, tw.View(hero))
    play(scene, 16).snap()
    scene.update(16)
    assert is_there.value == 0


def test_a_presence_shows_each_entry_at_its_end():
    items = Source(["old"])
    presence = tw.Presence(items, enter_ms=100, exit_ms=100)
    items.value = ["new"]
    play(presence, 25).snap()
    assert [(entry.item, entry.value) for entry in presence.entries] == [("old", 0), ("new", 1)]
    assert [entry.value for entry in play(presence, 25).entries] == [0.5, 0.5]
