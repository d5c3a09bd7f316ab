import numpy as np
import pytest
from matplotlib.figure import Figure

from tests.tweens.moves.heavy.trips import (
    UNIT_PURPLE,
    bounced,
    check_fade_out,
    check_refusal,
    check_trip,
)


@pytest.fixture
def axes():
    axes = Figure().subplots()
    yield axes
    axes.figure.draw_without_rendering()  # Whatever was written must be fit to draw.


def test_a_line_fades_from_opaque(axes):
    (line,) = axes.plot([0, 1])
    check_trip(line, line.get_alpha, 0.9, 0.8, alpha=0.8)
    check_fade_out(line, line.get_alpha, "alpha")


def test_data_sizes_and_limits_move(axes):
    (line,), (bar,) = axes.plot([0, 2], linewidth=1), axes.bar([0], [1])
    check_trip(line, line.get_ydata, np.array([2, 1]), np.array([4, 0]), ydata=[4, 0])
    check_trip(line, line.get_linewidth, 2.5, 4, linewidth=4)
    check_trip(bar, bar.get_height, 2, 3, height=3)
    axes.set_xlim(0, 1)
    check_trip(axes, axes.get_xlim, (1, 3), (2, 5), xlim=(2, 5))


def test_colours_move_and_stay_in_range(axes):
    (line,), (bar,) = axes.plot([0, 1], color="#ff0000"), axes.bar([0], [1], color="red")
    check_trip(line, line.get_color, "#8c53a2", "#0000ff", color="#0000ff")
    check_trip(bar, bar.get_facecolor, (*UNIT_PURPLE, 1), (0, 0, 1, 1), facecolor=(0, 0, 1))
    assert bounced(bar, bar.get_facecolor, facecolor=(1, 1, 0))[-1] == (1, 1, 0, 1)


def test_a_colours_name_is_refused(axes):
    (line,), (bar,) = axes.plot([0, 1], color="red"), axes.bar([0], [1], color="red")
    check_refusal(line, TypeError, "pass hex", color="blue")
    check_refusal(bar, TypeError, r"cannot move from \(1.0, 0.0, 0.0, 1.0\)", facecolor="blue")
