"""`is_active` is true exactly when an update would change the part, and asking changes nothing."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tweens as tw
from helpers import Box, Source, play, sliced
from tweens.batch import BooleanTweenBatch, EdgeTweenBatch


def row(entry):
    return tw.Follower(lambda: entry.item[1] * entry.is_listed, tw.Timed(100), initial=-1)


def rows_of(get):
    """A list whose keys change with some values of the source, and only its data with others."""
    return lambda: [(key, get() + 1) for key in range(1 + get() // 2)]


def first(item):
    return item[0]


def counting_script(get):
    steps = []

    def perform(_):
        steps.append("begun")
        yield 100
        steps.append("ended")

    log = tw.EventLog()
    rises = tw.Edges(get)

    def get_log():
        log.extend(["event"] * rises.poll())
        return log

    script = tw.Script(perform, get_log)
    return script, lambda: (len(steps), script.ms_until_event())


def valued(part):
    return part, lambda: np.asarray(part.value).tolist()


def listed(part):
    return part, lambda: repr(part.entries)


def within(make_owner, part):
    return make_owner(part), lambda: part.value


# Each takes a source of small whole numbers, and gives the part and a function that reads it.
PARTS = {
    "BooleanTween": lambda get: valued(tw.BooleanTween(get, duration_ms=100)),
    "BooleanTween of no length": lambda get: valued(tw.BooleanTween(get, duration_ms=0)),
    **{
        f"EdgeTween on {edge}": lambda get, edge=edge: valued(
            tw.EdgeTween(get, duration_ms=100, edge=edge)
        )
        for edge in ("rise", "fall", "change")
    },
    "Follower": lambda get: valued(tw.Follower(get, tw.Timed(100))),
    "Follower of a list": lambda get: valued(tw.Follower(lambda: [get(), 0], tw.Speed(10))),
    "Playback": lambda get: valued(tw.Playback(tw.Ramp(0, 1, 100), get)),
    "Animator": lambda get: valued(
        tw.Animator(get, {n: tw.Ramp(9, n, 100) for n in range(4)}, blend_ms=0)
    ),
    "BooleanTweenBatch": lambda get: valued(
        BooleanTweenBatch(lambda: np.array([get() > 0, get() > 2]), duration_ms=100)
    ),
    "EdgeTweenBatch": lambda get: valued(
        EdgeTweenBatch(lambda: np.array([get(), get() // 2]), duration_ms=100)
    ),
    "Presence": lambda get: listed(tw.Presence(rows_of(get), key=first, enter_ms=50, exit_ms=100)),
    "Keyed": lambda get: listed(tw.Keyed(rows_of(get), row, key=first)),
    "Script": counting_script,
    **{
        f"in a {owner.__name__}": lambda get, owner=owner: within(
            owner, tw.BooleanTween(get, duration_ms=100)
        )
        for owner in (tw.UpdateGroup, tw.View, Box)
    },
}
each_part = pytest.mark.parametrize("make", PARTS.values(), ids=PARTS)
histories = st.lists(st.tuples(st.integers(0, 3), st.sampled_from([7, 30, 1000])), max_size=8)


@each_part
@given(history=histories)
@settings(max_examples=40)
def test_it_is_true_exactly_when_an_update_would_change_the_part(make, history):
    source = Source(0)
    part, read = make(source)
    for index, (source.value, ms) in enumerate(history):
        was_active, before = part.is_active, read()
        part.update(ms + index / 8)  # With equal frames, a restart could show the same value again.
        if read() != before:
            assert was_active
        elif ms < 100:  # In a longer update, an effect may come and go.
            assert not was_active


@each_part
@given(history=histories)
@settings(max_examples=20)
def test_asking_changes_nothing(make, history):
    asked_source, plain_source = Source(0), Source(0)
    (asked, read_asked), (plain, read_plain) = make(asked_source), make(plain_source)
    for value, ms in history:
        # No update sees this value. The script's getter would log it, so that is spared.
        asked_source.value = value if make is counting_script else 3 - value
        assert asked.is_active in (True, False)
        asked_source.value = plain_source.value = value
        asked.update(ms)
        plain.update(ms)
        assert read_asked() == read_plain()


@each_part
def test_repr_and_the_questions_of_the_loop_call_no_source(make):
    source = Source(0)
    part, _ = make(source)
    scene = play(Box(part), 1000)
    scene.part = part
    source.value = KeyError("the source was called")
    assert type(part).__name__ in repr(scene)
    assert scene.ms_until_event() == float("inf")
    assert not scene._tweens_part._is_busy()


def test_asking_a_script_leaves_its_events_in_a_plain_list():
    log, played = [], []
    script = tw.Script(played.append, lambda: log)
    log.append("withdrawn")
    assert (script.is_active, script.is_playing) == (True, True)
    log.clear()
    assert (play(script, 0).is_active, played) == (False, [])


def test_a_toast_that_closes_once_its_fade_is_over_fades_first():
    is_shown, alphas = Source(True), []
    fade = tw.BooleanTween(is_shown, duration_ms=100)
    is_shown.value = False
    while fade.is_active:
        alphas.append(play(fade, 25).value)
    assert alphas == [0.75, 0.5, 0.25, 0]


@pytest.mark.parametrize("frames", [1, 6])
def test_a_react_sees_a_slide_that_is_about_to_start(frames):
    place, number, shown = Source(0), Source(1), Source(1)
    slide = tw.Follower(place, tw.Timed(100))

    def react():
        if not slide.is_active:
            shown.value = number.value

    scene = Box(slide, react=react)
    place.value, number.value = 50, 2
    play(scene, *sliced(99, frames))
    assert shown.value == 1
    scene.update(1)
    assert shown.value == 2


@pytest.mark.parametrize("kind", ["BooleanTween", "Follower", "Animator", "Presence", "Keyed"])
def test_a_source_may_hold_its_value_while_its_own_part_is_active(kind):
    wanted, held, made = Source(0), Source(0), []

    def get_held():
        if made and not made[0].is_active:
            return wanted.value
        return held.value

    part, read = PARTS[kind](get_held)
    made.append(play(part, 1000))
    before, wanted.value = read(), 2
    assert part.is_active
    part.update(10)
    assert read() != before


def test_many_parts_may_all_read_each_other():
    is_wanted, doors = Source(False), []

    def get_is_open():
        return not any(door.is_active for door in doors) and is_wanted()

    doors += [tw.BooleanTween(get_is_open, duration_ms=100) for _ in range(14)]
    is_wanted.calls = 0
    assert not tw.UpdateGroup(*doors).is_active
    assert is_wanted.calls == 14
