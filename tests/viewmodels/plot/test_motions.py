import io
import subprocess
import sys
from collections import namedtuple
from dataclasses import make_dataclass

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex
from PIL import Image

from easing.plot import preview
from picture_helpers import AWKWARD, bands, legend_of, names_of_bands, ys
from tweens import (
    RGB_UNIT,
    Frames,
    Keyframes,
    MotionPath,
    Ramp,
    Timed,
    Timeline,
    stagger,
)
from tweens.aseprite import read_sheet
from viewmodels import Trace
from viewmodels.plot import plot_motion, plot_path, plot_timeline


def test_a_motion_is_drawn_by_component_and_a_loop_for_three_legs():
    motion = stagger([Keyframes([(0, 0), (100, 5, "ease")])] * 2, 50).repeated().delayed(10)
    ax = plot_motion(motion)
    times = ax.lines[0].get_xdata()
    assert times[-1] == 460
    assert list(zip(*ys(ax), strict=True)) == [motion.at(time) for time in times]


WALK = Frames(list("abc"), 100, cues={"step": [0, 2]})
HOP = Timeline({"x": Ramp(0, 80, 300)}, cues={"dust": 50, "thud": 300})


@pytest.mark.parametrize(
    ("motion", "expected"),
    [
        (WALK, [(0, "step"), (200, "step")]),
        (WALK.delayed(30).map(str.upper), [(30, "step"), (230, "step")]),
        (WALK.repeated(), [(ms, "step") for ms in (0, 200, 300, 500, 600, 800, 900)]),
        (HOP.then(HOP), [(50, "dust"), (300, "thud"), (350, "dust"), (600, "thud")]),
        (HOP.reversed(), [(0, "thud"), (250, "dust")]),
        (Timeline({"f": WALK}, {"go": 200}), [(0, "step"), (200, "go"), (200, "step")]),
        (Ramp(0, 1, 100).repeated(), []),
    ],
)
def test_any_motion_shows_its_cues(motion, expected):
    marks = [line for line in plot_motion(motion).lines if line.get_label() in motion.cue_names]
    assert sorted((line.get_xdata()[0], line.get_label()) for line in marks) == expected


def test_a_repeated_timeline_keeps_a_bar_and_a_scale_for_each_track():
    tint = Ramp((1, 0, 0), (0, 0, 1), 300, space=RGB_UNIT)
    loop = Timeline({"x": Ramp(0, 80, 300), "a": Ramp(0, 1, 300), "tint": tint}).repeated(2)
    ax = plot_timeline(loop)
    assert [text.get_text() for text in ax.get_yticklabels()] == ["x", "a", "tint"]
    assert [text.get_text() for text in ax.child_axes[0].get_yticklabels()] == ["80", "0", "1", "0"]
    assert list(ax.collections[0].get_array()[0, -1]) == pytest.approx([0, 0, 1, 1])
    assert Image.open(io.BytesIO(loop._repr_png_())).height == ax.figure.bbox.height


def test_a_small_field_of_a_pose_is_not_flattened_by_a_large_one():
    pose = make_dataclass("Pose", ["x", "scale"])
    ax = plot_timeline(Ramp(pose(0, 1), pose(800, 2), 300))
    assert [text.get_text() for text in ax.get_yticklabels()] == ["x", "scale"]
    assert [np.ptp(line) for line in ys(ax)] == pytest.approx([0.6, 0.6])


def test_a_field_that_only_some_frames_have_is_drawn_with_a_gap():
    ax = plot_timeline(Frames([{"a": 1}, {"b": 2}], 100))
    assert [text.get_text() for text in ax.get_yticklabels()] == ["a", "b"]
    times, heights = ax.lines[0].get_xydata().T
    assert times[np.isfinite(heights)].max() == pytest.approx(100, abs=0.5)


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


def test_frames_are_bands_whatever_they_hold():
    assert bands(plot_motion(Frames(["a", "b"], 100))) == [("a", 0, 100), ("b", 100, 100)]
    pictures = Timeline({"walk": Frames([object(), object()], 100)})
    assert bands(plot_motion(pictures)) == [("object #1", 0, 100), ("object #2", 100, 100)]


