"""Computing any stretch of a recording, past or future, for the browser to play.

A view model cannot be rewound, and not every one can be copied. So to go back, a new one is made
and the recording is played again. By law 3 the distant past needs just one update between changes.
A subject that then shows something else than it did before gets every frame from there on.
"""

import math
import re
import traceback
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from easing._shared.checks import show

from .._recording.items import Roster
from .._recording.readings import Colour, Lanes, Reading, readings
from ._run import Change, Recording, Run
from ._setup import Setup

Draw = Callable[[dict[str, Any]], str | None]

_RECENT_FRAMES = 300  # Those before a stretch that are always played one by one.
_REMEMBERED_FRAMES = 900
_MOST_LANES, _MOST_LINES = 40, 32
_SVG_ROOT = re.compile(r"<svg\b[^>]*")

_TOO_MANY = f"At most {_MOST_LANES} lanes of {_MOST_LINES} lines are shown. Choose with fields=."
_UNREPEATABLE = (
    "This view model showed something else when the same recording was played again. It may read "
    "a clock or unseeded chance, or keep state outside what the factory makes."
)


class _Seen(NamedTuple):
    lanes: Lanes
    roster: Roster
    is_exact: bool  # Whether every frame before it was played.


class _ShortcutFailed(Exception):
    pass


class Player:
    def __init__(self, setup: Setup, draw: Draw | None, recording: Recording) -> None:
        self._setup, self._draw, self.recording = setup, draw, recording
        self._run: Run | None = None
        self._seen: dict[int, _Seen] = {}
        self._needs_every_frame, self._is_exact = False, True
        self._note = ""

    def edit(self, recording: Recording, first_frame: int) -> None:
        """Take a recording that is the same as the last before `first_frame`."""
        last = max(self._seen, default=0)
        if first_frame == 0 and last > _RECENT_FRAMES and not self._needs_every_frame:
            # Nothing will be left to compare with, so this is the last chance to try the shortcut.
            self._run = None
            self.stretch(last + 1, last + 1)
        self.recording, self._run = recording, None
        self._seen = {frame: seen for frame, seen in self._seen.items() if frame < first_frame}

    def stretch(self, start: int, stop: int) -> dict[str, Any]:
        """The frames from `start` up to `stop`, or up to one that fails. None repeats the last."""
        frames: list[dict[str, Any] | None] = []
        error = failure = None
        try:
            self._play(start, stop, frames)
        except Exception as raised:
            error, frame = raised, max(self._run.frame, 0) if self._run else 0
            self._run, failure = None, {"frame": frame, "text": _explained(raised)}
        if error is None or self._is_exact:
            return {"start": start, "frames": frames, "failure": failure, "note": self._note}
        self._needs_every_frame = True
        reply = self.stretch(start, stop)
        # An exception that comes either way is not the shortcut's fault.
        self._needs_every_frame = isinstance(error, _ShortcutFailed) or not reply["failure"]
        return reply

    def _play(self, start: int, stop: int, frames: list[dict[str, Any] | None]) -> None:
        run = self._run
        if run is None or not start - _RECENT_FRAMES <= run.frame < start:
            self._run, self._is_exact = None, True
            run = self._run = Run(self._setup, self.recording)
            if start > _RECENT_FRAMES and not self._needs_every_frame:
                self._is_exact = False
                run.play_to(start - _RECENT_FRAMES)
        last = None
        for frame in range(run.frame + 1, stop):
            changes = run.play_to(frame)
            if frame < start - 1:
                continue
            fields = run.sampler.read()
            found = readings(fields, run.sampler.roster)
            lanes = {
                lane: dict(islice(lines.items(), _MOST_LINES))
                for lane, lines in islice(found.items(), _MOST_LANES)
            }
            self._remember(run, lanes, keeps_names=frame < start)
            if frame >= start:
                shown = self._frame(run, fields, lanes, changes)
                if found != lanes:
                    shown["note"] = _TOO_MANY
                frames.append(None if shown == last else shown)
                last = shown

    def _remember(self, run: Run, lanes: Lanes, *, keeps_names: bool) -> None:
        before = self._seen.pop(run.frame, None)
        if before is not None:
            if not _are_alike(before.lanes, lanes):
                if not self._is_exact:
                    raise _ShortcutFailed
                if before.is_exact:
                    self._note = _UNREPEATABLE
            if keeps_names:
                run.sampler.roster = before.roster.copy()
        self._seen[run.frame] = _Seen(lanes, run.sampler.roster.copy(), self._is_exact)
        if len(self._seen) > _REMEMBERED_FRAMES:
            del self._seen[next(iter(self._seen))]

    def _frame(
        self, run: Run, fields: dict[str, Any], lanes: Lanes, changes: list[Change]
    ) -> dict[str, Any]:
        # Lists of pairs, as JavaScript would sort the names that look like numbers.
        shown: dict[str, Any] = {
            "lanes": [
                [lane, [[line, _sent(reading)] for line, reading in lines.items()]]
                for lane, lines in lanes.items()
            ],
            "inputs": list(run.positions.values()),
            "changes": [change.name if change.is_call else "" for change in changes],
            "isAtRest": bool(run.is_at_rest),
        }
        if self._draw is not None:
            try:
                shown["stage"] = _picture(self._draw(fields))
            except Exception as error:
                shown["error"] = _explained(error)
        return shown


def _sent(reading: Reading) -> Any:
    if isinstance(reading, Colour):
        return "#" + "".join(f"{round(255 * channel):02x}" for channel in reading), "colour"
    if isinstance(reading, str) or (abs(reading) < 2**53 and math.isfinite(reading)):
        return reading
    return str(reading)[:40]  # JSON has no NaN, and JavaScript no long integers.


def _are_alike(a: Lanes, b: Lanes) -> bool:
    def flat(lanes: Lanes) -> list[Any]:
        found = [reading for lines in lanes.values() for reading in lines.values()]
        return [part for one in found for part in (one if isinstance(one, Colour) else [one])]

    def is_close(x: Any, y: Any) -> bool:
        if isinstance(x, float) and isinstance(y, int | float):
            return math.isclose(x, y, rel_tol=1e-6, abs_tol=1e-6) or (x != x and y != y)
        return bool(x == y)

    ours, theirs = flat(a), flat(b)
    return len(ours) == len(theirs) and all(map(is_close, ours, theirs))


def _picture(svg: object) -> str | None:
    if svg is None:
        return None
    root = _SVG_ROOT.search(svg) if isinstance(svg, str) else None
    if root is None:
        raise TypeError(f"draw must give SVG text, not {show(svg)}; give '<svg ...>...</svg>'")
    # A page forgives a missing namespace, and an image does not.
    missing = "" if "xmlns=" in root[0] else ' xmlns="http://www.w3.org/2000/svg"'
    return f"<svg{missing}{root.string[root.start() + 4 :]}"


def _explained(error: Exception) -> str:
    """The traceback, without the inspector's own frames."""
    report = traceback.TracebackException.from_exception(error)
    here = Path(__file__).parent
    report.stack[:] = [frame for frame in report.stack if Path(frame.filename).parent != here]
    return "".join(report.format()).strip()
