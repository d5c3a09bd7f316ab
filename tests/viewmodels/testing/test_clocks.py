"""Seeing clocks, which takes a profile hook, and living with other profilers."""

import cProfile
import datetime
import gc
import logging
import math
import profile
import sys
import threading
import time
from types import SimpleNamespace

import pytest
from hypothesis import settings

from viewmodels.testing import check_view_model, replay

from .subjects.sound import Banner, Logged
from .subjects.verdicts import SHOW

FEW = settings(max_examples=3)


def check_calling(function):
    class Caller(Banner):
        def show(self):
            function()
            super().show()

    replay(Caller, steps=[("call", "show"), ("update", 50)])


def test_a_timer_thread_counts_as_a_clock():
    with pytest.raises(AssertionError, match=r"\Ano_wall_clock: threading.Timer .*<lambda>"):
        check_calling(lambda: threading.Timer(1, print))


@pytest.mark.parametrize(
    ("clock", "read"),
    [
        ("time.time", lambda: time.time()),
        ("time.perf_counter", lambda: time.perf_counter()),
        ("time.strftime", lambda: time.strftime("%Y")),
        ("datetime.now", lambda: datetime.datetime.now()),
    ],
)
def test_it_sees_a_frozen_clock(clock, read):
    with (
        pytest.importorskip("freezegun").freeze_time("2020-01-01"),
        pytest.raises(AssertionError, match=rf"\Ano_wall_clock: {clock} is called by <lambda>"),
    ):
        check_calling(read)


@pytest.mark.parametrize(
    "read",
    [
        lambda: time.localtime(None),
        lambda: time.gmtime(None),
        lambda when=None: time.ctime(when),
        lambda stamp=SimpleNamespace(when=None): time.localtime(stamp.when),  # noqa: B008
    ],
)
def test_formatting_a_time_of_none_reads_the_clock(read):
    with pytest.raises(AssertionError, match=r"\Ano_wall_clock: time\.\w+ is called by <lambda>"):
        check_calling(read)


@pytest.mark.parametrize(
    "read",
    [
        lambda: time.localtime(0),
        lambda when=5: time.ctime(when),
        lambda when=5: time.gmtime(when if when > 0 else None),
        lambda when=None: time.gmtime(when or 0),
    ],
)
def test_formatting_a_given_time_does_not(read):
    assert check_calling(read) is None


def test_the_formatters_are_put_back_after_a_crash():
    before = dict(vars(time))
    with pytest.raises(ZeroDivisionError):
        check_calling(lambda: 1 / 0)
    assert vars(time) == before


def test_logging_may_read_a_frozen_clock():
    with pytest.importorskip("freezegun").freeze_time("2020-01-01"):
        assert check_calling(lambda: Logged.log.log(logging.ERROR, time.gmtime(0))) is None


def test_a_profile_hook_is_put_back():
    def hook(*_):
        pass

    sys.setprofile(hook)
    try:
        check_view_model(Banner, **SHOW, settings=FEW)
        assert sys.getprofile() is hook
    finally:
        sys.setprofile(None)


def work():
    with pytest.raises(AssertionError, match=r"\Ano_wall_clock: time.time "):
        check_calling(time.time)
    check_view_model(Banner, **SHOW, settings=FEW)
    afterwards()


def afterwards():
    for _ in range(20_000):
        math.lgamma(3)


def test_it_works_under_cprofile():
    with cProfile.Profile() as profiler:
        work()
    assert any("afterwards" in str(entry.code) for entry in profiler.getstats())


def test_it_works_under_the_profile_module():
    profiler = profile.Profile()
    gc.disable()  # Hypothesis times the collector with a callback, which `profile` cannot follow.
    try:
        profiler.runcall(work)
    finally:
        gc.enable()
    assert any(name == "afterwards" for _, _, name in profiler.timings)


def test_it_works_under_pyinstrument():
    with pytest.importorskip("pyinstrument").Profiler(interval=1e-4) as profiler:
        work()
    assert any("afterwards" in str(stack) for stack, _ in profiler.last_session.frame_records)
