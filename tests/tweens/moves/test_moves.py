"""`Moves`: starting, taking over, writing and ending."""

import copy
import gc
import math
import weakref
from collections import namedtuple
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

import tweens as tw
from helpers import Box, chasing, play, playing, sliced
from tweens import Moves, Spring


class Card:
    def __init__(self, **values):
        vars(self).update({"x": 0, "y": 0, "alpha": 1} | values)


class Rounding:
    """It keeps whole numbers, as a pygame `Rect` does."""

    _x = 0
    x = property(lambda self: self._x, lambda self, x: setattr(self, "_x", int(x)))


class Spy:
    """It notes each value that `x` is given, and then calls `on_set`."""

    def __init__(self, on_set=lambda x: None):
        self.writes, self.on_set, self.y = [], on_set, 0

    @property
    def x(self):
        return self.writes[-1] if self.writes else 0

    @x.setter
    def x(self, x):
        self.writes.append(x)
        self.on_set(x)


each_frame_rate = pytest.mark.parametrize("frames", [1, 7, 60])


@each_frame_rate
def test_it_plays_its_curve_after_its_delay_and_ends_on_the_very_target(frames):
    moves, card = Moves(), Card()
    move = moves.to(card, x=80, alpha=0.1, duration_ms=200, easing="ease-out-quad", delay_ms=50)
    card.x = 40  # It starts from what the attribute holds once the delay is over.
    play(moves, *sliced(150, frames))
    assert (card.x, card.alpha, card.y) == pytest.approx((70, 0.325, 0))
    assert (move.is_active, move.has_arrived) == (True, False)
    play(moves, *sliced(100, frames))
    assert (card.x, type(card.x), card.alpha) == (80, int, 0.1)
    assert (move.is_active, move.has_arrived, moves.is_active) == (False, True, False)


@pytest.mark.parametrize("approach", [None, Spring(300, 8), tw.Smooth(40), tw.Speed(200)])
@each_frame_rate
def test_it_moves_and_turns_as_a_follower_does(approach, frames):
    moves, card = Moves(), Card()
    follower = tw.Follower(initial=0, approach=approach or Spring())
    for target in (100, -30, 60):
        moves.to(card, x=target, approach=approach)
        play(follower.move_to(target), 120)
        play(moves, *sliced(120, frames))
        assert card.x == pytest.approx(follower.value)


def test_by_speed_the_attributes_arrive_together():
    moves, card = Moves(), Card()
    moves.to(card, x=100, y=10, approach=tw.Speed(100))
    moves.update(500)
    assert (card.x, card.y) == pytest.approx((50, 5))


def test_values_and_spaces_are_as_for_a_pose():
    start = {"place": (0, 0), "angle": 350, "tint": (255, 0, 0), "ink": "#000000"}
    end = {"place": (8, 4), "angle": 10, "tint": (0, 0, 255), "ink": "#ffffff"}
    space = {"angle": tw.DEGREES, "tint": tw.RGB255}
    moves, thing = Moves(), dict(start)
    moves.to(thing, **end, duration_ms=100, space=space)
    moves.update(25)
    assert thing == tw.lerp(start, end, 0.25, space=space)
    moves.update(75)
    assert thing == end


def test_a_later_move_takes_only_its_own_attributes():
    moves, card = Moves(), Card()
    first = moves.to(card, x=100, y=100, duration_ms=100)
    moves.update(50)
    second = moves.to(card, x=0, duration_ms=100)
    moves.update(50)
    assert (card.x, card.y) == (25, 100)
    assert (first.is_active, first.has_arrived, second.is_active) == (False, False, True)


def test_it_takes_over_from_an_earlier_move_that_is_still_waiting():
    moves, card = Moves(), Card()
    hide = moves.to(card, alpha=0, duration_ms=100, delay_ms=3000)
    moves.to(card, alpha=0.5, duration_ms=100)
    assert not hide.is_active
    moves.update(5000)
    assert card.alpha == 0.5


