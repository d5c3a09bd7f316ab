"""Playing a recording on a new subject, frame by frame."""

import math
from collections.abc import Iterator
from time import process_time
from typing import Any

from easing._drawing.labels import title
from tweens._scene.adapter import is_active
from tweens._scene.part import Part

from .._model import Model
from .._tools.harness.player import Update
from .._tools.harness.sampler import Sampler
from .._tools.recording.record import still, trace_of
from .._tools.recording.trace import Trace, is_later
from ._controls import Shown
from ._recording import Change, Recording, time_of
from ._setup import Setup, attribute_of

_LONGEST_GAP_MS = 300  # Changes that follow each other this closely count as one, as in a drag.


class Playthrough:
    """One subject on its way through a recording.

    It makes the updates and the changes that `record` would make, in the same order. It never takes
    one long update in place of many frames, as that changes the numbers even for a subject of ours
    in which one part follows another. So every playthrough of a recording sees the same.
    """

    def __init__(self, setup: Setup, recording: Recording) -> None:
        self._setup = setup
        self.changes = recording.changes  # Those that it has not reached may be replaced.
        self._player = setup.player(recording.options)
        self.sampler = Sampler(self._player.subject, setup.fields, self._player.harness.observe)
        self._positions = {name: control.start for name, control in setup.inputs.items()}
        self._changes_made = 0
        self.now_ms = 0.0
        self.frame = -1
        self.cost_s = 0.0  # The processor time that it took to get this far.
        self.last_change_frame = 0  # Where the latest change, or the drag that it is in, began.

    @property
    def is_at_rest(self) -> bool:
        """Whether neither time nor the recording has anything more in store."""
        subject = self._player.subject
        # Only our own classes promise what `is_active` means, and only for their own `update`.
        can_tell = isinstance(subject, Part | Model) and self._player.harness.update is None
        return can_tell and self._changes_made == len(self.changes) and not is_active(subject)

    def shown_inputs(self) -> list[Shown]:
        """What each input's control shows. The subject may have set an attribute itself."""
        shown: dict[str, Shown] = {**self._positions}
        for name in self._setup.attributes:
            shown[name] = self._setup.inputs[name].shown(attribute_of(self._player.subject, name))
        return list(shown.values())

    def play_frame(self) -> list[Change]:
        """Play the next frame, and give the changes that fell in it."""
        started_s = process_time()
        made = [change for changes in self.stops() for change in changes]
        self.cost_s += process_time() - started_s
        return made

    def stops(self) -> Iterator[list[Change]]:
        """Play the next frame, pausing after the changes of each moment and at the frame's end."""
        self.frame += 1
        end_ms = time_of(self.frame)
        while is_later(end_ms, self._next_change_ms()):
            yield self._play_to(self._next_change_ms())
        yield self._play_to(end_ms)

    def _next_change_ms(self) -> float:
        is_done = self._changes_made == len(self.changes)
        return math.inf if is_done else self.changes[self._changes_made].time_ms

    def _play_to(self, time_ms: float) -> list[Change]:
        if time_ms > self.now_ms:
            self._player.take(Update(time_ms - self.now_ms))
        self.now_ms = time_ms
        made = []
        while not is_later(self._next_change_ms(), time_ms):
            made.append(self._make_next_change())
        return made

    def _make_next_change(self) -> Change:
        index = self._changes_made
        change = self.changes[index]
        if index == 0 or change.time_ms - self.changes[index - 1].time_ms > _LONGEST_GAP_MS:
            self.last_change_frame = self.frame
        if change.is_call:
            self._setup.call(self._player, change.name, change.value)
        else:
            self._setup.set(self._player, change.name, change.value)
            self._positions[change.name] = change.value
        self._changes_made += 1
        return change

    def name_of(self, change: Change) -> str:
        if change.is_call:
            return change.name
        control = self._setup.inputs[change.name]
        shown = control.look["labels"][change.value] if control.choices else title(change.value)
        return f"{change.name} = {shown}"


def played(setup: Setup, recording: Recording, end_frame: int) -> tuple[Trace, Exception | None]:
    """The trace up to `end_frame`, and the exception that cut it short, if one did.

    Like `record`, it refuses a name in `fields` that no item of a list turned out to have.
    """
    times: list[float] = []
    samples: list[dict[str, Any]] = []
    events: list[tuple[float, str]] = []
    try:
        playthrough = Playthrough(setup, recording)
        while playthrough.frame < end_frame:
            for changes in playthrough.stops():
                samples.append(still(playthrough.sampler.read()))
                times.append(playthrough.now_ms)
                events += [(playthrough.now_ms, playthrough.name_of(it)) for it in changes]
    except Exception as error:
        return trace_of(times, samples, events), error
    playthrough.sampler.require_every_field()
    return trace_of(times, samples, events), None
