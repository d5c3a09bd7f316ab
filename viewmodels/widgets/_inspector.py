"""`Inspector`: any view model, live in a notebook."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from easing._checks import function
from easing._drawing.labels import title
from easing._drawing.widgets import answer_requests, script, style

from .._tools.harness.fields import Observe
from .._tools.harness.player import TimeUnit, Updater
from .._tools.recording.trace import Trace
from ._frame_server import FrameServer
from ._frames import Draw
from ._playthrough import played
from ._recording import FPS, Recording, recording_of, steps_of, time_of
from ._setup import Setup
from ._test_text import as_test

_PICTURED_FRAMES = 20 * FPS
_MOST_UNDOS = 100


class Inspector(anywidget.AnyWidget):
    """Runs what `factory` makes, live: each field is a lane, and each change is recorded.

    A control is described by a value: a flag gives a switch, `(low, high)` or `(low, high, step)` a
    slider, a list or a dict by label a choice, and a number or text a box to type in. A strategy
    that you gave `check_view_model` serves too, such as `st.integers(0, 100)` for a slider.

    Args:
        factory: Makes the view model, anew each time that the recording is played. It is called by
            keyword, with a getter for each input and a value for each option.
        inputs: A control for each getter.
        attributes: A control for each attribute that the game sets. It starts as the factory made
            it, and a dotted name reaches into an object.
        actions: A button for each of these methods. A dict gives a method a tuple of arguments, or
            a label a function of the view model.
        options: A control for each keyword. Moving one plays the same recording with its new value.
        draw: Gives SVG text for the stage, from a dict of the fields. It is shown as an image.
        fields: The fields to show, as `record` takes them. By default, all.
        initial: Where controls start. Otherwise an input starts at its first value, and
            an option at the factory's default, unless its choices leave that out.
        steps: A recording to start with, in steps of `("set", input, value)`,
            `("call", method, *arguments)` and `("update", milliseconds)`.
        time_unit: `"s"` if `update` takes seconds. All other times stay in milliseconds. Without
            it, a view model that seems to take seconds is refused.
        observe: More fields, each a function of the view model.
        max_delta_ms: The longest update. A longer frame is cut into several.
        update: Called as `update(subject, dt, inputs)` in place of `subject.update(dt)`. The
            factory then gets no getters.

    >>> from tweens import BooleanTween
    >>> inspector = Inspector(
    ...     BooleanTween,
    ...     inputs={"get_source": False},
    ...     options={"duration_ms": (100, 700)},
    ...     steps=[("set", "get_source", True), ("update", 300)],
    ... )
    >>> inspector.options, inspector.trace.at(100)["value"]
    ({'duration_ms': 400}, 0.25)
    """

    _esm = script(Path(__file__).with_name("inspector.js"))
    _css = style(Path(__file__).with_name("inspector.css"))

    _plan = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        factory: Callable[..., Any],
        *,
        inputs: Mapping[str, Any] | None = None,
        attributes: Mapping[str, Any] | None = None,
        actions: Iterable[str] | Mapping[str, Any] | None = None,
        options: Mapping[str, Any] | None = None,
        draw: Draw | None = None,
        fields: Iterable[str] | None = None,
        initial: Mapping[str, Any] | None = None,
        steps: Iterable[tuple[Any, ...]] | None = None,
        time_unit: TimeUnit | None = None,
        observe: Observe | None = None,
        max_delta_ms: float | None = None,
        update: Updater | None = None,
    ) -> None:
        if draw is not None:
            function("draw", draw, "lambda fields: '<svg>...</svg>'")
        self._setup = Setup(
            factory,
            inputs=inputs,
            attributes=attributes,
            actions=actions,
            options=options,
            initial=initial,
            fields=fields,
            driving={
                "time_unit": time_unit,
                "observe": observe,
                "max_delta_ms": max_delta_ms,
                "update": update,
            },
        )
        recording = recording_of(self._setup, steps)
        if fields is not None and recording.end_frame <= _PICTURED_FRAMES:
            played(self._setup, recording, recording.end_frame)  # To refuse an unknown field now.
        self._server = FrameServer(self._setup, draw, recording)
        self._replaced_recordings: deque[Recording] = deque(maxlen=_MOST_UNDOS)
        super().__init__(_plan=_plan_of(self._setup))
        answer_requests(self, self._answer)
        self.on_msg(self._work_ahead)

    @property
    def options(self) -> dict[str, Any]:
        """The value of each option now, to pass to the factory."""
        return self._setup.keywords(self._server.recording.options)

    @property
    def steps(self) -> list[tuple[Any, ...]]:
        """The recording so far. Pass it as `steps` to a new inspector, as after editing a class."""
        return steps_of(self._setup, self._server.recording)

    @property
    def trace(self) -> Trace:
        """The recording so far, played at 60 fps. If the view model raises, it ends before that."""
        recording = self._server.recording
        trace, _ = played(self._setup, recording, recording.end_frame)
        return trace

    def as_test(self) -> str:
        """The recording as a pytest test, which holds the view model to what it shows now.

        For each field it asserts the edges of each move, and the field's `Trace.weighted_sum`. It
        imports what lives in a module, and a comment lists the notebook's names that it uses. An
        immutable option at the factory's default is left out, so the test guards that default too.
        A field that differs each time that the recording is played is a `ValueError`.
        """
        return as_test(self._setup, self._server.recording)

    def _answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """Make a view's edits, and give the frames that it wants. Other views hear this too."""
        server = self._server
        for edit in request["edits"]:
            server.replace(self._edited(server.recording, edit), edit["frame"])
        if request["end"] > server.recording.end_frame:
            server.recording = server.recording._replace(end_frame=request["end"])
        stretch = {}
        if request["start"] < request["stop"]:
            stretch = server.stretch(request["start"], request["stop"], request["least"])
        return stretch | {
            "isEdited": bool(request["edits"]),
            "options": [
                self._setup.options[name].shown_at(position)
                for name, position in server.recording.options.items()
            ],
            "end": server.recording.end_frame,
            "canUndo": bool(self._replaced_recordings),
            "isSlow": server.is_slow,
            "hasSpare": server.has_spare(request["frame"]),
        }

    def _work_ahead(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        """Use the moment after a reply, while the browser is busy with it."""
        if message["request"]:
            self._server.bring_spare_along(message["request"]["frame"])

    def _edited(self, recording: Recording, edit: dict[str, Any]) -> Recording:
        kind, frame, replaced = edit["kind"], edit["frame"], self._replaced_recordings
        if kind == "option":
            return recording._replace(options={**recording.options, edit["name"]: edit["position"]})
        if kind == "undo":
            if not replaced:
                return recording
            restored = replaced.pop()
            if recording.changes:  # It goes to the back, so that undoing further comes round to it.
                replaced.appendleft(recording)
            return restored._replace(options=recording.options)
        if kind == "clear":
            if recording.changes:
                replaced.append(recording)
            return Recording(recording.options)
        is_call, name = kind == "call", edit["name"]
        if recording.has_changes_after(frame):
            replaced.append(recording)
        value = self._setup.actions[name] if is_call else edit["position"]
        return recording.with_change(frame, is_call, name, value)

    def _repr_png_(self) -> bytes | None:
        """A chart of the recording's start, for viewers that have no kernel."""
        recording = self._server.recording
        if not recording.end_frame:
            return None
        trace, _ = played(self._setup, recording, min(recording.end_frame, _PICTURED_FRAMES))
        return trace._repr_png_()

    def __repr__(self) -> str:
        recording = self._server.recording
        return (
            f"<Inspector of {title(self._setup.factory)}: {len(recording.changes)} changes "
            f"over {time_of(recording.end_frame):.0f} ms>"
        )


def _plan_of(setup: Setup) -> dict[str, Any]:
    """What the browser needs to make the controls."""
    # An attribute that is also a field needs no second lane.
    as_fields = [name for name in setup.attributes if name in setup.field_names]
    inputs = [
        {
            "name": name,
            "start": setup.first_shown(name),
            "isField": name in as_fields,
            **control.look,
        }
        for name, control in setup.inputs.items()
    ]
    options = [
        {"name": name, "start": control.shown_at(control.start), **control.look}
        for name, control in setup.options.items()
    ]
    return {"inputs": inputs, "options": options, "actions": list(setup.actions), "fps": FPS}
