"""A button with four looks, as one `Follower` of a dataclass."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tweens import Follower, Spring, Timed

from .layout import ACCENT, FAINT, INK, LINE

State = Literal["normal", "hovered", "pressed", "disabled"]


@dataclass(frozen=True)
class Look:
    fill: str
    ink: str = INK
    scale: float = 1.0
    halo: float = 0.0  # Its width in pixels.


LOOKS: dict[State, Look] = {
    "normal": Look(ACCENT),
    "hovered": Look("#7584ff", scale=1.02, halo=5),
    "pressed": Look("#4351d6", scale=0.95),
    "disabled": Look(LINE, ink=FAINT),
}

_PRESS, _SETTLE = Timed(70, "ease-out"), Spring.perceptual(280, bounce=0.3)


def create_button(get_state: Callable[[], State]) -> Follower[Look]:
    """It goes down briskly, and springs into every other look."""
    return Follower(
        lambda: LOOKS[get_state()], lambda: _PRESS if get_state() == "pressed" else _SETTLE
    )
