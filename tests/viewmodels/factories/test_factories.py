import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import viewmodels as vm
from helpers import Source, play, sliced
from tweens import Ticker, View
from viewmodels import record


@given(st.lists(st.floats(0, 2499), max_size=40).map(sorted))
def test_the_banner_lasts_2500_ms_however_time_is_sliced(cuts):
    banner = vm.create_banner_model()
    banner.show()
    play(banner, *(b - a for a, b in zip([0, *cuts], [*cuts, 2499.99], strict=True)))
    assert banner.phase == "closing"
    assert (play(banner, 0.01).phase, banner.is_active) == ("closed", False)


@pytest.mark.parametrize(
    ("ms", "action", "phase", "progress"),
    [
        (75, "show", "opening", 0.25),
        (1300, "show", "open", 0),
        (2350, "show", "opening", 0.75),
        (75, "hide", "closing", 0.75),
        (1300, "hide", "closing", 0),
        (2350, "hide", "closing", 0.25),
        (3000, "hide", "closed", 0),
    ],
)
def test_show_and_hide_never_make_the_banner_jump(ms, action, phase, progress):
    banner = vm.create_banner_model()
    banner.show()
    before = play(banner, ms).openness
    getattr(banner, action)()
    assert (banner.phase, banner.progress, banner.openness) == (phase, progress, before)


def test_match_effects_overlap_on_schedule():
    source = Source()
    effects = vm.create_match_effects_view_model(source)
    assert (effects.is_active, effects.dust_spawned, effects.dust_bursts) == (False, False, 0)
    source.value = True
    trace = record(play(effects, 0), 550, fps=20)
    assert trace["shake_progress"] == (0, 0.25, 0.5, 0.75) + (1,) * 8
    assert trace["popup_progress"] == (0,) * 3 + tuple(n / 8 for n in range(9))
    assert trace["dust_spawned"] == (False,) * 2 + (True,) * 9 + (False,)
    assert trace["dust_bursts"] == (0, 0) + (1,) * 10


@pytest.mark.parametrize("frames", [1, 300])
def test_dust_is_counted_once_per_match_even_across_a_stall(frames):
    source = Source(0)
    effects = vm.create_match_effects_view_model(source)
    for matches, ms in [(1, 5000), (2, 30), (4, 5000)]:
        source.value = matches
        play(effects, *sliced(ms, frames))
    assert effects.dust_bursts == 4
    source.value = 5
    effects.finish()
    assert (effects.dust_bursts, play(effects, 5000).dust_bursts) == (5, 5)


@pytest.mark.parametrize("score", [1, -250, 10**18 + 1])
def test_the_score_rolls_one_way_and_lands_exactly(score):
    source = Source(0)
    counter = vm.create_score_counter_view_model(source)
    source.value = score
    shown = record(counter, 500)["displayed_score"]
    assert {type(number) for number in shown} == {int}
    assert (shown[-1], list(shown)) == (score, sorted(shown, reverse=score < 0))


@pytest.mark.parametrize("frame_ms", [34, 1000 / 30, 1000 / 144])
def test_each_drop_shows_the_full_flash_and_healing_none(frame_ms):
    source = Source(50)
    flash = vm.create_damage_flash_view_model(source)
    alphas = []
    for health in (50, 80, 79, 78.5):
        source.value = health
        flash.update(frame_ms)
        alphas.append(flash.alpha)
    assert (alphas, play(flash, 300).alpha) == ([0, 0, 1, 1], 0)


def test_the_status_icon_pops_past_full_size_and_settles():
    source = Source()
    icon = vm.create_status_icon_view_model(source)
    source.value = True
    trace = record(icon, 300)
    assert max(trace["scale"]) > 1
    assert (max(trace["alpha"]), icon.alpha, icon.scale) == (1, 1, 1)


def test_the_trail_waits_after_the_last_drop_and_healing_does_not_hold_it_up():
    source = Source(1.0)
    bar = vm.create_health_bar_view_model(source)
    for fraction in (0.7, 0.2):
        source.value = fraction
        assert (play(bar, 390).fill, bar.trail) == (source.value, 1)
    for _ in range(30):
        source.value += 0.001
        bar.update(16)
    assert bar.fill <= bar.trail < 0.5
    source.value = 7
    trace = record(bar, 1000)
    assert all(
        fill <= trail <= 1 for fill, trail in zip(trace["fill"], trace["trail"], strict=True)
    )
    assert (bar.fill, bar.is_active) == (1, False)


def test_impacts_add_up_to_a_limit_and_die_away():
    def peak(*counts):
        source = Source(0)
        shake = vm.create_screen_shake_view_model(source)
        for count in counts:
            source.value = count
            shake.update(16)
        offsets = record(shake, 500, fps=240)["offset"]
        assert (shake.offset, shake.is_active) == ((0, 0), False)
        return max(abs(x) for offset in offsets for x in offset)

    assert 3 < peak(1) <= 8
    assert peak(2) == pytest.approx(2 * peak(1))
    assert peak(1, 2, 3) > 2 * peak(1, 1, 1)
    assert peak(3) < peak(500) <= 32


