"""Editors in a cell that is run again, under a stand-in for the kernel."""

from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest
from IPython.core.events import EventManager, available_events

from easing.widgets import BezierEditor, _cells

EASE, EASE_IN = "cubic-bezier(0.25, 0.1, 0.25, 1)", "cubic-bezier(0.42, 0, 1, 1)"
FIRST, SECOND = "cubic-bezier(0.1, 0, 0.1, 1)", "cubic-bezier(0.2, 0, 0.2, 1)"
A, B, C = (f"{name} = BezierEditor('ease')\n" for name in "abc")


class Notebook:
    """Runs cells, and keeps what the latest one shows."""

    def __init__(self):
        self.names = {"BezierEditor": BezierEditor}
        self.kernel = SimpleNamespace(get_parent=lambda: self._message)
        self.display_pub = SimpleNamespace(publish=self._publish)
        self.events = EventManager(self, available_events)
        self._ids, self._message, self._outputs = count(), {}, {}

    def showtraceback(self):
        raise  # The events would otherwise swallow a fault.

    def run(self, code, cell="cell"):
        header = {"msg_type": "execute_request", "msg_id": str(next(self._ids))}
        self._message = {"header": header, "metadata": {"cellId": cell}, "content": {"code": code}}
        self._outputs, result = {}, SimpleNamespace(success=False)
        with suppress(ZeroDivisionError):
            exec(code, self.names)
            result.success = True
        self.events.trigger("post_run_cell", result)
        self._message = {}

    def tune(self, **curves):
        for name, css in curves.items():
            assert not self.names[name]._answer({"css": css})["error"]

    def curves(self, names):
        return [self.names[name].css for name in names]

    def lines(self, kind="text/plain"):
        return [line for output in self._outputs.values() for line in output[kind].splitlines()]

    def earlier(self):
        return [line.split("'")[1] for line in self.lines() if "earlier" in line]

    def _publish(self, data, *, transient, update):
        if not update or transient["display_id"] in self._outputs:
            self._outputs[transient["display_id"]] = data


@pytest.fixture
def notebook(monkeypatch):
    notebook = Notebook()
    monkeypatch.setattr(_cells, "running_shell", lambda: notebook)
    monkeypatch.setattr(_cells, "_runs", {})
    return notebook


@pytest.fixture
def two_tuned(notebook):
    notebook.run(A + B)
    notebook.tune(a=FIRST, b=SECOND)
    return notebook


@pytest.mark.parametrize("code", [A + B, f"import math\n{A}# The exit.\n{B}math.pi"])
def test_the_same_editors_keep_their_tunings(two_tuned, code):
    for _ in range(2):
        two_tuned.run(code)
        assert two_tuned.curves("ab") == [FIRST, SECOND]
    assert two_tuned.lines() == [
        f"BezierEditor({FIRST!r})  # As tuned, in editor 1.",
        f"BezierEditor({SECOND!r})  # As tuned, in editor 2.",
    ]


@pytest.mark.parametrize(
    ("code", "names"), [(C + A + B, "cab"), (A + B + C, "abc"), (B + A, "ba"), (B, "b"), ("", "")]
)
def test_other_editors_start_from_the_code_and_the_tunings_become_text(two_tuned, code, names):
    two_tuned.run(code)
    assert two_tuned.curves(names) == [EASE] * len(names)
    assert two_tuned.earlier() == [FIRST, SECOND]


def test_a_cell_never_reads_a_neighbours_curve(two_tuned):
    two_tuned.run(f"{C}seen = c.css\n{A}{B}")
    assert two_tuned.names["seen"] == EASE


LOOP = "for name in names: globals()[name] = BezierEditor('ease')"


@pytest.mark.parametrize("names", ["cab", "b"])
def test_a_loop_keeps_its_tunings_only_while_it_makes_as_many_editors(notebook, names):
    notebook.names["names"] = "ab"
    notebook.run(LOOP)
    notebook.tune(a=FIRST, b=SECOND)
    notebook.run(LOOP)
    assert notebook.curves("ab") == [FIRST, SECOND]
    notebook.names["names"] = names
    notebook.run(LOOP)
    assert notebook.curves(names) == [EASE] * len(names)
    assert notebook.earlier() == [FIRST, SECOND]


def test_any_change_to_a_cell_with_a_loop_starts_from_the_code(notebook):
    notebook.run(f"names = 'ab'\n{LOOP}")
    notebook.tune(a=FIRST)
    notebook.run(f"names = 'ba'\n{LOOP}")
    assert (notebook.curves("ab"), notebook.earlier()) == ([EASE, EASE], [FIRST])


@pytest.mark.parametrize(
    "code", ["a = BezierEditor({!r})", "given = {!r}\na = BezierEditor(given)"]
)
def test_an_argument_that_is_changed_back_gives_its_own_curve(notebook, code):
    notebook.run(code.format("ease"))
    notebook.tune(a=FIRST)
    for given, css in (("ease-in", EASE_IN), ("ease", EASE)):
        notebook.run(code.format(given))
        assert notebook.lines() == [
            f"BezierEditor({css!r})  # As tuned.",
            f"BezierEditor({FIRST!r})  # Tuned earlier.",
        ]


def test_a_tuning_that_is_pasted_into_the_cell_is_no_longer_listed(two_tuned):
    two_tuned.run(f"a = BezierEditor({FIRST!r})\n{B}")
    assert two_tuned.earlier() == [SECOND]


@pytest.mark.parametrize("code", [f"1 / 0\n{A}{B}", f"{A}1 / 0\n{B}"])
def test_a_run_that_fails_keeps_the_tunings_for_the_next(two_tuned, code):
    two_tuned.run(code)
    two_tuned.run(A + B)
    assert (two_tuned.curves("ab"), two_tuned.earlier()) == ([FIRST, SECOND], [])


def test_a_mistake_in_an_editors_own_line_loses_no_curve(two_tuned):
    two_tuned.run(f"a = BezierEditor(1 / 0)\n{B}")
    two_tuned.run(A + B)
    assert two_tuned.earlier() == [FIRST, SECOND]


def test_cells_with_the_same_code_share_nothing(two_tuned):
    two_tuned.run(A + B, cell="another")
    assert (two_tuned.curves("ab"), two_tuned.earlier()) == ([EASE, EASE], [])


def test_what_the_cell_sets_stands_when_a_tuning_is_taken_back(notebook):
    notebook.names["names"] = "ab"
    notebook.run(code := f"{LOOP}\na.curve = 'ease-in'")
    notebook.tune(a=FIRST)
    notebook.names["names"] = "a"
    notebook.run(code)
    assert notebook.curves("a") == [EASE_IN]


def test_what_a_page_kept_from_an_earlier_kernel_shows_as_text(notebook):
    notebook.run(A)
    notebook.names["a"]._answer({"earlier": {"0": {"css": "<b>", "duration_ms": 250}}})
    assert notebook.curves("a") == [EASE]
    assert notebook.lines()[1] == "BezierEditor('<b>', duration_ms=250)  # Tuned earlier."
    assert "<b>" not in notebook.lines("text/html")[1]
