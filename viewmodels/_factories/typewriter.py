"""Text that appears a character at a time."""

from bisect import bisect_right
from collections.abc import Callable, Mapping

from easing._checks import function, show
from tweens import Edges, EdgeTween, Follower, Speed, Watch
from tweens._checks import non_negative
from tweens._time import slack

from .._model import ViewModel
from .characters import cuts
from .typewriter_pauses import Pauses

_REAL_TIME = Speed(1000)  # Milliseconds in a second.


class TypewriterViewModel(ViewModel):
    """What `create_typewriter_view_model` returns. `finish()` shows all of the text."""

    def __init__(
        self,
        get_text: Callable[[], str],
        get_key: Callable[[], object] | None,
        char_ms: float,
        pauses: Pauses,
    ) -> None:
        super().__init__()
        self._char_ms, self._pauses = non_negative("char_ms", char_ms), pauses
        self._source = Watch(function("get_text", get_text))
        self._keys = None if get_key is None else Edges(function("get_key", get_key), edge="change")
        self._text = ""
        # For each count of characters from 0: how much of the text they are, and when they show.
        # Cutting no text loads wcwidth now, and not in the frame where the first text arrives.
        self._ends, self._times_ms = cuts(""), [0.0]
        # The clock runs up to the last character's time, and waits there for more text.
        self._clock = self.add_part(Follower(approach=_REAL_TIME, initial=0.0))
        self.react()
        # `react` does the polling. These make it active as soon as there is something to poll.
        for get in (get_text, get_key):
            if get is not None:
                self.add_part(EdgeTween(get, edge="change", duration_ms=0))

    def react(self) -> None:
        """Type on if the text has only grown, and otherwise start again."""
        self._source.poll()
        text = self._source.value
        if not isinstance(text, str):
            raise TypeError(f"get_text gave {show(text)}; make it return a string, '' for none")
        is_new_page = self._keys is not None and self._keys.poll()
        if text is self._text and not is_new_page:
            return
        if is_new_page or not text.startswith(self._text):
            self._ends, self._times_ms = [0], [0.0]
            self._clock.jump_to(0.0)
        self._text = text
        self._schedule_new_characters()
        self._clock.move_to(self._times_ms[-1])

    @property
    def visible_text(self) -> str:
        """The part of the text that has been typed."""
        return self._text[: self.visible_count]

    @property
    def visible_count(self) -> int:
        """The length of `visible_text`, for cutting text that has styles."""
        now_ms = self._clock.value
        return self._ends[bisect_right(self._times_ms, now_ms + slack(now_ms)) - 1]

    def _schedule_new_characters(self) -> None:
        kept = max(len(self._ends) - 2, 0)  # The last character may have grown, as by an accent.
        self._ends[kept:] = cuts(self._text, self._ends[kept])
        for index in range(len(self._times_ms) - 1, len(self._ends) - 1):
            pause_ms = self._pauses.ms_before(self._text, self._ends, index)
            self._times_ms.append(self._times_ms[-1] + pause_ms + self._char_ms)


def create_typewriter_view_model(
    get_text: Callable[[], str],
    *,
    get_key: Callable[[], object] | None = None,
    char_ms: float = 30,
    pauses_ms: Mapping[str, float] | None = None,
) -> TypewriterViewModel:
    """Types its text at one character every `char_ms` milliseconds, never half an emoji.

    New text starts again from nothing, unless it only adds to the old, as a stream does. For
    pages of dialogue pass `get_key`, such as the page's number: a new key always starts again.

    `pauses_ms` gives the extra milliseconds to wait after each mark. A run of marks pauses once,
    for its last mark, and after any closing quotes or brackets. White space must follow, unless the
    mark is outside ASCII or is itself white space. So "3.5" has no pause, nor has the text's end.

    >>> typewriter = create_typewriter_view_model(lambda: "Oh... Hello", pauses_ms={".": 300})
    >>> typewriter.update(400)
    >>> typewriter.visible_text
    'Oh...'
    >>> typewriter.update(170)
    >>> typewriter.visible_text
    'Oh... Hel'
    """
    pauses = Pauses({} if pauses_ms is None else pauses_ms)
    return TypewriterViewModel(get_text, get_key, char_ms, pauses)
