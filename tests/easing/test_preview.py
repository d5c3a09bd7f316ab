import base64
import io
import json
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from easing import ease_out_back
from easing.plot import preview
from picture_helpers import AWKWARD
from tweens import RGB255, Frames, MotionPath, Ramp, Speed, Spring, Timeline, stagger
from tweens.aseprite import read_sheet

SVG = "{http://www.w3.org/2000/svg}"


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


def headings(shown):
    """Each row's name and its time."""
    every = ElementTree.fromstring(shown.svg).findall(f"{SVG}text")
    pairs = pairwise(every)
    return [(name.text, time.text) for name, time in pairs if time.get("text-anchor") == "end"]


def pictures_on_show(shown, time_ms):
    """The pictures that the SVG's own animation shows, this long into the move."""
    found = []
    for group in ElementTree.fromstring(shown.svg).iter(f"{SVG}g"):
        image, switches = group.find(f"{SVG}image"), group.find(f"{SVG}animate")
        shares = np.array(switches.get("keyTimes").split(";"), float)
        times = shares * 1000 * float(switches.get("dur")[:-1])
        opacity = switches.get("values").split(";")[np.searchsorted(times, 300 + time_ms) - 1]
        if image is not None and opacity == "1":
            data = base64.b64decode(image.get("href").partition(",")[2])
            found.append(Image.open(io.BytesIO(data)))
    return found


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
    assert [name for name, _ in headings(shown)] == [
        "tint",
        "hex",
        "at",
        "row[0]",
        "row[1]",
        "row[2]",
    ]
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


def test_frames_preview_as_their_names_in_turn_above_a_list_of_them():
    assert texts(preview({"walk": Frames(["<a>", "b"], 100)}))[2:] == ["<a>", "b", "<a>, b"]
    shown = preview(Frames([object(), object()], 100))
    assert texts(shown)[2:4] == ["object #1", "object #2"]
    switches = [times[1:] for times, values in moves(shown, "opacity")]
    assert np.array(switches) == pytest.approx(np.array([[0, 400], [400, 1000]]))


@pytest.mark.parametrize(
    "frames",
    [
        ["x" * 60 + end for end in "abc"],
        [Path("x" * 60 + end) for end in "abc"],
        [lambda: 1, lambda: 2, lambda: 3],
        [("left", "up"), ("right", "up"), ("none", "up")],
        ["a", None, "b"],
        [b"a", b"b", b"c"],
    ],
)
def test_different_frames_are_never_shown_as_one(frames):
    groups = ElementTree.fromstring(preview(Frames(frames, 100)).svg).findall(f"{SVG}g")
    assert len({group.find(f"{SVG}text").text for group in groups[:3]}) == 3


TRACKS = {"a": Ramp(0, 1, 250), "b": Ramp("#000", "#fff", 300), "c": Ramp(0, 1, 400).delayed(150)}
WAVE = Timeline({"slide": Ramp(0, 1, 500), "hand": Frames(["up", "down"], 100).delayed(100)})
ONES = {"a": 1, "c": 1}


@pytest.mark.parametrize(
    ("motion", "times"),
    [
        (Timeline(TRACKS), ["250 ms", "300 ms", "400 ms, from 150"]),
        (Timeline({"inner": Timeline(TRACKS)}), ["250 ms", "300 ms", "400 ms, from 150"]),
        (Timeline({"a": TRACKS["a"], "b": TRACKS["a"].repeated()}), ["250 ms", "endless"]),
        (
            Timeline({"a": TRACKS["a"], "c": TRACKS["c"]}).delayed(10),
            ["250 ms, from 10", "400 ms, from 160"],
        ),
        (
            stagger([TRACKS["a"]] * 2, 50).then(stagger([Ramp(1, 0, 10)] * 2, 20)),
            ["310 ms", "280 ms, from 50"],
        ),
        (WAVE.delayed(30), ["500 ms, from 30", "200 ms, from 130"]),
        (WAVE.reversed(), ["500 ms", "200 ms, from 200"]),
        (WAVE.repeated(2, gap_ms=50), ["1050 ms", "750 ms, from 100"]),
        (WAVE.repeated(2, yoyo=True), ["1000 ms", "800 ms, from 100"]),
        (WAVE.repeated(3, yoyo=True), ["1500 ms", "1200 ms, from 100"]),
        (WAVE.repeated(yoyo=True), ["endless", "endless, from 100"]),
        (
            WAVE.then(Timeline({"face": Frames([{"eyes": 0}, {"eyes": 1}], 40)})),
            ["500 ms", "200 ms, from 100", "80 ms, from 500"],
        ),
        (
            Timeline({"a": TRACKS["a"], "c": TRACKS["c"]}).then(Ramp(ONES, {"a": 0, "c": 0}, 100)),
            ["650 ms", "500 ms, from 150"],
        ),
        (stagger([Frames("ab", 100)] * 2, 50), ["200 ms", "200 ms, from 50"]),
        (Frames([{"a": 0, "b": 0}, {"a": 1, "b": 1}], 100), ["200 ms", "200 ms"]),
    ],
)
def test_each_track_has_its_own_time(motion, times):
    assert [time for _, time in headings(preview(motion))] == times


