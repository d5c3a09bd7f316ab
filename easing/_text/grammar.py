"""The names and calls that `parse` understands, in text that is already clean and lower-case."""

import re

from .._bezier import cubic_bezier
from .._catalogue import CURVES, DIRECTIONS, FAMILIES, KEYWORDS, ArrayCurve
from .._checks import show, suggest
from .._piecewise import steps
from .._reflections import flip, in_out
from .._shapes import back, elastic
from .stops import NUMBER, read_linear, read_number

# The prefixes that other libraries give their curves, as in `QEasingCurve.OutQuad`. Any other
# dotted name is refused, as it may be a user's own constant that holds a different curve.
_NAMESPACE = (
    r"(?:(?:\w+\.){0,2}qeasingcurve\.(?:type\.)?|type\.|(?:tween\.)?easing\.(?!ease(?:in)?(?:out)?$)"
    r"|(?:d3|curves|pytweening|animationtransition)\.)"
)
_VARIABLE = r"[$@*.]|--|(?:var|env)\("
_BEZIERS = ("cubicbezier", "bezier", "cubic", "cubicbeziereasing", "pathinterpolator")

_FAMILY_SPELLINGS = {family: family for family in FAMILIES} | {
    **dict.fromkeys(("quadratic", "power1"), "quad"),
    "power2": "cubic",
    **dict.fromkeys(("quartic", "power3"), "quart"),
    **dict.fromkeys(("quintic", "power4", "strong"), "quint"),
    **dict.fromkeys(("sin", "sinusoidal"), "sine"),
    **dict.fromkeys(("exp", "exponential"), "expo"),
    **dict.fromkeys(("circle", "circular"), "circ"),
}

_PYGAME_ZERO = {
    "accelerate": "ease_in_quad",
    "decelerate": "ease_out_quad",
    "accel_decel": "ease_in_out_quad",
    "bounce_start": "ease_in_bounce",
    "bounce_end": "ease_out_bounce",
    "bounce_start_end": "ease_in_out_bounce",
}

_REN_PY = rf"ease(in|out)_({'|'.join(FAMILIES)})"
_OPPOSITE = {"in": "out", "out": "in"}


def _key(name: str) -> str:
    """A name without what varies between tools: its separators and the word "ease"."""
    bare = re.sub(rf"^{_NAMESPACE}|[-_. ]", "", name)
    rest = bare.replace("ease", "", 1)
    return bare if rest in ("", "in", "out", "inout") else rest  # "ease-in" keeps its "ease".


def _spellings() -> dict[str, str]:
    names = {_key(name): name for name in CURVES} | {"none": "linear"}
    names |= {_key(theirs): ours for theirs, ours in _PYGAME_ZERO.items()}
    for direction in DIRECTIONS:
        way = direction.replace("_", "")
        for spelling, family in _FAMILY_SPELLINGS.items():
            names[way + spelling] = names[spelling + way] = f"ease_{direction}_{family}"
    for spelling in ("linear", "power0"):
        for way in ("", "none", "in", "out", "inout"):
            names[spelling + way] = "linear"
    return names


_NAMES = _spellings()


def is_number(text: str) -> bool:
    return bool(re.fullmatch(f"{NUMBER}f?", text))


def is_curve(text: str) -> bool:
    """Whether `text` has the name of a curve. Its arguments may still be wrong."""
    name, bracket, _ = text.partition("(")
    others = ("steps", *_BEZIERS) if bracket else ("stepstart", "stepend")
    return not re.match(_VARIABLE, text) and ((key := _key(name)) in _NAMES or key in others)


def read(text: str) -> ArrayCurve:
    """The curve that `text`, one name or one call, stands for."""
    if re.match(_VARIABLE, text):
        raise ValueError(f"{show(text)} refers to a value that is set elsewhere; pass that value")
    name, bracket, arguments = text.partition("(")
    if not bracket:
        return _read_name(name)
    if "(" in arguments and is_curve(text):
        raise ValueError("pass one easing with plain numbers, without calc() or var()")
    if not arguments.endswith(")"):
        raise ValueError("it must end with its closing bracket")
    return _read_call(name, [argument.strip() for argument in arguments[:-1].split(",")])


def _read_name(name: str) -> ArrayCurve:
    key = _key(name)
    if key in _NAMES and (found := re.fullmatch(_REN_PY, name)):
        usual, swapped = _NAMES[key], _NAMES[_key(_OPPOSITE[found[1]] + found[2])]
        raise ValueError(
            f"it is ambiguous, as Ren'Py spells it so and swaps in and out; "
            f"use {swapped!r} for Ren'Py's curve, or else {usual!r}"
        )
    if key in _NAMES:
        return CURVES[_NAMES[key]]
    if key in ("stepstart", "stepend"):
        return steps(1, key.removeprefix("step"))
    if key in _FAMILY_SPELLINGS:
        options = (repr(f"ease_{way}_{_FAMILY_SPELLINGS[key]}") for way in DIRECTIONS)
        raise ValueError(f"a family alone is ambiguous; use {' or '.join(options)}")
    if key.startswith("outin") or key.endswith("outin"):
        raise ValueError("no curve here eases out and then in; pass a function of progress")
    from difflib import get_close_matches

    # `_key` may drop the "ease" of a misspelt CSS keyword, so those are matched as typed.
    keywords = get_close_matches(name[:80].replace("-", "_"), KEYWORDS, n=1, cutoff=0.8)
    others = (_NAMES[match] for match in get_close_matches(key[:80], _NAMES, n=4))
    near = dict.fromkeys([*keywords, *others])
    mend = f"did you mean {' or '.join(map(repr, near))}?" if near else suggest("", CURVES)
    raise ValueError(f"no curve has the name {show(name)}; {mend}")


def _read_call(name: str, arguments: list[str]) -> ArrayCurve:
    key = _key(name)
    if key == "linear":
        return read_linear(arguments)
    if key in _BEZIERS:
        return cubic_bezier(*_numbers(arguments, 4, 4))
    if key == "steps":
        if len(arguments) > 2 or not re.fullmatch(r"[+-]?[0-9]{1,30}", arguments[0]):
            raise ValueError("steps takes a whole number, then an optional position")
        return steps(int(arguments[0]), *arguments[1:])
    if key not in _NAMES and key not in _FAMILY_SPELLINGS:
        known = ("cubic-bezier", "steps", "linear", "back.out", "elastic.out")
        raise ValueError(f"no function has the name {show(name)}; {suggest(name, known)}")

    named = _read_name(name)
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


def _numbers(arguments: list[str], fewest: int, most: int) -> list[float]:
    if not fewest <= len(arguments) <= most:
        wanted = most if fewest == most else f"{fewest} or {most}"
        raise ValueError(
            f"it takes {wanted} numbers, not {len(arguments)}; "
            "put commas between them, and use points for decimals"
        )
    return [read_number(argument.removesuffix("f")) for argument in arguments]
