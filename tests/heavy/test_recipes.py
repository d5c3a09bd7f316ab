"""What the pages in docs/recipes define keeps every law."""

import asyncio
import re
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st

from helpers import Source, play
from tweens import Follower, Frames, Playback, Ticker, Timed, View, lerp
from viewmodels.testing import check_view_model

PAGES = sorted((Path(__file__).parents[2] / "docs" / "recipes").glob("*.md"))
DEFINITION = r"(?m)^(?:class|def|async def) (\w+)"


def code_of(page):
    return "\n".join(re.findall(r"(?ms)^```python\n(.*?)^```", page.read_text(encoding="utf-8")))


@pytest.fixture(scope="module")
def recipes():
    """The classes and functions of all the pages. Each page runs by itself."""
    found = SimpleNamespace()
    for page in PAGES:
        code, names = code_of(page), {"__name__": "recipes"}
        exec(compile(code, page, "exec"), names)
        for name in re.findall(DEFINITION, code):
            setattr(found, name, names[name])
    return found


def check(factory, **options):
    return check_view_model(factory, settings=settings(max_examples=20), **options)


LETTERS = st.sampled_from("abc")
LISTS = st.lists(LETTERS, unique=True)
PLACES = st.integers(50, 300)
TILES = st.tuples(st.integers(0, 2), st.integers(0, 2))

# The kit's options for each recipe that it can drive as it is.
OPTIONS = {
    "Fight": {"actions": ["hit"], "continuous": ["swing.value"], "settles_within_ms": 480},
    "Cutscene": {"inputs": {"is_key_down": st.booleans()}, "continuous": ["camera.value"]},
    "RoomFade": {
        "inputs": {"get_room": LETTERS},
        "continuous": ["veil.value"],
        "settles_within_ms": 400,
    },
    "Camera": {"inputs": {"get_player_x": st.integers(-300, 300)}, "continuous": ["x.value"]},
    "SyncedClock": {"actions": {"sync": st.tuples(st.integers(0, 2000))}},
    "RemotePlayer": {"actions": {"receive": st.tuples(st.integers(1, 2000), TILES)}},
    "TraumaCamera": {"actions": ["hit"], "settles_within_ms": 1000},
    "Reel": {"actions": {"spin": st.just(()), "stop_on": st.tuples(st.integers(0, 7))}},
    "create_rows": {"inputs": {"get_names": LISTS}, "settles_within_ms": 200},
    "create_hand": {
        "inputs": {"get_cards": LISTS, "get_hovered": st.none() | LETTERS},
        "settles_within_ms": 2000,
    },
    "create_sheet": {
        "inputs": {"get_finger": st.none() | st.integers(0, 600)},
        "settles_within_ms": 3000,
    },
    "Toast": {
        "inputs": {"is_hovered": st.booleans()},
        "continuous": ["alpha.value"],
        "settles_within_ms": 3200,
    },
    "Spinner": {"inputs": {"is_loading": st.booleans()}, "bounds": {"angle.value": (0, 360)}},
    "Spell": {"actions": ["cast"], "settles_within_ms": 1000},
    "create_day": {"bounds": {"progress": (0, 1)}},
}

# The arguments of `script.play`, for each recipe that is started by it.
PLAYS = {
    "Archer": st.tuples(PLACES),
    "Walker": st.tuples(st.lists(TILES, max_size=3)),
}

# These need more than options, and have tests of their own below.
OTHERS = {"Battle", "BattleScene", "Ball", "create_sprites", "create_sound"}
OTHERS |= {"FrameSignal", "main", "staggered"}


def test_no_recipe_goes_unchecked():
    names = [name for page in PAGES for name in re.findall(DEFINITION, code_of(page))]
    assert sorted(names) == sorted([*OPTIONS, *PLAYS, *OTHERS])