def test_a_path_is_shown_in_its_plane():
    path = MotionPath([(0, 0), (30, 0), (30, 10)], 400)
    for ax in (plot_path(path.delayed(50)), plot_motion(path).figure.axes[1]):
        x, y = ax.lines[0].get_xydata().T
        assert np.all((y == 0) | (x == 30))
        assert (x[-1], y[-1], ax.get_aspect(), ax.yaxis_inverted()) == (30, 10, 1, True)
    with pytest.raises(ValueError, match=r"no \(x, y\) point"):
        plot_path(Ramp(0, 1, 5))


def test_a_track_has_a_scale_and_a_colour_for_each_component():
    ax = plot_timeline(Timeline({"at": Ramp((0, 5), (40, -10), 100), "alpha": Ramp(0.25, 1, 100)}))
    (scale,) = ax.child_axes
    assert [text.get_text() for text in scale.get_yticklabels()] == ["40", "-10", "1", "0.25"]
    ends = [line.get_ydata()[-1] for line in ax.lines]
    assert ends == pytest.approx(scale.get_yticks()[:3])
    assert len({to_hex(line.get_color()) for line in ax.lines}) == 3
    assert legend_of(ax) == ["[0]", "[1]"]


@pytest.mark.parametrize("thing", [Timeline({"x": Ramp(0, 1, 9)}), Trace([0, 1], {"x": [0, 1]})])
def test_a_notebooks_chart_has_no_background_and_no_black_ink(thing):
    pixels = np.asarray(Image.open(io.BytesIO(thing._repr_png_())).convert("RGBA"))
    assert (pixels[..., 3] == 0).mean() > 0.4
    solid = pixels[pixels[..., 3] > 200][:, :3]
    assert solid.max(axis=1).min() > 100
    assert solid.min(axis=1).max() < 200


def test_a_users_own_style_and_a_window_keep_their_background():
    with plt.style.context("dark_background"):
        assert Image.open(io.BytesIO(Ramp(0, 1, 9)._repr_png_())).getpixel((0, 0)) == (0, 0, 0, 255)
    assert plot_motion(Ramp(0, 1, 9)).figure.get_frameon()


@pytest.mark.parametrize(
    "frames",
    [
        [Image.new("RGB", (8, 8), colour) for colour in ("red", "green", "blue")],
        [np.full((32, 32, 3), level) for level in (0, 100, 200)],
        ["x" * 60 + end for end in "abc"],
    ],
)
def test_different_frames_are_different_bands_in_one_row(frames):
    ax = plot_motion(Frames(frames, 100))
    assert [band[1:] for band in bands(ax)] == [(0, 100), (100, 100), (200, 100)]
    assert len(names_of_bands(ax)) == 3
    assert not ax.lines


def test_many_frames_with_names_of_many_lengths_are_not_taken_for_typed_text():
    names = [letter * (1 + index) for index, letter in enumerate("abcdefghijklmn")]
    assert len(bands(plot_motion(Frames(names, 100)))) == 14


def test_a_chart_of_pictures_shows_each_over_its_own_time():
    colours = [(255, 0, 0), (0, 0, 255)]
    ax = plot_motion(Frames([Image.new("RGB", (8, 8), colour) for colour in colours], [100, 300]))
    ax.figure.canvas.draw()
    pixels = np.asarray(ax.figure.canvas.buffer_rgba())[..., :3]
    for colour, middle_ms in zip(colours, (50, 250), strict=True):
        _, across = np.nonzero((pixels == colour).all(axis=2))
        assert across.mean() == pytest.approx(ax.transData.transform((middle_ms, 0))[0], abs=2)


def test_an_aseprite_clip_is_one_row_of_frames():
    boxes = [{"x": x, "y": 0, "w": 16, "h": 16} for x in (0, 16)]
    sheet = read_sheet({"frames": [{"frame": box, "duration": 100} for box in boxes]})
    ax = plot_motion(sheet.loop)
    assert (names_of_bands(ax), list(ax.lines)) == ({"frame 0", "frame 1"}, [])
    assert "no pictures" in ax.get_xlabel()


def test_motions_on_one_axes_are_all_in_view_and_named():
    ax = plot_motion(Timed(100), plot_motion(Ramp(0, 50, 900)))
    assert ax.get_xlim()[1] > 900
    assert legend_of(ax) == ["Ramp(0, 50, 900)", "Timed(100, linear)"]


@pytest.mark.parametrize("draw", [plot_motion, plot_timeline])
def test_rows_are_not_drawn_over(draw):
    ax = draw(WALK)
    before = len(ax.get_children())
    with pytest.raises(ValueError, match="already has rows"):
        draw(WALK, ax)
    assert len(ax.get_children()) == before


