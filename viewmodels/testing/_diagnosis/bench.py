"""What the experiments on a fault of timing share: its run in short frames, and all its state."""

import math
from collections.abc import Iterable, Sequence

from ..._tools.harness.player import ZERO, Step, Update
from ..._tools.harness.snapshot import ABSENT, Snapshot, are_close
from .._laws.excuses import Overshoots
from .._laws.table import FRAME_RATE_INDEPENDENT
from .._play.player import KitPlayer
from .._play.trial import Cut, Difference, Trial, largest

FRAME = Update(7.3137)  # No round duration ends with one of these frames.
_AFTERWARDS = Update(200.0)
_MOST_FRAMES = 1500  # In one wait.


def frame(share: float) -> Update:
    return Update(FRAME.ms * share)


def in_pieces(step: Step) -> list[Step]:
    """A frame with a tiny piece at each end, so that an event in it has a cut on both sides."""
    return [frame(share) for share in (0.005, 0.37, 0.62, 0.005)] if step is FRAME else [step]


def uncut(step: Step) -> list[Step]:
    return [step]


def state_of(player: KitPlayer) -> Snapshot:
    return player.read_private() | player.read()


class Bench:
    """Plays variations of a failure's run. A *state* is a snapshot that has private values too."""

    def __init__(self, trial: Trial, path: str) -> None:
        self.trial, self.path = trial, path
        self.frames = [one for step in [*trial.run.steps, _AFTERWARDS] for one in _in_frames(step)]
        self._covers = FRAME_RATE_INDEPENDENT.covers(trial.case)

    def state(self, steps: Iterable[Step]) -> Snapshot:
        """The state once a new subject has taken `steps`, and has had the chance to react."""
        return state_of(self.trial.player([*steps, ZERO]))

    def states(self, steps: list[Step], cut: Cut, earlier: Iterable[Step] = ()) -> list[Snapshot]:
        """The state before `steps` and after each, on a subject that has taken `earlier`."""
        player = self.trial.player(earlier)
        return [state_of(player), *(state_of(player.play(cut(step))) for step in steps)]

    def differences(self, steps: list[Step], cut: Cut, after: Sequence[Step]) -> list[Difference]:
        """Where the states first differ once `steps` are cut up. `after` follows each piece."""
        wholes = self.states(steps, lambda step: [step, *after])
        pieces = self.states(steps, lambda step: [s for one in cut(step) for s in (one, *after)])
        excuse = Overshoots(self.trial, steps, cut)
        return list(self.trial.differences(self._covers, wholes, pieces, excuse))

    def gaps(self, first: Snapshot, second: Snapshot) -> list[str]:
        """The paths at which two states differ by more than rounding."""
        return [
            path
            for path in first | second
            if not are_alike(first.get(path, ABSENT), second.get(path, ABSENT))
            and self._covers(path)
        ]


def are_alike(first: object, second: object) -> bool:
    return are_close(first, second, 1e-8 + 1e-8 * largest([first]))


def _in_frames(step: Step) -> list[Step]:
    if not isinstance(step, Update):
        return [step, ZERO]
    return [FRAME] * min(math.ceil(step.ms / FRAME.ms), _MOST_FRAMES)
