"""Noticing that code reads a clock, however it imported it."""

import dis
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

_COUNTERS = ("time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime")

# For each name of a built-in function, the start of the names of the modules whose clock it is.
_CLOCKS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((*_COUNTERS, *(f"{name}_ns" for name in _COUNTERS), "sleep"), ("time",)),
    **dict.fromkeys(("now", "utcnow", "today"), ("datetime",)),
    "times": ("posix", "nt"),
    **dict.fromkeys(("get_ticks", "tick", "tick_busy_loop"), ("pygame",)),
    **dict.fromkeys(
        (
            "elapsed",
            "restart",
            "nsecsElapsed",
            "currentTime",
            "currentDateTime",
            "currentMSecsSinceEpoch",
        ),
        ("PySide", "PyQt"),
    ),
}
# These read the clock only when they get this many arguments, and so no time to format.
_FORMATTERS = {"localtime": 0, "gmtime": 0, "ctime": 0, "asctime": 0, "strftime": 1}

_EXCUSED = ("logging", "hypothesis", "importlib", "_frozen_importlib")
_TIMER = threading.Timer.__init__.__code__


@contextmanager
def clock_reads(host: FrameType, found: dict[str, str]) -> Iterator[None]:
    """Add to `found` each clock that is read under the frame `host`, with the place that does."""

    def hook(frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call":
            name = getattr(function, "__name__", "")
            if (name in _CLOCKS or name in _FORMATTERS) and (clock := _clock(frame, function)):
                note(clock, frame)
        elif event == "call" and frame.f_code is _TIMER and frame.f_back is not None:
            note("threading.Timer", frame.f_back)

    def note(clock: str, frame: FrameType) -> None:
        caller: FrameType | None = frame
        while caller is not None and caller is not host:
            if str(caller.f_globals.get("__name__")).partition(".")[0] in _EXCUSED:
                return
            caller = caller.f_back
        code = frame.f_code
        found.setdefault(clock, f"{code.co_qualname} ({code.co_filename}:{frame.f_lineno})")

    before: Any = sys.getprofile()
    sys.setprofile(hook)
    try:
        yield
    finally:
        if before is None or callable(before):
            sys.setprofile(before)
        else:
            before.enable()  # cProfile's hook is an object that only it can install.


def _clock(frame: FrameType, function: Any) -> str | None:
    name, owner = function.__name__, function.__self__
    if name in _FORMATTERS:
        operation, count = frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 2]
        is_bare = dis.opname[operation] in ("CALL", "PRECALL") and count == _FORMATTERS[name]
        return f"time.{name}" if is_bare and function.__module__ == "time" else None
    kinds = (owner if isinstance(owner, type) else type(owner)).__mro__
    for module in (function.__module__, *(kind.__module__ for kind in kinds)):
        if module and module.startswith(_CLOCKS[name]):
            return f"{module}.{name}"
    return None
