"""The editors of each notebook cell: what their next run keeps, and the lines that are saved.

An editor is known only by the code that makes it. So tunings are kept only while a cell makes the
same editors as before. Otherwise all of them start from the code, and the tunings become text.
"""

from html import escape
from typing import Any, NamedTuple
from uuid import uuid4

from .._drawing.display import running_shell

DURATION_MS = 600.0

_CALL = "BezierEditor("
_KERNEL = uuid4().hex  # By this, a page tells that its kernel has been restarted.


class Settings(NamedTuple):
    """The traits of an editor that can be tuned."""

    css: str
    duration_ms: float

    def call(self) -> str:
        duration = "" if self.duration_ms == DURATION_MS else f", duration_ms={self.duration_ms:g}"
        return f"{_CALL}{self.css!r}{duration})"


class CellRun:
    """One run of a cell, with the editors that it has made, in order."""

    def __init__(self, cell: str, run_id: str, code: str, last: "CellRun | None") -> None:
        self.id = run_id
        self._cell, self._code = cell, code
        self._editors: list[Any] = []
        self._is_shown = False
        # The tunings that no editor has any more, by the index of the one that had each.
        self._earlier: dict[int, Settings] = last._earlier if last else {}
        # The last run's editors, for as long as this run may turn out to make the same ones.
        self._expected: list[Any] = last._editors if last else []
        for editor in self._expected:
            editor._saved = None  # Their lines went with the cell's old output.
        if last and not last._has_same_calls(code):
            self._start_from_code()

    def add(self, editor: Any) -> None:
        """Take in a new editor, and give it its tuning from the last run if that is kept."""
        index = len(self._editors)
        if index < len(self._expected) and self._expected[index]._start == editor._start:
            editor._tune(self._expected[index]._by_hand)
        else:
            self._start_from_code()
        self._editors.append(editor)
        editor._place = {"kernel": _KERNEL, "cell": self._cell, "index": index}
        editor._saved = {"id": self.id, "text": ""}
        editor.observe(lambda _: self._update_lines(), list(Settings._fields))

    def recall(self, tunings: dict[int, Settings]) -> None:
        """Show the tunings that a page has kept from an earlier kernel."""
        self._earlier = tunings | self._earlier
        self._update_lines()

    def finish(self, *, has_failed: bool) -> None:
        """Show the lines, now that all of the cell's editors are known."""
        if unmade := self._expected[len(self._editors) :]:
            if has_failed:  # It never reached them, so they wait for the next run.
                self._editors += unmade
            else:
                self._start_from_code()
        if not (self._editors or has_failed):
            del _runs[self._cell]
        self._publish_lines()
        self._is_shown = True

    def _has_same_calls(self, code: str) -> bool:
        """Whether other code has this run's calls, each with the same meaning.

        If each editor had a line of its own, the rest of the cell may change. In a loop or a
        function, any line may decide which editor is which.
        """
        calls = _lines_with_calls(self._code)
        each_has_a_line = len(calls) == len(set(calls)) == len(self._editors)
        return _lines_with_calls(code) == calls if each_has_a_line else code == self._code

    def _start_from_code(self) -> None:
        """Turn the last run's tunings into text, and take back any that were handed on."""
        if not self._expected:
            return
        for index, editor in enumerate(self._expected):
            if editor._by_hand:
                self._earlier[index] = Settings(**(editor._start | editor._by_hand))
        for editor in self._editors:
            editor._drop_tuning()
        self._expected = []

    def _update_lines(self) -> None:
        if self._is_shown:
            self._publish_lines()

    def _publish_lines(self) -> None:
        """A saved notebook holds nothing of a widget's state, but it does hold an output's text."""
        in_code = [Settings(**editor._start) for editor in self._editors]
        self._earlier = {at: tuned for at, tuned in self._earlier.items() if tuned not in in_code}
        notes = [
            *((repr(editor), "As tuned", index) for index, editor in enumerate(self._editors)),
            *((tuned.call(), "Tuned earlier", at) for at, tuned in sorted(self._earlier.items())),
        ]
        are_several = any(index for _, _, index in notes)
        text = "\n".join(
            f"{call}  # {note}, in editor {index + 1}." if are_several else f"{call}  # {note}."
            for call, note, index in notes
        )
        if not text:
            return
        # The class lets an editor find the lines in its page, to see whether they still follow.
        html = f'<pre class="tw-saved-{escape(self.id)}">{escape(text)}</pre>'
        running_shell().display_pub.publish(
            {"text/plain": text, "text/html": html},
            transient={"display_id": self.id},
            update=self._is_shown,
        )
        for editor in self._editors:
            if editor._saved:
                editor._saved = {"id": self.id, "text": text}


_runs: dict[str, CellRun] = {}  # The latest run of each cell that has editors.


def current_run() -> CellRun | None:
    """The run of the cell that is making an editor. Outside one, as in a callback, it is None."""
    cell = _current_cell()
    if cell is None:
        return None
    running_shell().events.register("post_run_cell", _finish_cell)  # It keeps no duplicates.
    return _run_of(cell)


def _finish_cell(result: Any) -> None:
    if (cell := _current_cell()) in _runs:
        # An interrupt may leave no result.
        _run_of(cell).finish(has_failed=not getattr(result, "success", False))


def _run_of(cell: str) -> CellRun:
    message, last = _current_message(), _runs.get(cell)
    run_id = message["header"]["msg_id"]
    if last is None or last.id != run_id:
        _runs[cell] = CellRun(cell, run_id, message["content"]["code"], last)
    return _runs[cell]


def _current_cell() -> str | None:
    """The id of the cell that is running. Where a front end gives none, its code stands in."""
    message = _current_message()
    if message.get("header", {}).get("msg_type") != "execute_request":
        return None
    cell: str = message["metadata"].get("cellId") or message["content"]["code"]
    return cell


def _current_message() -> Any:
    kernel = getattr(running_shell(), "kernel", None)
    return getattr(kernel, "get_parent", dict)()


def _lines_with_calls(code: str) -> list[str]:
    return [line.strip() for line in code.splitlines() if _CALL in line]
