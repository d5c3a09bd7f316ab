import copy
import math
from collections import OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from types import MappingProxyType

import numpy as np
import pytest

from helpers import Source, play
from tests.tweens.values.movers import every_mover
from tweens import DEGREES, INTEGER, QUATERNION, RGB255, Follower, Space, Speed, Timed, lerp


@dataclass(frozen=True)
class Look:
    scale: float = 1.0
    offset: tuple[float, float] = (0.0, 0.0)
    tint: str = "#3366cc"
    alpha: float = 1.0


LOOKS = {
    "rest": Look(),
    "hover": Look(scale=1.1, offset=(0, -2), tint="#5588ee"),
    "pressed": Look(scale=0.95, offset=(0, 1), tint="#224499"),
    "disabled": Look(tint="#888888", alpha=0.4),
}


def test_a_button_with_four_looks_is_one_follower():
    state = Source("rest")
    button = Follower(lambda: LOOKS[state()])
    for state.value in ("hover", "pressed", "disabled", "rest"):
        shown = button.value
        assert play(button, 0).value == shown
        assert type(play(button, 60).value) is Look
        assert button.value not in LOOKS.values()
    assert list(button.velocity) == ["scale", "offset", "tint", "alpha"]
    assert play(button, 2000).value == LOOKS["rest"]


def test_a_dataclass_is_rebuilt_through_its_constructor():
    @dataclass
    class Disc:
        radius: float
        area: float = field(init=False)

        def __post_init__(self):
            self.area = math.pi * self.radius**2

    assert lerp(Disc(0), Disc(4), 0.5).area == 4 * math.pi


class Polygon(list):
    pass


class Row(tuple):
    pass


class Point:
    """No library that we know, but a row of numbers that can be rebuilt."""

    def __init__(self, x, y):
        self.xy = x, y

    def __len__(self):
        return 2

    def __getitem__(self, index):
        return self.xy[index]

    def __repr__(self):
        return f"Point{self.xy}"


class Cell(Point):
    def __init__(self, x, y):
        super().__init__(int(x), int(y))


@every_mover
@pytest.mark.parametrize(
    ("make", "quarter"),
    [
        (lambda x: OrderedDict(b=x, a=1.0), OrderedDict(b=1.75, a=1.0)),
        (lambda x: defaultdict(float, a=x), {"a": 1.75}),
        (lambda x: MappingProxyType({"a": x}), {"a": 1.75}),
        (lambda x: Polygon([(x, 0)]), Polygon([(1.75, 0.0)])),
        (lambda x: Row((x, 0)), Row((1.75, 0.0))),
        (lambda x: deque([x, 0]), deque([1.75, 0.0])),
        (lambda x: Point(x, 0), Point(1.75, 0.0)),
        (lambda x: Cell(x, 0), Cell(2, 0)),
    ],
)
def test_other_containers_keep_their_kind_where_it_can_be_rebuilt(start, make, quarter):
    mover = start(make(0), make(7))
    assert repr(play(mover, 25).value) == repr(quarter)
    assert type(mover.value) is type(quarter) is type(play(mover, 75).value)
    assert list(mover.value) == list(make(7))


def test_spaces_go_by_field_or_apply_to_each():
    Turn = namedtuple("Turn", "x angle")
    assert lerp(Turn(0, 350), Turn(8, 10), 0.5, space={"angle": DEGREES}) == (4, 360)
    assert lerp({"a": 350, "b": [10]}, {"b": [350], "a": 10}, 0.5, space=DEGREES) == {
        "a": 360,
        "b": [0],
    }
    black, white = [(0, 0, 0)] * 3, [(255, 255, 255)] * 3
    assert lerp(black, white, 0.5, space=RGB255) == [(99, 99, 99)] * 3
    assert lerp(np.array(black), np.array(white), 0.5, space=RGB255).tolist() == [[99] * 3] * 3
    plane = Space(lambda z: (z.real, z.imag), lambda xy: complex(*xy))
    assert lerp({"z": [0j]}, {"z": [2j]}, 0.5, space=plane) == {"z": [1j]}
    cards = [{"n": 0, "x": 0}], [{"n": 3, "x": 3}]
    assert lerp(*cards, 0.25, space={"n": INTEGER}) == [{"n": 1, "x": 0.75}]


@pytest.mark.parametrize(
    ("end", "ms"),
    [
        ((3, 4), 5000),
        ({"x": 3, "y": 4}, 4000),
        ([(3, 4), (0, 1)], 5000),
        (np.array([3.0, 4.0]), 5000),
        (np.array([[3.0, 4.0], [5.0, 12.0]]), 13000),
    ],
)
def test_under_speed_a_row_is_one_field(end, ms):
    start = dict.fromkeys(end, 0) if isinstance(end, dict) else np.zeros_like(end).tolist()
    assert Speed(1).move(end, start).duration_ms == ms


