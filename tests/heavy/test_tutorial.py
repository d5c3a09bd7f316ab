"""Follow the tutorial: save its files, make its changes, and play the game after each step."""

import re
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
STEPS = re.split(r"(?m)^## \d\. ", PAGE)[1:]
BLOCK = r'(?ms)^```(python|diff) title="(.*?)"\n(.*?)^```'
HERO, GOLD, DOOR = "#4cc2ff", "gold", "#8a5a34"
FRAME_MS = 50


def changed(code, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old = "".join(line[1:] for line in lines if line[0] != "+")
        new = "".join(line[1:] for line in lines if line[0] != "-")
        assert code.count(old) == 1
        code = code.replace(old, new)
    return code


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """A function that does the tutorial up to the end of a step, and returns the game's folder."""

    def follow(last_step):
        for language, name, text in re.findall(BLOCK, "".join(STEPS[:last_step])):
            path = tmp_path / name
            path.write_text(text if language == "python" else changed(path.read_text(), text))
        return tmp_path

    monkeypatch.syspath_prepend(tmp_path)
    for name in ("game", "scene"):  # The examples have a module named scene too.
        monkeypatch.setitem(sys.modules, name, None)
        del sys.modules[name]
    return follow


@pytest.fixture
def play(monkeypatch):
    """A function that runs play.py, presses right five times at 0 ms, and returns each picture."""

    def play(folder):
        pictures = {}

        def get_events():
            if not pictures:
                return []
            if len(pictures) == 1:
                return [pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT)] * 5
            return [pygame.Event(pygame.QUIT)] * (max(pictures) == 1000)

        def flip():
            pictures[FRAME_MS * len(pictures)] = pygame.display.get_surface().copy()

        monkeypatch.setattr(pygame.event, "get", get_events)
        monkeypatch.setattr(pygame.display, "flip", flip)
        with pytest.raises(SystemExit):
            runpy.run_path(str(folder / "play.py"))
        return pictures

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame, "Clock", lambda: SimpleNamespace(tick=lambda fps: FRAME_MS))
    return play


def areas(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1)).get_bounding_rects()


def door_heights(pictures):
    return [sum(area.height for area in areas(pictures[ms], DOOR)) for ms in (0, 300, 1000)]


def hero_x(picture):
    return areas(picture, HERO)[0].centerx


def test_every_block_of_code_belongs_to_a_file():
    assert len(re.findall(BLOCK, "".join(STEPS))) == len(re.findall("```(?:py|diff)", PAGE))


def test_at_first_everything_jumps(follow, play):
    pictures = play(follow(1))
    assert door_heights(pictures) == [60, 0, 0]
    assert [hero_x(pictures[ms]) for ms in (0, 50)] == [30, 330]


def test_then_the_door_slides(follow, play):
    assert door_heights(play(follow(2))) == [60, 30, 0]


def test_then_the_hero_glides(follow, play):
    pictures = play(follow(3))
    assert 30 < hero_x(pictures[50]) < hero_x(pictures[100]) < hero_x(pictures[1000]) == 330


def test_then_the_coins_fly_and_the_purse_swells(follow, play):
    pictures = play(follow(4))
    assert door_heights(pictures) == [60, 30, 0]
    assert hero_x(pictures[50]) < hero_x(pictures[1000]) == 330
    assert sum(30 < coin.centery < 150 for coin in areas(pictures[250], GOLD)) == 3
    (swollen,), (resting,) = areas(pictures[500], GOLD), areas(pictures[700], GOLD)
    assert (swollen.width, resting.width) == (44, 24)


def test_its_tests_pass(follow):
    tests = runpy.run_path(str(follow(5) / "test_scene.py"))
    tests["test_a_coin_counts_when_it_lands"]()
    tests["test_any_game_looks_right"]()


def test_the_kit_finds_the_door_that_overshoots(follow):
    tests = runpy.run_path(str(follow(6) / "test_scene.py"))
    with pytest.raises(AssertionError, match=r"bounds: scene\.door\.value is 1\."):
        tests["test_any_game_looks_right"]()