@each_frame_rate
@pytest.mark.parametrize("others", [0, 400])
def test_a_delayed_move_takes_over_when_it_starts_even_in_a_thick_crowd(frames, others):
    moves, card = Moves(), Card()
    for index in range(others):
        moves.to(Card(), x=1, duration_ms=5, delay_ms=0.7 * index)
    there = moves.to(card, x=100, duration_ms=100)
    back = moves.to(card, x=0, duration_ms=100, delay_ms=100)
    moves.to(card, x=200, duration_ms=100, delay_ms=153)
    play(moves, *sliced(203, frames))
    assert card.x == pytest.approx(47 + 153 / 2)
    assert (there.has_arrived, back.has_arrived) == (True, False)


def test_an_attribute_that_rounds_keeps_its_exact_state_through_new_targets():
    moves, thing, follower = Moves(), Rounding(), chasing(0, 10, tw.Smooth(400))
    for _ in range(100):
        moves.to(thing, x=10, approach=tw.Smooth(400))
        play(moves, 10)
        assert thing.x == int(play(follower, 10).value)
    assert thing.x == 8


@pytest.mark.parametrize("make", [Card, Rounding])
@pytest.mark.parametrize("frames", [0, 1, 10])
def test_a_new_move_starts_from_what_the_user_has_just_assigned(make, frames):
    moves, thing = Moves(), make()
    moves.to(thing, x=1000)
    play(moves, *[1.3] * frames)
    thing.x = 500
    moves.to(thing, x=0)
    moves.update(100)
    assert thing.x == pytest.approx(play(chasing(500, 0, Spring()), 100).value, abs=1)


def test_a_move_of_no_length_is_written_at_once():
    moves, card = Moves(), Card()
    moves.to(card, x=100, duration_ms=100)
    move = moves.to(card, x=7, duration_ms=0)
    assert (card.x, move.has_arrived, moves.is_active) == (7, True, False)


def test_with_nowhere_to_go_a_timed_move_takes_its_time_and_a_spring_none():
    moves, card = Moves(), Card()
    assert moves.to(card, x=0).has_arrived
    assert moves.to(card, x=0, duration_ms=100).ms_until_event() == 100


def test_it_writes_only_while_it_moves_and_then_lets_go():
    moves, spy = Moves(), Spy()
    move = moves.to(spy, x=10, duration_ms=20, delay_ms=15)
    play(moves, 10, 10, 10, 10, 10)
    assert spy.writes == pytest.approx([0, 2.5, 7.5, 10])
    held = weakref.ref(spy)
    del spy
    gc.collect()
    assert (held(), move.has_arrived) == (None, True)


def test_stop_leaves_some_attributes_or_all():
    moves, card = Moves(), Card()
    move = moves.to(card, x=100, y=100, duration_ms=100)
    moves.to(card, alpha=0, delay_ms=500)
    moves.update(25)
    moves.stop(card, "x")
    moves.update(25)
    moves.stop(card)
    moves.stop(Card())
    moves.update(1000)
    assert (card.x, card.y, card.alpha, move.has_arrived) == (25, 50, 1, False)


def test_finishing_one_move_writes_its_targets_even_during_its_delay():
    moves, card = Moves(), Card()
    earlier = moves.to(card, x=100, y=100, duration_ms=100)
    move = moves.to(card, x=7, delay_ms=500)
    move.finish()
    moves.update(50)
    assert (card.x, card.y, move.has_arrived, earlier.is_active) == (7, 50, True, True)


def deleted(x):
    raise RuntimeError("the widget has been deleted")


@each_frame_rate
def test_a_setter_that_raises_ends_only_its_own_move_and_costs_the_others_no_time(frames):
    moves, card, errors = Moves(), Card(), []
    broken = moves.to(Spy(deleted), x=1, duration_ms=100, delay_ms=5)
    moves.to(card, x=100, duration_ms=100)
    for ms in sliced(60, frames):
        try:
            moves.update(ms)
        except RuntimeError as error:
            errors.append(str(error))
    assert errors == ["the widget has been deleted"]
    assert (card.x, broken.is_active, broken.has_arrived) == (pytest.approx(60), False, False)


def test_a_setter_and_a_callback_see_everything_at_one_moment():
    seen, clock = [], tw.Timer(1000)
    moves, spy = Moves(), Spy(lambda x: seen.append(clock.elapsed_ms - x))
    phases = {"a": tw.Phase(30, "b"), "b": tw.Phase()}
    machine = tw.PhaseMachine(phases, "a", lambda _: seen.append(clock.elapsed_ms - spy.x))
    moves.to(spy, x=100, duration_ms=100)
    play(Box(machine, moves, clock), 20, 20)
    assert seen == pytest.approx([0] * 4)


