from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
import pytest

from helpers import Source, play
from tweens import Edges, EdgeTween, Watch


@pytest.mark.parametrize(
    ("edge", "values", "expected"),
    [
        ("rise", [False, True, True, False, True], [1, 0, 0, 1]),
        ("rise", [True, True, True], [1, 0]),
        ("rise", [np.True_, np.True_], [1]),
        ("rise", [True, False], [0]),
        ("rise", [5, 5, 6, 9, 2, 2.1], [0, 1, 3, 0, 1]),
        ("rise", [None, "a", "b", "", [1]], [1, 0, 0, 1]),
        ("rise", [None, -3], [1]),
        ("fall", [True, True, False, False], [0, 1, 0]),
        ("fall", [False, False], [0]),
        ("fall", [np.uint8(10), np.uint8(200), np.uint8(190)], [0, 10]),
        ("fall", [Decimal(10), Decimal(9)], [1]),
        ("change", ["a", "a", "b", None, 0, 0.0], [0, 1, 1, 1, 0]),
    ],
)
def test_what_counts_as_an_edge(edge, values, expected):
    polls = iter(values)
    edges = Edges(lambda: next(polls), edge=edge)
    assert [edges.poll() for _ in expected] == expected

    polls = iter(values)
    tween = EdgeTween(lambda: next(polls), duration_ms=100, edge=edge)
    assert [play(tween, 50).value == 0.5 for _ in expected] == [bool(n) for n in expected]


def test_it_holds_then_eases_to_rest():
    tween = EdgeTween(
        Source(), trigger_value=-8, rest_value=2, duration_ms=100, hold_ms=40, easing="quadIn"
    )
    assert (tween.value, tween.is_active) == (2, False)
    tween.trigger()
    assert [play(tween, ms).value for ms in (0, 40, 50, 50)] == [-8, -8, -5.5, 2]
    assert not tween.is_active


def test_a_list_changed_in_place_is_an_edge():
    items = []
    rise = EdgeTween(lambda: items, duration_ms=100)
    change = EdgeTween(lambda: items, duration_ms=100, edge="change")
    for tween in (rise, change):
        tween.update(10)
    items.append(1)
    assert [play(tween, 10).value for tween in (rise, change)] == [0.9, 0.9]


@dataclass
class Bag:
    things: list


@pytest.mark.parametrize(
    ("value", "change"),
    [
        ([[1]], lambda value: value[0].append(2)),
        ({"a": np.zeros(2)}, lambda value: value["a"].fill(1)),
        (np.array([np.nan, 0]), lambda value: value.put(1, 5)),
        ([object()], lambda value: value.append(object())),
        ({1}, set.clear),
        (defaultdict(list, a=[object()]), lambda value: value["a"].append(1)),
        (Bag([object()]), lambda value: value.things.append(1)),
        (Bag(np.zeros(2)), lambda value: value.things.fill(1)),
        (Bag([1]), lambda value: value.things.clear()),
        (Bag([object()]), lambda value: setattr(value, "things", [])),
    ],
)
def test_a_watch_is_true_once_for_each_change(value, change):
    watch = Watch(lambda: value)
    assert not watch.poll()
    change(value)
    assert [watch.poll(), watch.poll()] == [True, False]


@pytest.mark.parametrize("view", ["keys", "values", "items"])
def test_a_watch_sees_through_a_live_view_of_a_dict(view):
    scores = {"a": 1}
    watch = Watch(getattr(scores, view))
    assert not watch.poll()
    scores["b"] = 2
    assert [watch.poll(), watch.poll()] == [True, False]


def test_an_array_of_flags_is_sent_to_the_batches():
    with pytest.raises(TypeError, match=r"tweens\.batch"):
        EdgeTween(lambda: np.array([True, False]), duration_ms=1)


def test_a_watch_remembers_the_value_before_the_latest_change():
    source = Source("idle")
    watch = Watch(source)
    source.value = "run"
    assert (watch.value, watch.previous) == ("idle", "idle")
    assert [watch.poll(), watch.poll()] == [True, False]
    assert (watch.value, watch.previous) == ("run", "idle")
