"""The advice and the waiver of a failure, on runs that are chosen to bring out one fault each."""

import ast
import re

import pytest

from viewmodels.testing import replay
from viewmodels.testing._diagnosis.advice import ADVICE

from .subjects import advised, faulty, faulty_games, scenes, twins
from .subjects.sound_games import WIDTH
from .subjects.verdicts import FAULTY, MENDED_CAUSES, game
from .test_failures import FIRED, HIT, SHOWN, Bar, failure

CHASED = {"inputs": {"get_target": 0}, "steps": [("set", "get_target", 9), ("update", 50)]}


def causes_in(text):
    """The causes whose advice a message has."""
    return [cause for cause, advice in ADVICE.items() if advice.partition("{")[0] in text]


def waiver_in(text):
    return ast.literal_eval(re.search(r"To waive it, pass skip=(.*)\.", text)[1])


def waits(*lengths_ms):
    return {"steps": [("update", ms) for ms in lengths_ms]}


def test_each_piece_of_advice_has_a_subject_that_follows_it():
    assert set(ADVICE) == MENDED_CAUSES


@pytest.mark.parametrize(
    ("factory", "options"),
    [
        (faulty_games.FadesByTheFrame, {"steps": SHOWN}),
        (faulty_games.LerpsInPrivate, HIT | WIDTH),
        (faulty.EulerSmoothing, CHASED),
        (faulty.BannerThatDropsLeftoverTime, {"steps": SHOWN}),
        (faulty_games.ResetsItsTimer, game(**waits(200))),
        (faulty.DropsTimeLate, {"steps": [*SHOWN, ("update", 6590), ("update", 100)]}),
        (advised.Spawner, game(**waits(900))),
        (faulty_games.DrawsItsOvershoot, FIRED),
        (faulty_games.CooldownThatLosesTime, FIRED),
        (faulty_games.CapsTooLow, HIT | WIDTH),
        (twins.PlainBomb, waits(200)),
        (scenes.game_with_a_needle, waits(100)),
        (scenes.LampThatLightsHalfWay, waits(500)),
        (faulty.WrapsOnlyOnce, waits(2500)),
        (advised.Typewriter, game(steps=[("call", "say", "abcdef"), ("update", 100)])),
        (twins.PuffThatDiesLate, game(**waits(700))),
        (faulty_games.EulerJump, game(steps=[("call", "jump"), ("update", 300)])),
        (faulty.WholeMilliseconds, {"inputs": {"is_on": True}, **waits(50)}),
        (advised.RandomShake, game(steps=[("call", "fire"), ("update", 100)])),
        (advised.FilterOfArrays, HIT),
        (twins.PuffThatLingers, game(**waits(700))),
        (advised.ChecksBeforeItAdds, game(**waits(300))),
        (advised.MeasuresItsSpeed, HIT | {"attributes": {"target": 90}, "skip": ["zero_delta"]}),
        (advised.Stamped, {"inputs": {"is_on": True}, **waits(50)}),
        (faulty.Overshoots, {"inputs": {"is_on": True}, "bounds": {"scale": (0, 1)}, **waits(150)}),
    ],
)
def test_the_advice_fits_the_fault_and_the_waiver_is_enough(factory, options):
    (cause,) = (row[2] for row in FAULTY if row[0] is factory)
    text = failure(factory, **options)
    assert causes_in(text) == ([cause] if cause else [])
    replay(factory, **options | {"skip": waiver_in(text)})


@pytest.mark.parametrize(
    ("factory", "options", "figure"),
    [
        (Bar, HIT, "here with a rate of 5."),
        (faulty.EulerSmoothing, CHASED, "here with a rate of 0.01."),
        (faulty.PerFrameSmoothing, CHASED, "a rate of 0.00632 keeps"),  # -ln(0.9) in 16.7 ms.
        (faulty_games.CapsTooLow, HIT | WIDTH, "pass max_delta_ms=50."),
    ],
)
def test_the_advice_has_the_figure_to_use(factory, options, figure):
    assert figure in failure(factory, **options)


def test_a_waiver_leaves_another_fault_to_be_found():
    class Both(advised.Stamped):
        def update(self, delta_ms):
            super().update(int(delta_ms))

    options = {"inputs": {"is_on": True}, **waits(50)}
    skip = waiver_in(failure(Both, **options))
    assert skip == {"no_wall_clock": ["time.time"], "deterministic": ["updated_at"]}
    assert failure(Both, **options, skip=skip).startswith("frame_rate_independent: alpha ")


def test_a_crash_on_an_update_of_0_says_so_and_how_to_skip_that():
    with pytest.raises(ZeroDivisionError) as caught:
        replay(advised.Filter, **HIT)
    (note,) = caught.value.__notes__
    assert (causes_in(note), waiver_in(note)) == (["zero"], ["zero_delta"])
    replay(advised.Filter, **HIT, skip=["zero_delta"])


def test_any_other_crash_is_given_no_cause():
    with pytest.raises(ZeroDivisionError) as caught:
        replay(advised.CrashesLate, steps=[*SHOWN, ("update", 0), ("update", 2000)])
    assert not hasattr(caught.value, "__notes__")
