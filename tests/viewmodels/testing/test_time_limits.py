"""A slow subject gets an answer in time. Its updates are charged to a clock of the test's own."""

import pytest
from hypothesis import settings

from viewmodels.testing import check_view_model
from viewmodels.testing._play import time_limit

from .subjects import faulty
from .subjects.sound import Fade
from .subjects.verdicts import FLAG

pytestmark = pytest.mark.filterwarnings("error")


class Processor:
    seconds = 0.0

    def slowed(self, model, seconds_per_update):
        processor = self

        class Slow(model):
            def update(self, delta_ms):
                processor.seconds += seconds_per_update
                super().update(delta_ms)

        return Slow


@pytest.fixture
def processor(monkeypatch):
    processor = Processor()
    monkeypatch.setattr(time_limit, "_processor_time", lambda: processor.seconds)
    return processor


def test_a_pass_comes_within_ten_seconds_and_says_how_few_runs_it_had(processor):
    report = check_view_model(processor.slowed(Fade, 0.0004), **FLAG)
    assert 8 < processor.seconds <= 10
    assert 10 <= report.runs < 100
    assert report.was_cut_short
    assert str(report).splitlines()[1].startswith("The search stopped at its limit of 10 s")


@pytest.mark.parametrize("seconds_per_update", [0.005, 0.2])
def test_a_pass_of_under_ten_runs_draws_a_warning(processor, seconds_per_update):
    with pytest.warns(UserWarning, match=r"so slow that only \d runs were checked.*settings="):
        check_view_model(processor.slowed(Fade, seconds_per_update), **FLAG)
    assert processor.seconds <= 10


@pytest.mark.parametrize("seconds_per_update", [0.001, 0.01])
def test_a_failure_comes_within_fifteen_seconds(processor, seconds_per_update):
    slow = processor.slowed(faulty.WholeMilliseconds, seconds_per_update)
    with pytest.raises(AssertionError, match=r"(?s)\Aframe_rate_independent: alpha .*def test_"):
        check_view_model(slow, **FLAG)
    assert processor.seconds <= 15


def test_settings_lift_the_limit(processor):
    report = check_view_model(processor.slowed(Fade, 1), **FLAG, settings=settings(max_examples=3))
    assert (report.runs, report.was_cut_short) == (3, False)
