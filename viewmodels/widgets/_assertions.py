"""The assertions that hold a view model to a trace.

For each field they pin the edges of each move, which tell a reader what went wrong, and then one
weighted sum, which notices a change anywhere else.
"""

import math
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import islice
from typing import Any, NamedTuple

from easing._arrays import is_array
from easing._checks import is_number
from tweens._checks import is_flag
from tweens._objects.equality import IMMUTABLE

from .._tools.harness.fields import MAX_DEPTH, fields_of, is_record, numbers_of
from .._tools.harness.items import NAMING_FIELDS, is_list
from .._tools.harness.pictures import picture_name
from .._tools.recording.trace import Trace, change_sizes, is_later
from .._tools.source import SourceWriter

_PAUSE_MS = 60  # A field that is still for longer than this has ended its move.
_SMALLEST_SHARE = 1e-4  # A step that is smaller than this share of a field's largest is no move.

# These keep the test short enough to read. The sum still covers whatever they leave out.
_MOST_MOVES = 12
_MOST_AT_AN_EDGE = 3
_MOST_AT_THE_END = 8
_MOST_ITEMS = 12


def assertions(trace: Trace, variable: str, writer: SourceWriter) -> list[str]:
    """A paragraph for each field that changes, and then one for those that do not.

    `variable` is the test's name for the trace.
    """
    paragraphs, unchanging = [], []
    for field in trace:
        last = len(trace.times_ms) - 1
        at_the_end = [(last, claim) for claim in _claims_at(trace, field, last)[:_MOST_AT_THE_END]]
        total = trace.weighted_sum(field)
        if total:
            claims = dict.fromkeys([*_edge_claims(trace, field), *at_the_end])
            lines = [_assertion(trace, variable, field, index, claim) for index, claim in claims]
            about = f"approx({total:.12g}, rel=1e-9)"
            paragraphs.append([*lines, f"assert {variable}.weighted_sum({field!r}) == {about}"])
        else:
            unchanging += [
                _assertion(trace, variable, field, index, claim) for index, claim in at_the_end
            ]
    lines = [
        line for paragraph in (*paragraphs, unchanging) if paragraph for line in ("", *paragraph)
    ]
    if any("approx(" in line for line in lines):
        writer.add_import("pytest", "approx")
    return lines[1:]


def short_time(time_ms: float) -> str:
    return str(int(time_ms)) if time_ms == int(time_ms) else repr(time_ms)


class _Claim(NamedTuple):
    """Something that is true of a field's value. Its text is `before`, the value, then `after`."""

    before: str
    after: str


def _assertion(trace: Trace, variable: str, field: str, index: int, claim: _Claim) -> str:
    times = trace.times_ms
    # `trace.at` gives the last sample by a time, so the next whole millisecond usually serves.
    time_ms: float = math.ceil(times[index] - 1e-9)
    if index + 1 < len(times) and not is_later(times[index + 1], time_ms):
        time_ms = times[index]
    return f"assert {claim.before}{variable}.at({short_time(time_ms)})[{field!r}]{claim.after}"


def _edge_claims(trace: Trace, field: str) -> Iterator[tuple[int, _Claim]]:
    """By sample: what each move's first step leads to, and both sides of its last step."""
    moves = _moves(trace, field)
    stride = math.ceil(len(moves) / _MOST_MOVES) or 1
    for first, last in moves[::stride]:
        for index, neighbour in sorted({(first, first - 1), (last - 1, last), (last, last - 1)}):
            shared = set(_claims_at(trace, field, neighbour))
            own = [claim for claim in _claims_at(trace, field, index) if claim not in shared]
            yield from ((index, claim) for claim in own[:_MOST_AT_AN_EDGE])


def _moves(trace: Trace, field: str) -> list[tuple[int, int]]:
    """For each move, the first and the last sample at which the field had changed."""
    sizes, times = change_sizes(trace[field]), trace.times_ms
    smallest = _SMALLEST_SHARE * max(sizes)
    moves: list[tuple[int, int]] = []
    for index, size in enumerate(sizes):
        if size <= smallest:
            continue
        if moves and times[index] - times[moves[-1][1]] <= _PAUSE_MS:
            moves[-1] = moves[-1][0], index
        else:
            moves.append((index, index))
    return moves


def _claims_at(trace: Trace, field: str, index: int) -> list[_Claim]:
    return list(_claims(trace[field][index], "", 0))


def _claims(value: Any, path: str, depth: int) -> Iterator[_Claim]:
    """What is true of `value`, which `path` reaches from the field, as in `[0].x`."""
    if isinstance(value, Enum):
        yield _Claim("", f"{path}.name == {value.name!r}")
    elif value is None or isinstance(value, bool):
        yield _Claim("", f"{path} is {value}")
    elif is_flag(value):
        yield _Claim("" if value else "not ", path)
    elif type(value) in (int, str):
        yield _Claim("", f"{path} == {value!r}")
    elif is_number(value):
        yield _Claim("", f"{path} == {_about(_figures(value))}")
    elif depth > MAX_DEPTH or picture_name(value):
        return  # The sum notes when a picture changes, and still holds once the art is redrawn.
    elif is_array(value):
        yield from _claims(value.ravel().tolist(), f"{path}.ravel().tolist()", depth + 1)
    elif isinstance(value, Mapping):
        for key in islice((key for key in value if type(key) in IMMUTABLE), _MOST_ITEMS):
            yield from _claims(value[key], f"{path}[{key!r}]", depth + 1)
    elif is_record(value):
        for name, part in fields_of(value).items():
            if name not in NAMING_FIELDS or type(part) in IMMUTABLE:  # Not the model's own item.
                yield from _claims(part, f"{path}.{name}", depth + 1)
    elif hasattr(value, "toTuple"):  # Qt's values cannot be made into lists.
        yield from _claims(value.toTuple(), f"{path}.toTuple()", depth + 1)
    elif hasattr(value, "__len__"):
        if numbers := numbers_of(value):
            row = f"[{', '.join(map(_figures, numbers))}]"
            yield _Claim("list(", f"{path}) == {_about(row)}")
            return
        yield _Claim("len(", f"{path}) == {len(value)}")
        for index, part in enumerate(islice(value, _MOST_ITEMS) if is_list(value) else ()):
            yield from _claims(part, f"{path}[{index}]", depth + 1)


def _figures(number: Any) -> str:
    """Seven figures, which are within the millionth that `approx` allows."""
    rounded = float(f"{float(number):.7g}")
    return repr(rounded) if math.isfinite(rounded) else f"float('{rounded}')"


def _about(numbers: str) -> str:
    return f"approx({numbers}{', nan_ok=True' if 'nan' in numbers else ''})"
