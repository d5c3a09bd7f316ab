"""A ticker cuts the frame at its model's events, and runs and draws any tree of parts."""

from types import SimpleNamespace

import pytest

import tweens as tw
from helpers import Box, Source, sliced
from tweens import BooleanTween, Keyed, Phase, PhaseMachine, Ticker, Timer, UpdateGroup, View
from viewmodels import Model, create_match_effects_view_model


def in_a_model(part):
    model = Model()
    model.add_part(part)
    return model


def as_the_users_own(part):
    return SimpleNamespace(update=part.update, ms_until_event=part.ms_until_event)


WRAPS = [lambda part: part, in_a_model, as_the_users_own, UpdateGroup]


@pytest.mark.parametrize("wrap", WRAPS)
@pytest.mark.parametrize("frames", [1, 2, 3, 14])
def test_an_effect_that_the_model_starts_gets_only_the_time_that_is_left(wrap, frames):
    fuse = Timer(50)
    blast = BooleanTween(lambda: fuse.is_expired, duration_ms=400)
    ticker = Ticker(wrap(fuse), View(blast))
    for ms in sliced(100, frames):
        ticker.tick(ms)
    assert blast.value == pytest.approx(0.125, abs=1e-12)


@pytest.mark.parametrize("wrap", WRAPS)
@pytest.mark.parametrize("frames", [7, 42])
def test_a_phase_that_is_shorter_than_a_frame_is_seen(wrap, frames):
    phases = {
        "match": Phase(210, "fall"),
        "fall": Phase(83, "cascade"),
        "cascade": Phase(210, "idle"),
        "idle": Phase(),
    }
    board = PhaseMachine(phases, "match")
    effects = create_match_effects_view_model(lambda: board.phase in ("match", "cascade"))
    ticker = Ticker(wrap(board), effects)
    for ms in sliced(700, frames):
        ticker.tick(ms)
    assert effects.dust_bursts == 2


@pytest.mark.parametrize(
    ("fuse_ms", "calls"),
    [
        (500, [(100, False), "refresh"]),
        (30, [(30, False), (70, True), "refresh"]),
        (100, [(100, False), (0, True), "refresh"]),
    ],
)
def test_the_view_gets_each_piece_once_and_sees_the_final_state(fuse_ms, calls):
    fuse, log = Timer(fuse_ms), []
    view = View(
        update=lambda ms: log.append((ms, fuse.is_expired)), refresh=lambda: log.append("refresh")
    )
    Ticker(fuse, view).tick(100)
    assert log == calls


def test_a_model_polls_before_the_frame_is_cut():
    is_lit = Source(False)
    fuse = BooleanTween(is_lit, duration_ms=50)
    blast = BooleanTween(lambda: fuse.value == 1, duration_ms=400)
    is_lit.value = True
    Ticker(fuse, blast).tick(100)
    assert blast.value == 0.125


def test_a_crowd_in_the_model_does_not_cut_the_frame_at_each_event():
    pieces = []
    crowd = UpdateGroup(*(Timer(1 + n) for n in range(50)))
    Ticker(in_a_model(crowd), View(update=pieces.append)).tick(100)
    assert pieces == [20, 20, *[1] * 10, 50]


def test_a_model_with_countless_events_still_gets_its_whole_frame():
    beat = tw.Metronome(1e-3)
    Ticker(beat, View()).tick(100)
    assert beat.count == 100_000


def test_a_part_that_is_twice_in_the_tree_is_refused_at_the_first_tick():
    timer = Timer(100)
    for ticker in (Ticker(view=View(View(timer), View(timer))), Ticker(timer, View(timer))):
        with pytest.raises(ValueError, match=r"Timer.*twice"):
            ticker.tick(16)
    assert timer.elapsed_ms == 0


@pytest.mark.parametrize("wrap", [lambda part: part, View, UpdateGroup, Box])
def test_a_view_beneath_a_keyed_a_group_or_a_view_model_is_refreshed(wrap):
    names, drawn = Source(["a"]), []
    rows = Keyed(names, lambda entry: View(refresh=lambda: drawn.append(entry.key)))
    ticker = Ticker(view=wrap(rows))
    ticker.tick(16)
    names.value = ["b", "a"]
    ticker.tick(16)
    assert drawn == ["a", "b", "a"]


@pytest.mark.parametrize(
    "hold", [UpdateGroup, lambda sprite: Keyed(lambda: ["key"], lambda entry: sprite)]
)
@pytest.mark.parametrize("wrap", [lambda part: part, View, Box])
def test_a_collection_draws_any_member_that_has_refresh(hold, wrap):
    sprite = SimpleNamespace(update=lambda delta_ms: None, refresh=Source())
    Ticker(view=wrap(hold(sprite))).tick(16)
    assert sprite.refresh.calls == 1


def test_a_view_model_leaves_alone_a_refresh_that_may_mean_something_else():
    buff = SimpleNamespace(update=lambda delta_ms: None, refresh=Source())
    Ticker(view=Box(buff)).tick(16)
    assert buff.refresh.calls == 0


def test_reduced_motion_that_is_set_while_paused_shows_at_once():
    move = tw.Playback(tw.Ramp(0, 1, 100))
    ticker = Ticker(view=move)
    ticker.paused = ticker.reduced_motion = True
    ticker.tick(16)
    assert move.value == 1


def test_a_view_that_counts_as_false_is_refreshed():
    class Layer(View):
        def __len__(self):
            return 0

    draw = Source()
    Ticker(view=UpdateGroup(Layer(refresh=draw))).tick(16)
    assert draw.calls == 1


@pytest.mark.parametrize("wrap", [lambda group: group, UpdateGroup, in_a_model])
def test_the_frame_is_cut_by_the_pace_that_the_model_has_now(wrap):
    fuse = Timer(100)
    world, blast = UpdateGroup(fuse), BooleanTween(lambda: fuse.is_expired, duration_ms=100)
    ticker = Ticker(wrap(world), blast)
    ticker.tick(10)
    world.time_scale = 2
    ticker.tick(100)
    assert blast.value == pytest.approx(0.55)
