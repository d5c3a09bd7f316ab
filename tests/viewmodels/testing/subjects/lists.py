"""Lists whose items come, go and change places, each sound one with a faulty twin."""

from dataclasses import dataclass

from hypothesis import strategies as st

from tweens import Follower, Keyed, Presence, Timed

from .sound_games import toward
from .verdicts import breaks, sound

NAMES = {"inputs": {"get_names": st.lists(st.sampled_from("abc"), unique=True)}}
SMOOTH_ROWS = {**NAMES, "continuous": ["entries.child.value"]}


@sound(**SMOOTH_ROWS)
def rows_that_glide(get_names):
    return Keyed(get_names, lambda entry: Follower(lambda: 40 * entry.index, Timed(200)))


class Seat:
    is_active = False

    def __init__(self, entry):
        self._entry = entry

    @property
    def value(self):
        return 40 * self._entry.index

    def update(self, delta_ms):
        pass


@breaks("continuous", **SMOOTH_ROWS)
def rows_that_teleport(get_names):
    return Keyed(get_names, Seat)


@sound(**NAMES, continuous=["entries.value"])
def toasts_that_fade(get_names):
    return Presence(get_names, enter_ms=100, exit_ms=250)


@breaks("continuous", **NAMES, continuous=["entries.value"])
class ToastsThatDimOnLeaving:
    def __init__(self, get_names):
        self._toasts = toasts_that_fade(get_names)
        self.update = self._toasts.update

    @property
    def entries(self):
        return [
            {"key": key, "value": value * (0.5 if phase == "exiting" else 1)}
            for key, _, phase, value in self._toasts.entries
        ]


@dataclass
class Row:
    name: str
    y: float


ORDER = {"attributes": {"order": st.permutations("abc")}, "continuous": ["rows.y"]}


@sound(**ORDER, no_jumps=["rows.y"])
class Leaderboard:
    """Its rows have no key, but stay the same objects."""

    def __init__(self):
        self.order = "abc"
        self.rows = [Row(name, 40.0 * place) for place, name in enumerate(self.order)]

    def update(self, delta_ms):
        self.rows.sort(key=lambda row: self.order.index(row.name))
        for place, row in enumerate(self.rows):
            row.y = self.moved(row.y, 40.0 * place, delta_ms)

    def moved(self, y, target, delta_ms):
        return toward(y, target, 0.2 * delta_ms)


@breaks("continuous", **ORDER)
class LeaderboardThatTeleports(Leaderboard):
    def moved(self, y, target, delta_ms):
        return target
