"""Computing any stretch of a recording's frames, past or future, for the browser to play.

A view model cannot be rewound, and not every one can be copied. So to go back, a new one is made
and the recording is played again.

The main playthrough runs ahead of the playhead, to show the future, so each change is a step back.
Once that is slow, a spare playthrough is brought up to the playhead in idle moments, and takes
over at the next change.
"""

import math
from contextlib import suppress
from time import perf_counter
from typing import Any, NamedTuple

from .._tools.harness.items import ItemNamer
from .._tools.harness.readings import Lanes
from .._tools.harness.snapshot import are_close
from ._frames import Draw, explained, frame_of
from ._playthrough import Playthrough
from ._recording import Recording, time_of
from ._setup import Setup

_NEAR_FRAMES = 30
_REMEMBERED_FRAMES = 900
_SLOW_S = 0.02  # A wait that the user would notice.
_IDLE_WORK_S = 0.008

_UNREPEATABLE = (
    "This view model showed something else when the same recording was played again. It may read "
    "a clock or unseeded chance, or keep state outside what the factory makes."
)


class _SentFrame(NamedTuple):
    lanes: Lanes
    item_names: ItemNamer


class FrameServer:
    def __init__(self, setup: Setup, draw: Draw | None, recording: Recording) -> None:
        self._setup = setup
        self._draw = draw
        self.recording = recording
        self._main: Playthrough | None = None
        self._spare: Playthrough | None = None
        self._sent: dict[int, _SentFrame] = {}
        self._note = ""

    @property
    def is_slow(self) -> bool:
        """Whether playing the recording again would keep the user waiting."""
        return self._main is not None and self._main.cost_s > _SLOW_S

    def has_spare(self, frame: int) -> bool:
        """Whether a change at about this frame would find a playthrough waiting just before it."""
        reached = self._spare.frame if self._spare else -1
        return reached < max(frame - 1, 0) and frame - reached <= _NEAR_FRAMES

    def replace(self, recording: Recording, first_frame: int) -> None:
        """Take a recording that is the same as the last one before `first_frame`."""

        def kept(playthrough: Playthrough | None) -> Playthrough | None:
            if playthrough is None or not 0 <= playthrough.frame < first_frame:
                return None
            playthrough.changes = recording.changes
            return playthrough

        self._main, self._spare = kept(self._main), kept(self._spare)
        self.recording = recording
        self._sent = {frame: sent for frame, sent in self._sent.items() if frame < first_frame}

    def stretch(self, start: int, stop: int, least: float = math.inf) -> dict[str, Any]:
        """The frames from `start` up to `stop`, or up to one that fails. None repeats the last.

        They end at `least` if it was slow to reach them, as it would be slow to go back again.
        """
        frames: list[dict[str, Any] | None] = []
        failure = None
        # An exception or an interrupt may leave a subject half-way through a frame, so it is only
        # put back at the end.
        playthrough = self._take_one_before(start)
        try:
            playthrough = playthrough or Playthrough(self._setup, self.recording)
            spent_s = playthrough.cost_s
            while playthrough.frame < start - 2:
                playthrough.play_frame()
            if playthrough.cost_s - spent_s > _SLOW_S:
                stop = int(min(stop, least))
            previous = None
            while playthrough.frame < stop - 1:
                lanes, shown = frame_of(playthrough, playthrough.play_frame(), self._draw)
                self._remember(playthrough, lanes, is_sent=playthrough.frame >= start)
                if playthrough.frame >= start:
                    frames.append(None if shown == previous else shown)
                    previous = shown
            self._main = playthrough
        except Exception as error:
            failure = self._failure(error, max(playthrough.frame, 0) if playthrough else 0)
        return {"start": start, "frames": frames, "failure": failure, "note": self._note}

    def bring_spare_along(self, frame: int) -> None:
        """Spend a moment on bringing a spare playthrough up to this frame, if one is called for."""
        if self._main is None or not self.is_slow:
            return
        # With the main one far ahead, the browser has frames to play, and a change needs the spare.
        is_urgent = self._main.frame > frame + _NEAR_FRAMES
        deadline = perf_counter() + _IDLE_WORK_S * (10 if is_urgent else 1)
        spare, self._spare = self._spare, None
        with suppress(Exception):  # The next stretch will meet it too, and report it.
            if spare is None or spare.frame > max(frame - 2, -1):
                spare = Playthrough(self._setup, self.recording)
            while spare.frame < frame - 2 and perf_counter() < deadline:
                spare.play_frame()
            self._spare = spare

    def _failure(self, error: Exception, frame: int) -> dict[str, Any]:
        """Its `inputs` has the position that each was given in the frame that failed, or None."""
        where = f"The view model raised this at {time_of(frame) / 1000:.3f} s."
        given = {it.name: it.value for it in self.recording.changes_in(frame) if not it.is_call}
        inputs = [given.get(name) for name in self._setup.inputs]
        return {"frame": frame, "text": explained(error, where), "inputs": inputs}

    def _take_one_before(self, start: int) -> Playthrough | None:
        main, self._main = self._main, None
        if main is not None and main.frame < start:
            return main
        if self._spare is not None and self._spare.frame < start - 1:
            spare, self._spare = self._spare, None
            return spare
        return None

    def _remember(self, playthrough: Playthrough, lanes: Lanes, *, is_sent: bool) -> None:
        """Keep a frame, to see whether it is the same when it is played again."""
        sampler = playthrough.sampler
        before = self._sent.pop(playthrough.frame, None)
        if before is not None:
            if not _are_alike(before.lanes, lanes):
                self._note = _UNREPEATABLE
            if not is_sent:
                # The browser keeps its copy of this frame, so items must keep their names from it.
                sampler.namer = before.item_names.copy()
        self._sent[playthrough.frame] = _SentFrame(lanes, sampler.namer.copy())
        if len(self._sent) > _REMEMBERED_FRAMES:
            del self._sent[next(iter(self._sent))]


def _are_alike(a: Lanes, b: Lanes) -> bool:
    """Whether two frames have the same readings, whatever their items are called."""
    ours = [reading for lines in a.values() for reading in lines.values()]
    theirs = [reading for lines in b.values() for reading in lines.values()]
    return len(ours) == len(theirs) and all(map(are_close, ours, theirs))