def test_finished_popups_leave():
    popups = vm.create_popups_view_model(duration_ms=100)
    for item in ("+1", "+1", ["unhashable"]):
        popups.spawn(item)
        popups.update(40)
    assert [(popup.item, popup.progress) for popup in popups.popups] == [
        ("+1", 0.8),
        (["unhashable"], 0.4),
    ]
    assert (play(popups, 60).popups, popups.is_active) == ((), False)


@pytest.mark.parametrize(
    ("create", "name"),
    [
        (vm.create_damage_flash_view_model, "get_health"),
        (vm.create_health_bar_view_model, "get_fraction"),
        (vm.create_score_counter_view_model, "get_score"),
        (vm.create_typewriter_view_model, "get_text"),
    ],
)
@pytest.mark.parametrize("bad", [None, math.nan])
def test_a_source_of_the_wrong_kind_is_named(create, name, bad):
    with pytest.raises((TypeError, ValueError), match=name):
        create(lambda: bad)


@pytest.mark.parametrize("fps", [30, 144])
def test_the_trail_catches_up_while_health_regenerates(fps):
    source = Source(1.0)
    bar = vm.create_health_bar_view_model(source)
    for frame in range(round(0.8 * fps + 0.5)):
        source.value = 0.3 + 0.01 * frame / fps
        bar.update(1000 / fps)
    assert bar.trail == bar.fill == pytest.approx(0.308, abs=0.001)


@pytest.mark.parametrize(("score", "shown"), [(7.89, 7.89), (0.1 + 0.2, 0.3), (-0.001, 0.0)])
def test_the_score_keeps_the_decimals_that_are_asked_for(score, shown):
    source = Source(0)
    counter = vm.create_score_counter_view_model(source, decimals=2)
    source.value = score
    rolled = record(counter, 500)["displayed_score"]
    assert repr(rolled[-1]) == repr(shown)
    assert all(number == round(number, 2) for number in rolled)


def test_a_score_too_large_for_a_float_stays_between_its_ends():
    source = Source(10**18 + 1)
    counter = vm.create_score_counter_view_model(source, easing="linear")
    source.value += 100
    rolled = record(counter, 500, fps=10)["displayed_score"]
    assert [number - 10**18 for number in rolled] == [1, 21, 41, 61, 81, 101]


def test_reduced_motion_stills_what_moves_and_keeps_what_is_read():
    count = Source(0)
    shake, score = (
        vm.create_screen_shake_view_model(count),
        vm.create_score_counter_view_model(count),
    )
    text = vm.create_typewriter_view_model(lambda: "Hello" * count.value)
    banner, popups = vm.create_banner_model(), vm.create_popups_view_model()
    effects = vm.create_match_effects_view_model(count)
    ticker = Ticker(view=View(shake, score, text, banner, popups, effects))
    ticker.reduced_motion = True
    count.value = 1
    banner.show()
    popups.spawn("+1")
    for _ in range(7):
        ticker.tick(50)
        assert (shake.offset, score.displayed_score, text.visible_text) == ((0, 0), 1, "Hello")
        assert (effects.shake_progress, banner.openness) == (1, 1)
    assert (banner.phase, len(popups.popups)) == ("open", 1)
    assert (effects.popup_progress, effects.dust_bursts) == (0.5, 1)


@pytest.mark.parametrize("fps", [30, 144])
def test_the_trail_waits_only_once_while_health_drains(fps):
    source = Source(1.0)
    bar, gaps = vm.create_health_bar_view_model(source), []
    for frame in range(2 * fps):
        source.value = 0.3 - 0.01 * frame / fps
        gaps.append(play(bar, 1000 / fps).trail - bar.fill)
    assert gaps[fps // 3] > 0.7
    assert gaps[-1] < 0.003


@pytest.mark.parametrize(("start", "end", "curve"), [(100, 0, "back.out"), (0, 100, "back.in")])
def test_an_overshooting_score_is_never_negative(start, end, curve):
    source = Source(start)
    counter = vm.create_score_counter_view_model(source, easing=curve)
    source.value = end
    assert min(record(counter, 500)["displayed_score"]) == 0


def test_a_shake_of_no_length_shows_nothing():
    source = Source(0)
    shake = vm.create_screen_shake_view_model(source, duration_ms=0)
    source.value = 1
    assert (play(shake, 0).offset, shake.is_active) == ((0, 0), False)


@pytest.mark.parametrize("every_ms", [100, 390, 450])
def test_hits_that_keep_coming_cannot_hold_the_trail_for_ever(every_ms):
    source = Source(1.0)
    bar = vm.create_health_bar_view_model(source)
    for _ in range(12):
        source.value -= 0.05
        bar.update(every_ms)
    assert bar.trail - bar.fill < 0.1
