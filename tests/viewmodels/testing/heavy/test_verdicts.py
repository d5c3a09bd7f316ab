"""The kit's verdicts on the specimens. `SEEDS=20` gives each of them that many seeds."""

import sys

import pytest
from hypothesis import settings

from viewmodels.testing import check_view_model

from ..subjects import faulty, faulty_games, lists, scenes, sound, sound_games, twins  # noqa: F401 (they sign up)
from ..subjects.verdicts import DOUBTFUL, FAULTY, SOUND

RANDOM = settings(derandomize=False)  # The seed comes from the fixture.


pytestmark = [pytest.mark.usefixtures("seed"), pytest.mark.filterwarnings("error")]


def pasted(error, **names):
    """The test that an error's message ends with."""
    code = "def test_" + str(error).rpartition("\ndef test_")[2]
    exec(code, names)
    (test,) = (value for name, value in names.items() if name.startswith("test_"))
    return test


@pytest.mark.parametrize(("factory", "options"), SOUND, ids=[row[0].__name__ for row in SOUND])
def test_a_sound_model_passes(factory, options):
    assert check_view_model(factory, **options, settings=RANDOM).fields


@pytest.mark.parametrize(
    ("factory", "law", "options"), FAULTY, ids=[row[0].__name__ for row in FAULTY]
)
def test_a_faulty_model_is_caught_by_its_law_and_by_its_replay(factory, law, options):
    with pytest.raises(AssertionError, match=rf"\A{law}: \w") as caught:
        check_view_model(factory, **options, settings=RANDOM)
    with pytest.raises(AssertionError, match=rf"\A{law}: \w"):
        pasted(caught.value, **vars(sys.modules[factory.__module__]))()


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
