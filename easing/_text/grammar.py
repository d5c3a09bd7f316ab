"""The names and calls that `parse` understands, in text that is already clean and lower-case."""

import re
from itertools import pairwise

from .._bezier import cubic_bezier
from .._catalogue import CURVES, DIRECTIONS, FAMILIES, KEYWORDS, ArrayCurve
from .._piecewise import piecewise_linear, steps
from .._reflections import flip, in_out
from .._shapes import back, elastic
from .._shared.checks import show, suggest

_NUMBER = re.compile(r"([+-]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))(?:e([+-]?[0-9]{1,9}))?")

_FAMILY_SPELLINGS = {family: family for family in FAMILIES} | {
    **dict.fromkeys(("quadratic", "power1"), "quad"),
    "power2": "cubic",
    **dict.fromkeys(("quartic", "power3"), "quart"),
    **dict.fromkeys(("quintic", "power4", "strong"), "quint"),
    **dict.fromkeys(("sin", "sinusoidal"), "sine"),
    **dict.fromkeys(("exp", "exponential"), "expo"),
    **dict.fromkeys(("circle", "circular"), "circ"),
}


def _key(name: str) -> str:
    """A name without what varies between tools: its separators and the word "ease"."""
    bare = re.sub(r"[-_. ]", "", name)
    rest = bare.replace("ease", "", 1)
    return bare if rest in ("", "in", "out", "inout") else rest  # The CSS keywords need it.


def _spellings() -> dict[str, str]:
    names = {_key(name): name for name in CURVES} | {"none": "linear"}
    for direction in DIRECTIONS:
        way = direction.replace("_", "")
        for spelling, family in _FAMILY_SPELLINGS.items():
            names[way + spelling] = names[spelling + way] = f"ease_{direction}_{family}"
    for spelling in ("linear", "power0"):
        for way in ("", "none", "in", "out", "inout"):
            names[spelling + way] = "linear"
    return names


_NAMES = _spellings()


def read_name(name: str) -> ArrayCurve:
    key = _key(name)
    if key in _NAMES:
        return CURVES[_NAMES[key]]
    if key in ("stepstart", "stepend"):
        return steps(1, key.removeprefix("step"))
    if key in _FAMILY_SPELLINGS:
        options = (repr(f"ease_{way}_{_FAMILY_SPELLINGS[key]}") for way in DIRECTIONS)
        raise ValueError(f"a family alone is ambiguous; use {' or '.join(options)}")
    from difflib import get_close_matches

    # A keyword is all "ease", which the key has lost, so it is matched by the name as typed.
    keywords = get_close_matches(name[:80].replace("-", "_"), KEYWORDS, n=1, cutoff=0.8)
    others = (_NAMES[match] for match in get_close_matches(key[:80], _NAMES, n=4))
    near = dict.fromkeys([*keywords, *others])
    mend = f"did you mean {' or '.join(map(repr, near))}?" if near else suggest("", CURVES)
    raise ValueError(f"no curve has that name; {mend}")


def read_call(name: str, arguments: list[str]) -> ArrayCurve:
    key = _key(name)
    if key == "linear":
        return _read_linear(arguments)
    if key == "cubicbezier":
        return cubic_bezier(*_numbers(arguments, 4, 4))
    if key == "steps":
        if len(arguments) > 2 or not re.fullmatch(r"[+-]?[0-9]{1,30}", arguments[0]):
            raise ValueError("steps takes a whole number, then an optional position")
        return steps(int(arguments[0]), *arguments[1:])
    if key not in _NAMES and key not in _FAMILY_SPELLINGS:
        known = ("cubic-bezier", "steps", "linear", "back.out", "elastic.out")
        raise ValueError(f"no function has that name; {suggest(name, known)}")

    named = read_name(name)
    if arguments == [""]:
        return named
    direction, _, family = _NAMES[key].removeprefix("ease_").rpartition("_")
    if family == "back":
        curve = back(*_numbers(arguments, 1, 1))
    elif family == "elastic":
        amplitude, *period = _numbers(arguments, 1, 2)
        curve = elastic(amplitude, *(period or [0.45 if direction == "in_out" else 0.3]))
    else:
        raise ValueError(f"{_NAMES[key]} takes no arguments; leave out the brackets")
    return curve if direction == "in" else flip(curve) if direction == "out" else in_out(curve)


def _number(text: str, shift: int = 0) -> float:
    """A CSS number times `10 ** shift`, rounded once."""
    match = _NUMBER.fullmatch(text)
    if match is None:
        raise ValueError(f"{show(text)} is not a number")
    return float(f"{match[1]}e{int(match[2] or 0) + shift}")


def _numbers(arguments: list[str], fewest: int, most: int) -> list[float]:
    if not fewest <= len(arguments) <= most:
        wanted = most if fewest == most else f"{fewest} or {most}"
        raise ValueError(
            f"it takes {wanted} numbers, not {len(arguments)}; "
            "put commas between them, and use points for decimals"
        )
    return [_number(argument) for argument in arguments]


def _read_stop(stop: str) -> tuple[float, list[float]]:
    """The value of one stop of `linear()`, and its positions, which lie all on one side of it."""
    words = stop.replace("%", "% ").split()
    if words and words[0].endswith("%"):
        words.insert(0, words.pop())
    if not 1 <= len(words) <= 3 or not all(word.endswith("%") for word in words[1:]):
        raise ValueError(f"the stop {show(stop)} must be a number with up to two percentages")
    return _number(words[0]), [_number(word[:-1], -2) for word in words[1:]]


def _read_linear(stops: list[str]) -> ArrayCurve:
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
