"""What `Inspector` makes of its arguments: its controls, and the keywords of the testing kit."""

import math
from decimal import Decimal
from enum import Enum
from functools import partial
from types import SimpleNamespace

import pytest
from hypothesis import strategies as st

from tweens import Follower
from viewmodels import create_banner_model, create_popups_view_model
from viewmodels.widgets import Inspector


class Mirror:
    def __init__(self, get_source):
        self._get_source = get_source
        self.value = None

    def update(self, delta_ms):
        self.value = self._get_source()


class HealthBar:
    """As in docs/testing.md."""

    def __init__(self):
        self.target = 100
        self._shown = 100.0

    def update(self, dt):
        self._shown += (self.target - self._shown) * min(1, 6 * dt)


TARGET = {"target": st.integers(0, 100)}
SHOWN = {"shown": lambda bar: bar._shown}


def move(name, position):
    return {"kind": "set", "name": name, "frame": 0, "position": position}


Mood = Enum("Mood", "CALM CROSS")


@pytest.mark.parametrize(
    ("given", "look"),
    [
        (True, {"kind": "switch", "start": True}),
        ((0, 100), {"kind": "slider", "step": 1, "start": 0}),
        ((0, 1), {"kind": "slider", "step": 0.01}),
        ((0, 1, 0.25), {"step": 0.25}),
        (range(10, 50, 10), {"min": 10, "max": 40, "step": 10}),
        (["idle", "run"], {"kind": "choice", "labels": ["idle", "run"]}),
        ({"home": (0, 0)}, {"labels": ["home"]}),
        (Mood, {"labels": ["CALM", "CROSS"]}),
        (3, {"kind": "number", "start": 3}),
        ("hello", {"kind": "text"}),
        ([lambda: 1, lambda: 2], {"labels": ["<lambda> #1", "<lambda> #2"]}),
        (st.booleans(), {"kind": "switch"}),
        (st.integers(0, 1), {"kind": "slider", "min": 0, "max": 1, "step": 1}),
        (st.floats(0, 50), {"kind": "slider", "min": 0, "max": 50, "step": 0.1}),
        (st.integers(min_value=3), {"kind": "number", "start": 3}),
        (st.floats(), {"kind": "number", "start": 0}),
        (st.text(), {"kind": "text", "start": ""}),
        (st.sampled_from(Mood), {"labels": ["CALM", "CROSS"]}),
        (st.booleans().map(str), {"labels": ["False", "True"]}),
    ],
)
def test_a_value_describes_a_control(given, look):
    (made,) = Inspector(Mirror, inputs={"get_source": given})._plan["inputs"]
    assert look.items() <= made.items()


def test_an_option_starts_where_it_is_told_or_at_the_default_or_halfway():
    def create(open_ms, shut_ms=None, display_ms=700, close_ms=10):
        return create_banner_model()

    options = {"open_ms": (0, 100), "shut_ms": (0, 8), "display_ms": (0, 900), "close_ms": [10, 20]}
    inspector = Inspector(create, options=options, initial={"close_ms": 20})
    assert inspector.options == {"open_ms": 50, "shut_ms": 4, "display_ms": 700, "close_ms": 20}


@pytest.mark.parametrize(
    ("default", "given", "shown", "step"),
    [
        (250, (0, 100), {"outside": 250}, 1),
        (-0.5, (0, 1), {"outside": -0.5}, 0.01),
        (math.inf, (0, 900), {"outside": "inf"}, 1),
        (0.25, (0, 2), 0.25, 0.01),
        (1.0, (0, 2), 1, 0.01),
        (300.0, (0, 9000), 300, 1),
        (1, (0, 2), 1, 1),
        (0.25, (0, 2, 1), 0.25, 1),
    ],
)
def test_a_slider_starts_at_the_default_wherever_that_is(browser_of, default, given, shown, step):
    inspector = Inspector(
        lambda size=default: Mirror(lambda: size), options={"size": given}, steps=[("update", 20)]
    )
    (slider,) = inspector._plan["options"]
    assert (inspector.options["size"], inspector.trace["value"][-1]) == (default, default)
    assert (slider["start"], slider["step"]) == (shown, step)
    assert browser_of(inspector).ask(0, 0)["options"] == [shown]


