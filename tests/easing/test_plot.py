import io
import math
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pytest

from easing import CURVES, cubic_bezier, ease_out_back, steps
from easing.plot import plot_easing, preview
from picture_helpers import AWKWARD, legend_of, notebook_formatter
from tweens import Ramp, Speed
from viewmodels.plot import plot_motion


def test_lines_follow_their_curves_with_overshoot_in_view():
    before = dict(plt.rcParams)
    ax = plot_easing(ease_out_back, lambda t: math.sin(t), "ease-in")
    for line, curve in zip(ax.lines, (ease_out_back, math.sin, CURVES["ease_in"]), strict=True):
        assert list(line.get_ydata()) == [curve(t) for t in line.get_xdata()]
    assert legend_of(ax) == ["ease_out_back", "<lambda>", "ease-in"]
    assert ax.get_ylim()[1] > 1.1
    assert dict(plt.rcParams) == before


def test_steps_are_drawn_without_slopes():
    run, rise = np.diff(plot_easing(steps(7)).lines[0].get_xydata(), axis=0).T
    assert np.count_nonzero(rise) == 7
    assert run[rise > 0].max() < 1e-9


def test_velocity_is_the_slope_and_skips_jumps():
    _, ax = plt.subplots()
    assert plot_easing("quadIn", steps(401), ax=ax, velocity=True) is ax
    quad, stairs = ax.figure.axes[1].lines
    assert quad.get_ydata() == pytest.approx(2 * quad.get_xdata())
    assert np.nansum(stairs.get_ydata()) == 0


def test_a_second_call_adds_to_the_legend():
    ax = plot_easing("ease", ax=plot_easing({AWKWARD: "linear"}))
    assert legend_of(ax) == [AWKWARD, "ease"]
    ax.figure.savefig(io.BytesIO())  # As mathematics, the name would raise here.


@pytest.mark.parametrize("draw", [plot_easing, preview])
@pytest.mark.parametrize("bad", [lambda t: 1 / (t - 0.25), lambda t: math.nan if t == 0.25 else t])
def test_a_failing_curve_is_named_with_its_input(draw, bad):
    with pytest.raises(ValueError, match=r"wobble fails at progress 0\.25"):
        draw("ease", {"wobble": bad})
    assert not plt.get_fignums()


@pytest.mark.parametrize("curves", [["ease"], ["back.inOut"], ["elastic.out", "circ.in"]])
def test_the_zero_of_velocity_is_level_with_that_of_progress(curves):
    ax = plot_easing(*curves, velocity=True)
    twin = ax.figure.axes[1]
    for _ in range(2):
        assert twin.transData.transform((0, 0))[1] == pytest.approx(
            ax.transData.transform((0, 0))[1]
        )
        plot_easing("back.in", ax=ax)
        ax.figure.draw_without_rendering()
    low, high = np.nanpercentile(twin.lines[0].get_ydata(), [2, 98])
    assert twin.get_ylim()[0] < low < high < twin.get_ylim()[1]


def test_labels_drop_float_noise_but_keep_text_as_typed():
    ax = plot_easing(cubic_bezier(1 / 3, 0.1 + 0.2, 1, 1), {"v1.23456": "ease"})
    assert legend_of(ax) == ["cubic_bezier(0.3333, 0.3, 1, 1)", "v1.23456"]


@pytest.mark.parametrize("given", [(0.4, 0, 0.2, 1), [0.4, 0, 0.2, 1], {"mine": (0.4, 0, 0.2, 1)}])
def test_four_numbers_are_one_curve(given):
    (line,) = plot_easing(given).lines
    assert line.get_ydata() == pytest.approx(cubic_bezier(0.4, 0, 0.2, 1)(line.get_xdata()))


def test_a_list_of_curves_is_those_curves():
    assert legend_of(plot_easing(["ease", (0, 0, 1, 1)])) == ["ease", "(0, 0, 1, 1)"]


def test_an_approach_is_the_curve_of_its_move_and_is_named_with_its_time():
    ax = plot_easing(Speed(250), Speed(500))
    assert ax.lines[0].get_ydata() == pytest.approx(ax.lines[0].get_xdata())
    assert legend_of(ax) == ["Speed(250), 400 ms", "Speed(500), 200 ms"]


def test_a_motion_is_sent_to_its_own_chart():
    with pytest.raises(TypeError, match="plot_motion"):
        plot_easing(Ramp(0, 1, 100))


