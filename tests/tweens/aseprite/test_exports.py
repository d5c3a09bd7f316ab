"""Sheets made as Aseprite's exporter makes them, over its options and file-name formats.

`export` follows the behaviour of `doc_exporter.cpp` and `filename_formatter.cpp` in Aseprite 1.3.
It also paints the picture, so a test can draw a frame and see whose art it got, and where.
"""

import itertools
import json
import re
from dataclasses import dataclass

import pytest

from tweens.aseprite import read_sheet

WIDTH, HEIGHT = 32, 24


@dataclass(frozen=True)
class Sprite:
    title: str
    length: int
    tags: dict  # Each name to its first frame and its last.
    layers: tuple = ("Layer 1",)
    empty: tuple = ()  # The frames with nothing in them.
    copies: tuple = ()  # The frames that look like the one before.

    def art(self, frame):
        """The frame's pixels, as a dict from each place to a colour that no other frame has."""
        if frame in self.copies:
            return self.art(frame - 1)
        if frame in self.empty:
            return {}
        columns, rows = range(1 + frame % 3, 6 + frame % 5), range(3, 7 + frame % 2)
        return dict.fromkeys(itertools.product(columns, rows), (self.title, frame))

    def inner_tag(self, frame):
        covering = [name for name, (first, last) in self.tags.items() if first <= frame <= last]
        return min(covering, key=lambda name: self.tags[name][1] - self.tags[name][0], default="")


def item_name(pattern, sprite, layer, split_tag, frame, count, position):
    """`position` counts the frames of this layer or tag, and includes those that were ignored."""
    if pattern is None:
        pattern = "{title}"
        pattern += " ({layer})" if layer else ""
        pattern += " #{tag}" if split_tag else ""
        pattern += " {frame}.aseprite" if count > 1 else ".aseprite"
    tag = split_tag or sprite.inner_tag(frame)
    numbers = {"frame": position, "tagframe": frame - sprite.tags[tag][0] if tag else position}

    def number(match):
        start = match[2]  # As in {frame001}, which counts from 1 in three digits.
        return str(numbers[match[1]] + int(start or 0)).zfill(len(start))

    pattern = re.sub(r"\{(frame|tagframe)(\d*)\}", number, pattern)
    return pattern.format(title=sprite.title, layer=layer, tag=tag)


def items(sprites, pattern, split_layers, split_tags, ignore_empty):
    """The name and the art of each frame that is exported, in order."""
    for sprite in sprites:
        for tag in sprite.tags if split_tags else [""]:
            first, last = sprite.tags.get(tag, (0, sprite.length - 1))
            frames = range(first, last + 1)
            for layer in sprite.layers if split_layers else [""]:
                for position, frame in enumerate(frames):
                    if sprite.art(frame) or not ignore_empty:
                        name = item_name(pattern, sprite, layer, tag, frame, len(frames), position)
                        yield name, sprite.art(frame)


