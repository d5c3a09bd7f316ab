"""Paths, which say where one value is, and the names by which options refer to them.

`popups[2].progress` is a path, and `popups.progress` a name for it. A name may leave out any index
or dict key. To tell keys from attributes, a path puts each between the control characters 2 and 3,
which `shown` takes off.
"""

import re
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache

_INDEX = r"\[\d+\]"
_INDEX_OR_KEY = re.compile(rf"(\.\x02[^\x03]*\x03|{_INDEX})")
_INNER_INDEX = re.compile(rf"{_INDEX}(?!$)")
_KEY_OF_DATA = re.compile(r"\.\x02(?![^\W\d]\w*\x03)[^\x03]*\x03")  # Such as 17, and unlike "x".
_AXES = {"[0]": ".x", "[1]": ".y", "[2]": ".z", "[3]": ".w"}  # Other names for a row's numbers.
_INNER_KEY = re.compile(r"\.\x02[^\x03]*\x03(?=\.)")


def split_at_items(path: str) -> list[str]:
    """The stretches of a path between its indexes and keys, with each of those in between."""
    return _INDEX_OR_KEY.split(path)


def key_suffix(key: object) -> str:
    text = str(key.name if isinstance(key, Enum) else key)
    return f".\x02{text if text.isprintable() else repr(text)}\x03"


def shown(path: str) -> str:
    return path.replace("\x02", "").replace("\x03", "")


@lru_cache(maxsize=4096)
def field_of(path: str) -> str:
    """The name of a path, and of the same one in every other item."""
    return shown(_KEY_OF_DATA.sub("", _INNER_KEY.sub("", re.sub(_INDEX, "", path))))


@lru_cache(maxsize=4096)
def quantity_of(path: str) -> str:
    """A name for paths that share a scale. Unlike `field_of`, it keeps x and y apart."""
    return shown(_KEY_OF_DATA.sub("", _INNER_INDEX.sub("", path)))


@lru_cache(maxsize=16384)
def is_within(path: str, name: str) -> bool:
    """Whether `path` is the field `name`, or a part of it."""
    parts = split_at_items(path)
    starts = {""}  # The ways to spell the path so far with which `name` starts.
    for index, part in enumerate(parts):
        spellings = [shown(part), ""] if index % 2 else [part]
        if part in _AXES and parts[index + 1 :] == [""]:
            spellings.append(_AXES[part])
        texts = {start + spelling for start in starts for spelling in spellings}
        if any((text + ".").startswith((name + ".", name + "[")) for text in texts):
            return True
        starts = {text for text in texts if name.startswith(text)}
    return False


def is_named(path: str, names: Iterable[str]) -> bool:
    return any(is_within(path, name) for name in names)


@lru_cache(maxsize=4096)
def items_around(path: str) -> list[tuple[str, str]]:
    """The path of each list that `path` is in, and of its item there, the outermost first."""
    return [(path[: index.start()], path[: index.end()]) for index in re.finditer(_INDEX, path)]
