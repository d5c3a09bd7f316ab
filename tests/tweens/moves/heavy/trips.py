"""What every move on a real object must do."""

import pytest

from tweens import Moves, Spring


def check_trip(thing, read, half_way, end, *, error=1e-4, **targets):
    """`read()` gives `half_way` at half time, and then `end`."""
    moves = Moves()
    move = moves.to(thing, duration_ms=100, **targets)
    for _ in range(5):
        moves.update(10)
    assert read() == pytest.approx(half_way, abs=error)
    moves.update(50)
    assert read() == pytest.approx(end, abs=1e-6)
    assert move.has_arrived


def bounced(thing, read, **targets):
    """What `read()` gives in each frame of a spring that overshoots a long way."""
    moves, seen = Moves(), []
    move = moves.to(thing, approach=Spring(300, 6), **targets)
    while moves.is_active:
        moves.update(16)
        seen.append(read())
    assert move.has_arrived
    return seen


def check_fade_out(thing, read, name):
    """It reaches 0 early and waits there, where it would otherwise raise or wrap round."""
    top, seen = read(), bounced(thing, read, **{name: 0})
    first = seen.index(0)
    assert seen[:first] == sorted(seen[:first], reverse=True)
    assert seen[first : first + 5] == [0] * 5
    assert max(seen[first:]) < 0.5 * top


def check_refusal(thing, error, text, **targets):
    moves = Moves()
    with pytest.raises(error, match=text):
        moves.to(thing, duration_ms=100, **targets)
    assert not moves.is_active


# Half-way from red to blue in Oklab, by coloraide.
PURPLE = (140, 83, 162)
UNIT_PURPLE = (0.5504, 0.3256, 0.6365)
