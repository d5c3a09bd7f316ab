import contextlib
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import easing
from easing import CURVES, back, cubic_bezier, elastic, flip, in_out, parse, steps, to_css


@pytest.mark.parametrize(
    "text",
    [
        *["easeOutQuad", "ease-out-quad", "out_quad", "OutQuad", "QuadEaseOut", "quadOut"],
        *["easeQuadOut", "Quadratic.Out", "power1.out", "Power1.easeOut", "Ease Out Quad"],
        *[" EASE_OUT_QUAD ;\r\n", "/* soft */ quad.out", '"power1.out",', "\ufeffout\u2011quad"],
    ],
)
def test_spellings_of_one_curve(text):
    assert parse(text) is easing.ease_out_quad


def test_every_name_parses_in_snake_kebab_and_camel_case():
    for name, curve in CURVES.items():
        for text in (name, name.replace("_", "-"), name.title().replace("_", "")):
            assert parse(text) is curve


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CUBIC-BEZIER(.17,\n\t-.67,/* y */+.83, 67e-2);", cubic_bezier(0.17, -0.67, 0.83, 0.67)),
        ("cubic-bezier(0,\xa0\u22120.5, 1, 1)", cubic_bezier(0, -0.5, 1, 1)),
        ("transition-timing-function: steps(3, start) !important;", steps(3, "jump-start")),
        ("step-end", steps(1)),
        ("back.out(1.7)", flip(back(1.7))),
        ("back.inOut(2)", in_out(back(2))),
        ("back.in()", easing.ease_in_back),
        ("elastic.out(1, 0.5)", flip(elastic(1, 0.5))),
        ("elastic.inOut(2)", in_out(elastic(2, 0.45))),
        ("power4.inOut", easing.ease_in_out_quint),
        ("easeSinIn", easing.ease_in_sine),
        ("Linear.None", easing.linear),
    ],
)
def test_calls_and_pasted_text(text, expected):
    assert parse(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("linear(0, 0.25, 1)", [0, 0.125, 0.25, 0.625, 1]),
        ("linear(0, 0.5 25% 75%, 1)", [0, 0.5, 0.5, 0.5, 1]),
        ("linear(0% 50% 0, 50% 100% 1)", [0, 0, 1, 1, 1]),
        ("linear(0, 0.5 50%, 0.8 10%, 1)", [0, 0.25, 0.8, 0.9, 1]),
        ("linear(0 25%, 1 75%)", [-0.5, 0, 0.5, 1, 1.5]),
        ("linear(0 -100%, 1 300%)", [0.25, 0.3125, 0.375, 0.4375, 0.5]),
        ("linear(0 50%, 1 50%)", [1, 1, 1, 1, 1]),  # As Chromium has it, and the next too.
        ("linear(1 120%, 0)", [0, 0, 0, 0, 0]),
    ],
)
def test_linear_places_its_stops_as_css_does(text, expected):
    assert [parse(text)(t) for t in (0, 0.25, 0.5, 0.75, 1)] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("quad", "ambiguous.*ease_in_quad.*ease_out_quad"),
        ("back(2)", "ambiguous"),
        ("easein_quad", "ambiguous.*'ease_out_quad' for Ren'Py's curve, or else 'ease_in_quad'"),
        ("easeout_quad", "ambiguous.*'ease_in_quad' for Ren'Py's curve, or else 'ease_out_quad'"),
        ("easeout_back(2)", "ambiguous.*Ren'Py"),
        ('warper = "easein_bounce"', "ambiguous.*Ren'Py"),
        ("transition: top 1s easein_circ", "ambiguous.*Ren'Py"),
        ("ease_quad", "ambiguous.*ease_in_out_quad"),
        ("easeOutQaud", "did you mean 'ease_out_quad'"),
        ("ease-outt", "did you mean 'ease_out' "),
        ("ease-in-ot", "did you mean 'ease_in_out'"),
        ("cubic-bezeir(0, 0, 1, 1)", "did you mean 'cubic-bezier'"),
        ("cubic-bezier(0,4, 0, 0,2, 1)", "points for decimals"),
        ("cubic-bezier(calc(1/2), 0, 1, 1)", "calc"),
        ("cubic-bezier(0, 0, 1, 1", "closing bracket"),
        ("cubic-bezier(0, nan, 1, 1)", "not a number"),
        ("cubic-bezier(0, 1e999, 1, 1)", "finite"),
        ("steps(2.5)", "whole number"),
        ("quad.out(2)", "no arguments"),
        ("linear(0)", "two stops"),
        ("linear(0,,1)", "stop"),
        ("linear(0% 1 50%, 1)", "stop"),
        ("", "no curve"),
        pytest.param(" " * 100_000 + "ease", "at most 100,000", id="too long"),
    ],
)
def test_bad_text_names_the_cause(text, hint):
    with pytest.raises(ValueError, match=hint):
        parse(text)


numbers = st.sampled_from(["0", "1", ".5", "-2", "1e308", "-1e308", "1e-320", "9" * 400])
stops = st.lists(numbers | numbers.map("{}%".format), min_size=1, max_size=3).map(" ".join)
calls = st.builds(
    "{}({})".format,
    st.sampled_from(["linear", "steps", "cubic-bezier", "back.out", "elastic.inOut"]),
    st.lists(stops | numbers, max_size=4).map(",".join),
)


@given(st.text() | calls, st.floats(0, 1))
def test_any_text_gives_a_finite_curve_or_a_value_error(text, t):
    curve = easing.linear
    with contextlib.suppress(ValueError):
        curve = parse(text)
    assert math.isfinite(curve(t))


@pytest.mark.parametrize("tolerance", [0.01, 0.001, 0.00002])
@pytest.mark.parametrize(
    "curve",
    [
        *CURVES.values(),
        flip(steps(7)),
        easing.power(0.2),
        easing.piecewise_linear([(0.2, 0), (0.7, 1)]),
        lambda t: float(t >= 0.3),
    ],
)
def test_css_stays_within_the_tolerance(curve, tolerance):
    t = [*np.linspace(0, 1, 3001).tolist(), 0.3, 1e-9, 0.5 - 1e-7, 1 - 1e-9]
    css = parse(to_css(curve, tolerance))
    assert max(abs(css(x) - curve(x)) for x in t) <= tolerance


def test_css_is_exact_where_it_can_be_and_short_elsewhere():
    for text in ("linear", "steps(3, jump-both)", "cubic-bezier(0.4, 0, 0.2, 1)"):
        assert to_css(text) == text
    assert to_css(easing.ease_out_quad).count(",") < 25


def test_css_takes_the_smallest_tolerance():
    assert to_css(lambda t: 0, 5e-324) == "linear(0 0%, 0 100%)"
