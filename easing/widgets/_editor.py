"""`BezierEditor`: a cubic Bézier curve with two handles to drag."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from .. import CURVES, BuiltCurve, CurveLike, as_curve, cubic_bezier, parse, to_css
from .._checks import positive
from .._drawing.labels import curve_title, label
from .._drawing.widgets import answer_requests, script, style
from ._cells import DURATION_MS, Settings, current_run


class BezierEditor(anywidget.AnyWidget):
    """Two handles to drag, a preview that lasts `duration_ms` milliseconds, and the curve as text.

    It starts from any curve that is a cubic Bézier, or its text, or just its four numbers. `css`
    takes the same, and is a trait: `editor.observe(handler, "css")` hears of each change.

    The call that makes the editor as it is now shows beneath its cell, and is saved with the
    notebook. What you set by hand is kept while the cell makes the same editors in the same kernel.
    Otherwise they start from the code, and the earlier curves show as text.

    >>> editor = BezierEditor("ease")
    >>> editor.curve
    cubic_bezier(0.25, 0.1, 0.25, 1.0)
    >>> editor.css = "0.4, 0, 0.2, 1"
    >>> editor.css
    'cubic-bezier(0.4, 0, 0.2, 1)'
    """

    _esm = script(Path(__file__).with_name("editor.js"))
    _css = style(Path(__file__).with_name("editor.css"))

    css = traitlets.Any("cubic-bezier(0.25, 0.1, 0.25, 1)").tag(sync=True)
    """The curve as CSS."""

    duration_ms = traitlets.Any(DURATION_MS).tag(sync=True)
    """The milliseconds that the preview takes."""

    _start = traitlets.Dict().tag(sync=True)  # Those two as the code gave them, for Reset.
    _place = traitlets.Dict().tag(sync=True)  # Its kernel, its cell and its index in that cell.
    _saved = traitlets.Any().tag(sync=True)  # The id and text of its cell's lines, if it has any.

    def __init__(self, curve: CurveLike = "ease", *, duration_ms: float = DURATION_MS) -> None:
        start = {"css": _css_of(curve), "duration_ms": positive("duration_ms", duration_ms)}
        super().__init__(_start=start, **start)
        self._by_hand: dict[str, Any] = {}  # The traits that were tuned away from the code.
        self._run = current_run()
        if self._run is not None:
            self._run.add(self)
        answer_requests(self, self._answer)

    @property
    def curve(self) -> BuiltCurve:
        """The curve as it is now. Later changes in the editor do not reach it."""
        return parse(self.css)  # type: ignore[return-value]

    @curve.setter
    def curve(self, curve: CurveLike) -> None:
        self.css = curve

    @traitlets.validate("css", "duration_ms")
    def _checked(self, proposal: Any) -> Any:
        is_css = proposal.trait.name == "css"
        return _css_of(proposal.value) if is_css else positive("duration_ms", proposal.value)

    def _answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """Take the changes that were made in the browser, and tell it the result."""
        error = ""
        if self._run is not None and "earlier" in request:
            stored = request["earlier"].items()
            self._run.recall({int(at): Settings(**tuned) for at, tuned in stored})
        for name in self._start.keys() & request.keys():
            try:
                self._tune({name: request[name]})
            except ValueError as refusal:
                error = str(refusal)
        return {"css": self.css, "duration_ms": self.duration_ms, "error": error}

    def _tune(self, traits: dict[str, Any]) -> None:
        """Set traits as if by hand."""
        for name, value in traits.items():
            setattr(self, name, value)
            self._by_hand[name] = getattr(self, name)
            if self._by_hand[name] == self._start[name]:
                del self._by_hand[name]

    def _drop_tuning(self) -> None:
        """Go back to the code's values, but leave any that the program has set since."""
        by_hand, self._by_hand = self._by_hand, {}
        for name, value in by_hand.items():
            if getattr(self, name) == value:
                setattr(self, name, self._start[name])

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The widget, without its repr, which a saved notebook would keep as it first was."""
        bundle, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        bundle["text/plain"] = "<A B\u00e9zier editor, which needs a running kernel>"
        return bundle, metadata

    def __repr__(self) -> str:
        return Settings(self.css, self.duration_ms).call()


def _css_of(given: CurveLike) -> str:
    """The `cubic-bezier()` that is this curve, or a `ValueError` if there is none."""
    curve = parse(given) if isinstance(given, str) else as_curve(given, "curve")
    if (css := to_css(curve, tolerance=0.1)).startswith("cubic-bezier"):
        return css
    if css == "linear":
        return "cubic-bezier(0, 0, 1, 1)"
    # A polynomial of up to the third degree is a Bézier curve whose x is at the thirds.
    third, two_thirds = curve(1 / 3), curve(2 / 3)
    y1, y2 = 3 * third - 1.5 * two_thirds + 1 / 3, 3 * two_thirds - 1.5 * third - 5 / 6
    same = cubic_bezier(1 / 3, y1, 2 / 3, y2)
    if any(abs(same(step / 37) - curve(step / 37)) > 1e-6 for step in range(38)):
        name = label(curve_title(given, curve, CURVES))
        raise ValueError(
            f"{name} is not a cubic Bézier curve, so two handles cannot make it; "
            "pass one such as 'ease-out' or 'cubic-bezier(0.4, 0, 0.2, 1)'"
        )
    return to_css(cubic_bezier(*(round(number, 4) + 0.0 for number in (1 / 3, y1, 2 / 3, y2))))
