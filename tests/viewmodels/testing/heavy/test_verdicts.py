"""The kit's verdicts on the specimens. `SEEDS=20` gives each of them that many seeds."""

import ast
import re
import sys
import warnings

import pytest
from hypothesis import settings

from viewmodels.testing import check_view_model

from ..subjects import advised, faulty, faulty_games, lists, scenes, sound  # noqa: F401 (they sign up)
from ..subjects.verdicts import DOUBTFUL, FAULTY, SOUND
from ..test_advice import causes_in

RANDOM = settings(derandomize=False)  # The seed comes from the fixture.
IN_THE_WRONG_UNIT = faulty_games.CooldownByTheClock, faulty_games.UnseededBurst


pytestmark = [pytest.mark.usefixtures("seed"), pytest.mark.filterwarnings("error")]


def text_of(error):
    return "\n".join([str(error), *getattr(error, "__notes__", ())])


def pasted(error, **names):
    """The test that an error's message ends with."""
    code = "def test_" + text_of(error).rpartition("\ndef test_")[2]
    exec(code, names)
    (test,) = (value for name, value in names.items() if name.startswith("test_"))
    return test


@pytest.mark.parametrize(("factory", "options"), SOUND, ids=[row[0].__name__ for row in SOUND])
def test_a_sound_model_passes(factory, options):
    assert check_view_model(factory, **options, settings=RANDOM).fields


@pytest.mark.parametrize(
    ("factory", "law", "cause", "options"), FAULTY, ids=[row[0].__name__ for row in FAULTY]
)
def test_a_faulty_model_is_caught_advised_replayed_and_waived(factory, law, cause, options):
    is_crash = law == "crash"
    kind, start = (ZeroDivisionError, "division") if is_crash else (AssertionError, rf"\A{law}: \w")
    with pytest.raises(kind, match=start) as caught:
        check_view_model(factory, **options, settings=RANDOM)
    text = text_of(caught.value)
    assert causes_in(text) == ([cause] if cause else []), text
    with pytest.raises(kind, match=start):
        pasted(caught.value, **vars(sys.modules[factory.__module__]))()

    waiver = re.search(r"^To waive it, pass skip=(.*)\.$", text, re.MULTILINE)
    if is_crash and not cause:
        assert waiver is None
        return
    waived = options | {"skip": ast.literal_eval(waiver[1])}
    if factory in IN_THE_WRONG_UNIT:  # That is another fault, which the message has named too.
        assert 'pass time_unit="s"' in text
        waived["time_unit"] = "s"
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "tiles has over 5,000 values")
        assert check_view_model(factory, **waived, settings=RANDOM).fields


@pytest.mark.parametrize(
    ("factory", "pattern", "options"), DOUBTFUL, ids=[row[0].__name__ for row in DOUBTFUL]
)
def test_a_doubtful_model_passes_with_one_warning(factory, pattern, options):
    with pytest.warns(UserWarning, match=rf"\A{pattern}") as caught:
        check_view_model(factory, **options, settings=RANDOM)
    assert len(caught) == 1


def test_the_replay_is_short_and_passes_on_the_mended_model(monkeypatch):
    with pytest.raises(AssertionError, match="Carry leftover time") as caught:
        check_view_model(faulty.BannerThatDropsLeftoverTime, actions=["show"], settings=RANDOM)
    assert str(caught.value).count("('call', 'show')") == 1
    assert str(caught.value).count("('update', ") <= 2
    monkeypatch.setattr(faulty, "BannerThatDropsLeftoverTime", sound.Banner)
    assert pasted(caught.value)() is None
