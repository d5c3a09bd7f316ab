import copy
import math
import pickle
from collections import OrderedDict, UserDict, UserList, deque
from dataclasses import dataclass, field
from types import MappingProxyType, SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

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


def ring():
    """Dicts that each point to the next, and to the list that holds them."""
    rows = [{"hp": hp} for hp in range(20)]
    for index, row in enumerate(rows):
        row.update(next=rows[index - 1], all=rows)
    return rows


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
        ([{"a": 0, "b": 0}, {"a": 0, "b": 0}], lambda value: to_end(value[1])),
        ([{"a": 1}, {"b": 2}], lambda value: value[0].update(b=value[1].pop("b"))),
        ([{"a": math.nan}, {"a": [1]}], lambda value: value[1]["a"].append(2)),
        ([{"a": 1}], lambda value: value[0].update(a=np.array([1]))),
        ([{"a": np.array([1, 2])}], lambda value: value[0]["a"].fill(0)),
        ([{"a": Bag([1])}], lambda value: value[0]["a"]._items.pop()),
        ([{"a": 1}], lambda value: value.__setitem__(0, ["a"])),
        ({7: {"a": 1}, 8: {"a": 2}}, lambda value: value[8].update(a=1)),
        (UserList([{"a": 1}]), lambda value: value[0].update(a=2)),
        (ring(), lambda value: value[7].update(hp=-1)),
        (ring()[3], lambda value: value["all"][7].update(hp=-1)),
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


CELLS = st.sampled_from([0, 1, math.nan, "a", [], [0], {"a": 0, "b": 0}, {"b": 0, "a": 0}, [{}]])
ROWS = st.lists(st.dictionaries(st.sampled_from("ab"), CELLS), max_size=2)


@given(st.lists(ROWS, min_size=2))
def test_a_list_of_dicts_has_changed_exactly_when_it_prints_differently(states):
    rows = []
    watch = Watch(lambda: rows)
    for state in states:
        before = repr(rows)
        rows[:] = copy.deepcopy(state)
        assert (watch.poll(), watch.poll()) == (repr(rows) != before, False)
        assert repr(watch.value) == repr(rows)


def test_a_list_of_dicts_is_handed_back_as_a_plain_copy():
    rows = [{"hp": 1}]
    watch = Watch(lambda: (rows,))
    watch.value[0][0]["hp"] = 2
    assert (watch.poll(), type(watch.value[0]), watch.value) == (False, list, ([{"hp": 1}],))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copied_watch_of_dicts_sees_only_its_own_changes(clone):
    rows = [{"hp": 1000.5, "tags": []}]
    watch = Watch(rows.copy)
    assert not watch.poll()
    new_rows, twin = clone((rows, watch))
    assert not twin.poll()
    new_rows[0]["tags"].append("burning")
    assert (twin.poll(), watch.poll()) == (True, False)
