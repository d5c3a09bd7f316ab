"""What a failure says and shows, on runs that are chosen to bring out one fault each."""

import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tweens import Timer
from viewmodels import Model, ViewModel
from viewmodels.plot import _compare
from viewmodels.testing import _check, check_view_model, replay
from viewmodels.testing._diagnosis.message import explained

from .subjects import faulty, faulty_games, scenes, twins
from .subjects.sound_games import WIDTH
from .subjects.verdicts import FLAG, SHOW, SPAWN, game

FEW = settings(max_examples=3)

SHOWN = [("call", "show"), ("update", 700)]
TWICE = [*SHOWN, ("call", "show"), ("update", 200), ("update", 900)]
FIRED = game(steps=[("call", "fire"), ("update", 700)])
HIT = game(attributes={"target": 0}, steps=[("update", 100)])


def failure(factory, **options):
    with pytest.raises(AssertionError) as caught:
        replay(factory, **options)
    return str(caught.value)


class Bar:
    target = shown = 100

    def update(self, dt):
        self.shown += (self.target - self.shown) * min(1, 5 * dt)


def test_the_first_line_describes_the_replay_and_the_second_the_frame_rates():
    first, second, *_ = failure(Bar, **HIT).splitlines()
    # 100 * (1 - 0.5) in one step, and 100 * (1 - 0.185) * (1 - 0.315) in two.
    assert first == (
        "frame_rate_independent: shown is 50.0, but 55.8275 with each update cut in two "
        "(after step 1)."
    )
    assert second.startswith("Played frame by frame from the last event, shown is 40.1")
    assert second.endswith(" at 144 fps, after 167 ms.")


def test_a_timer_may_keep_the_lead_that_its_overshoot_gave_it():
    replay(twins.Boost, **game(steps=TWICE))
    assert "angle is" in failure(twins.BoostThatDrawsItsAge, **game(steps=TWICE))


def test_a_field_that_holds_the_last_delta_is_not_compared():
    options = twins.THROUGH_THE_GAME | {"attributes": {"target": 90}, "steps": [("update", 100)]}
    replay(twins.Slider, **options)
    text = failure(twins.RoughSlider, **options)
    assert text.startswith("frame_rate_independent: x ")
    assert "game.dt" not in text


def test_a_spring_that_blows_up_in_long_updates_depends_on_the_frame_rate():
    options = game(attributes={"target": 90}, steps=[("update", 100), *[("update", 2000)] * 20])
    assert failure(twins.SingleEulerSpring, **options, law="finite").startswith("finite: ")
    assert failure(twins.SingleEulerSpring, **options).startswith("frame_rate_independent: ")


def test_a_killed_sprite_is_not_compared():
    replay(twins.Puff, **game(steps=[("update", 700)]))
    replay(twins.Chimney, **game(steps=SHOWN))
    assert "image.alpha is" in failure(twins.PuffThatLingers, **game(steps=[("update", 700)]))


def test_a_sprite_that_is_killed_late_is_said_to_be_alive_in_one_run_only():
    text = failure(twins.PuffThatDiesLate, **game(steps=[("update", 700)]))
    assert text.startswith("frame_rate_independent: alive() is True, but False with each update")
    assert "so the sprite is alive in one run only" in text
    assert "skip={'frame_rate_independent': ['alive()']}" in text


def test_a_subclass_of_tuple_keeps_its_class_when_rounding_is_ruled_out():
    assert failure(twins.RoughMarker, **HIT | {"attributes": {"target": 90}}).startswith("frame_")
    replay(twins.Marker, **game(attributes={"target": 90}, steps=[("update", 3000)] * 4))


def test_a_model_must_not_move_while_it_is_not_active():
    steps = [("update", 400), ("update", 50)]
    text = failure(twins.BeaconThatPulsesAtRest, steps=steps)
    assert text.startswith("rests: glow goes from ")
    assert "in step 2, though is_active was False" in text
    replay(twins.Beacon, steps=steps, law="rests")


