"""A sheet's JSON, and checked fields of it. `read_sheet` adds the file's name to each error."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from easing._checks import show

MOST_BYTES = 64_000_000

EXPORT = "in Aseprite, use File > Export Sprite Sheet with JSON Data ticked, and pass that JSON"

_LARGEST = 2**31 - 1


def load(path: Path) -> Any:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if data[4:6] == b"\xe0\xa5":
        raise ValueError(f"this is Aseprite's own binary file, not an exported sheet; {EXPORT}")
    if data.startswith(b"\x89PNG"):
        raise ValueError("this is a PNG picture; pass the JSON file that was exported with it")
    if len(data) > MOST_BYTES:
        raise ValueError(f"the file is over the limit of {MOST_BYTES // 10**6} MB; split the sheet")
    try:
        # Not strict, as Aseprite writes the line breaks and tabs of user data unescaped.
        return json.loads(data, object_pairs_hook=_unique, strict=False)
    except UnicodeDecodeError as error:
        raise ValueError(f"this is not UTF-8 text (see byte {error.start}); {EXPORT}") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not valid JSON ({error}); {EXPORT}") from None
    except RecursionError:
        raise ValueError(f"this JSON is nested too deeply to be a sheet; {EXPORT}") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A plain `dict` would drop all but the last of the frames that share a name."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        name = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise ValueError(
            f"two entries are named {show(name)}; "
            "export as an Array, or with {frame} in the Item Filename"
        )
    return fields


def field(place: str, parent: Any, key: str) -> Any:
    if not isinstance(parent, Mapping) or key not in parent:
        raise ValueError(f"{place} has no {key!r}, so this is not Aseprite's JSON; {EXPORT}")
    return parent[key]


def entries_of(place: str, parent: Mapping[str, Any], key: str) -> list[Any]:
    """A list that Aseprite may leave out."""
    entries = parent.get(key, [])
    if not isinstance(entries, list):
        raise ValueError(f"{place}.{key} is {show(entries)}; it must be a list")
    return entries


def name_of(place: str, entry: Any) -> str:
    name = field(place, entry, "name")
    if not isinstance(name, str):
        raise ValueError(f"{place} is named {show(name)}; it must be text")
    return name


def integer(place: str, parent: Any, key: str, least: int = -_LARGEST) -> int:
    """A whole number. Aseprite writes some as text, and other tools may write `1.0`."""
    given = value = field(place, parent, key)
    if isinstance(value, str) and value.isdecimal() and len(value) <= 10:
        value = int(value)
    if type(value) not in (int, float) or not least <= value <= _LARGEST or value % 1:
        raise ValueError(
            f"{place} has {show(given)} for {key!r}; "
            f"it must be a whole number from {least:,} to {_LARGEST:,}"
        )
    return int(value)


def within(what: str, count: int, most: int) -> None:
    if count > most:
        raise ValueError(f"it has {count:,} {what}, over the limit of {most:,}; split the sheet")