class TestWithTheKit:
    @pytest.mark.parametrize("name", OPTIONS)
    def test_a_recipe(self, recipes, name):
        check(getattr(recipes, name), **OPTIONS[name])

    @pytest.mark.parametrize("name", PLAYS)
    def test_a_recipe_with_a_script(self, recipes, name):
        class Played(getattr(recipes, name)):
            def play(self, *args):
                self.script.play(*args)

        check(Played, actions={"play": PLAYS[name], "finish": st.just(())})

    def test_the_battle(self, recipes):
        class Fought(recipes.BattleScene):
            def __init__(self):
                self._battle = recipes.Battle()
                super().__init__(self._battle)

            def attack(self, damage):
                self._battle.attack(damage)

        actions = {"attack": st.tuples(st.integers(1, 30)), "finish": st.just(())}
        check(Fought, actions=actions, bounds={"knight.value": (0, 300), "flash.value": (0, 1)})

    def test_drawing_between_fixed_steps(self, recipes):
        class Drawn:
            def __init__(self):
                self._ball = recipes.Ball()
                self._ticker = Ticker(self._ball, fixed_step_ms=20)
                self.update = self._ticker.step

            @property
            def x(self):
                return lerp(self._ball.before, self._ball.x, self._ticker.step_fraction)

        check(Drawn)

    def test_the_sprites(self, recipes):
        class Staged:
            def __init__(self, get_names):
                self.stage = {}
                self.update = Ticker(view=recipes.create_sprites(get_names, self.stage)).step
                self.update(0)

        bounds = {"stage.alpha": (0, 1)}
        check(Staged, inputs={"get_names": LISTS}, bounds=bounds, settles_within_ms=200)


