import base64
import io
import math
import re
from itertools import combinations
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pytest

from easing import CURVES, ease_out_back, steps
from easing.plot import plot_easing, plot_gallery, preview

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = r"_a<b & $\nope$"


def test_lines_follow_their_curves_with_overshoot_in_view():
    before = dict(plt.rcParams)
    ax = plot_easing(ease_out_back, lambda t: math.sin(t), "ease-in")
    for line, curve in zip(ax.lines, (ease_out_back, math.sin, CURVES["ease_in"]), strict=True):
        assert list(line.get_ydata()) == [curve(t) for t in line.get_xdata()]
    names = [text.get_text() for text in ax.get_legend().get_texts()]
    assert names == ["ease_out_back", "<lambda>", "ease-in"]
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
    assert [text.get_text() for text in ax.get_legend().get_texts()] == [AWKWARD, "ease"]
    ax.figure.savefig(io.BytesIO())  # As mathematics, the name would raise here.


def test_the_gallery_shows_every_curve_whole_under_its_own_title():
    figure = plot_gallery()
    figure.draw_without_rendering()
    assert sorted(ax.get_title() for ax in figure.axes) == sorted(CURVES)
    for ax in figure.axes:
        t, eased = ax.lines[0].get_xydata().T
        assert eased == pytest.approx(CURVES[ax.get_title()](t), abs=1e-7)
        assert ax.get_ylim()[0] < eased.min() <= eased.max() < ax.get_ylim()[1]
    boxes = [ax.title.get_window_extent() for ax in figure.axes]
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_a_preview_is_an_image_whose_dot_follows_the_curve():
    shown = preview({AWKWARD + '"\0': ease_out_back})
    data = re.fullmatch(
        r'<img src="data:image/svg\+xml;base64,(.*?)" alt="[^"<]*">', shown._repr_html_()
    )
    svg = ElementTree.fromstring(base64.b64decode(data[1]))
    assert svg.find(f"{SVG}text").text == AWKWARD + '"'
    tracks = {track.get("attributeName"): track for track in svg.findall(f"{SVG}circle")[-1]}
    assert set(tracks) == {"cx", "r", "opacity"}
    times, x = (np.array(tracks["cx"].get(key).split(";"), float) for key in ("keyTimes", "values"))
    progress = (times - times[1]) / (times[-2] - times[1])
    assert (x - x[0]) / (x[-1] - x[0]) == pytest.approx(ease_out_back(progress), abs=1e-3)
    assert shown._repr_png_().startswith(b"\x89PNG")
    assert not plt.get_fignums()


@pytest.mark.parametrize("draw", [plot_easing, preview])
@pytest.mark.parametrize("bad", [lambda t: 1 / (t - 0.25), lambda t: math.nan if t == 0.25 else t])
def test_a_failing_curve_is_named_with_its_input(draw, bad):
    with pytest.raises(ValueError, match=r"wobble fails at progress 0\.25"):
        draw("ease", {"wobble": bad})
    assert not plt.get_fignums()