def bounds(art):
    if not art:
        return 0, 0, 1, 1
    xs, ys = zip(*art, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def box(*numbers):
    return dict(zip("xywh", numbers, strict=True))


def export(
    *sprites,
    form="array",
    pattern=None,
    split_layers=False,
    split_tags=False,
    ignore_empty=False,
    trim=False,
    merge=False,
    extrude=False,
    inner=0,
    spacing=0,
):
    """The JSON's text, and the picture as a dict from each place to its colour."""
    entries, picture, placed, left = [], {}, {}, spacing
    for name, art in items(sprites, pattern, split_layers, split_tags, ignore_empty):
        x, y, width, height = bounds(art) if trim else (0, 0, WIDTH, HEIGHT)
        look = frozenset(art.items())
        if not merge or look not in placed:
            # The rectangle leaves out the extruded edge, but takes in the inner padding.
            corner = left + extrude, spacing + extrude
            placed[look] = box(*corner, width + 2 * inner, height + 2 * inner)
            for (column, row), colour in art.items():
                picture[corner[0] + inner + column - x, corner[1] + inner + row - y] = colour
            left += width + 2 * (inner + extrude) + spacing
        entry = {
            "frame": placed[look],
            "rotated": False,
            "trimmed": trim,
            "spriteSourceSize": box(x, y, width, height),
            "sourceSize": {"w": WIDTH, "h": HEIGHT},
            "duration": 100,
        }
        entries.append((name, entry))
    # Tags keep the numbers of their own sprite's timeline, whatever was done to the frames.
    tags = [
        {"name": name, "from": first, "to": last, "direction": "forward", "color": "#000000ff"}
        for sprite in sprites
        for name, (first, last) in sprite.tags.items()
    ]
    meta = json.dumps({"image": "sheet.png", "frameTags": tags, "slices": []})
    if form == "array":
        frames = json.dumps([{"filename": name, **entry} for name, entry in entries])
    else:
        if form == "sorted hash":  # A formatter's work, and not Aseprite's.
            entries.sort(key=lambda pair: pair[0])
        pairs = [f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries]
        frames = "{" + ", ".join(pairs) + "}"
    return f'{{"frames": {frames}, "meta": {meta}}}', picture


def drawn(frame, picture):
    """What a game gets when it draws the frame as the manual says."""
    x, y, width, height = frame.rect
    return {
        (column + frame.offset[0], row + frame.offset[1]): picture[x + column, y + row]
        for column, row in itertools.product(range(width), range(height))
        if (x + column, y + row) in picture
    }


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "sheet.json"
        path.write_text(text)
        return read_sheet(path)

    return read


def assert_plays_its_own_art(sheet, picture, *sprites):
    for sprite in sprites:
        for name, (first, last) in sprite.tags.items():
            for step, frame in enumerate(range(first, last + 1)):
                assert drawn(sheet.clips[name].at(100 * step), picture) == sprite.art(frame), name


HERO = Sprite("hero", 14, {"walk": (0, 10), "idle": (11, 12), "hurt": (13, 13)}, copies=(4,))
SPRITES = [
    HERO,
    Sprite("player2", 12, {"run_fast": (0, 1), "run": (2, 11)}, layers=("Layer 1", "Layer 2")),
    Sprite("gaps", 12, {"open": (1, 3), "close": (6, 10)}),
    Sprite("nested", 6, {"attack": (0, 3), "hit": (1, 2), "idle": (4, 5)}),
    Sprite("blink", 7, {"on": (0, 2), "off": (3, 4)}, empty=(1,)),
    Sprite("hearts", 3, {"hp3": (0, 0), "hp2": (1, 1), "hp1": (2, 2)}),
    Sprite("run", 5, {"s": (0, 1), "run": (2, 3), "e": (4, 4)}),
]
NUMBERED = [
    None,
    "{frame}",
    "{frame1}",
    "{title}{frame}",
    "{title}_{frame001}.png",
    "{frame}-{title}",
    "{tag} {frame}",
    "{title} ({layer}) {frame}.ase",
]
TAGGED = ["{tag}_{tagframe}", "{title}_{tag}:{tagframe}", "{title}{tag}{tagframe01}"]
FORMS = ["array", "hash", "sorted hash"]


@pytest.mark.parametrize("inner", [0, 1, 3])
def test_a_frame_is_drawn_in_its_place_in_any_layout(read, inner):
    for trim, merge, extrude, spacing in itertools.product(*[[False, True]] * 3, [0, 2]):
        text, picture = export(
            HERO, trim=trim, merge=merge, extrude=extrude, inner=inner, spacing=spacing
        )
        sheet = read(text)
        assert_plays_its_own_art(sheet, picture, HERO)
        assert {frame.source_size for frame in sheet.frames} == {(WIDTH, HEIGHT)}


@pytest.mark.parametrize("sprite", SPRITES, ids=lambda sprite: sprite.title)
def test_a_plain_export_reads_whatever_its_frames_are_called(read, sprite):
    cases = [
        *itertools.product(FORMS, NUMBERED),
        *itertools.product(["array", "hash"], TAGGED),
        ("array", "{title}"),
    ]
    for form, pattern in cases:
        text, picture = export(sprite, form=form, pattern=pattern, trim=True)
        assert_plays_its_own_art(read(text), picture, sprite)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("pattern", [None, *TAGGED])
def test_split_tags_read_if_they_follow_each_other_as_in_the_timeline(read, form, pattern):
    text, picture = export(HERO, form=form, pattern=pattern, split_tags=True, trim=True)
    assert_plays_its_own_art(read(text), picture, HERO)


BAT = Sprite("bat", 3, {"fly": (0, 2)})


@pytest.mark.parametrize("sprite", SPRITES, ids=lambda sprite: sprite.title)
@pytest.mark.parametrize("form", FORMS)
def test_any_other_export_plays_the_right_frames_or_says_how_to_export(read, sprite, form):
    options = ["split_layers", "split_tags", "ignore_empty"]
    choices = itertools.product(
        [[sprite], [BAT, sprite], [sprite, BAT]],
        [None, "{frame}", "{tag} {frame}", *TAGGED],
        itertools.product([False, True], repeat=3),
    )
    refusals = []
    for sprites, pattern, ticks in choices:
        ticked = dict(zip(options, ticks, strict=True))
        text, picture = export(*sprites, form=form, pattern=pattern, trim=True, **ticked)
        try:
            sheet = read(text)
        except ValueError as error:
            refusals.append(str(error))
        else:
            assert_plays_its_own_art(sheet, picture, *sprites)
    assert refusals
    assert all("export " in message for message in refusals)


def test_an_atlas_of_several_sprites_is_refused(read):
    elf = Sprite("elf", 3, {"idle": (0, 0), "run": (1, 2)})
    text, _ = export(BAT, elf, pattern="{title}_{tag}:{tagframe}")
    with pytest.raises(ValueError, match=r"frame 3 is named 'elf_idle:0'.* one sprite"):
        read(text)


@pytest.mark.parametrize("form", ["array", "hash", "sorted hash"])
@pytest.mark.parametrize("pattern", [None, "{title}_{tag}:{tagframe}"])
def test_an_atlas_whose_sprites_share_a_tag_is_refused_as_an_atlas(read, form, pattern):
    sprites = [Sprite(title, 3, {"idle": (0, 0), "run": (1, 2)}) for title in ("elf", "orc")]
    text, _ = export(*sprites, form=form, pattern=pattern)
    with pytest.raises(ValueError, match="all the frames of one sprite"):
        read(text)


def test_split_tags_that_overlap_are_refused(read):
    text, _ = export(SPRITES[3], split_tags=True)
    with pytest.raises(ValueError, match=r"frame 4 is named 'nested #hit 0.aseprite'.*Split Tags"):
        read(text)


def test_a_dropped_frame_is_not_taken_for_counting_from_one(read):
    text, _ = export(SPRITES[4], ignore_empty=True)
    with pytest.raises(ValueError, match=r"frame 1 is named 'blink 2.aseprite'.*Ignore Empty"):
        read(text)
