"""CSS's numbers, and the stops of its `linear()`."""

import re
from itertools import pairwise

from .._catalogue import ArrayCurve
from .._checks import show
from .._piecewise import piecewise_linear

NUMBER = r"([+-]?(?:[0-9]++(?:\.[0-9]++)?|\.[0-9]++))(?:e([+-]?[0-9]{1,9}))?"


def read_number(text: str, shift: int = 0) -> float:
    """A CSS number times `10 ** shift`, rounded once."""
    match = re.fullmatch(NUMBER, text)
    if match is None:
        raise ValueError(f"{show(text)} is not a number")
    return float(f"{match[1]}e{int(match[2] or 0) + shift}")


def _read_stop(stop: str) -> tuple[float, list[float]]:
    """The value and the positions of one stop of `linear()`, as in `0.5 25% 75%` or `25% 0.5`."""
    words = stop.replace("%", "% ").split()
    if words and words[0].endswith("%"):
        words.insert(0, words.pop())
    if not 1 <= len(words) <= 3 or not all(word.endswith("%") for word in words[1:]):
        raise ValueError(f"the stop {show(stop)} must be a number with up to two percentages")
    return read_number(words[0]), [read_number(word[:-1], -2) for word in words[1:]]


def read_linear(stops: list[str]) -> ArrayCurve:
    if len(stops) < 2:
        raise ValueError("linear() takes at least two stops")
    values: list[float] = []
    placed: dict[int, float] = {}
    furthest = float("-inf")
    for index, stop in enumerate(stops):
        value, positions = _read_stop(stop)
        if not positions and index in (0, len(stops) - 1):
            positions = [1.0 if index else 0.0]
        for offset, position in enumerate(positions):
            furthest = placed[len(values) + offset] = max(furthest, position)
        values += [value] * max(1, len(positions))

    # Stops without a position spread evenly between their neighbours that have one.
    xs = [
        min(placed[a] + (placed[b] - placed[a]) * (index - a) / (b - a), placed[b])
        for a, b in pairwise(placed)
        for index in range(a, b)
    ]
    points = list(zip([*xs, furthest], values, strict=True))
    if points[0][0] > 0.0:
        start = _extend(points[0], points[1], 0.0)
        starts_with_jump = points[0][0] == points[1][0]
        points = [start, *(points[1:] if starts_with_jump else points)]
    if points[-1][0] < 1.0:
        points.append(_extend(points[-2], points[-1], 1.0))
    return piecewise_linear(points)


def _extend(a: tuple[float, float], b: tuple[float, float], x: float) -> tuple[float, float]:
    """Where the piece from `a` to `b` reaches `x`. CSS continues a jump at its later value."""
    if a[0] == b[0]:
        return x, b[1]
    return x, b[1] + (b[1] - a[1]) * (x - b[0]) / (b[0] - a[0])
