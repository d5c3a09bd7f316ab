"""An `EventDispatcher` has the properties of a widget, and needs no window."""

import copy
import pickle
from dataclasses import dataclass

import pytest

from helpers import Source, play
from tests.tweens.values.heavy.contract import MutableContract, vector
from tests.tweens.values.movers import every_mover, swing
from tweens import RGB_UNIT, Decay, Follower, MotionPath, Playback, Ramp, Shake, Space, Watch, lerp

properties = pytest.importorskip("kivy.properties")
Vector = pytest.importorskip("kivy.vector").Vector
EventDispatcher = pytest.importorskip("kivy.event").EventDispatcher


class TestTypes(MutableContract):
    cases = (vector(Vector, 2),)


class Widget(EventDispatcher):
    x, y = properties.NumericProperty(10), properties.NumericProperty(20)
    pos = properties.ReferenceListProperty(x, y)
    points = properties.ListProperty([[0, 0], [4, 2]])
    color = properties.ColorProperty([1, 0, 0, 1])
    padding = properties.VariableListProperty([1, 2, 3, 4])
    pos_hint = properties.DictProperty({"x": 0.5, "top": 1})


@pytest.fixture
def widget():
    """The test fails if a handler has fired, unless it clears `fired`."""
    widget = Widget()
    widget.fired = fired = []
    for name in widget.properties():
        widget.fbind(name, lambda *_, name=name: fired.append(name))
    yield widget
    assert fired == []


BOUND = [
    ("pos", [20, 40], [15, 30], None),
    ("points", [[2, 2], [0, 0]], [[1, 1], [2, 1]], None),
    ("padding", [3, 2, 1, 0], [2, 2, 2, 2], None),
    ("pos_hint", {"x": 0, "top": 0}, {"x": 0.25, "top": 0.5}, None),
    ("color", [1, 0, 0, 0], [1, 0, 0, 0.5], RGB_UNIT),
]
every_property = pytest.mark.parametrize(("name", "other", "half", "space"), BOUND)


@every_mover
@every_property
def test_a_property_moves_as_a_plain_value_from_either_end(widget, start, name, other, half, space):
    bound = getattr(widget, name)
    for a, b in [(bound, other), (other, bound)]:
        mover = start(a, b, space, swing)
        values = [play(mover, ms).value for ms in (0, 25, 25, 25, 25)]
        assert values[::2] == [a, half, b]
        assert {type(value) for value in values} == {type(other)}
        mover.value.clear()
        assert lerp(a, b, 0.5, space=space) == half
        assert lerp({"in": a}, {"in": b}, 0.5, space={"in": space}) == {"in": half}


@every_property
def test_copies_hold_nothing_of_the_widget(widget, name, other, half, space):
    bound = getattr(widget, name)
    follower = Follower(lambda: bound, space=space, initial=other)
    assert play(copy.deepcopy(follower), 5000).value == bound
    playback = Playback(Ramp(bound, other, 100, space=space))
    assert play(pickle.loads(pickle.dumps(playback)), 50).value == half


@every_property
def test_a_follower_and_a_watch_see_a_property_change(widget, name, other, half, space):
    follower = Follower(lambda: getattr(widget, name), space=space)
    watch, before = Watch(lambda: {"in": getattr(widget, name)}), follower.value
    assert (watch.poll(), play(follower, 16).is_active, widget.fired) == (False, False, [])
    bound = getattr(widget, name)
    for key in other if isinstance(other, dict) else range(len(other)):
        bound[key] = other[key]
    widget.fired.clear()
    assert (watch.poll(), watch.poll()) == (True, False)
    assert (watch.previous, watch.value) == ({"in": before}, {"in": other})
    assert play(follower, 16).is_active
    assert play(follower, 5000).value == other


def test_flings_paths_shakes_and_blends_take_a_position(widget):
    assert Decay(widget.pos, widget.pos, half_life_ms=0).end == [10, 20]
    assert MotionPath([widget.pos, (20, 40)], 100).at(50) == [15, 30]
    assert Shake(widget.pos, 100).at(100) == [0, 0]
    playback = Playback(Ramp([20, 40], [20, 40], 1), blend_ms=100)
    playback.play(Ramp(widget.pos, widget.pos, 1))
    assert play(playback, 50).value == [15, 30]


@dataclass
class Marker:
    at: list


def test_a_users_own_space_does_not_copy_the_binding(widget):
    rows = Space(tuple, list)
    assert play(Follower(Source(widget.pos), space=rows), 16).value == [10, 20]
    markers = Space(lambda marker: marker.at, lambda xy: Marker(list(xy)))
    assert lerp(Marker([0, 0]), Marker(widget.pos), 1, space=markers) == Marker([10, 20])
