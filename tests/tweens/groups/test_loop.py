import copy
import math

import pytest

from helpers import Source, play
from tweens import BooleanTween, Metronome, Ticker, Timer, UpdateGroup, View


class Spy:
    def __init__(self, log, name, on_update=None):
        self.log, self.name, self.on_update = log, name, on_update

    def update(self, delta_ms):
        self.log.append((self.name, delta_ms))
        if self.on_update:
            self.on_update()

    def refresh(self):
        self.log.append(self.name)


def spied(**options):
    log = []
    return log, Ticker(Spy(log, "model"), Spy(log, "view"), **options)


def test_a_tick_caps_then_scales_then_runs_model_and_view():
    log, ticker = spied()
    ticker.time_scale = 2
    ticker.tick(5000)
    ticker.tick_seconds(0.01)
    assert log == [("model", 200), ("view", 200), "view", ("model", 20), ("view", 20), "view"]


def test_paused_it_only_refreshes_but_a_step_runs():
    log, ticker = spied()
    ticker.paused, ticker.time_scale = True, 0.1
    ticker.tick(16)
    ticker.step(500)
    assert log == ["view", ("model", 500), ("view", 500), "view"]


def test_a_fixed_step_gives_the_model_whole_steps():
    log, ticker = spied(fixed_step_ms=10)
    ticker.tick(25)
    assert log == [("model", 10), ("model", 10), ("view", 25), "view"]
    assert ticker.step_fraction == 0.5


@pytest.mark.parametrize("fps", [30, 60, 144, 165])
def test_a_minute_has_the_same_fixed_steps_at_every_frame_rate(fps):
    log = []
    ticker = Ticker(Spy(log, "model"), fixed_step_ms=1000 / 60)
    for _ in range(60 * fps):
        ticker.tick(1000 / fps)
    assert (len(log), ticker.step_fraction) == (3600, 0)


def test_the_clock_starts_at_zero_and_a_pause_leaves_no_backlog():
    clock, timer = Source(50.0), Timer(1000)
    ticker = Ticker(timer, clock=clock, max_delta_ms=None)

    def tick_at(seconds):
        clock.value = seconds
        ticker.tick_clock()
        return 1000 - timer.remaining_ms

    assert [tick_at(70), tick_at(70.25)] == [0, 250]
    ticker.paused = True
    tick_at(80)
    ticker.paused = False
    assert tick_at(80.25) == 500
    ticker.reset_clock()
    assert [tick_at(99), tick_at(98)] == [500, 500]


def test_a_parent_runs_before_its_children_in_both_passes():
    log = []
    root, inner = Spy(log, "root"), Spy(log, "inner")
    branch = View(Spy(log, "leaf"), update=inner.update, refresh=inner.refresh)
    Ticker(view=View(branch, Spy(log, "last"), update=root.update, refresh=root.refresh)).tick(1)
    order = ["root", "inner", "leaf", "last"]
    assert log == [(name, 1) for name in order] + order


def test_a_view_does_not_walk_the_children_of_other_objects():
    log = []
    foreign = Spy(log, "foreign")
    foreign.children = [Spy(log, "its own")]
    View(foreign).refresh()
    assert log == ["foreign"]


@pytest.mark.parametrize("kind", [UpdateGroup, View])
def test_changing_children_during_an_update_skips_and_repeats_none(kind):
    log = []

    def change():
        b.on_update = None
        for child in (a, b, c):
            group.remove(child)
        group.add(a)
        group.add(Spy(log, "new"))

    a, b, c = Spy(log, "a"), Spy(log, "b", change), Spy(log, "c")
    group = kind(a, b, c, Spy(log, "d"))
    play(group, 1, 2)
    assert log == [("a", 1), ("b", 1), ("d", 1), ("d", 2), ("a", 2), ("new", 2)]


def test_a_child_that_does_not_say_counts_as_active():
    timer = Timer(100)
    group = UpdateGroup(Spy([], "plain"), timer)
    assert group.is_active
    group.finish()
    assert (group.is_active, timer.is_expired) == (True, True)


def test_a_timer_restarts_in_full():
    timer = play(Timer(100), 250)
    assert (timer.remaining_ms, timer.progress, timer.is_expired) == (0, 1, True)
    timer.restart()
    assert play(timer, 30).remaining_ms == 70


def test_a_new_period_keeps_the_progress():
    beat = play(Metronome(100), 125)
    beat.period_ms = 400
    assert (beat.count, beat.progress) == (1, 0.25)
    assert (play(beat, 300 + 4e11).count, beat.progress) == (10**9 + 2, 0)


@pytest.mark.parametrize(
    ("subject", "name", "bad", "error"),
    [
        (Ticker(), "time_scale", -1, ValueError),
        (Ticker(), "time_scale", math.nan, ValueError),
        (Ticker(), "paused", "no", TypeError),
        (Metronome(5), "period_ms", 0, ValueError),
    ],
)
def test_settings_are_checked(subject, name, bad, error):
    before = getattr(subject, name)
    with pytest.raises(error, match=name):
        setattr(subject, name, bad)
    assert getattr(subject, name) == before