class Holder:
    def __init__(self, first, later=None):
        self.held, self._later, self.age_ms = first, later, 0

    def update(self, delta_ms):
        self.held = self._later


def test_a_slider_has_fractions_if_its_input_or_attribute_is_given_one():
    made = [
        Inspector(partial(Holder, 0.25), attributes={"held": (0, 2)}),
        Inspector(Mirror, inputs={"get_source": (0, 2)}, initial={"get_source": 0.25}),
        Inspector(Mirror, inputs={"get_source": (0, 2)}, steps=[("set", "get_source", 0.25)]),
    ]
    assert [inspector._plan["inputs"][0]["step"] for inspector in made] == [0.01] * 3


@pytest.mark.parametrize(
    ("given", "inside", "position", "outside", "reading"),
    [
        ((0, 100), 40, 40, -20, -20),
        ((0, 100), Decimal("2.5"), 2.5, math.nan, "nan"),
        (0, 7, 7, None, "None"),
        (["idle", "run"], "run", 1, "dead", "dead"),
        ({"home": (0, 0)}, (0, 0), 0, "home", "home"),
        (False, True, True, 3, "3"),
        ("", "hi", "hi", 3, "3"),
    ],
)
def test_an_attribute_that_its_control_cannot_hold_is_shown_and_marked(
    browser_of, given, inside, position, outside, reading
):
    def shown(first, later):
        factory = partial(Holder, first, later)
        inspector = Inspector(factory, attributes={"held": given}, fields=["age_ms"])
        frames = browser_of(inspector).ask(0, 2)["frames"]
        assert frames[0]["inputs"] == [inspector._plan["inputs"][0]["start"]]
        return [frame["inputs"][0] for frame in frames]

    assert shown(inside, outside) == [position, {"outside": reading}]
    assert shown(outside, inside) == [{"outside": reading}, position]


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"inputs": {}}, "needs get_target"),
        ({"inputs": {"get_target": (5, 1)}}, "low below high"),
        ({"inputs": {"get_target": []}}, "a list for a choice"),
        ({"inputs": ["get_target"]}, "must be a dict"),
        ({"options": {"get_target": (0, 1)}}, "both an input and an option"),
        ({"actions": ["finnish"]}, "did you mean 'finish'"),
        ({"actions": {"finish": 5}}, "a tuple of its arguments"),
        ({"fields": ["valeu"]}, "did you mean 'value'"),
        ({"initial": {"get_target": 10}}, "from 0 to 9"),
        ({"initial": {"target": 1}}, "did you mean 'get_target'"),
        ({"steps": [("set", "target", 1)]}, "unknown input"),
        ({"steps": [("wait", 1)]}, "'update', ms"),
        ({"draw": "<svg/>"}, "must be a function"),
        ({"options": {"aproach": [None]}}, "did you mean 'approach'"),
        ({"attributes": {"valeu": (0, 1)}}, "did you mean 'value'"),
        ({"attributes": {"value": (0, 1)}}, "read-only"),
        ({"attributes": {"get_target": (0, 1)}}, "both inputs and attributes"),
        ({"time_unit": "seconds"}, "time_unit"),
        ({"observe": {"x": 1}}, "must be a function"),
    ],
)
def test_misuse_is_refused_in_the_cell(options, text):
    with pytest.raises((TypeError, ValueError), match=text):
        Inspector(Follower, **{"inputs": {"get_target": (0, 9)}} | options)


def test_every_kind_of_option_starts_at_the_factorys_default():
    def create(is_on=True, wait_ms=300, share=2.5, text="hi", other=None):
        return Mirror(lambda: is_on)

    options = {"is_on": False, "wait_ms": 0, "share": 0, "text": "", "other": "mine"}
    expected = {"is_on": True, "wait_ms": 300, "share": 2.5, "text": "hi", "other": "mine"}
    assert Inspector(create, options=options).options == expected


