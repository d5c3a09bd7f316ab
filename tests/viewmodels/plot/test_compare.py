import matplotlib.pyplot as plt
import pytest

from tweens import Playback, Shake, Timer
from viewmodels.plot import compare_fps


class Counter:
    def __init__(self):
        self.frames, self.elapsed_ms, self.is_late = 0.0, 0.0, False

    def update(self, delta_ms):
        self.frames += 1
        self.elapsed_ms += delta_ms
        self.is_late = self.frames > 5


def test_each_rate_is_drawn_and_a_lane_says_how_far_they_differ():
    figure = compare_fps(lambda: (Counter(), {}), 1000, fps=(10, 40))
    frames, elapsed, is_late = figure.axes
    assert [line.get_ydata()[-1] for line in frames.lines] == [40, 10]
    assert [text.get_text() for text in frames.texts] == ["differs by\n30"]
    assert not elapsed.texts
    assert [bar.get_x() for bar in is_late.patches if bar.get_label() == "True"] == [150, 600]
    assert [text.get_text() for text in figure.legends[0].get_texts()] == ["40 fps", "10 fps"]


def test_each_subject_gets_its_own_script():
    def make():
        timer = Timer(400)
        return timer, {300: timer.restart}

    (ax,) = compare_fps(make, 500, fields=iter(["progress"])).axes
    assert [line.get_ydata()[-1] for line in ax.lines[:3]] == pytest.approx([0.5] * 3)


@pytest.mark.parametrize(
    ("make", "fps", "text"),
    [
        (Counter, [30], r"\(subject, script\)"),
        (lambda same=Counter(): (same, None), [30, 60], "same subject twice"),  # noqa: B008
        (lambda: (Counter(), None), [], "fps is empty"),
        (lambda: (Counter(), None), 60, "fps must be a list"),
    ],
)
def test_misuse_is_named(make, fps, text):
    with pytest.raises((TypeError, ValueError), match=text):
        compare_fps(make, 100, fps=fps)
    assert not plt.get_fignums()


class Bar:
    """It takes seconds, and smooths by a share of each frame."""

    target, _shown = 100, 100.0

    def hit(self):
        self.target = 0

    def update(self, dt):
        self._shown += (self.target - self._shown) * min(1, 5 * dt)


def make_bar():
    bar = Bar()
    return bar, {100: bar.hit}


SHOWN = {"observe": {"shown": lambda bar: bar._shown}, "fields": ["shown"]}


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"time_unit": "s"}, [100 * 0.75**2, 50]),
        ({"time_unit": "s", "max_delta_ms": 50}, [100 * 0.75**2] * 2),
        ({"update": lambda bar, dt, inputs: bar.update(dt / 1000)}, [100 * 0.75**2, 50]),
    ],
)
def test_it_takes_the_options_of_the_kit(options, shown):
    (ax,) = compare_fps(make_bar, 200, fps=(10, 20), **SHOWN, **options).axes
    assert [line.get_ydata()[-1] for line in ax.lines[:2]] == pytest.approx(shown)


def test_a_subject_in_seconds_is_refused_without_its_unit():
    with pytest.raises(ValueError, match='time_unit="s"'):
        compare_fps(make_bar, 200, **SHOWN)
    assert not plt.get_fignums()


class Chaser:
    """It closes a tenth of the gap in each frame, however long that is."""

    x = 0.0

    def update(self, delta_ms):
        self.x += 0.1 * (100 - self.x)


@pytest.mark.parametrize("fps", [(30, 144), (30, 143.9), (29.97, 144), (59, 61), (30, 60, 165)])
def test_the_gap_is_found_though_the_rates_share_hardly_a_moment(fps):
    slow, fast = min(fps), max(fps)
    expected = max(100 * (0.9**n - 0.9 ** round(n * fast / slow)) for n in range(int(slow)))
    (ax,) = compare_fps(lambda: (Chaser(), {}), 1000, fps=fps).axes
    (note,) = ax.texts
    assert float(note.get_text().split()[-1]) == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("fps", [(30, 143.9), (24, 31), (59.94, 60)])
def test_jumps_and_noise_that_are_the_same_at_every_rate_show_no_gap(fps):
    class Rough:
        def __init__(self):
            self.shake, self.timer = Playback(Shake(20, 900)), Timer(130)

        def update(self, delta_ms):
            self.shake.update(delta_ms)
            self.timer.update(delta_ms)

    def make():
        rough = Rough()
        return rough, {205: rough.timer.restart, 1000 / 3: rough.timer.restart}

    observe = {"step": lambda rough: int(7 * rough.timer.progress)}
    fields = ["shake.value", "timer.progress", "step"]
    figure = compare_fps(make, 990, fps=fps, fields=fields, observe=observe)
    assert len(figure.axes) == 3
    assert {text.get_text() for ax in figure.axes for text in ax.texts} == {"restart"}


def test_the_gap_is_exact_at_a_moment_that_the_rates_share():
    def update(chaser, dt, inputs):
        chaser.x += 6 * dt * (100 - chaser.x)

    (ax,) = compare_fps(lambda: (Chaser(), {}), 1000, time_unit="s", update=update).axes
    gap = 100 * ((1 - 6 / 144) ** 24 - (1 - 6 / 30) ** 5)  # At a sixth of a second.
    assert [text.get_text() for text in ax.texts] == [f"differs by\n{gap:.4g}"]
