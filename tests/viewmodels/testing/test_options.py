"""The options for classes that were not written with the kit in mind, and what a check says."""

import random
import re

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st

from viewmodels.testing import check_view_model, replay

from .subjects import faulty_games
from .subjects import sound_games as games
from .subjects.faulty_games import BAR, FIRE, HOVER, TICK
from .subjects.verdicts import HP, game

FEW = settings(max_examples=10)


def failure(factory, **options):
    with pytest.raises(AssertionError) as caught:
        check_view_model(factory, **options, settings=FEW)
    return str(caught.value)


@pytest.mark.parametrize(
    ("factory", "options", "error", "text"),
    [
        (games.HealthBar, {"time_unit": "sec"}, ValueError, "time_unit cannot be 'sec'"),
        (games.HealthBar, {"attributes": {"tagret": st.none()}}, ValueError, "mean 'target'"),
        (games.Camera, {"attributes": {"player.z": st.none()}}, ValueError, "unknown attribute"),
        (games.Cooldown, {"attributes": {"is_ready": st.none()}}, ValueError, "read-only"),
        (games.Cooldown, {"attributes": {"fire": st.none()}}, ValueError, "pass it in actions"),
        (games.HealthBar, {**BAR, "inputs": {"target": st.none()}}, ValueError, "in both"),
        (games.HealthBar, {"inputs": HP}, TypeError, "attributes= or update="),
        (games.TimedBar, {}, TypeError, "update=lambda"),
        (games.Paddle, {}, TypeError, r"update\(events, keys, dt\).*update=lambda"),
        (games.Paddle, {"update": lambda paddle, dt: None}, TypeError, r"\(subject, dt, inputs\)"),
        (games.HealthBar, {"observe": {"width": 2}}, TypeError, "must be a function"),
        (games.HealthBar, {"observe": {"f": lambda bar: bar.update}}, ValueError, "plain data"),
        (games.HealthBar, {"bounds": {"_shown": (0, 1)}}, ValueError, r"observe=.*\._shown"),
        (games.HealthBar, {"max_delta_ms": 0}, ValueError, "max_delta_ms must be positive"),
        (games.HealthBar, {**BAR, "max_delta_ms": 0.05}, ValueError, "pass milliseconds"),
        (games.HealthBar, {**BAR, "moving": ["traget"]}, ValueError, "mean 'target'"),
        (games.HealthBar, {**BAR, "no_jumps": ["widht"]}, ValueError, "mean 'width'"),
        (games.Cooldown, {**FIRE, "no_jumps": ["is_ready"]}, ValueError, "never held a number"),
        (games.Hand, {**HOVER, "moving": ["hovered"]}, ValueError, "no two numbers"),
        (games.Hand, {**HOVER, "continuous": ["cards.two.y"]}, ValueError, "'cards.ace.y'"),
    ],
)
def test_misuse_gets_a_clear_error(factory, options, error, text):
    with pytest.raises(error, match=text):
        check_view_model(factory, **options, settings=FEW)


def test_a_misspelt_field_is_refused_before_any_run_is_played_twice():
    made = []

    def make():
        made.append(games.HealthBar())
        return made[-1]

    with pytest.raises(ValueError, match="mean 'width'"):
        check_view_model(make, **BAR, no_jumps=["widht"])
    assert len(made) < 110


def test_the_report_says_what_was_watched_and_checked():
    report = check_view_model(
        games.Hand, **HOVER, no_jumps=["cards.y"], skip=["isolated"], settings=FEW
    )
    assert report.fields == ("hovered", "cards.points", "cards.y", "cards.life")
    assert "no_jumps" in report.laws
    assert not {"isolated", "bounds", "tracks"} & set(report.laws)
    assert re.match(r"Passed 10 runs, .* seconds .*\nFields: hovered, .*\nLaws: no_", str(report))


def test_update_gets_the_unit_and_never_more_than_the_longest_delta():
    deltas = []

    def update(bar, dt, inputs):
        deltas.append(dt)
        bar.tick(inputs["hp"], dt)

    options = game(inputs=HP, update=update, moving=["hp"], no_jumps=["shown"])
    check_view_model(games.TimedBar, **options, max_delta_ms=30, settings=FEW)
    assert 0.029 < max(deltas) <= 0.03


def test_a_key_in_a_name_picks_one_item():
    text = failure(games.Hand, **HOVER, bounds={"cards.points": (1, 1)})
    assert text.startswith("bounds: cards.king.points is 13")
    check_view_model(games.Hand, **HOVER, bounds={"cards.ace.points": (1, 1)}, settings=FEW)


def test_a_frame_rate_fault_is_given_at_two_frame_rates():
    text = failure(faulty_games.LerpsByTheDelta, **BAR, max_delta_ms=50)
    figures = re.search(r"is (\S+) at 30 fps, but (\S+) at 144 fps, after (\d+) ms", text)
    slow, fast, ms = map(float, figures.groups())
    target = int(re.search(r"'target': (\d+)", text)[1])
    for width, fps in ((slow, 30), (fast, 144)):
        left = (1 - 6 / fps) ** round(ms / 1000 * fps)
        assert width == pytest.approx(2 * (target + (100 - target) * left), rel=0.001, abs=0.02)
    assert "fps" not in failure(faulty_games.CapsTooLow, **BAR)


def test_a_failure_lists_the_other_fields_that_break_the_law():
    text = failure(games.TimedBar, **TICK, settles_within_ms=100)
    assert text.startswith("settles: shown ")
    assert "\nIt is also broken by elapsed, is_moving.\n" in text


