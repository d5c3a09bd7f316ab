"""Noticing that code reads a clock, however it imported it."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from types import FrameType
from typing import Any, TypeVar

T = TypeVar("T")

_COUNTERS = ("time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime")

# For each name of a built-in function, the start of the names of the modules whose clock it is.
_CLOCKS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((*_COUNTERS, *(f"{name}_ns" for name in _COUNTERS), "sleep"), ("time",)),
    **dict.fromkeys(("now", "utcnow", "today"), ("datetime",)),
    "times": ("posix", "nt"),
    **dict.fromkeys(("get_ticks", "tick", "tick_busy_loop"), ("pygame",)),
}
# Qt's go by class: a static method has no module, and an animation's currentTime is no clock.
_QT_CLOCKS = {
    f"{kind}.{name}"
    for kind, methods in {
        "QDate": "currentDate",
        "QTime": "currentTime",
        "QDateTime": "currentDateTime currentDateTimeUtc "
        "currentMSecsSinceEpoch currentSecsSinceEpoch",
        "QElapsedTimer": "elapsed nsecsElapsed restart hasExpired msecsSinceReference",
        "QDeadlineTimer": "current hasExpired remainingTime remainingTimeNSecs deadline "
        "deadlineNSecs setRemainingTime setPreciseRemainingTime",
    }.items()
    for name in methods.split()
}
# These read the clock only when they get no time to format: this many arguments, or then None.
_FORMATTERS = {"localtime": 0, "gmtime": 0, "ctime": 0, "asctime": 0, "strftime": 1}
_NAMES = {*_CLOCKS, *(clock.partition(".")[2] for clock in _QT_CLOCKS)}

_EXCUSED = ("logging", "hypothesis", "importlib", "_frozen_importlib")
_TIMER = threading.Timer.__init__.__code__
_FROZEN_CLOCK = "get_current_time"  # Each of freezegun's stand-ins for a clock calls this.


def watching_clocks(play: Callable[[], T], found: dict[str, str]) -> T:
    """Call `play`, and add to `found` each clock that it reads, with the place that does."""
    before: Any = sys.getprofile()
    if not (before is None or callable(before) or hasattr(before, "enable")):
        # Only its own profiler can put such a hook back. Another thread has no hook to disturb.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(copy_context().run, _hooked, play, found).result()
    return _hooked(play, found)


def _hooked(play: Callable[[], T], found: dict[str, str]) -> T:
    host = sys._getframe()

    def hook(frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call":
            if getattr(function, "__name__", "") in _NAMES and (clock := _clock(function)):
                note(clock, frame)
        elif event == "call":
            if frame.f_code is _TIMER and frame.f_back is not None:
                note("threading.Timer", frame.f_back)
            elif frame.f_code.co_name == _FROZEN_CLOCK and _package(frame) == "freezegun":
                note("", frame)

    def note(clock: str, frame: FrameType) -> None:
        while _package(frame) == "freezegun" and frame.f_back is not None:
            name = frame.f_code.co_name
            clock = name.replace("fake_", "time.") if "fake_" in name else f"datetime.{name}"
            frame = frame.f_back
        caller: FrameType | None = frame
        while caller is not host:
            if caller is None or _package(caller) in _EXCUSED:  # With None, it is another thread.
                return
            caller = caller.f_back
        code = frame.f_code
        found.setdefault(clock, f"{code.co_qualname} ({code.co_filename}:{frame.f_lineno})")

    # The hooks change places within one frame, so a profiler sees a return for each call.
    before: Any = sys.getprofile()
    sys.setprofile(hook)
    try:
        with _watching_formatters(note):
            return play()
    finally:
        if before is None or callable(before):
            sys.setprofile(before)
        else:
            before.enable()  # cProfile's hook is an object that only it can install.


@contextmanager
def _watching_formatters(note: Callable[[str, FrameType], None]) -> Iterator[None]:
    """Wrap the functions that format a time, as a profile hook is not told a call's arguments."""
    originals = {name: getattr(time, name) for name in _FORMATTERS}

    def watched(name: str, *arguments: object) -> Any:
        if arguments[_FORMATTERS[name] :] in ((), (None,)):
            note(f"time.{name}", sys._getframe(1))
        return originals[name](*arguments)

    vars(time).update({name: partial(watched, name) for name in originals})
    try:
        yield
    finally:
        vars(time).update(originals)


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _clock(function: Any) -> str | None:
    name, owner = function.__name__, function.__self__
    kinds = (owner if isinstance(owner, type) else type(owner)).__mro__
    for clock in (function.__qualname__, *(f"{kind.__name__}.{name}" for kind in kinds)):
        if clock in _QT_CLOCKS:
            return str(clock)
    for module in (function.__module__, *(kind.__module__ for kind in kinds)):
        if module and module.startswith(_CLOCKS.get(name, ())):
            return f"{module}.{name}"
    return None