def test_a_setter_may_stop_its_thing_or_send_it_on():
    moves = Moves()
    stopping = Spy(lambda x: x >= 50 and moves.stop(stopping))
    bouncing = Spy(lambda x: x == 100 and moves.to(bouncing, x=0, y=0, duration_ms=200))
    for thing in (stopping, bouncing):
        moves.to(thing, x=100, y=100, duration_ms=100)
    play(moves, *[25] * 6)
    assert (stopping.x, stopping.y, bouncing.x, bouncing.y) == (50, 25, 75, 75)


def test_a_name_is_a_key_then_an_attribute_then_a_pair_of_methods():
    class Artist(dict):
        width, _height = 0, 0

        def height(self): ...

        def get_height(self):
            return self._height

        def set_height(self, height):
            self._height = height

    moves, artist = Moves(), Artist(items=0)
    moves.to(artist, items=4, width=8, height=12, duration_ms=100)
    moves.update(25)
    assert (artist["items"], artist.width, artist.get_height()) == (1, 2, 3)


@dataclass(frozen=True)
class Frozen:
    x: float


@pytest.mark.parametrize(
    ("thing", "options", "error", "text"),
    [
        (None, {"x": 1, "aplha": 0}, AttributeError, "'aplha'.*did you mean 'alpha'"),
        (None, {"x": 1, "duration": 0.3}, AttributeError, "did you mean 'duration_ms'"),
        (None, {}, TypeError, "nothing to move"),
        (None, {"x": 1, "y": "far"}, TypeError, "y is 'far'"),
        (None, {"x": math.nan}, ValueError, "x"),
        (None, {"x": 1, "duration_ms": -1}, ValueError, "duration_ms"),
        (None, {"x": 1, "delay_ms": math.inf}, ValueError, "delay_ms"),
        (None, {"x": 1, "easing": "ease"}, TypeError, "pass duration_ms"),
        (None, {"x": 1, "duration_ms": 1, "approach": Spring()}, TypeError, "own pace"),
        (None, {"x": 1, "approach": Spring}, TypeError, "approach"),
        (None, {"x": 1, "duration_ms": 1, "easing": "linear(0, 1, 0)"}, ValueError, "Ramp"),
        (None, {"x": 1, "space": {"z": tw.DEGREES}}, ValueError, "'z', which is no target"),
        (Card(x=None), {"x": 1}, TypeError, "x is None"),
        (Card(x=True), {"x": 1}, TypeError, "bool"),
        (Frozen(0), {"x": 1}, AttributeError, "read-only"),
        (namedtuple("Point", "x")(0), {"x": 1}, AttributeError, "read-only"),
    ],
)
def test_bad_input_is_refused_with_nothing_changed(thing, options, error, text):
    moves, card = Moves(), Card()
    move = moves.to(card, x=100, duration_ms=100)
    with pytest.raises(error, match=text):
        moves.to(thing or card, **options)
    moves.update(100)
    assert (card.x, move.has_arrived) == (100, True)


def test_stop_and_run_refuse_what_is_mistyped():
    def deal():
        yield 10

    with pytest.raises(AttributeError, match="did you mean 'alpha'"):
        Moves().stop(Card(), "aplha")
    with pytest.raises(TypeError, match=r"run\(deal\(card\)\)"):
        Moves().run(deal)


def dealing(count):
    moves, cards, clock = Moves(), [Card(turned_ms=None) for _ in range(count)], tw.Timer(1e6)

    def deal(card, index):
        yield moves.to(card, x=80, duration_ms=300, delay_ms=0.9 * index)
        card.turned_ms = clock.elapsed_ms
        yield [moves.to(card, y=10, duration_ms=100), moves.to(card, alpha=0, duration_ms=50)]

    for index, card in enumerate(cards):
        moves.run(deal(card, index))
    scene = Box(moves)
    scene.add_part(clock, background=True)
    return scene, cards, clock