class TestEffects:
    @pytest.mark.parametrize("frame_ms", [7, 33])
    def test_a_synced_clock_runs_evenly_through_jitter_and_takes_a_seek(self, recipes, frame_ms):
        song, shown = recipes.SyncedClock(), []
        for frame in range(1, 400):
            song.update(frame_ms)
            song.sync(1.01 * frame * frame_ms // 46 * 46)
            shown.append(song.time.elapsed_ms)
        assert all(0.85 < (b - a) / frame_ms < 1.15 for a, b in pairwise(shown))
        assert shown[-1] == pytest.approx(1.01 * 399 * frame_ms - 23, abs=10)
        song.sync(500)
        assert play(song, 10).time.elapsed_ms == 510

    def test_a_remote_player_moves_evenly_although_a_snapshot_is_lost(self, recipes):
        player, shown = recipes.RemotePlayer(), []
        for server_ms in range(9000, 10_000, 10):
            if server_ms % 50 == 0 and server_ms != 9500:
                player.receive(server_ms, (server_ms, 0))
            shown.append(play(player, 10).position[0])
        assert shown[10:] == pytest.approx(range(9010, 9910, 10))

    @pytest.mark.parametrize("symbol", range(8))
    def test_a_reel_slows_without_a_jolt_and_stops_on_its_symbol(self, recipes, symbol):
        reel = recipes.Reel()
        reel.spin()
        before = play(reel, 1030).position
        reel.stop_on(symbol)
        assert play(reel, 1).position - before == pytest.approx(1 / 50, rel=0.01)
        assert play(reel, 2000).position == symbol

    def test_staggered_points_end_exactly(self, recipes):
        starts, ends = np.full((9, 2), 0.1), np.full((9, 2), 0.7)
        motion = recipes.staggered(starts, ends, np.linspace(0, 400, 9))
        assert (motion.at(0).tolist(), motion.at(1000).tolist()) == (starts.tolist(), ends.tolist())


def played(scene, *args):
    """The scene, with two performances queued."""
    scene.script.play(*args)
    scene.script.play(*args)
    return scene


def start_battle(recipes):
    battle = recipes.Battle()
    scene = recipes.BattleScene(battle)
    battle.attack(30)
    battle.attack(20)
    return scene


def start_fight(recipes):
    fight = recipes.Fight()
    fight.hit()
    return fight


def start_room_fade(recipes):
    room = Source("hall")
    fade = recipes.RoomFade(room)
    room.value = "cellar"
    return fade


# For each scene: how to set it going, what to read of it, and what that ends as.
SCENES = {
    "battle": (start_battle, lambda s: (s.health, s.knight.value, s.flash.value), (50, 0, 0)),
    "projectile": (
        lambda recipes: played(recipes.Archer(), 300),
        lambda s: (s.hits, [arrow.value for arrow in s.arrows.entries]),
        (2, []),
    ),
    "hit-stop": (start_fight, lambda s: s.swing.value, 100),
    "cutscene": (
        lambda recipes: recipes.Cutscene(lambda: False),
        lambda s: (s.camera.value, s.speech.visible_text, s.script.is_playing),
        (600, "The gate is open.", True),
    ),
    "room": (start_room_fade, lambda s: (s.shown, s.veil.value), ("cellar", 0)),
    "walk": (
        lambda recipes: played(recipes.Walker(), [(1, 0), (1, 1), (2, 1)]),
        lambda s: (s.tile.value, s.hop.value),
        ((2, 1), 0),
    ),
}


@pytest.mark.parametrize("name", SCENES)
def test_a_skip_at_any_moment_ends_as_watching_does(recipes, name):
    start, read, end = SCENES[name]
    assert read(play(start(recipes), *[20] * 150)) == end
    for skip_at_ms in range(0, 2000, 50):
        scene = play(start(recipes), skip_at_ms)
        scene.finish()
        assert read(scene) == end


@pytest.mark.parametrize("name", SCENES)
def test_reduced_motion_changes_only_the_picture(recipes, name):
    start, read, _ = SCENES[name]
    watched, reduced = start(recipes), start(recipes)
    ticker = Ticker(view=reduced)
    ticker.reduced_motion = True
    has_differed = False
    for _ in range(100):
        watched.update(30)
        ticker.tick(30)
        has_differed = has_differed or read(reduced) != read(watched)
        reduced.update(0)  # This ends the snap, so that the true values can be read.
        assert (read(reduced), reduced.is_active) == (read(watched), watched.is_active)
    assert has_differed


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_skip_does_not_wait_for_a_toast(recipes, reduced_motion):
    toast = recipes.Toast(lambda: False)
    ticker = Ticker(view=toast)
    ticker.reduced_motion = reduced_motion
    toast.finish()
    ticker.step(2999)
    assert toast.alpha.value == 1
    ticker.step(201)
    assert toast.alpha.value == 0


def test_a_spinner_does_not_hold_up_a_skip_and_stands_still_under_reduced_motion(recipes):
    spinner = play(recipes.Spinner(lambda: True), 200)
    spinner.finish()
    assert spinner.angle.value == 90
    spinner.snap()
    assert (spinner.angle.value, spinner.is_active) == (360, True)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_sprite_is_freed_when_its_fade_ends_and_kept_if_it_returns(recipes, reduced_motion):
    names, stage = ["bat", "slime"], {}
    ticker = Ticker(view=recipes.create_sprites(lambda: names, stage))
    ticker.reduced_motion = reduced_motion
    slime = stage["slime"]
    names.clear()
    ticker.step(199)
    assert list(stage) == ["bat", "slime"]
    names.append("slime")
    ticker.step(1)
    assert list(stage) == ["slime"]
    assert stage["slime"] is slime


def test_a_skip_frees_the_sprites_that_were_leaving(recipes):
    names, stage = ["bat", "slime"], {}
    sprites = recipes.create_sprites(lambda: names, stage)
    names.remove("bat")
    sprites.finish()
    assert list(stage) == ["slime"]


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("fps", [10, 60, 144])
def test_each_cue_makes_one_sound(recipes, fps, reduced_motion):
    knock = Frames(["raised", "down"], 100, cues={"knock": [1]})
    hand, heard = Playback(knock.repeated(5)), []
    sound = recipes.create_sound(lambda: hand.cue_count("knock"), lambda: heard.append(1))
    ticker = Ticker(view=View(hand, sound))
    ticker.reduced_motion = reduced_motion
    for _ in range(2 * fps):
        ticker.tick(1000 / fps)
    assert len(heard) == 5


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_each_task_goes_on_after_the_frame_in_which_its_move_ends(recipes, reduced_motion):
    async def frames_at_which_tasks_end():
        quick, slow, skipped = (Follower(initial=0) for _ in range(3))
        signal, ended = recipes.FrameSignal(), {}
        ticker = Ticker(view=View(quick, slow, skipped, signal))
        ticker.reduced_motion = reduced_motion
        moves = {"quick": (quick, 40), "slow": (slow, 90), "skipped": (skipped, 5000)}
        tasks = {
            name: asyncio.create_task(signal.until_at_rest(part.move_to(1, Timed(ms))))
            for name, (part, ms) in moves.items()
        }
        for frame in range(1, 8):
            if frame == 7:
                skipped.finish()
            ticker.tick(20)
            await asyncio.sleep(0)
            ended = {name: frame for name, task in tasks.items() if task.done()} | ended
        return ended

    assert asyncio.run(frames_at_which_tasks_end()) == {"quick": 2, "slow": 5, "skipped": 7}
