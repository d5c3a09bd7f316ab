"""Text that appears a character at a time."""

from collections.abc import Callable

from easing._shared.checks import function, non_negative, show
from tweens import Edges, Playback, Ramp, Watch

from .._view_model import ViewModel
from .characters import cuts


class TypewriterViewModel(ViewModel):
    """What `create_typewriter_view_model` returns. `finish()` shows all of the text."""

    def __init__(
        self, get_text: Callable[[], str], get_key: Callable[[], object] | None, char_ms: float
    ) -> None:
        super().__init__()
        self._char_ms = non_negative("char_ms", char_ms)
        self._source = Watch(function("get_text", get_text))
        self._keys = None if get_key is None else Edges(function("get_key", get_key), edge="change")
        self._text, self._cuts = "", [0]
        self._typed = self.add_part(Playback(Ramp(0, 0, 0)))
        self.react()

    def react(self) -> None:
        """Type on if the text has only grown, and otherwise start again."""
        self._source.poll()
        text = self._source.value
        if not isinstance(text, str):
            raise TypeError(f"get_text gave {show(text)}; make it return a string, '' for none")
        is_new = self._keys is not None and self._keys.poll()
        if text is self._text and not is_new:
            return
        typed = self._typed.value
        if is_new or not text.startswith(self._text):
            typed, self._cuts = 0.0, [0]
        elif len(text) == len(self._text):
            self._text = text
            return
        kept = max(len(self._cuts) - 2, 0)  # Only the last character can have grown.
        self._cuts[kept:] = cuts(text, self._cuts[kept])
        self._text, total = text, len(self._cuts) - 1
        self._typed.play(Ramp(typed, total, (total - typed) * self._char_ms))

    @property
    def visible_text(self) -> str:
        """The part of the text that has been typed."""
        return self._text[: self.visible_count]

    @property
    def visible_count(self) -> int:
        """The length of `visible_text`, for cutting text that has styles."""
        return self._cuts[int(self._typed.value + 1e-7)]  # Rounding delays no letter.


def create_typewriter_view_model(
    get_text: Callable[[], str], *, get_key: Callable[[], object] | None = None, char_ms: float = 30
) -> TypewriterViewModel:
    """Types its text at one character every `char_ms` milliseconds, never half an emoji.

    New text starts again from nothing, unless it only adds to the old, as a stream does. For
    pages of dialogue pass `get_key`, such as the page's number: a new key always starts again.

    >>> typewriter = create_typewriter_view_model(lambda: "Hello")
    >>> typewriter.update(90)
    >>> typewriter.visible_text
    'Hel'
    """
    return TypewriterViewModel(get_text, get_key, char_ms)