def test_a_timelines_scale_has_no_ticks_to_take_for_minus_signs_and_its_ends_differ():
    (scale,) = plot_timeline(Timeline({"x": Ramp(1000.1, 1000.4, 100)})).child_axes
    assert [tick.tick2line.get_markersize() for tick in scale.yaxis.get_major_ticks()] == [0, 0]
    assert [text.get_text() for text in scale.get_yticklabels()] == ["1000.4", "1000.1"]


YX = make_dataclass("YX", ["y", "x"])
NamedYX = namedtuple("NamedYX", "y x")


@pytest.mark.parametrize(
    "motion",
    [
        Ramp({"y": 0, "x": 0}, {"y": 1, "x": 9}, 100),
        Ramp(YX(0, 0), YX(1, 9), 100),
        Ramp(NamedYX(0, 0), NamedYX(1, 9), 100),
        Timeline({"Y": Ramp(0, 1, 100), "X": Ramp(0, 9, 50)}),
        stagger([Ramp(0, 9, 100), Ramp(0, 1, 100)], 20),
    ],
)
def test_x_runs_across_a_route(motion):
    assert plot_path(motion).lines[0].get_xydata()[-1].tolist() == [9, 1]


CORNER = MotionPath([(0, 0), (30, 0), (30, 10)], 400)


@pytest.mark.parametrize(
    "path",
    [
        CORNER.delayed(50),
        CORNER.reversed(),
        CORNER.repeated(),
        CORNER.repeated(2, yoyo=True),
        CORNER.then(CORNER),
    ],
)
def test_a_path_keeps_its_route_however_it_is_played(path):
    over_time, in_plane = plot_motion(path).figure.axes
    assert legend_of(over_time) == legend_of(plot_motion(path, plt.subplots()[1])) == ["x", "y"]
    travelled = np.abs(np.diff(in_plane.lines[0].get_xydata(), axis=0))
    assert np.nanmax(travelled) < 0.2  # The jump back to the start is no part of the route.
    furthest = np.nanmax(in_plane.lines[0].get_xydata(), axis=0)
    assert furthest == pytest.approx([30, 10], abs=0.11)  # Samples are 0.1 apart.


@pytest.mark.parametrize("pairs", [stagger([Ramp(0, 1, 9)] * 2, 5), Frames([(0, 0), (1, 2)], 9)])
def test_two_numbers_that_are_no_moving_point_have_no_route(pairs):
    assert len(plot_motion(pairs).figure.axes) == 1


FADE_AND_POSE = Timeline({"a": Ramp(1, 0, 200), "pose": Frames("ab", 250)})


@pytest.mark.parametrize(
    ("motion", "scale"),
    [
        (Ramp(0, 360, 500).repeated(), ["360", "0"]),
        (Ramp(360, 0, 333.3).repeated(), ["360", "0"]),
        (Ramp(0, 360, 7001).repeated(yoyo=True), ["360", "0"]),
        (Keyframes([(0, 0), (10.25, 100), (900, -1)]), ["100", "-1"]),
        (FADE_AND_POSE.reversed(), ["1", "0"]),
        (FADE_AND_POSE.reversed().repeated(), ["1", "0"]),
        (Ramp(1000.4, 1001.6, 100), ["1001.6", "1000.4"]),
        (Ramp(0.01, 1000, 100), ["1000", "0.01"]),
    ],
)
def test_a_scale_ends_at_the_true_extremes(motion, scale):
    assert [
        text.get_text() for text in plot_timeline(motion).child_axes[0].get_yticklabels()
    ] == scale
    assert all(f">{end}</text>" in preview(motion).svg for end in scale)


def test_pictures_that_last_different_times_have_one_size_and_a_backdrop():
    sprites = [Image.new("RGBA", (8, 8)) for _ in range(3)]
    for sprite, colour in zip(sprites, ("black", "white", "red"), strict=True):
        sprite.paste(colour, (2, 2, 6, 6))
    ax = plot_motion(Frames(sprites, [40, 50, 900]))
    ax.figure.draw_without_rendering()
    boxes = [image.get_window_extent() for image in ax.artists]
    assert [box.width for box in boxes] == pytest.approx([boxes[0].width] * 3)
    assert not boxes[0].overlaps(boxes[1])
    for image in ax.artists:
        *grey, alpha = image.get_array()[0, 0]
        assert alpha == 255
        assert 100 < min(grey) <= max(grey) < 200
