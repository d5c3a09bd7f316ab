"""One frame, as the browser is sent it."""

import re
import traceback
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from easing._checks import show
from easing._drawing.labels import label

from .._tools.harness.readings import Lanes, Reading, Rgba, readings
from ._controls import fits_json
from ._playthrough import Playthrough
from ._recording import Change

Draw = Callable[[dict[str, Any]], str | None]

_MOST_LANES, _MOST_LINES = 40, 32
_TOO_MANY = f"At most {_MOST_LANES} lanes of {_MOST_LINES} lines are shown. Choose with fields=."
_SVG_ROOT = re.compile(r"<svg\b[^>]*")
_OUR_FOLDERS = [Path(__file__).parents[2] / name for name in ("easing", "tweens", "viewmodels")]


def frame_of(
    playthrough: Playthrough, changes: list[Change], draw: Draw | None
) -> tuple[Lanes, dict[str, Any]]:
    """The lanes of the frame that was just played, and all that the browser needs to show it."""
    sampler = playthrough.sampler
    fields = sampler.read()
    all_lanes = readings(fields, sampler.namer)
    lanes = {
        lane: dict(islice(lines.items(), _MOST_LINES))
        for lane, lines in islice(all_lanes.items(), _MOST_LANES)
    }
    shown: dict[str, Any] = {
        # Lists of pairs, as JavaScript would sort the names that look like numbers.
        "lanes": [
            [lane, [[line, _as_json(reading)] for line, reading in lines.items()]]
            for lane, lines in lanes.items()
        ],
        "inputs": playthrough.shown_inputs(),
        "changes": [change.name if change.is_call else "" for change in changes],
        "lastChange": playthrough.last_change_frame,
        "isAtRest": playthrough.is_at_rest,
    }
    if all_lanes != lanes:
        shown["note"] = _TOO_MANY
    if draw is not None:
        try:
            shown["stage"] = _picture(draw(fields))
        except Exception as error:
            shown["error"] = explained(error, "This came from draw.")
    try:
        sampler.require_every_field()  # A name within a list can be judged once that has items.
    except ValueError as error:
        shown["error"] = f"ValueError: {error}"
    return lanes, shown


def _as_json(reading: Reading) -> Any:
    if isinstance(reading, Rgba):
        return "#" + "".join(f"{round(255 * channel):02x}" for channel in reading), "colour"
    if isinstance(reading, str):
        return label(reading, 200)
    return reading if fits_json(reading) else str(reading)[:40]


def _picture(svg: object) -> str | None:
    if svg is None:
        return None
    root = _SVG_ROOT.search(svg) if isinstance(svg, str) else None
    if root is None:
        raise TypeError(f"draw must give SVG text, not {show(svg)}; give '<svg ...>...</svg>'")
    # A page forgives a missing namespace, and an image does not.
    missing = "" if "xmlns=" in root[0] else ' xmlns="http://www.w3.org/2000/svg"'
    return f"<svg{missing}{root.string[root.start() + len('<svg') :]}"


def explained(error: Exception, where: str) -> str:
    """The message first, as a long traceback would push it out of sight, and then the traceback.

    That has only the user's own calls.
    """
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [call for call in report.stack if not _is_ours(call.filename)]
    text = f"{type(error).__name__}: {error}\n{where}"
    return f"{text}\n\n{''.join(report.format()).strip()}" if report.stack else text


def _is_ours(filename: str) -> bool:
    return any(Path(filename).is_relative_to(folder) for folder in _OUR_FOLDERS)