def test_a_model_that_the_subject_holds_must_rest_too():
    steps = [("update", 400), ("update", 50)]
    for game_with_a_glow in scenes.game_with_a_glow_at_rest, scenes.busy_game_with_a_glow_at_rest:
        text = failure(game_with_a_glow, steps=steps)
        assert text.startswith("rests: view.glow goes from ")
        assert "in step 2, though view.is_active was False" in text
    replay(scenes.game_with_a_view_of_its_fuse, steps=steps, law="rests")


def test_rests_is_only_for_a_model_that_is_driven_by_its_own_update():
    def update(beacon, delta_ms, inputs):
        beacon.update(delta_ms)

    report = check_view_model(twins.BeaconThatPulsesAtRest, **SHOW, update=update, settings=FEW)
    assert "rests" not in report.laws
    with pytest.raises(ValueError, match="needs a Model or a ViewModel"):
        replay(Bar, steps=[], law="rests")


def test_a_driver_that_nothing_updates_is_named():
    with pytest.warns(UserWarning, match=r"\A_glow should move.*add_part"):
        check_view_model(twins.DoorThatForgetsAPart, **FLAG, settings=FEW)


def test_a_scene_is_not_told_to_make_its_model_a_part():
    class Scene(ViewModel):
        def __init__(self):
            super().__init__()
            self.fade, self._rules = self.add_part(Timer(300)), Model()
            self._rules.shift = self._rules.add_part(Timer(400))

    with pytest.warns(UserWarning, match=r"\A_rules should move.*Ticker\(model, view") as caught:
        check_view_model(Scene, settings=FEW)
    assert "add_part" not in str(caught[0].message)


@pytest.fixture
def notebook(monkeypatch):
    """It notes what is displayed, and the traces from which each chart was drawn."""
    seen = SimpleNamespace(outputs=[], charts=[])
    shell = SimpleNamespace(kernel=None)
    ipython = SimpleNamespace(get_ipython=lambda: shell, version_info=(9, 0))
    display = SimpleNamespace(display=lambda output, raw: seen.outputs.append(output))
    monkeypatch.setitem(sys.modules, "IPython", ipython)
    monkeypatch.setitem(sys.modules, "IPython.display", display)
    draw = _compare.comparison_png

    def note_and_draw(traces):
        seen.charts.append(traces)
        return draw(traces)

    monkeypatch.setattr(_compare, "comparison_png", note_and_draw)
    return seen


def test_a_notebook_shows_the_field_at_two_frame_rates(notebook):
    failure(Bar, **HIT)
    (output,), (chart,) = notebook.outputs, notebook.charts
    assert output["image/png"].startswith(b"\x89PNG")
    assert chart["30 fps"].at(500)["shown"] == pytest.approx(100 * (1 - 5 / 30) ** 15)
    assert chart["144 fps"].at(500)["shown"] == pytest.approx(100 * (1 - 5 / 144) ** 72)


def test_a_fault_that_no_frame_shows_is_charted_with_its_whole_updates(notebook):
    failure(faulty_games.CapsTooLow, **HIT, **WIDTH)
    (chart,) = notebook.charts
    assert chart["whole updates"].at(100)["width"] == pytest.approx(185)
    assert chart["144 fps"].at(100)["width"] == pytest.approx(170)


def test_nothing_is_shown_outside_a_notebook(notebook):
    del sys.modules["IPython"].get_ipython().kernel
    failure(Bar, **HIT)
    assert notebook.outputs == []


def test_the_verdict_stands_if_the_subject_crashes_while_it_is_explained(monkeypatch):
    def crash(*arguments):
        raise RuntimeError("it cannot be made again")

    def explain_a_broken_factory(failure, *others):
        failure.trial.case.factory = crash
        return explained(failure, *others)

    monkeypatch.setattr(_check, "explained", explain_a_broken_factory)
    with pytest.raises(AssertionError, match=r"(?s)\Adeterministic: popups.*skip=.*def test_"):
        check_view_model(faulty.UnseededSparks, **SPAWN, settings=FEW)
