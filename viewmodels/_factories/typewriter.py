"""Text that appears a character at a time."""

from collections.abc import Callable

from easing._shared.checks import function, non_negative, show
from tweens import Playback, Ramp

from .characters import cuts
from .composite import Composite


class TypewriterViewModel(Composite):
    """What `create_typewriter_view_model` returns. `finish()` shows all of the text."""

    __slots__ = ("_char_ms", "_cuts", "_get_text", "_text", "_typed")

    _SHOWN = ("visible_text",)

    def __init__(self, get_text: Callable[[], str], char_ms: float) -> None:
        self._get_text = function("get_text", get_text)
        self._char_ms = non_negative("char_ms", char_ms)
        self._text, self._cuts = "", [0]
        self._typed = Playback(Ramp(0, 0, 0))
        self._poll()
        super().__init__(self._typed)

    def _poll(self) -> None:
        text = self._get_text()
        if not isinstance(text, str):
            raise TypeError(f"get_text gave {show(text)}; make it return a string, '' for none")
        if text != self._text:
            typed, kept = 0.0, [0]
            if text.startswith(self._text):  # Only the last character can have grown.
                typed, kept = self._typed.value, self._cuts[:-1] or kept
            self._text, self._cuts = text, kept[:-1] + cuts(text, kept[-1])
            total = len(self._cuts) - 1
            self._typed.play(Ramp(typed, total, (total - typed) * self._char_ms))

    @property
    def visible_text(self) -> str:
        """The part of the text that has been typed."""
        return self._text[: self._cuts[int(self._typed.value + 1e-7)]]  # Rounding delays no letter.


def create_typewriter_view_model(
    get_text: Callable[[], str], *, char_ms: float = 30
) -> TypewriterViewModel:
    """Types its text at one character every `char_ms` milliseconds, never half an emoji.

    New text starts again from nothing, unless it only adds to the old, as a stream does.

    >>> typewriter = create_typewriter_view_model(lambda: "Hello")
    >>> typewriter.update(90)
    >>> typewriter.visible_text
    'Hel'
    """
    return TypewriterViewModel(get_text, char_ms)
