import base64
import io
import math
import re
from itertools import combinations
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pytest
from PIL import Image

from easing import CURVES, cubic_bezier, ease_out_back, steps
from easing.plot import plot_easing, plot_gallery, preview
from tweens import RGB255, Frames, MotionPath, Ramp, Speed, Spring, Timeline, stagger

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
    names = [text.get_text() for text in ax.get_legend().get_texts()]
    assert names == ["cubic_bezier(0.3333, 0.3, 1, 1)", "v1.23456"]


def moves(shown, attribute):
    """For each dot with this animation: the milliseconds of its keys, and their values."""
    found = []
    for track in ElementTree.fromstring(shown.svg).iter(f"{SVG}animate"):
        if track.get("attributeName") == attribute:
            shares = np.array(track.get("keyTimes").split(";"), float)
            assert list(shares) == sorted(shares)
            found.append(
                (1000 * float(track.get("dur")[:-1]) * shares, track.get("values").split(";"))
            )
    return found


def texts(shown):
    return [text.text for text in ElementTree.fromstring(shown.svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("speed", [1, 0.25])
def test_whatever_has_a_duration_previews_at_that_duration(speed):
    quick, slow = (Spring.perceptual(ms).as_easing() for ms in (200, 1500))
    shown = preview(quick, slow, Ramp(5, 9, 640), "ease", duration_ms=120, speed=speed)
    lasts = [(times[-2] - times[1]) * speed for times, _ in moves(shown, "cx")[1::2]]
    assert lasts == pytest.approx([quick.duration_ms, slow.duration_ms, 640, 120], abs=0.1)


def test_a_motion_previews_each_track_in_its_own_way():
    tracks = {
        "tint": Ramp((255, 0, 0), (0, 0, 255), 100, space=RGB255),
        "hex": Ramp("#000", "#fff", 100),
        "at": MotionPath([(0, 0), (50, 0), (50, 50)], 100),
        "row": stagger([Ramp(0, 1, 50)] * 3, 25),
    }
    shown = preview(Timeline(tracks))
    assert texts(shown)[::2] == ["tint", "hex", "at", "row[0]", "row[1]", "row[2]"]
    fills = [(values[0], values[-1]) for _, values in moves(shown, "fill")]
    assert fills == [("#ff0000", "#0000ff"), ("#000000", "#ffffff")]
    (_, x), (_, y) = moves(shown, "cx")[4], moves(shown, "cy")[2]
    assert float(x[-1]) - float(x[0]) == pytest.approx(float(y[-1]) - float(y[0]), abs=0.02)


@pytest.mark.parametrize(
    "approach", [Spring.perceptual(200, 0.3), Spring.perceptual(1500), Speed(250)]
)
def test_an_approach_previews_as_the_move_that_a_follower_would_make(approach):
    shown, move = preview(approach), approach.move(0, 100)
    times, x = moves(shown, "cx")[1]
    x = np.array(x, float)
    assert times[-2] - times[1] == pytest.approx(move.duration_ms, abs=0.1)
    assert 100 * (x - x[0]) / (x[-1] - x[0]) == pytest.approx(
        [move.at(t - 300) for t in times], abs=0.05
    )
    assert "perceptual(1500)" in repr(preview(Spring.perceptual(1500)))


def test_frames_preview_as_their_names_in_turn():
    assert texts(preview({"walk": Frames(["<a>", "b"], 100)}))[2:] == ["<a>", "b"]
    shown = preview(Frames([object(), object()], 100))
    assert texts(shown)[2:] == ["object #1", "object #2"]
    switches = [times[1:] for times, values in moves(shown, "opacity")]
    assert np.array(switches) == pytest.approx(np.array([[0, 400], [400, 1000]]))


def test_an_endless_motion_previews_for_three_legs_or_as_long_as_the_rest():
    loop = Ramp(0, 1, 100).repeated()
    assert texts(preview({"loop": loop})) == ["loop", "endless"]
    lengths = [preview(loop), preview(loop, duration_ms=50), preview(loop, Ramp(0, 1, 900))]
    assert [shown.duration_ms for shown in lengths] == [300, 50, 900]


@pytest.mark.parametrize(("ms", "speed"), [(333, 1), (100, 0.5), (0, 1)])
def test_a_saved_gif_lasts_as_long_as_the_preview(tmp_path, ms, speed):
    shown = preview(Ramp(0, 1, ms), speed=speed)
    shown.save(tmp_path / "a.GIF")
    with Image.open(tmp_path / "a.GIF") as gif:
        delays = [gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames)]
    assert sum(delays) == pytest.approx(max(ms / speed, 20), abs=5)
    assert min(delays) >= 20
    shown.save(str(tmp_path / "a.svg"))
    assert (tmp_path / "a.svg").read_text(encoding="utf-8") == shown.svg


@pytest.mark.parametrize(
    ("misuse", "text"),
    [
        (lambda: preview(7), "not a curve, an approach or a motion"),
        (lambda: preview(Spring), "pass an instance"),
        (lambda: preview("ease", speed=0), "speed"),
        (lambda: preview("ease", duration_ms=-1), "duration_ms"),
        (lambda: preview("ease").save("a.mp4"), r"\.gif, \.svg or \.png"),
    ],
)
def test_misuse_of_preview_is_named(misuse, text):
    with pytest.raises((TypeError, ValueError), match=text):
        misuse()
