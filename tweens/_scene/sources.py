"""How a resting part asks its source whether an update would change it.

A source may read any part's `is_active`, its own included, so a question can lead back to the part
that asked it. That part then answers from its own state, and does not ask again.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

from easing._checks import function

from .._objects.reprs import questions_are_off
from .._objects.stateful import Stateful
from .part import Part

T = TypeVar("T")

# While one `is_active` is being worked out: the answers so far, by the id of each part. Without
# them, n parts that all read each other would be asked in each of their n! orders.
_answers: ContextVar[dict[int, bool | None] | None] = ContextVar("answers", default=None)


def ask_once(part: Part, question: Callable[[], bool]) -> bool:
    """The part's answer to `question`, which calls sources, or else whether it is running."""
    if questions_are_off.get():
        return part._is_running()
    answers = _answers.get()
    if answers is None:
        token = _answers.set({id(part): None})
        try:
            return question()
        finally:
            _answers.reset(token)
    if id(part) not in answers:
        answers[id(part)] = None  # It is being asked.
        answers[id(part)] = question()
    answer = answers[id(part)]
    return part._is_running() if answer is None else answer


class PollingPart(Part):
    """A part that has a source. It defines `_is_running` and `_would_react`."""

    __slots__ = ()

    @property
    def is_active(self) -> bool:
        """Whether an update would change it. At rest it asks its source, and stores nothing."""
        return self._is_running() or ask_once(self, self._would_react)

    def _would_react(self) -> bool:
        """Whether the source has news. It is false while the part is polling that source."""
        raise NotImplementedError


class Source(Stateful, Generic[T]):
    """A user's getter, which knows whether it is being called."""

    __slots__ = ("_get", "is_being_read")

    def __init__(self, name: str, get: Callable[[], T], *example: str) -> None:
        self._get, self.is_being_read = function(name, get, *example), False

    def read(self) -> T:
        get, self.is_being_read = self._get, True
        try:
            return get()
        finally:
            self.is_being_read = False

    def passes(self, test: Callable[[T], Any]) -> bool:
        """Whether what it gives now passes the test. It is false if it is being read already."""
        return not self.is_being_read and bool(test(self.read()))
