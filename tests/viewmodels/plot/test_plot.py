import io
import subprocess
import sys

import matplotlib.pyplot as plt
import numpy as np
import pytest

from specimens import Popup, Stage
from tweens import RGB_UNIT, Keyframes, Ramp, Timeline, stagger
from viewmodels import Trace
from viewmodels.plot import plot_motion, plot_timeline, plot_trace

AWKWARD = r"a<b & $\nope$"


def lanes(**columns):
    figure = plot_trace(Trace([0, 100, 200, 300], columns))
    figure.savefig(io.BytesIO())
    assert len({ax.get_xlim() for ax in figure.axes}) == 1
    return {ax.get_ylabel(): ax for ax in figure.axes}


def ys(ax):
    return [list(line.get_ydata()) for line in ax.lines]


def bands(ax):
    return [(patch.get_label(), patch.get_x(), patch.get_width()) for patch in ax.patches]


def test_numbers_and_vectors_are_lines():
    found = lanes(x=[0.5, 1, None, 2], at=[(0.0, n) for n in range(4)], many=[np.arange(99)] * 4)
    assert ys(found["x"]) == [pytest.approx([0.5, 1, np.nan, 2], nan_ok=True)]
    assert ys(found["at"]) == [[0] * 4, [0, 1, 2, 3]]
    assert ys(found["many"]) == [[98] * 4, [49] * 4, [0] * 4]


def test_phases_and_flags_are_labelled_bands():
    found = lanes(
        phase=[Stage.OPEN, Stage.OPEN, Stage.CLOSED, Stage.CLOSED],
        flag=[False, True, True, True],
        **{AWKWARD: [AWKWARD] * 4},
    )
    assert bands(found["phase"]) == [("OPEN", 0, 200), ("CLOSED", 200, 100)]
    assert bands(found["flag"]) == [("False", 0, 100), ("True", 100, 200)]
    assert [text.get_text() for text in found[AWKWARD].texts] == [AWKWARD]


def test_a_band_too_narrow_for_its_name_gets_a_legend():
    (ax,) = plot_trace(Trace([0, 1, 1000], {"phase": ["blink", "open", "open"]})).axes
    assert [text.get_text() for text in (*ax.texts, *ax.get_legend().texts)] == ["open", "blink"]


def test_colours_are_a_strip():
    found = lanes(hex=["#f00"] * 2 + ["#0000ff"] * 2, glow=[(255, 0, 0)] * 2 + [(0, 0, 255)] * 2)
    expected = np.array([[(1, 0, 0, 1)] * 2 + [(0, 0, 1, 1)] * 2])
    for name in ("hex", "glow as colour"):
        assert np.asarray(found[name].collections[0].get_array()) == pytest.approx(
            expected, abs=1e-9
        )


def test_dicts_get_a_lane_for_each_key_and_lists_show_their_length():
    found = lanes(value=[{"x": n} for n in range(4)], popups=[[], [Popup(1)], [Popup(1)] * 2, []])
    assert (ys(found["value.x"]), ys(found["len(popups)"])) == ([[0, 1, 2, 3]], [[0, 1, 2, 0]])


def test_a_motion_is_drawn_by_component_and_a_loop_for_three_legs():
    motion = stagger([Keyframes([(0, 0), (100, 5, "ease")])] * 2, 50).repeated().delayed(10)
    ax = plot_motion(motion)
    times = ax.lines[0].get_xdata()
    assert times[-1] == 460
    assert list(zip(*ys(ax), strict=True)) == [motion.at(time) for time in times]


def test_a_timeline_shows_where_tracks_run_and_cues_fall():
    tint = Ramp((1, 0, 0), (0, 0, 1), 100, space=RGB_UNIT)
    timeline = Timeline(
        {AWKWARD: Ramp(0, 1, 400).delayed(150), "tint": tint}, {AWKWARD: 90, "b": 91}
    )
    ax = plot_timeline(timeline)
    ax.figure.savefig(io.BytesIO())
    assert [(bar.get_x(), bar.get_width()) for bar in ax.patches] == [(150, 400), (0, 100)]
    assert [text.get_text() for text in ax.get_yticklabels()] == [AWKWARD, "tint"]
    assert [text.xy[0] for text in ax.texts] == [90, 91]
    assert not ax.texts[0].get_window_extent().overlaps(ax.texts[1].get_window_extent())
    for drawn in (ax, plot_motion(timeline)):
        assert list(drawn.collections[0].get_array()[0, -1]) == pytest.approx([0, 0, 1, 1])


@pytest.mark.parametrize(
    "thing", [Ramp(3, 7, 0), Ramp("#000", "#fff", 9), Timeline({}), Trace([0], {"on": [True]})]
)
def test_a_notebook_gets_a_picture_and_no_figure_is_left_open(thing):
    assert thing._repr_png_().startswith(b"\x89PNG")
    assert not plt.get_fignums()


def test_without_its_dependency_each_opt_in_module_names_its_extra():
    code = """import importlib, sys
sys.modules.update(matplotlib=None, numpy=None, hypothesis=None)
import tweens, viewmodels
print(tweens.Ramp(0, 1, 1)._repr_png_(), viewmodels.Trace([], {})._repr_png_())
for name in ("easing.plot", "viewmodels.plot", "viewmodels.testing", "tweens.batch"):
    try:
        importlib.import_module(name)
    except ImportError as error:
        print(str(error).rpartition(" ")[2])
"""
    printed = subprocess.check_output([sys.executable, "-I", "-c", code], text=True).split()
    assert printed == ["None", "None", '".[plot]"', '".[plot]"', '".[testing]"', '".[numpy]"']