@pytest.mark.parametrize(
    ("value", "space", "error", "text"),
    [
        ({"x": 0, "label": "OK"}, None, TypeError, r"a\['label'\] is the text 'OK'"),
        ({"tint": "red"}, None, TypeError, r"a\['tint'\].*colour names.*'#ff8800'"),
        ({"tint": "#ff880080"}, None, ValueError, r"a\['tint'\].*alpha.*RGB255"),
        ({"deep": [{"is_on": True}]}, None, TypeError, r"a\['deep'\]\[0\]\['is_on'\].*bool"),
        ({"is_on": np.True_}, INTEGER, TypeError, r"a\['is_on'\].*bool"),
        ((0.5, False), None, TypeError, r"a\[1\].*bool"),
        ({"tags": []}, None, TypeError, r"a\['tags'\] is an empty list"),
        (Look(offset=None), None, TypeError, r"a\.offset is None.*NoneType"),
        (Look(offset=(0, math.nan)), None, ValueError, r"a\.offset\[1\] is nan"),
        (Look(), {"scael": DEGREES}, ValueError, "'scael'.*did you mean 'scale'"),
        ({"in": Look()}, {"in": {"z": DEGREES}}, ValueError, r"'z'.*no field of a\['in'\]"),
        (Look(), {"scale": "LOG"}, TypeError, r"must be a Space.*a\.scale"),
        (Look(), {"scale": RGB255}, TypeError, r"a\.scale.*RGB255"),
    ],
)
def test_a_first_value_that_cannot_move_names_its_field(value, space, error, text):
    with pytest.raises(error, match=text):
        lerp(value, value, 0.5, space=space)


def test_the_numbers_of_a_colour_or_a_rotation_may_have_names():
    black, white = dict.fromkeys("rgb", 0), dict.fromkeys("rgb", 255)
    assert lerp(black, white, 0.5, space=RGB255) == dict.fromkeys("rgb", 99)
    a, b = ({"w": w, "x": 1 - w, "y": 0, "z": 0} for w in (0, 1))
    assert lerp(a, b, 0.5, space=QUATERNION)["x"] == pytest.approx(math.sqrt(0.5))


def test_nesting_can_be_deep():
    def nested(value):
        for _ in range(45):
            value = {"in": [value]}
        return value

    follower = Follower(Source(nested(8)), Timed(100), initial=nested(0))
    assert play(copy.deepcopy(follower), 50).value == nested(4)


def test_a_value_that_holds_itself_is_refused():
    value = {"x": 0}
    value["self"] = value
    with pytest.raises(ValueError, match="holds itself"):
        lerp(value, value, 0.5)


@pytest.mark.parametrize(
    ("bad", "error", "text"),
    [
        ({"x": 9}, ValueError, "lacks the field 'look'"),
        ({"x": 9, "look": Look(), "z": 0}, ValueError, "unknown field 'z'"),
        ({"x": math.nan, "look": Look()}, ValueError, r"\['x'\] must be finite"),
        ({"x": True, "look": Look()}, TypeError, r"\['x'\].*bool"),
        ({"x": "9", "look": Look()}, TypeError, r"\['x'\] is '9'"),
        ({"x": 9, "look": Look(alpha=math.inf)}, ValueError, r"\['look'\]\.alpha must be finite"),
        ({"x": 9, "look": Look(offset=(1, 2, 3))}, ValueError, r"\['look'\]\.offset has the shape"),
        ({"x": 9, "look": Look(tint="red")}, ValueError, r"\['look'\]\.tint is 'red'"),
        ({"x": 9, "look": {"scale": 1}}, TypeError, r"\['look'\].*was a Look"),
        ([9, Look()], TypeError, "was a dict"),
    ],
)
def test_a_later_value_with_a_bad_field_names_it_and_changes_nothing(bad, error, text):
    source = Source({"x": 8, "look": LOOKS["hover"]})
    follower = Follower(source, Timed(100), initial={"x": 0, "look": Look()})
    before, good = (play(follower, 25).value, follower.velocity), source.value
    with pytest.raises(error, match=text):
        follower.jump_to(bad)
    source.value = bad
    with pytest.raises(error, match=text):
        follower.update(25)
    assert (follower.value, follower.velocity) == before
    source.value = good
    assert play(follower, 25).value["x"] == 4


def test_a_bad_velocity_names_its_field():
    follower = Follower(Source({"x": 0, "at": (0, 0)}))
    with pytest.raises(ValueError, match="velocity lacks the field 'at'"):
        follower.jump_to(follower.value, {"x": 1})
    with pytest.raises(ValueError, match=r"velocity\['at'\]\[1\] is nan"):
        follower.jump_to(follower.value, {"x": 1, "at": (0, math.nan)})
    assert not follower.is_active


def test_a_pose_that_changes_in_place_is_seen_and_never_shared():
    pose = {"at": [0, 0], "cards": [{"lift": 0}]}
    follower = Follower(lambda: pose, Timed(100))
    follower.value["cards"][0]["lift"] = 99
    pose["at"][0] = pose["cards"][0]["lift"] = 8
    assert play(follower, 50).value == {"at": [4, 0], "cards": [{"lift": 4}]}


@pytest.mark.parametrize("field", ["2d", True, None, object()], ids=lambda x: type(x).__name__)
def test_a_field_that_cannot_move_is_pointed_to_frames_in_a_timeline(field):
    with pytest.raises(TypeError, match=r"a\['mode'\].*Frames.*Timeline"):
        lerp({"x": 0, "mode": field}, {"x": 1, "mode": field}, 0.5)