def test_two_velocity_plots_on_one_axes_share_a_scale_that_holds_both():
    ax = plot_easing("linear", velocity=True)
    plot_easing("quint.in", ax=plt.gca(), velocity=True)
    assert len(ax.figure.axes) == 2
    twin = ax.figure.axes[1]
    assert (len(ax.lines), len(twin.lines)) == (2, 2)
    assert twin.get_ylim()[1] > 4.9


def test_names_that_would_look_alike_are_told_apart():
    long = {"x" * 80 + "1": "ease", "x" * 80 + "2": "ease"}
    ax = plot_easing(lambda t: t * t, ax=plot_easing(long, lambda t: t))
    assert [name[-1] for name in legend_of(ax)[:2]] == ["1", "2"]
    assert legend_of(ax)[2:] == ["<lambda> #1", "<lambda> #2"]


def test_every_curve_of_many_has_a_look_of_its_own_and_a_full_legend_counts_the_rest():
    ax = plot_easing(*CURVES, *CURVES)
    assert len({(line.get_color(), line.get_marker()) for line in ax.lines}) == 74
    assert len(legend_of(ax)) == 42
    assert legend_of(ax)[-1] == "and 33 more"


def test_ipython_shows_a_named_curve_as_its_chart_and_other_functions_as_before():
    ipython_png = notebook_formatter().formatters["image/png"]

    def with_a_picture():
        pass

    with_a_picture._repr_png_ = lambda: b"its own"
    assert ipython_png(ease_out_back).startswith(b"\x89PNG")
    assert ipython_png(with_a_picture) == b"its own"
    assert [ipython_png(other) for other in (lambda t: t, math.sin)] == [None, None]


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("transition: transform 200ms ease-out", "ease_out"),
        ("transform 200ms ease-out", "ease_out"),
        (
            f".card {{\n{'  color: red;' * 9}\n  transition: top 1s steps(3);{' top: 0;' * 9} }}",
            "steps(3)",
        ),
        ("--enter: cubic-bezier(.4, 0, .2, 1);", "cubic_bezier(0.4, 0, 0.2, 1)"),
        ("back.out(1.7)", "back.out(1.7)"),
    ],
)
def test_pasted_code_is_called_by_its_curve(pasted, name):
    assert legend_of(plot_easing(pasted)) == [name]
    assert f">{name}</text>" in preview(pasted).svg
    assert plot_motion(pasted).lines[0].get_label() == name


@pytest.mark.parametrize(
    ("grid", "options"),
    [
        ((1, 2), {}),
        ((1, 2), {"layout": "tight"}),
        ((1, 3), {"layout": "constrained", "figsize": (9, 3)}),
        ((2, 2), {"figsize": (9, 7)}),
    ],
)
def test_charts_side_by_side_keep_their_labels_and_legends_apart(grid, options):
    figure, axes = plt.subplots(*grid, **options)
    for ax in axes.flat:
        plot_easing("cubic-bezier(0.4, 0, 0.2, 1)", ax=ax)
        plot_easing("elastic.out", ax=ax, velocity=True)
    figure.draw_without_rendering()
    twins = figure.axes[axes.size :]
    assert [twin.bbox.bounds for twin in twins] == [ax.bbox.bounds for ax in axes.flat]
    boxes = [ax.yaxis.get_tightbbox() for ax in figure.axes]
    for ax in axes.flat:
        boxes += [ax.get_legend().get_window_extent(), ax.xaxis.label.get_window_extent()]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())


def test_a_legend_clears_the_velocity_scale_of_narrow_axes():
    figure, ax = plt.subplots(figsize=(2.5, 2.5))
    plot_easing("elastic.out", ax=ax, velocity=True)
    figure.draw_without_rendering()
    assert ax.get_legend().get_window_extent().x0 > figure.axes[1].yaxis.get_tightbbox().x1


@pytest.mark.parametrize("curve", ["linear(0, 1, 0)", lambda t: math.sin(2 * math.pi * t)])
def test_a_curve_that_ends_at_zero_is_drawn_back_to_its_start(curve):
    for ax in (plot_easing(curve, velocity=True), plot_motion(curve)):
        eased = ax.lines[0].get_ydata()
        assert (max(eased), eased[-1]) == pytest.approx((1, 0), abs=1e-3)
