"""Finding the one curve among the keys and values of pasted code."""

import re
from collections.abc import Iterator

from .._catalogue import ArrayCurve, ease
from .._checks import show
from .grammar import is_curve, is_number, read
from .snippets import Entry

# What is a curve in CSS itself, and a duration.
_CSS = r"linear|ease(?:-in)?(?:-out)?|step-(?:start|end)|.*\(.*"
_TIME = r"[-+]?[\d.]++m?s"
# Keys whose value should be a curve, and keys whose value is only a name, whatever it looks like.
_CURVE_KEY = r"(?:ease|easing|curve|bezier|timing[-_]?function)$"
_NAME_KEY = r".*(?:animation-?name|transition-?property)"
_LABEL_KEY = rf"name|id|label|{_NAME_KEY}"
# Words that may be a misspelt curve, or a variable that holds one. They are errors, not skipped.
_LIKE_A_CURVE = r"(?<![a-z])(?:eas(?:e|ing)|cubic-?bez|steps?[-(])"
_MAY_HIDE_A_CURVE = rf"{_LIKE_A_CURVE}|^(?!calc)[-\w.]++\(|^[$@]"
_WAYS = ("in", "out")
_CORNERS = ("x1", "y1", "x2", "y2")


def only_curve(entries: list[Entry]) -> ArrayCurve:
    """The curve among `entries`. Whatever might be another curve makes it an error."""
    entries = _with_corners_joined(entries)
    skipped = _LABEL_KEY if len(entries) > 1 else _NAME_KEY
    entries = [entry for entry in entries if not re.fullmatch(skipped, entry.key)]
    texts = dict.fromkeys(text for entry in entries for text in _candidates(entry, len(entries)))

    curves: dict[ArrayCurve, str] = {}
    for text in sorted(texts, key=lambda text: not is_curve(text or "ease")):
        label = show(text) if text else "'ease' (which CSS gives to a part that names none)"
        curves.setdefault(read(text) if text else ease, label)
        if len(curves) > 1:
            raise ValueError(f"it is ambiguous, with {' and '.join(curves.values())}; pass one")
    if not curves:
        raise ValueError("it holds no curve; pass one such as 'ease' or 'cubic-bezier(0, 0, 1, 1)'")
    return next(iter(curves))


def _with_corners_joined(entries: list[Entry]) -> list[Entry]:
    """Design tools write a Bézier as four keys."""
    corners = sorted((e for e in entries if e.key in _CORNERS), key=lambda e: _CORNERS.index(e.key))
    if tuple(entry.key for entry in corners) != _CORNERS:
        return entries
    return [Entry("bezier", [entry.parts[0] for entry in corners]), *entries]


def _candidates(entry: Entry, entry_count: int) -> Iterator[str]:
    """The texts in one value that are curves, or that stand where a curve should.

    An empty text stands for `ease`, which CSS gives to a part of a shorthand that names no curve.
    """
    key, parts = entry
    texts = [" ".join(words) for words in parts]
    words = [word for part in parts for word in part]
    wants_curve = bool(re.search(_CURVE_KEY, key))
    if all(map(is_number, words)):
        in_a_row = len(parts) == len(words) or (len(parts) == 1 and (wants_curve or not key))
        if in_a_row and (len(words) == 4 or wants_curve or entry_count == 1):
            yield f"bezier({', '.join(words)})"
    elif key.endswith(("transition", "animation")) or any(re.fullmatch(_TIME, w) for w in words):
        found = [_in_shorthand(part, key) for part in parts]
        if any(found):
            for part, named in zip(parts, found, strict=True):
                yield from named or ([] if _is_instant(part) else [""])
    elif texts == ["none"] and key and not wants_curve:
        return  # It is GSAP's name for linear, but here it is more likely `display: none`.
    elif (
        wants_curve
        or entry_count == 1
        or any(map(is_curve, texts))
        or (not key.endswith(("type", "category")) and re.search(_LIKE_A_CURVE, " ".join(texts)))
    ):
        for text, part in zip(texts, parts, strict=True):
            yield from part if all(map(is_curve, part)) else [text]


def _in_shorthand(part: list[str], key: str) -> list[str]:
    """The curves in one part of a `transition` or `animation`, or else what may hide one."""
    words: list[str] = []
    for word in part:  # Join "ease out quad" into one word.
        spaced = words and part[len(words) - 1] == "ease" and (word in _WAYS or "-" in words[-1])
        if spaced and is_curve(joined := f"{words[-1]}-{word}"):
            words[-1] = joined
        else:
            words.append(word)
    curves = [word for word in words if word != "none" and is_curve(word)]
    # An animation is often called "bounceIn", so only CSS's own words are sure to be curves.
    if not key.endswith("transition"):
        in_css = [word for word in curves if re.fullmatch(_CSS, word)]
        curves = in_css or [word for word in curves if "ease" in word]
    return curves or [word for word in words if re.search(_MAY_HIDE_A_CURVE, word)]


def _is_instant(part: list[str]) -> bool:
    """Whether a part of a shorthand takes no time, so that its curve does not matter."""
    duration = next((word for word in part if re.fullmatch(_TIME, word)), "0s")
    return not re.search("[1-9]", duration)
