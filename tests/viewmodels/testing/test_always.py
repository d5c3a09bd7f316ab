"""Laws of the user's own."""

import re

import pytest
from hypothesis import settings

from viewmodels.testing import check_view_model, replay

from .subjects.sound import Banner
from .subjects.verdicts import SHOW

FEW = settings(max_examples=3)

pytestmark = pytest.mark.filterwarnings("error")


class Clock:
    age_ms = 0.0

    def update(self, delta_ms):
        self.age_ms += delta_ms


@pytest.mark.parametrize("start_ms", [0.5, 97, 333.3, 1234.5, 9000])
def test_a_window_of_ten_milliseconds_is_found_shrunk_and_replayed(start_ms):
    always = {"is elsewhere": lambda clock: not start_ms <= clock.age_ms < start_ms + 10}
    with pytest.raises(AssertionError, match=r"\Aalways: is elsewhere does not hold ") as caught:
        check_view_model(Clock, always=always, settings=FEW)
    text = str(caught.value)
    assert start_ms <= float(re.search(r"when age_ms is ([\d.]+)\.\n", text)[1]) <= start_ms + 10
    assert text.count("('update', ") == 1
    names = {"Clock": Clock}
    exec(text.partition("as a test:")[2], names)
    with pytest.raises(AssertionError, match=r"\Aalways: is elsewhere "):
        names["test_always"]()


def test_it_is_asked_on_construction_and_after_an_event():
    with pytest.raises(
        AssertionError, match=r"\Aalways: has moved does not hold \(on construction\)"
    ):
        replay(Banner, steps=[], always={"has moved": lambda banner: banner.progress})
    with pytest.raises(AssertionError, match=r"\(after step 1\), when phase is "):
        replay(Banner, steps=[("call", "show")], always={"shut": lambda it: not it.phase.value})


def test_it_is_asked_after_a_whole_update_too():
    class Strider(Clock):
        stride = 0.0

        def update(self, delta_ms):
            self.stride = 2 * delta_ms

    always = {"short": lambda strider: strider.stride < 100}
    with pytest.raises(AssertionError, match=r"\Aalways: short does not hold \(after step 1\)"):
        replay(Strider, steps=[("update", 80)], always=always, law="always")


def test_a_predicate_that_returns_nothing_is_told_so():
    with pytest.raises(AssertionError, match=r"\Aalways: empty does not hold, as it gives None"):
        replay(Banner, steps=[], always={"empty": lambda banner: None})


def test_one_predicate_can_be_skipped():
    always = {"never": lambda banner: False, "early": lambda banner: banner.progress < 0.5}
    with pytest.raises(AssertionError, match=r"\Aalways: early "):
        check_view_model(Banner, **SHOW, always=always, skip={"always": ["never"]}, settings=FEW)
    report = check_view_model(Banner, **SHOW, always=always, skip={"always": always}, settings=FEW)
    assert "always" in report.laws


def test_a_predicate_that_raises_is_in_the_replay():
    with pytest.raises(AttributeError) as caught:
        check_view_model(Clock, always={"typo": lambda clock: clock.age > 0}, settings=FEW)
    assert "always={'typo': lambda clock: clock.age > 0}," in caught.value.__notes__[0]


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"always": lambda clock: True}, TypeError, "always must be a dict"),
        ({"always": {"young": True}}, TypeError, r"always\['young'\] must be a function"),
        ({"always": {"young": lambda: True}}, TypeError, "must take the subject alone"),
        ({"always": {"young": bool}, "skip": {"always": ["yuong"]}}, ValueError, "mean 'young'"),
    ],
)
def test_misuse_gets_a_clear_error(options, error, text):
    with pytest.raises(error, match=text):
        check_view_model(Clock, **options, settings=FEW)