def test_a_stagger_has_a_row_for_each_member_or_says_how_many_are_left_out():
    def staggered(count):
        return stagger([Ramp(0, 1, 20)] * count, 1)

    assert len(headings(preview(staggered(15)))) == 15
    assert len(headings(preview(staggered(2).repeated()))) == 2
    assert len(headings(preview(Ramp((0, 0), (1, 1), 20)))) == 1
    many = preview(staggered(30))
    assert len(headings(many)) == 24
    assert texts(many)[-1] == "and 6 more rows, which are not shown"


def test_a_point_with_named_coordinates_has_x_across():
    shown = preview(Ramp({"y": 0, "x": 0}, {"y": 0, "x": 50}, 100))
    route = ElementTree.fromstring(shown.svg).findall(f"{SVG}circle")[-1]
    assert [track.get("attributeName") for track in route] == ["cx"]


def test_a_long_motion_says_how_coarsely_it_is_sampled():
    assert texts(preview(Ramp(0, 1, 100_000)))[-1] == "sampled every 50 ms"


COLOURS = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)]


def with_a_white_corner(colour):
    """Its bottom left is white, so that a picture that is turned or mirrored can be told."""
    image = Image.new("RGBA", (32, 16), colour)
    image.putpixel((0, 15), (255, 255, 255, 255))
    return image


def as_surface(image):
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


@pytest.mark.parametrize("is_made_afresh", [False, True])
@pytest.mark.parametrize(
    "convert",
    [
        Image.Image.copy,
        lambda image: image.convert("P"),
        np.array,
        lambda image: np.array(image)[..., :3] / 255,
        as_surface,
    ],
    ids=["Pillow", "palette", "bytes", "floats", "pygame"],
)
def test_a_clip_of_pictures_plays_as_those_pictures(convert, is_made_afresh):
    images, times = [with_a_white_corner(colour) for colour in COLOURS], [20, 60, 20]
    if is_made_afresh:
        clip = Frames(images, times).map(convert)
    else:
        clip = Frames(map(convert, images), times)
    shown = preview(clip.repeated(2))
    assert headings(shown) == [("3 frames", "200 ms")]
    for time_ms, index in ((-100, 0), (19, 0), (21, 1), (79, 1), (81, 2), (101, 0), (400, 2)):
        (picture,) = pictures_on_show(shown, time_ms)
        assert picture.size == (128, 64)
        assert picture.getpixel((0, 0)) == COLOURS[index]
        assert picture.getpixel((0, 63)) == (255, 255, 255, 255)


def test_a_gif_of_a_clip_shows_each_picture_for_its_time(tmp_path):
    preview(Frames(map(with_a_white_corner, COLOURS), [40, 100, 60])).save(tmp_path / "clip.gif")
    stays = Counter()
    with Image.open(tmp_path / "clip.gif") as gif:
        for frame in ImageSequence.Iterator(gif):
            pixels = frame.convert("RGBA")
            stays[pixels.getpixel((177, 35))] += frame.info["duration"]
            assert min(pixels.getpixel((177, 96))) > 240  # The white corner.
    assert stays == dict(zip(COLOURS, [40, 100, 60], strict=True))


