"""Writing a recording as a test, which plays it through `record`."""

import math
import re
from itertools import groupby
from keyword import iskeyword
from typing import Any, NamedTuple

from easing._checks import show
from easing._drawing.labels import label

from .._tools.recording.trace import Trace
from .._tools.source import SourceWriter
from ._assertions import assertions, short_time
from ._playthrough import played
from ._recording import FPS, Change, Recording, time_of
from ._setup import Setup

_ROUND_FRAMES = FPS // 20  # Every 50 ms, a frame falls on a whole millisecond.
_LONGEST_LINE = 84


class _Variables(NamedTuple):
    """What the test calls its own variables."""

    inputs: str = "inputs"
    subject: str = "subject"
    script: str = "script"
    trace: str = "trace"


def as_test(setup: Setup, recording: Recording) -> str:
    # It plays a little past the end, so that a change in the last frame has an effect.
    end_frame = (recording.end_frame // _ROUND_FRAMES + 1) * _ROUND_FRAMES
    writer = SourceWriter()
    writer.add_import("viewmodels", "record")

    def playing_lines(own: _Variables) -> list[str]:
        return [
            *_subject_lines(setup, recording, writer, own),
            *_script_lines(setup, recording, writer, own),
            *_record_lines(setup, time_of(end_frame), writer, own),
            "",
        ]

    # A first draft shows which of the notebook's names it uses, which its own must not hide.
    playing_lines(_Variables())
    own = _Variables(*map(writer.unused_name, _Variables()))
    lines = playing_lines(own)
    trace, error = played(setup, recording, end_frame)
    if error:
        lines.append(f"# This raises {label(repr(error), 60)}.")
        lines.append("# Once that is mended, call as_test() again for the assertions.")
    else:
        _require_same(trace, played(setup, recording, end_frame)[0])
        lines += assertions(trace, own.trace, writer)
    body = [f"    {line}" if line else "" for line in [*writer.names_comment(), *lines]]
    heading = f"def test_{_test_name(setup.factory)}():"
    return "\n".join([*writer.import_lines(), "", "", heading, *body, ""])


def _require_same(first: Trace, second: Trace) -> None:
    """Refuse to write a test that would fail as it is pasted."""
    for field in first:
        total = second.weighted_sum(field) if field in second else math.nan
        if not math.isclose(first.weighted_sum(field), total, rel_tol=1e-10):
            raise ValueError(
                f"{show(field)} differs when the recording is played again, so no test can hold "
                "it; have the factory make all the state and seed any chance, or leave the field "
                "out with fields="
            )


def _test_name(factory: Any) -> str:
    name = getattr(getattr(factory, "func", factory), "__name__", "")
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower().strip("_")
    return words.removeprefix("create_") if words.isidentifier() else "recording"


def _subject_lines(
    setup: Setup, recording: Recording, writer: SourceWriter, own: _Variables
) -> list[str]:
    start = setup.start_values()
    lines, arguments = [], []
    if setup.getters:
        inputs = {name: start[name] for name in setup.getters}
        lines.append(f"{own.inputs} = {writer.copy_of(inputs)}")
    if "update" not in setup.driving:
        arguments += [f"{name}=lambda: {own.inputs}[{name!r}]" for name in setup.getters]
    for name, value in setup.keywords(recording.options).items():
        # A default is left to the factory, so that the test notices when that changes.
        if not setup.is_default(name, value):
            arguments.append(f"{name}={writer.copy_of(value)}")
    lines += _bracketed(f"{own.subject} = {writer.callee(setup.factory)}(", arguments, ")")
    for name in setup.attributes:
        if name in start:
            lines.append(f"{own.subject}.{name} = {writer.copy_of(start[name])}")
    return lines


def _script_lines(
    setup: Setup, recording: Recording, writer: SourceWriter, own: _Variables
) -> list[str]:
    entries = []
    for time_ms, changes in groupby(recording.changes, lambda change: change.time_ms):
        calls = [_call(setup, change, writer, own) for change in changes]
        body = calls[0] if len(calls) == 1 else f"({', '.join(calls)})"
        entries.append(f"{short_time(time_ms)}: lambda: {body}")
    return _bracketed(f"{own.script} = {{", entries, "}")


def _call(setup: Setup, change: Change, writer: SourceWriter, own: _Variables) -> str:
    if change.is_call and callable(change.value):
        return f"{writer.callee(change.value)}({own.subject})"
    if change.is_call:
        arguments = ", ".join(map(writer.copy_of, change.value))
        return f"{own.subject}.{change.name}({arguments})"
    value = writer.copy_of(setup.inputs[change.name].value(change.value))
    if change.name in setup.attributes:
        owner, _, attribute = f"{own.subject}.{change.name}".rpartition(".")
        return f"setattr({owner}, {attribute!r}, {value})"
    if change.name.isidentifier() and not iskeyword(change.name):
        return f"{own.inputs}.update({change.name}={value})"
    return f"{own.inputs}.update({{{change.name!r}: {value}}})"


def _record_lines(
    setup: Setup, duration_ms: float, writer: SourceWriter, own: _Variables
) -> list[str]:
    arguments = [own.subject, short_time(duration_ms), f"script={own.script}"]
    if setup.fields is not None:
        arguments.append(f"fields={setup.fields!r}")
    for name, value in setup.driving.items():
        if name == "update" and setup.getters:  # `record` has no inputs of its own to pass on.
            update = f"{writer.callee(value)}({own.subject}, dt, {own.inputs})"
            arguments.append(f"update=lambda {own.subject}, dt, _: {update}")
        else:
            arguments.append(f"{name}={writer.expression(value)}")
    return _bracketed(f"{own.trace} = record(", arguments, ")")


def _bracketed(opening: str, items: list[str], closing: str) -> list[str]:
    """Items between brackets: on one line if they fit, and otherwise on a line each."""
    line = f"{opening}{', '.join(items)}{closing}"
    if len(line) <= _LONGEST_LINE or not items:
        return [line]
    return [opening, *(f"    {item}," for item in items), closing]
