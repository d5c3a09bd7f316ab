"""Short text for charts and widgets."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum

from .._recipes import name_of

_DECIMAL = re.compile(r"(?<![\w.])\d+\.\d+(e[-+]?\d+)?(?![\w.])")
_NAME_OR_CALL = re.compile(r"\s*[a-z_][\w.-]*(\([^()]*\))?\s*", re.IGNORECASE)
_NOISE = 1e-6  # As a share of a scale's length.
_ELLIPSIS = "\u2026"


def label(text: object, width: int | None = 44) -> str:
    """Text on one line of at most `width` characters. A longer one loses its middle."""
    line = " ".join("".join(c if c.isprintable() else " " for c in str(text)).split())
    if width is None or len(line) <= width:
        return line
    head = width // 2
    tail = width - head - 1
    return line[:head] + _ELLIPSIS + line[len(line) - tail :]


def distinct_labels(names: Iterable[object], width: int = 44) -> list[str]:
    """A label for each name, no two of them alike.

    Names that would shorten to the same text keep the part in which they differ. Any that are
    still alike, such as those of two lambdas, are numbered.
    """
    lines = [label(name, None) for name in names]
    labels = [label(line, width) for line in lines]
    for indices in _places_of_repeats(labels):
        alike = [lines[index] for index in indices]
        if len(set(alike)) > 1:
            start = max(_shared_length(alike) - width // 4, 0)
            for index in indices:
                rest = lines[index][start:]
                labels[index] = label(_ELLIPSIS + rest if start else rest, width)
    taken = set(labels)
    for indices in _places_of_repeats(labels):
        number = 1
        for index in indices:
            while (numbered_label := f"{labels[index]} #{number}".lstrip()) in taken:
                number += 1
            taken.add(numbered_label)
            labels[index] = numbered_label
    return labels


def _shared_length(texts: list[str]) -> int:
    """How many characters they all start with."""
    columns = enumerate(zip(*texts, strict=False))
    return next((index for index, column in columns if len(set(column)) > 1), min(map(len, texts)))


def _places_of_repeats(texts: list[str]) -> list[list[int]]:
    """For each text that comes more than once, the indices at which it comes."""
    places: dict[str, list[int]] = {text: [] for text, n in Counter(texts).items() if n > 1}
    for index, text in enumerate(texts):
        if text in places:
            places[text].append(index)
    return list(places.values())


def number_label(number: float) -> str:
    """Four figures, or all of those before the point."""
    return f"{number:.0f}" if 1e3 <= abs(number) < 1e9 else f"{number + 0.0:.4g}"


def range_labels(low: float, high: float) -> tuple[str, str]:
    """The two ends of a scale, with enough figures to tell its length and no rounding noise."""
    length = high - low
    if not 0.0 < length < math.inf:
        return number_label(low), number_label(high)

    def end_label(end: float) -> str:
        if abs(end) < _NOISE * length:
            return "0"
        whole_figures = math.floor(math.log10(abs(end))) + 1
        figures = min(whole_figures - math.floor(math.log10(length)) + 2, 17)
        return f"{end:.{figures}g}" if figures > max(whole_figures, 4) else number_label(end)

    return end_label(low), end_label(high)


def title(value: object, width: int | None = 44) -> str:
    """What to call any value: text as it is, and anything else as typed but with short numbers."""
    if isinstance(value, str | Enum):
        return label(value.name if isinstance(value, Enum) else value, width)
    if type(value).__repr__ is object.__repr__:
        has_text = type(value).__str__ is not object.__str__
        return label(value if has_text else type(value).__name__, width)
    return label(_DECIMAL.sub(lambda found: number_label(float(found[0])), name_of(value)), width)


def curve_title(given: object, curve: object, named: Mapping[str, object]) -> str:
    """What to call the `curve` that was read from `given`. `named` has the curves with names.

    One name or call stays as it was typed. Pasted code is called by its curve, as the rest of it,
    such as a duration, is not drawn.
    """
    if isinstance(given, str) and not _NAME_OR_CALL.fullmatch(given):
        given = curve
    return next((name for name in named if named[name] is given), None) or title(given, None)
