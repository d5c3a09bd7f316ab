"""A ready-made view model is active as soon as its source has changed."""

import pytest

import viewmodels as vm
from helpers import Box, Source, play

drag = vm.create_drag_view_model

# How to make each from a source, what that gives at first, and what it gives next.
CHANGES = {
    "damage flash": (vm.create_damage_flash_view_model, 9, 5),
    "health lost": (vm.create_health_bar_view_model, 1.0, 0.5),
    "health gained": (vm.create_health_bar_view_model, 0.5, 1.0),
    "match flag": (vm.create_match_effects_view_model, False, True),
    "match count": (vm.create_match_effects_view_model, 1, 2),
    "score": (vm.create_score_counter_view_model, 0, 10),
    "shake": (vm.create_screen_shake_view_model, 0, 1),
    "icon": (vm.create_status_icon_view_model, False, True),
    "text": (vm.create_typewriter_view_model, "Hi", "Bye"),
    "page": (lambda get: vm.create_typewriter_view_model(lambda: "Hi", get_key=get), 0, 1),
    "press": (drag, None, 5),
    "held pointer": (drag, 5, 6),
    "release": (drag, 5, None),
    "bounds": (lambda get: drag(lambda: None, bounds=get), (0, 9), (5, 9)),
    "snap points": (lambda get: drag(lambda: None, snap_points=get), [0], [5]),
    "gap": (lambda get: drag(lambda: None, initial=4, snap_every=get), 4, 5),
}

each_change = pytest.mark.parametrize(("create", "first", "second"), CHANGES.values(), ids=CHANGES)


@each_change
def test_it_is_active_before_any_update_and_asking_changes_nothing(create, first, second):
    source = Source(first)
    asked, unasked = play(create(source), 5000), play(create(source), 5000)
    owner = Box(asked)
    assert (asked.is_active, owner.is_active) == (False, False)
    source.value = second
    assert (asked.is_active, owner.is_active) == (True, True)
    source.value = first
    assert not asked.is_active
    source.value = second
    assert repr(play(asked, 30)) == repr(play(unasked, 30))
    assert not play(asked, 5000).is_active


@each_change
def test_repr_calls_no_source(create, first, second):
    source = Source(first)
    subject = play(create(source), 5000)
    shown, source.value, calls = repr(subject), second, source.calls
    assert (repr(subject), source.calls) == (shown, calls)


@each_change
def test_a_source_may_ask_whether_it_is_active(create, first, second):
    value, made, answers = first, [], []

    def get():
        answers.extend(subject.is_active for subject in made)
        return value

    made.append(create(get))
    value = second
    assert made[0].is_active
    assert not play(made[0], 5000).is_active


def test_a_match_shows_no_dust_before_the_update_that_sees_it():
    source = Source(0)
    effects = vm.create_match_effects_view_model(source)
    source.value = 1
    assert not effects.dust_spawned