@pytest.mark.parametrize(
    ("act", "error", "text"),
    [
        (lambda: UpdateGroup({}), TypeError, "update"),
        (lambda: UpdateGroup(Timer), TypeError, "instance"),
        (lambda: UpdateGroup(*[Timer(1)] * 2), ValueError, "twice"),
        (lambda: UpdateGroup().remove(Timer(1)), ValueError, "not here"),
        (lambda: View(print), TypeError, r"View\(refresh="),
        (lambda: Ticker(view=print), TypeError, "view must have refresh"),
        (lambda: setattr(Ticker(Timer(1)), "reduced_motion", True), ValueError, "view=scene"),
        (lambda: Ticker(fixed_step_ms=0), ValueError, "fixed_step_ms"),
        (lambda: Ticker().tick(math.inf), ValueError, "delta_ms"),
        (lambda: Ticker().tick_seconds(-1), ValueError, "delta_s"),
    ],
)
def test_misuse_is_refused(act, error, text):
    with pytest.raises(error, match=text):
        act()


def test_a_copied_view_drives_copies_of_its_drivers():
    timer = Timer(100)
    view, twin = copy.deepcopy((View(update=timer.update), timer))
    view.update(25)
    assert (timer.progress, twin.progress) == (0, 0.25)


def test_a_group_takes_children_that_use_its_names_otherwise():
    racer = Spy([], "racer")
    racer.finish, racer.is_active = "line", lambda: False
    group = UpdateGroup(racer)
    group.finish()
    assert not group.is_active


def test_fixed_steps_that_an_exception_keeps_from_running_stay_owed():
    log, faults = [], [None, None, KeyError("broken")]

    def fail():
        fault = faults.pop(0) if faults else None
        if fault is not None:
            log.pop()
            raise fault

    ticker = Ticker(Spy(log, "model", fail), fixed_step_ms=10)
    with pytest.raises(KeyError):
        ticker.tick(100)
    assert (len(log), ticker.step_fraction) == (2, 0)
    ticker.tick(0)
    assert len(log) == 10


def test_pausing_from_within_a_step_stops_the_rest():
    log = []

    def pause():
        if len(log) == 3:
            ticker.paused = True

    ticker = Ticker(Spy(log, "model", pause), fixed_step_ms=10)
    ticker.tick(100)
    assert len(log) == 3
    ticker.step(20)
    assert len(log) == 5
    ticker.paused = False
    ticker.tick(0)
    assert len(log) == 12


def test_reduced_motion_snaps_the_view_before_it_is_drawn_and_never_the_model():
    source, drawn = Source(), []
    model, part, exempt = (BooleanTween(source, duration_ms=100) for _ in range(3))
    view = View(part, update=exempt.update, refresh=lambda: drawn.append(part.value))
    ticker = Ticker(model, view)
    source.value = True
    for is_reduced in (False, True):
        ticker.reduced_motion = is_reduced
        ticker.tick(25)
    assert (drawn, model.value, exempt.value) == ([0.25, 1], 0.5, 0.5)


def test_a_view_is_active_if_any_child_or_update_function_may_be():
    timer = Timer(100)
    view = View(View(refresh=print), timer, Metronome(5))
    view.finish()
    assert (timer.is_expired, view.is_active) == (True, True)
    assert not View(View(refresh=print), timer).is_active
    assert View(update=timer.update).is_active


def test_a_groups_time_scale_paces_its_children():
    timer = Timer(100)
    group = UpdateGroup(timer)
    for time_scale in (0.5, 0, 2):
        group.time_scale = time_scale
        group.update(10)
    assert timer.elapsed_ms == 25
    with pytest.raises(ValueError, match="time_scale"):
        group.time_scale = -1


def test_a_model_that_keeps_raising_is_owed_only_its_first_frame():
    model = Spy([], "model", Source(KeyError("broken")))
    ticker = Ticker(model, fixed_step_ms=10)
    for _ in range(50):
        with pytest.raises(KeyError):
            ticker.tick(100)
    model.log, model.on_update = [], None
    ticker.tick(10)
    assert len(model.log) == 11


def test_a_class_that_exec_defines_is_no_built_in():
    names = {}
    exec("class Part:\n def update(self, ms): self.ms = ms", names)
    part = names["Part"]()
    play(UpdateGroup(part), 5)
    assert part.ms == 5


@pytest.mark.parametrize("no_cap", [None, math.inf])
def test_a_ticker_may_have_no_cap(no_cap):
    timer = Timer(10_000)
    Ticker(timer, max_delta_ms=no_cap).tick(5000)
    assert timer.elapsed_ms == 5000
