import pytest
from kivy.graphics import Color, Rotate
from kivy.uix.label import Label
from kivy.uix.widget import Widget

from tests.tweens.moves.heavy.trips import UNIT_PURPLE, check_fade_out, check_refusal, check_trip
from tweens import Moves


@pytest.mark.parametrize("targets", [{"x": 8, "y": 4}, {"pos": (8, 4)}, {"center": [58, 54]}])
def test_a_widget_moves_and_its_observers_hear_of_it(targets):
    widget, heard = Widget(), []
    widget.bind(x=lambda _, x: heard.append(x))
    check_trip(widget, lambda: widget.pos, [4, 2], [8, 4], **targets)
    assert heard == pytest.approx([0.8, 1.6, 2.4, 3.2, 4, 8])


def test_hints_and_opacity_move():
    widget = Widget(pos_hint={"x": 0})
    check_trip(widget, lambda: widget.pos_hint, {"x": 0.25}, {"x": 0.5}, pos_hint={"x": 0.5})
    check_trip(widget, lambda: widget.size_hint, [0.75, 1], [0.5, 1], size_hint=(0.5, 1))
    check_fade_out(widget, lambda: widget.opacity, "opacity")


@pytest.mark.parametrize("blue", [(0, 0, 1), [0, 0, 1, 1]])
def test_a_labels_colour_runs_to_1(blue):
    label = Label(color=(1, 0, 0, 1))
    check_trip(label, lambda: label.color, [*UNIT_PURPLE, 1], [0, 0, 1, 1], color=blue)


def test_canvas_instructions_move():
    colour, turn = Color(1, 0, 0), Rotate()
    check_trip(colour, lambda: colour.rgba, [*UNIT_PURPLE, 0.5], [0, 0, 1, 0], rgb=(0, 0, 1), a=0)
    check_trip(turn, lambda: turn.angle, 15, 30, angle=30)


def test_a_widget_moves_through_the_proxy_that_its_id_gives():
    widget = Widget()
    check_trip(widget.proxy_ref, lambda: widget.x, 4, 8, x=8)
    moves = Moves()
    moves.to(widget, x=100, duration_ms=100)
    moves.to(widget.proxy_ref, x=0, duration_ms=50)
    moves.update(200)
    assert widget.x == 0
    moves.to(widget.proxy_ref, x=100, duration_ms=100)
    moves.stop(widget)
    assert not moves.is_active


def test_mistakes_are_refused():
    check_refusal(Widget(), TypeError, "x cannot move from 0", x="10dp")
    check_refusal(Widget(), TypeError, "every field from the start", pos_hint={"x": 0.5})
    check_refusal(Label(), TypeError, r"cannot move from \[1, 1, 1, 1\]", color="#ff0000")