def test_three_blank_arrays_are_one_row_of_three_frames():
    shown = preview(Frames([np.zeros((32, 32)) for _ in range(3)], 100))
    assert headings(shown) == [("3 frames", "300 ms")]
    assert Image.open(io.BytesIO(shown._repr_png_())).height < 200


@pytest.mark.parametrize(
    ("levels", "greys"),
    [((0.2, 0.8), [51, 204]), ((50, 200), [50, 200]), ((2, 10), [51, 255]), ((-5, 5), [0, 255])],
)
def test_an_array_of_numbers_in_any_range_can_be_seen(levels, greys):
    shown = preview(Frames([np.full((8, 8), level) for level in levels], 100))
    assert [pictures_on_show(shown, ms)[0].getpixel((0, 0))[0] for ms in (50, 150)] == greys


def test_a_cross_fade_gets_a_bounded_number_of_pictures():
    shown = preview(Ramp(np.zeros((8, 8, 3)), np.ones((8, 8, 3)), 2000))
    assert texts(shown)[-2:] == ["and 188 more frames", "sampled every 10 ms"]
    (picture,) = pictures_on_show(shown, 1001)
    assert picture.getpixel((0, 0)) == (128, 128, 128, 255)


@pytest.fixture
def sheet(tmp_path):
    """Two trimmed frames of 2x2 pixels, in a sprite of 4x4: red at the top left, then blue."""
    picture = Image.new("RGBA", (4, 2), COLOURS[0])
    picture.paste(COLOURS[2], (2, 0, 4, 2))
    picture.save(tmp_path / "dot.png")
    frames = [
        {
            "frame": {"x": at, "y": 0, "w": 2, "h": 2},
            "spriteSourceSize": {"x": at, "y": at, "w": 2, "h": 2},
            "sourceSize": {"w": 4, "h": 4},
            "duration": 50,
        }
        for at in (0, 2)
    ]
    path = tmp_path / "dot.json"
    path.write_text(json.dumps({"frames": frames, "meta": {"image": "dot.png"}}))
    return read_sheet(path)


def test_an_aseprite_clip_plays_as_its_sheets_pictures_each_in_its_place(sheet):
    shown = preview(sheet.loop)
    assert headings(shown) == [("2 frames", "endless")]
    (first,), (second,) = pictures_on_show(shown, 25), pictures_on_show(shown, 75)
    corners = [picture.getpixel(at) for picture in (first, second) for at in ((0, 0), (95, 95))]
    assert corners == [COLOURS[0], (0, 0, 0, 0), (0, 0, 0, 0), COLOURS[2]]


def test_an_aseprite_clip_says_why_it_has_no_pictures(sheet):
    sheet.image.write_text("not a picture")
    assert texts(preview(sheet.loop))[-1] == "no pictures: dot.png cannot be read"
    sheet.image.unlink()
    assert texts(preview(sheet.loop))[-2:] == [
        "frame 0, frame 1",
        "no pictures: dot.png is not found",
    ]


def test_an_endless_motion_previews_for_three_legs_or_as_long_as_the_rest():
    loop = Ramp(0, 1, 100).repeated()
    assert headings(preview({"loop": loop})) == [("loop", "endless")]
    lengths = [preview(loop), preview(loop, duration_ms=50), preview(loop, Ramp(0, 1, 900))]
    assert [shown.duration_ms for shown in lengths] == [300, 50, 900]


@pytest.mark.parametrize(("ms", "speed"), [(333, 1), (100, 0.5), (0, 1)])
def test_a_saved_gif_lasts_as_long_as_the_preview(tmp_path, ms, speed):
    shown = preview(Ramp(0, 1, ms), speed=speed)
    shown.save(tmp_path / "a.GIF")
    with Image.open(tmp_path / "a.GIF") as gif:
        delays = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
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


def test_the_dot_of_a_wiggle_stays_in_sight_and_comes_back():
    shown = preview("linear(0, 1, -1, 0)")
    _, across = moves(shown, "cx")[-1]
    assert across[0] == across[-1] != across[2]
    assert min(map(float, moves(shown, "opacity")[0][1])) >= 0.3