def test_a_replay_spells_out_lambdas_with_the_local_variables_that_they_hold():
    text = failure(lambda: faulty_games.LerpsInPrivate(50), **BAR)
    assert "        lambda: faulty_games.LerpsInPrivate(50),\n" in text
    assert "        observe={'width': lambda bar: bar._shown * 2},\n" in text
    full = 50
    text = failure(lambda: faulty_games.LerpsInPrivate(full), **BAR)
    assert "lambda *, full=50: faulty_games.LerpsInPrivate(full)," in text


@pytest.mark.parametrize("attributes", [{"target": 100}, ["target"]])
def test_replay_takes_the_same_options(attributes):
    options = game(**games.WIDTH, attributes=attributes, moving=["target"], no_jumps=["width"])
    steps = [("set", "target", 0), ("update", 400)]
    replay(games.HealthBar, **options, steps=steps, settles_within_ms=667, max_delta_ms=20)
    with pytest.raises(AssertionError, match=r"\Asettles: width is 19\.99"):
        replay(games.HealthBar, **options, steps=steps, settles_within_ms=600)


def test_replay_refuses_an_unknown_attribute():
    with pytest.raises(ValueError, match="mean 'target'"):
        replay(games.HealthBar, attributes={"tagret": 1}, steps=[])
    with pytest.raises(ValueError, match="unknown input or attribute"):
        replay(games.HealthBar, attributes=["target"], steps=[("set", "tagret", 1)])


@pytest.mark.parametrize(("gap", "is_jump"), [(1.9, False), (2.1, True)])
def test_a_jump_is_over_two_percent_of_the_range_in_all_runs(gap, is_jump):
    class Lands(games.HealthBar):
        def update(self, dt):
            super().update(dt)
            if abs(self._shown - self.target) < gap and self._shown != self.target:
                self._shown = self.target

    options = {**BAR, "no_jumps": ["width"], "skip": ["frame_rate_independent"]}
    if is_jump:
        assert failure(Lands, **options).startswith("no_jumps: width ")
    else:
        assert "no_jumps" in check_view_model(Lands, **options, settings=FEW).laws


def test_chance_that_seeding_does_not_reach_is_named_as_the_cause():
    class OwnGenerator(games.Cooldown):
        def __init__(self):
            self.luck = random.Random().random()

    assert "Seed any generator of its own" in failure(OwnGenerator, **FIRE, skip=["deterministic"])
    assert "Seed any" not in failure(faulty_games.DrawsItsOvershoot, **FIRE, skip=["deterministic"])


def test_rounding_at_a_peak_between_reads_is_no_failure():
    class Drifts(games.ExactSpring):
        def update(self, dt):
            super().update(dt)
            self.velocity += 1000 * dt * dt

    far = game(attributes={"target": 36126095997}, steps=[("update", 1955)])
    replay(games.ExactSpring, **far)
    with pytest.raises(AssertionError, match=r"\Aframe_rate_independent"):
        replay(Drifts, **far)


def test_an_array_is_rounded_at_two_frame_rates():
    class Falls(games.Cooldown):
        y = np.ones(2)

        def update(self, dt):
            self.y = self.y * (1 - min(dt, 1))

    row = r"\(0\.\d{1,6}, 0\.\d{1,6}\)"
    assert re.search(f"y is {row} at 30 fps, but {row} at 144", failure(Falls, **game()))


def test_a_follower_that_stalls_at_144_fps_is_given_one_value_there():
    class Stalls(games.TimedBar):
        def tick(self, hp, dt):
            if hp != self.goal:
                self.start, self.goal, self.elapsed = self.shown, hp, 0
            self.elapsed = min(0.2, self.elapsed + dt)
            share = max(0, self.elapsed - 0.01) / 0.19
            self.shown = self.start + (self.goal - self.start) * share

    options = TICK | {"inputs": {"hp": 100.0}, "moving": ["hp"], "steps": [("set", "hp", 0.5)]}
    with pytest.raises(AssertionError, match=r"shown is \S+ at 30 fps, but 100 at 144 fps"):
        replay(Stalls, **options, law="tracks")


def test_no_update_of_0_is_given_once_zero_delta_is_skipped():
    deltas = []

    def update(bar, dt, inputs):
        deltas.append(dt)
        bar.tick(inputs["hp"], dt)

    laws = {"moving": ["hp"], "no_jumps": ["shown"], "continuous": ["shown"]}
    options = game(inputs=HP, update=update, settles_within_ms=700, **laws)
    check_view_model(games.TimedBar, **options, skip=["zero_delta"], settings=FEW)
    assert min(deltas) > 0
    jumps = failure(faulty_games.HealsAtOnce, **BAR, continuous=["width"], skip=["zero_delta"])
    assert jumps.startswith("continuous: width ")


def test_the_report_says_which_jumps_were_not_checked():
    def unchecked(factory, **options):
        return check_view_model(factory, **options, settings=settings(max_examples=1)).unchecked

    at_events, between = "jumps at an event (continuous=)", "jumps between events (no_jumps=)"
    assert unchecked(games.HealthBar, **BAR) == (at_events, between)
    assert unchecked(games.HealthBar, **BAR, no_jumps=["width"]) == (at_events,)
    assert unchecked(games.HealthBar, **BAR, no_jumps=["width"], continuous=["width"]) == ()
    assert unchecked(games.Walker, **game()) == (between,)


def test_the_report_says_that_what_update_returns_was_not_checked_until_it_is_stored():
    class Spinner(games.Walker):
        def update(self, dt):
            super().update(dt)
            return self.timer + dt / 2

    def update(spinner, dt, inputs):
        spinner.result = spinner.update(dt)

    report = check_view_model(Spinner, **game(), settings=FEW)
    assert "what update returns (have update= store it" in " ".join(str(report).split())
    assert failure(Spinner, **game(update=update)).startswith("frame_rate_independent: result ")
