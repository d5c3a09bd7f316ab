"""Checking SVG path data. `svg.path` passes over junk in silence, and its errors name no place."""

import re

from easing._checks import show

MOST_CHARACTERS = 10_000_000
MOST_SEGMENTS = 50_000
LARGEST = 1e12

_SMALLEST = 1e-30  # Any number nearer to 0 is 0, so that the squares in an arc do not underflow.

_ARGUMENTS = {
    "M": "x y",
    "L": "x y",
    "H": "x",
    "V": "y",
    "C": "x1 y1 x2 y2 x y",
    "S": "x2 y2 x y",
    "Q": "x1 y1 x y",
    "T": "x y",
    "A": "rx ry rotation large-arc-flag sweep-flag x y",
    "Z": "",
}
_SPACE = r"[\s\ufeff\u200b]*"
_GAP = re.compile(f"{_SPACE}(?:,{_SPACE})?")
_COMMAND = re.compile("[MLHVCSQTAZmlhvcsqtaz]")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_FLAG = re.compile("[01]")


def checked_data(data: str) -> str:
    """`data` in its plainest spelling, with a command for each segment, or else an error."""
    if not isinstance(data, str):
        raise TypeError(f"data must be text, not {show(data)}; pass path data such as 'M0 0 L9 9'")
    if len(data) > MOST_CHARACTERS:
        raise ValueError(
            f"data has {len(data):,} characters, over the limit of {MOST_CHARACTERS:,}; "
            "simplify the path"
        )
    scanner = _Scanner(data.replace("\N{MINUS SIGN}", "-"))
    if not scanner.text.startswith(("M", "m"), scanner.place):
        raise scanner.fault("M or m", "pass only the text between the quotes of a d attribute")
    segments: list[str] = []
    command = ""
    while scanner.place < len(data):
        if letter := scanner.take(_COMMAND):
            command = letter
        elif command in "Zz" or not _NUMBER.match(scanner.text, scanner.place):
            raise scanner.fault("a command", f"use one of {' '.join(_ARGUMENTS)}")
        else:
            command = {"M": "L", "m": "l"}.get(command, command)
        numbers = [scanner.argument(command, name) for name in _ARGUMENTS[command.upper()].split()]
        segments.append(command + " ".join(numbers))
        if len(segments) > MOST_SEGMENTS:
            raise ValueError(
                f"data has more than the limit of {MOST_SEGMENTS:,} segments; simplify the path"
            )
    return " ".join(segments)


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text, self.place = text, 0
        self._skip(0)

    def take(self, token: re.Pattern[str]) -> str:
        found = token.match(self.text, self.place)
        if found:
            self._skip(found.end())
        return found[0] if found else ""

    def argument(self, command: str, name: str) -> str:
        place, is_flag = self.place, name.endswith("flag")
        text = self.take(_FLAG if is_flag else _NUMBER)
        if text and abs(number := float(text)) <= LARGEST:
            number = abs(number) if name in ("rx", "ry") else number  # As browsers do.
            return text if is_flag else repr(number if abs(number) >= _SMALLEST else 0.0)
        self.place = place
        kind = "0 or 1" if is_flag else f"a number within ±{LARGEST:g}" if text else "a number"
        takes = _ARGUMENTS[command.upper()]
        raise self.fault(f"the {name} of {command}", f"pass {kind} ({command} takes {takes})")

    def fault(self, wanted: str, mend: str) -> ValueError:
        text, place = self.text, self.place
        line, column = text.count("\n", 0, place) + 1, place - text.rfind("\n", 0, place)
        where = f"line {line}, character {column}" if line > 1 else f"character {column}"
        found = f"has {text[place : place + 16]!r}" if place < len(text) else "ends"
        after = f", after {text[max(place - 16, 0) : place]!r}" if place else ""
        return ValueError(f"data {found} at {where}{after}, where {wanted} belongs; {mend}")

    def _skip(self, place: int) -> None:
        gap = _GAP.match(self.text, place)
        self.place = gap.end() if gap else place