@pytest.mark.parametrize(
    ("made_from", "typed", "given"), [(0, 2.5, 2.5), (0, 2, 2), (0.0, 2, 2.0), ((0, 1), 1, 1.0)]
)
def test_a_number_reaches_the_subject_as_it_is_shown(browser_of, made_from, typed, given):
    inspector = Inspector(Mirror, inputs={"get_source": made_from})
    browser_of(inspector).ask(0, 0, move("get_source", typed), end=1)
    assert repr(inspector.trace["value"][-1]) == repr(given)


def test_the_manuals_health_bar_runs_with_the_keywords_of_its_check(browser_of):
    inspector = Inspector(HealthBar, time_unit="s", attributes=TARGET, observe=SHOWN)
    browser = browser_of(inspector)
    (slider,) = inspector._plan["inputs"]
    assert (slider["kind"], slider["min"], slider["max"]) == ("slider", 0, 100)
    assert browser.ask(0, 1)["frames"][0]["inputs"] == [100]
    assert browser.lane("shown", 0, 3, move("target", 0)) == pytest.approx([100, 90, 81])


@pytest.mark.parametrize("reading", [{"observe": SHOWN}, {"fields": ["_shown"]}])
def test_a_subject_that_seems_to_take_seconds_is_refused(reading):
    with pytest.raises(ValueError, match='pass time_unit="s"'):
        Inspector(HealthBar, attributes=TARGET, **reading)
    Inspector(HealthBar, attributes=TARGET, time_unit="ms", **reading)


def test_an_attributes_control_starts_where_it_is_told_and_follows_the_subject(browser_of):
    class Fuse:
        def __init__(self):
            self.state = SimpleNamespace(is_lit=False)

        def update(self, delta_ms):
            self.state.is_lit = False

    inspector = Inspector(Fuse, attributes={"state.is_lit": False}, initial={"state.is_lit": True})
    frames = browser_of(inspector).ask(0, 2)["frames"]
    assert [frame["inputs"] for frame in frames] == [[True], [False]]


def test_update_gets_the_inputs_and_no_delta_over_the_longest():
    class Meter:
        def __init__(self, scale=1):
            self.total = self.longest = 0.0
            self._scale = scale

        def tick(self, rate, dt):
            self.total += self._scale * rate * dt
            self.longest = max(self.longest, dt)

    inspector = Inspector(
        Meter,
        inputs={"rate": (0, 10)},
        options={"scale": [3]},
        time_unit="s",
        max_delta_ms=10,
        update=lambda meter, dt, inputs: meter.tick(inputs["rate"], dt),
        steps=[("set", "rate", 4), ("update", 500)],
    )
    assert inspector.trace.at(500) == pytest.approx({"total": 6, "longest": 1 / 120})


def test_a_strategy_for_an_actions_arguments_gives_a_button_with_one_example():
    actions = {"spawn": st.tuples(st.just("+5"))}
    inspector = Inspector(create_popups_view_model, actions=actions, steps=[("call", "spawn")])
    assert [popup.item for popup in inspector.trace["popups"][-1]] == ["+5"]


def test_steps_and_initial_replay_whatever_examples_a_strategy_gives_this_time():
    places = st.tuples(st.integers(), st.integers())
    first, recorded = (271_828, 5), (314_159, -7)
    steps = [("update", 50), ("set", "get_source", recorded), ("update", 50)]
    inspector = Inspector(
        Mirror, inputs={"get_source": places}, initial={"get_source": first}, steps=steps
    )
    assert [inspector.trace.at(ms)["value"] for ms in (20, 100)] == [first, recorded]
    assert inspector.steps == steps
    assert inspector._plan["inputs"][0]["labels"][-2:] == [str(first), str(recorded)]


@pytest.mark.parametrize("choices", [["a", "b"], st.sampled_from(["a", "b"])])
def test_a_step_outside_a_whole_list_of_choices_is_refused(choices):
    with pytest.raises(ValueError, match="pass one of"):
        Inspector(Mirror, inputs={"get_source": choices}, steps=[("set", "get_source", "c")])