@pytest.mark.parametrize("count", [3, 100])
@pytest.mark.parametrize("frames", [1, 31, None])
def test_generators_run_side_by_side_and_each_goes_on_at_its_own_moment(count, frames):
    scene, cards, clock = dealing(count)
    if frames is None:
        scene.finish()
        assert clock.elapsed_ms == pytest.approx(400 + 0.9 * (count - 1))
    else:
        play(scene, *sliced(600, frames))
    assert [card.turned_ms for card in cards] == pytest.approx(
        [300 + 0.9 * n for n in range(count)]
    )
    assert {(card.x, card.y, card.alpha) for card in cards} == {(80, 10, 0)}


@pytest.mark.parametrize("others", [0, 400])
def test_a_wait_ends_when_its_move_is_taken_over(others):
    moves, card, clock, times = Moves(), Card(), tw.Timer(1000), []
    for index in range(others):
        moves.to(Card(), x=1, duration_ms=5, delay_ms=0.7 * index)

    def perform():
        slow = moves.to(card, x=100, duration_ms=900)
        moves.to(card, x=0, duration_ms=900, delay_ms=33)
        yield [slow, moves.to(card, y=1, duration_ms=10)]
        times.append(clock.elapsed_ms)

    Box(playing(perform), moves, clock).update(500)
    assert times == [pytest.approx(33)]


def test_a_skip_gives_a_long_move_all_of_its_time():
    moves, beat = Moves(), tw.Metronome(1000)
    moves.to(Card(), x=1, duration_ms=30_000, delay_ms=15_000)
    Box(moves, beat).finish()
    assert beat.count == 45


def test_a_snap_writes_where_things_are_going_but_for_fades_and_delays():
    moves, card, seen = Moves(), Card(ink="#000000", windowOpacity=1), []
    moves.to(card, x=100, alpha=0, ink="#ffffff", windowOpacity=0, duration_ms=100)
    moves.to(card, y=100, duration_ms=100, delay_ms=50)
    scene = Box(moves, react=lambda: seen.append(card.x))
    play(scene, 25).snap()
    assert (card.x, card.y, card.alpha, card.windowOpacity) == (100, 0, 0.75, 0.75)
    assert card.ink == tw.lerp("#000000", "#ffffff", 0.25)
    scene.update(0)
    assert max(seen) == card.x == 25


@pytest.mark.parametrize("make", [Card, Rounding])
def test_commands_between_frames_work_from_the_true_values_under_reduced_motion(make):
    def run(is_reduced):
        moves, thing = Moves(), make()
        ticker = tw.Ticker(view=moves)
        ticker.reduced_motion = is_reduced
        for target in (100, -100):
            moves.to(thing, x=target)
            ticker.tick(50)
        assert (thing.x == -100) == is_reduced
        moves.stop(thing)
        return thing.x

    assert run(is_reduced=True) == run(is_reduced=False)


def test_a_copied_owner_moves_its_own_things():
    table = SimpleNamespace(moves=Moves(), card=Card())
    table.moves.to(table.card, x=100, y=100, duration_ms=100)
    twin = copy.deepcopy(table)
    twin.moves.stop(twin.card, "y")
    twin.moves.update(25)
    assert (twin.card.x, twin.card.y, table.card.x) == (25, 0, 0)


def thickly_dealt(count):
    """Each card is stopped by its own generator, half-way, at a moment of its own."""
    moves, spies = Moves(), [Spy() for _ in range(count)]

    def deal(spy, ms):
        moves.to(spy, x=2 * ms, duration_ms=2 * ms)
        yield ms
        moves.stop(spy)

    for index, spy in enumerate(spies):
        moves.run(deal(spy, 100 + 50 * index / count))
    return moves, spies


@pytest.mark.parametrize("frames", [1, 8])
def test_among_thick_steps_a_stop_and_the_end_of_a_frame_are_exact_for_few_writes(frames):
    moves, spies = thickly_dealt(200)
    play(moves, *sliced(130, frames))
    assert [spy.x for spy in spies] == pytest.approx([min(100 + n / 4, 130) for n in range(200)])
    assert len(spies[-1].writes) < 25  # There have been 120 cuts.


def test_among_thick_steps_what_another_move_has_written_is_at_most_20_ms_old():
    (moves, spies), clock, lags = thickly_dealt(200), tw.Timer(1000), []
    Box(moves, clock, react=lambda: lags.append(clock.elapsed_ms - spies[-1].x)).update(149)
    assert 0 < max(lags) <= 20
