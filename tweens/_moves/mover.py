"""`Mover`: the part within `Moves` that starts, writes and ends the moves."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .._scene.agenda import Agenda
from .._scene.crowd_rule import POLL_BUDGET, WINDOW_MS, ms_until_agenda_cut
from .._scene.part import COMPLETED, RESTING, RUNNING, Part, Tree
from .._time import TOLERANCE_MS, Stopwatch, deadline
from .attributes import is_deleted
from .claims import Claim, Claims
from .move import Move, MoveOwner
from .track import Track
from .writing import write_all


class Mover(MoveOwner):
    """Runs moves by one clock. Only those that are running cost anything in a frame.

    Setters are users' code. They run in `_after_advance`, when every part has spent its time, and
    what they raise is kept until the frame's end, so that no other move loses any of it.
    """

    __slots__ = (
        "_agenda",
        "_claims",
        "_errors",
        "_is_behind",
        "_is_removed",
        "_is_snapped",
        "_is_unreported",
        "_moves",
        "_running",
        "_window_end_ms",
        "_writes",
    )

    _SHOWN = ("is_active",)

    _is_writer = _sees_frame_end = True

    def __init__(self) -> None:
        self.clock = Stopwatch()
        self._agenda: Agenda[Move] = Agenda()
        self._moves: dict[Move, None] = {}  # All that are not over, oldest first.
        self._running: dict[Move, None] = {}  # In the order in which they started.
        self._claims = Claims(self._moves)
        self._errors: list[tuple[Move, Exception]] = []
        self._is_removed = self._is_snapped = False
        self._is_unreported = False  # A move of no length has landed, unknown to the loop.
        # For `_write_unless_thick`: how often it has written within a window of this frame.
        self._is_behind, self._window_end_ms, self._writes = False, 0.0, 0

    def add(self, move: Move, delay_ms: float) -> None:
        """Start the move now, or raise with nothing changed; or have it wait for its delay."""
        if delay_ms and self.clock.ms < deadline(self.clock.ms + delay_ms):
            self._register(move)
            move._key = self._agenda.add(self.clock.ms + delay_ms, move)
            return
        has_rivals = self._claims.has(move._tracks[0]._thing)
        if has_rivals:
            self._find_starts(move, self.clock.ms, is_prompt=True)
        move._plan()
        self._register(move)
        if has_rivals:
            self._take_over(move)
        self._launch(move, self.clock.ms)
        if self._errors:
            self._raise_errors(move)

    def finish_move(self, move: Move) -> None:
        if move.is_active:
            self._take_over(move)
            self._try(move, self._land)
            self._raise_errors(move)

    def stop(self, thing: Any, names: Sequence[str]) -> None:
        """Take these attributes of the thing, or else all of them, from every move."""
        if self._is_behind:
            moves = dict(self._claims.on(thing, names))
            self._write([move for move in moves if move._has_started])
        for move, track in self._claims.on(thing, names):
            self._take(move, track)

    def unsnap_thing(self, thing: Any) -> None:
        """Give one thing its true values, for a command to work from."""
        if self._is_snapped:
            self._for_tracks(self._claims.on(thing), Track.unsnap)

    def snap_thing(self, thing: Any) -> None:
        """Undo `unsnap_thing`, as the thing may be drawn before the next update."""
        if self._is_snapped:
            self._for_tracks(self._claims.on(thing), Track.snap)

    def finish(self) -> None:
        for _, _, move in self._agenda.before(math.inf):
            self.finish_move(move)

    def snap(self) -> None:
        self._is_snapped = True
        self._for_tracks(self._running_tracks(), Track.snap)
        self._raise_errors()

    def ms_until_event(self) -> float:
        return self.clock.until(self._agenda.first_ms())

    @property
    def is_active(self) -> bool:
        return bool(self._moves)

    def before(self, move: Move) -> Iterator[Move]:
        return (
            earlier for track in move._tracks for earlier, _ in self._claims.before(move, track)
        )

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_errors": []}

    def _poll(self) -> int:
        self._unsnap()
        if self._is_unreported:
            self._is_unreported = False
            return COMPLETED
        return RUNNING if self._moves else RESTING

    def _advance(self, ms: float) -> bool:
        self.clock.add(ms)
        return True

    def _after_advance(self) -> None:
        self._is_behind = False  # A setter's `stop` must not write a move that is past its end.
        while (move := self._agenda.pop_due(self.clock.ms)) is not None:
            self._try(move, self._land if move._has_started else self._start_after_delay)
        self._write_unless_thick()

    def _end_frame(self, tree: Tree) -> None:
        if self._is_behind:
            self._write(list(self._running))
        self._is_behind, self._writes = False, 0
        self._raise_errors()

    def _ms_until_cut(self, may_merge: bool) -> float:
        if may_merge and not self._is_next_event_awaited():
            return ms_until_agenda_cut(self._agenda, self.clock, len(self._moves))
        return self.ms_until_event()

    def _is_next_event_awaited(self) -> bool:
        """If so, the crowd's rule would stop there, and it need not look through the others."""
        first = self._agenda.before(self._agenda.first_ms() + TOLERANCE_MS)
        return bool(first and first[0][2]._waiters)

    def _skip_movement(self) -> None:
        self.finish()

    def _unsnap(self) -> None:
        if self._is_snapped:
            self._is_snapped = False
            self._for_tracks(self._running_tracks(), Track.unsnap)

    def _members(self) -> Sequence[Part]:
        return list(self._moves)

    _foreground = _members

    def _set_removed(self, is_removed: bool) -> None:
        self._is_removed = is_removed
        for move in self._moves:
            move._wake_waiters()

    # Starting and ending.

    def _start_after_delay(self, move: Move) -> None:
        assert move._key is not None
        start_ms = move._key[0]
        self._find_starts(move, start_ms, is_prompt=False)
        if move.is_active:  # The last write of an earlier move may have led to its end.
            move._plan()
            self._take_over(move)
            self._launch(move, start_ms)

    def _find_starts(self, move: Move, ms: float, *, is_prompt: bool) -> None:
        """Give each track its position and velocity at this time, from any move that has it."""
        for track in move._tracks:
            running = [each for each in self._claims.before(move, track) if each[0]._has_started]
            for earlier, _ in running:
                if earlier._key is not None and ms >= deadline(earlier._key[0]):
                    self._try(earlier, self._land)
            track.read_start()
            for earlier, its_track in running:
                # During a delay, the running move would have overwritten any assignment.
                if not its_track._is_stopped and (not is_prompt or its_track.is_as_written()):
                    elapsed_ms = max(ms - earlier._began_ms, 0.0)
                    its_track.hand_over(track, elapsed_ms, earlier._weights_at(ms))

    def _register(self, move: Move) -> None:
        self._claims.add(move)
        self._moves[move] = None

    def _launch(self, move: Move, start_ms: float) -> None:
        move._began_ms, move._has_started = start_ms, True
        move._key = self._agenda.add(start_ms + move._duration, move)
        self._running[move] = None
        if move._duration < 1.0 and start_ms >= deadline(move._key[0]):
            self._is_unreported = True
            self._try(move, self._land)

    def _take_over(self, move: Move) -> None:
        for track in move._tracks:
            for earlier, its_track in self._claims.before(move, track):
                self._take(earlier, its_track)

    def _take(self, move: Move, track: Track) -> None:
        """Take one attribute from a move, which ends if it has no other."""
        self._claims.release(move, track)
        move._tracks = tuple([other for other in move._tracks if other is not track])
        move._is_intact = False
        if not move._tracks:
            self._end(move)

    def _land(self, move: Move) -> None:
        for track in move._tracks:
            track.land()
        self._end(move)

    def _end(self, move: Move) -> None:
        if move not in self._moves:
            return
        for track in move._tracks:
            self._claims.release(move, track)
        if move._key is not None:
            self._agenda.remove(move._key)
        move._tracks, move._key = (), None
        del self._moves[move]
        self._running.pop(move, None)
        move._wake_waiters()
        if not self._moves:
            self.clock.set(0.0)  # Start from 0 again, where floats are the most precise.

    # Running users' setters.

    def _write(self, moves: list[Move]) -> None:
        write_all(moves, self.clock.ms, self._fail)

    def _write_unless_thick(self) -> None:
        """Write what is moving. Where cuts come very thick, leave that for up to a crowd's window.

        Writing n moves at the cut for each of n scripts would cost n squared.
        """
        if not self._writes or not 0.0 < self._window_end_ms - self.clock.ms <= WINDOW_MS:
            self._window_end_ms, self._writes = self.clock.ms + WINDOW_MS, 0
        self._is_behind = self._writes > 1 and self._writes * len(self._running) > POLL_BUDGET
        if not self._is_behind:
            self._writes += 1
            self._write(list(self._running))

    def _running_tracks(self) -> list[Claim]:
        return [(move, track) for move in self._running for track in move._tracks]

    def _for_tracks(self, claims: list[Claim], write: Callable[[Track], None]) -> None:
        for move, track in claims:
            if move._has_started:
                try:
                    write(track)
                except Exception as error:
                    self._fail(move, error)

    def _try(self, move: Move, action: Callable[[Move], None]) -> None:
        try:
            action(move)
        except Exception as error:
            self._fail(move, error)

    def _fail(self, move: Move, error: Exception) -> None:
        move._is_intact = False
        # A move ends quietly with its widget, as Qt's own animations do. PyQt would abort.
        if not any(is_deleted(track._thing) for track in move._tracks):
            self._errors.append((move, error))
        self._end(move)

    def _raise_errors(self, only: Move | None = None) -> None:
        """Raise the first error that is being kept, of one move or of any, and forget them."""
        if not self._errors:
            return
        errors = [error for move, error in self._errors if only is None or move is only]
        if errors:
            self._errors = [kept for kept in self._errors if kept[1] not in errors]
            for other in errors[1:4]:
                errors[0].add_note(f"Another move ended with {other!r}.")
            raise errors[0]
