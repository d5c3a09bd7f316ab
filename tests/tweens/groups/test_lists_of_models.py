"""A child of a `Keyed` that is its own item belongs to the list."""

import copy

import pytest

from helpers import Box, play, sliced, waiting_for
from tweens import Follower, Keyed, Timed, Timer, UpdateGroup
from viewmodels import Model


class Enemy(Model):
    def __init__(self, name="orc"):
        super().__init__()
        self.name, self.shots = name, 0
        self.cooldown = self.add_part(Timer(500))
        self.x = self.add_part(Follower(initial=0)).move_to(1000, Timed(1000))

    def react(self):
        if self.cooldown.is_expired:
            self.shots += 1
            self.cooldown.restart()


def army(enemies, **options):
    return Keyed(lambda: enemies, lambda entry: entry.item, **options)


each_root = pytest.mark.parametrize("wrap", [Box, UpdateGroup])


@each_root
@pytest.mark.parametrize(("exit_ms", "shots"), [(None, 1), (500, 2)])
def test_a_removed_enemy_stops_at_once_or_after_its_exit(wrap, exit_ms, shots):
    enemy, released = Enemy(), []
    enemies = [enemy]
    scene = play(wrap(army(enemies, exit_ms=exit_ms, release=released.append)), 600)
    enemies.clear()
    play(scene, *sliced(3000, 30))
    assert (enemy.shots, scene.is_active) == (shots, False)
    assert [(entry.item, entry.is_listed) for entry in released] == [(enemy, False)]


def test_an_enemy_that_is_walking_at_construction_keeps_its_place():
    enemy = play(Enemy(), 100)
    army([enemy])
    assert enemy.x.value == pytest.approx(100)


@each_root
@pytest.mark.parametrize("order", [1, -1])
def test_an_enemy_moves_between_two_lists_at_its_own_speed(wrap, order):
    enemy = Enemy()
    first, second = [enemy], []
    scene = play(wrap(*[army(first), army(second)][::order]), 100)
    second.append(first.pop())
    play(scene, 100, 100)
    assert enemy.x.value == pytest.approx(300)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("frames", [1, 7])
def test_an_owner_may_move_an_enemy_in_mid_frame(order, frames):
    enemy = Enemy()
    first, second = [enemy], []

    def react():
        if enemy.shots and first:
            second.append(first.pop())

    play(Box(*[army(first), army(second)][::order], react=react), *sliced(900, frames))
    assert (second, enemy.x.value) == ([enemy], pytest.approx(900))


@each_root
def test_an_enemy_in_two_lists_is_refused(wrap):
    enemies, reserves = [Enemy()], []
    scene = play(wrap(army(enemies), army(reserves)), 10)
    reserves += enemies
    with pytest.raises(ValueError, match="twice"):
        play(scene, 10, 10)


@pytest.mark.parametrize("exit_ms", [None, 500])
def test_a_new_object_under_an_old_key_takes_its_place(exit_ms):
    old, new, released = Enemy(), Enemy(), []
    enemies = [old]
    part = army(enemies, key=lambda enemy: enemy.name, exit_ms=exit_ms, release=released.append)
    part.update(100)
    enemies[0] = new
    part.update(200)
    assert (part["orc"], [entry.item for entry in released]) == (new, [old])
    assert (old.x.value, new.x.value) == pytest.approx((100, 200))


def test_a_copied_level_runs_its_own_enemies():
    class Level(Model):
        def __init__(self):
            super().__init__()
            self.enemies = [Enemy()]
            self.add_part(Keyed(lambda: self.enemies, lambda entry: entry.item))

    level = play(Level(), 100)
    twin = play(copy.deepcopy(level), 100)
    assert (level.enemies[0].x.value, twin.enemies[0].x.value) == pytest.approx((100, 200))


@each_root
@pytest.mark.parametrize("order", [1, -1])
def test_an_item_that_joins_another_list_has_no_exit(wrap, order):
    enemy, released = Enemy(), []
    first, second = [enemy], []
    lists = [army(first, exit_ms=300, release=released.append), army(second, exit_ms=300)]
    root = play(wrap(*lists[::order]), 100)
    second.append(first.pop())
    root.update(0)  # Outside a scene, the first list has had its turn before the second looks.
    play(root, 100, 100)
    assert enemy.x.value == pytest.approx(300)
    assert (lists[0].entries, [entry.item for entry in released]) == ((), [enemy])


@pytest.mark.parametrize("order", [1, -1])
def test_an_item_that_joins_another_list_in_mid_frame_keeps_its_speed(order):
    enemy, gate = Enemy(), Timer(30)
    first, second = [enemy], []

    def react():
        if first and gate.is_expired:
            second.append(first.pop())

    lists = [army(first, exit_ms=300), army(second, exit_ms=300)]
    Box(gate, *lists[::order], react=react).update(100)
    assert enemy.x.value == pytest.approx(100)


def test_an_item_of_a_scene_that_takes_itself_out_of_its_list_reacts_no_more():
    life, deaths = Timer(50), []

    def react():
        if life.is_expired:
            deaths.append(enemies.pop())

    enemies = [Box(life, react=react)]
    Box(army(enemies)).update(100)
    assert len(deaths) == 1


@each_root
def test_a_wait_from_outside_goes_on_for_an_item_that_has_changed_lists(wrap):
    fuse = Timer(100)
    first, second = [fuse], []
    root, script = wrap(army(first), army(second)), waiting_for(fuse)
    second.append(first.pop())
    root.update(50)
    assert play(script, 50).is_playing
    root.update(50)
    assert not play(script, 50).is_playing
