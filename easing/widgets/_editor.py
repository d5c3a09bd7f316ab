"""`BezierEditor`: a cubic Bézier curve with two handles to drag."""

import re
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from .. import BuiltCurve, CurveLike, as_curve, cubic_bezier, parse, to_css
from .._shared.checks import positive
from .._shared.labels import title
from .._shared.widgets import script, style

_NUMBER = r"[-+]?\.?\d[\d.]*(?:e[-+]?\d+)?"
_BARE_NUMBERS = re.compile(rf"[\[(]?\s*({_NUMBER}(?:[\s,]+{_NUMBER}){{3}})\s*[\])]?[,;]?")


class BezierEditor(anywidget.AnyWidget):
    """Two handles to drag, a preview that lasts `duration_ms` milliseconds, and the curve as text.

    It starts from any curve that is a cubic Bézier, or its text, or just its four numbers. `css`
    takes the same, and is a trait: `editor.observe(handler, "css")` hears of each change.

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

    duration_ms = traitlets.Any(600.0).tag(sync=True)
    """The milliseconds that the preview takes."""

    def __init__(self, curve: CurveLike = "ease", *, duration_ms: float = 600) -> None:
        super().__init__(css=_css_of(curve), duration_ms=positive("duration_ms", duration_ms))
        self.on_msg(self._read_text)

    @property
    def curve(self) -> BuiltCurve:
        """The curve as it is now. Later changes in the editor do not reach it."""
        return cubic_bezier(*map(float, re.findall(_NUMBER, self.css)))

    @curve.setter
    def curve(self, curve: CurveLike) -> None:
        self.css = curve

    @traitlets.validate("css", "duration_ms")
    def _checked(self, proposal: Any) -> Any:
        is_css = proposal.trait.name == "css"
        return _css_of(proposal.value) if is_css else positive("duration_ms", proposal.value)

    def _read_text(self, _: object, message: dict[str, str], __: object) -> None:
        try:
            self.css = message["text"]
        except ValueError as error:
            self.send({"error": str(error)})
        else:
            self.send({"error": ""})

    def _repr_png_(self) -> bytes | None:
        """A still, for viewers that have no kernel."""
        try:
            from ..plot import preview
        except ImportError:
            return None
        return preview(self.css, duration_ms=self.duration_ms)._repr_png_()

    def __repr__(self) -> str:
        return f"BezierEditor({self.css!r})"


def _css_of(given: CurveLike) -> str:
    if isinstance(given, str) and (bare := _BARE_NUMBERS.fullmatch(given.strip())):
        given = f"cubic-bezier({', '.join(re.findall(_NUMBER, bare[1]))})"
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
        raise ValueError(
            f"{title(given)} is not a cubic Bézier curve, so two handles cannot make it; "
            "pass one such as 'ease-out' or 'cubic-bezier(0.4, 0, 0.2, 1)'"
        )
    return to_css(cubic_bezier(*(round(number, 4) + 0.0 for number in (1 / 3, y1, 2 / 3, y2))))
