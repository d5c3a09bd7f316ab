from collections import OrderedDict, UserDict, UserList, deque
from dataclasses import dataclass, field
from types import MappingProxyType, SimpleNamespace

import numpy as np
import pytest

from helpers import play
from tweens import EdgeTween, Watch


class Bag:
    """A collection with no `==`, as a group of sprites is."""

    def __init__(self, items):
        self._items = list(items)

    def __iter__(self):
        return iter(self._items)

    def __len__(self):
        return len(self._items)

    def __contains__(self, item):
        return item in self._items


@dataclass
class Node:
    hp: int
    owner: object = None
    parts: list = field(default_factory=list)


def family(kind=Node):
    owner = kind(hp=1, parts=[])
    owner.parts += [kind(hp=hp, owner=owner) for hp in range(300)]
    return owner


def to_end(mapping):
    mapping["a"] = mapping.pop("a")


BEHIND = {"a": 1}


@pytest.mark.parametrize(
    ("value", "change"),
    [
        (OrderedDict(a=1, b=2), lambda value: value.move_to_end("a")),
        ([OrderedDict(a=1, b=2)], lambda value: value[0].move_to_end("a")),
        (Node(1, {"a": 1, "b": 2}), lambda value: to_end(value.owner)),
        ({"a": 1, "b": 2}, to_end),
        (UserDict(a=1, b=2), to_end),
        (UserList([[1]]), lambda value: value[0].append(2)),
        (MappingProxyType(BEHIND), lambda value: BEHIND.update(a=BEHIND["a"] + 1)),
        (deque([1, 2], maxlen=2), deque.rotate),
        (bytearray(b"ab"), bytearray.reverse),
        (np.array([[1], [2, 3]], dtype=object), lambda value: value[0].append(2)),
        (np.ma.array([1, 2]), lambda value: value.put(0, np.ma.masked)),
        (type("Row", (tuple,), {})([[1]]), lambda value: value[0].append(2)),
        (Bag([1, 2]), lambda value: value._items.reverse()),
        (Node(1, Bag([1, 2])), lambda value: value.owner._items.pop()),
        (family(), lambda value: setattr(value.parts[7], "hp", -1)),
        (family().parts, lambda value: setattr(value[0].owner, "hp", -1)),
        (family(SimpleNamespace), lambda value: value.parts.pop()),
    ],
    ids=lambda value: type(value).__name__,
)
def test_any_collection_is_seen_to_change_once(value, change):
    watch, flash = Watch(lambda: value), EdgeTween(lambda: value, duration_ms=1, edge="change")
    assert (watch.poll(), play(flash, 0).is_active) == (False, False)
    change(value)
    assert [watch.poll(), watch.poll(), play(flash, 0).is_active] == [True, False, True]


def test_looking_at_an_observable_collection_tells_nobody():
    told = []

    class Observed(list):
        def append(self, item):
            told.append(item)

        extend = clear = __setitem__ = append

    class ObservedDict(dict):
        def __setitem__(self, key, value):
            told.append(key)

    watch = Watch(lambda: Observed([ObservedDict(a=[1])]))
    assert (watch.poll(), watch.value, type(watch.value), told) == (
        False,
        [{"a": [1]}],
        Observed,
        [],
    )


def test_other_objects_without_equality_compare_by_identity():
    enemies = [type("Enemy", (), {})()]
    watch = Watch(lambda: enemies)
    enemies[0].hp = 1
    assert not watch.poll()
    enemies[0] = type(enemies[0])()
    assert watch.poll()


def test_a_collection_without_equality_is_handed_back_as_itself():
    menu, game = Bag([]), Bag([])
    polls = iter([menu, game, np.float64(1), (1, 2)])
    watch = Watch(polls.__next__)
    assert (watch.poll(), watch.previous, watch.value) == (True, menu, game)
    assert [watch.poll(), watch.poll()] == [True, True]
