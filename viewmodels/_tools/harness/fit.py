"""Refusing options that do not fit the subject, before anything is played."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from easing._checks import show, suggest
from tweens._checks import updatable

from .player import Harness, Player

_ADAPTER = "pass update=lambda subject, dt, inputs: ... to say how to call it"
_GETTERS = (
    "Each input reaches the factory as a getter: a function that gives its current value. Call "
    "it, or pass a fixed argument in a lambda, as in lambda: Scene(Game())."
)
_MISSING = object()


def require_fit(harness: Harness, start: Mapping[str, Any], actions: Iterable[str] = ()) -> Any:
    """Check the factory, `update`, the attributes and the actions. It returns a new subject."""
    getters = [] if harness.update else harness.inputs
    if refusal := _refusal(harness.factory, **dict.fromkeys(getters)):
        takes = f"the factory takes ({', '.join(_parameters(harness.factory))})"
        if harness.update:
            raise TypeError(f"{takes}, but with update= it gets nothing; wrap it in a lambda")
        raise TypeError(
            f"{takes} but inputs has ({', '.join(getters)}): {refusal}; name each input after the "
            "getter that it feeds, give other arguments in a lambda, and pass attributes= or "
            "update= for a subject that takes no getters"
        )
    with explaining_getters(harness):
        subject = Player(harness, {name: start[name] for name in harness.inputs}).subject
    require_update(harness, subject, "what the factory returns")
    for attribute in harness.attributes:
        _require_attribute(subject, attribute)
    for action in actions:
        require_method("actions", subject, action)
    return subject


@contextmanager
def explaining_getters(harness: Harness) -> Iterator[None]:
    """Add a note to the error of a subject that seems to take a getter for its value."""
    try:
        yield
    except (AttributeError, TypeError) as error:
        is_new = _GETTERS not in getattr(error, "__notes__", ())
        if harness.inputs and not harness.update and "'function'" in str(error) and is_new:
            error.add_note(_GETTERS)
        raise


def require_method(option: str, subject: object, name: object) -> None:
    if not isinstance(name, str) or not callable(getattr(subject, name, None)):
        public = [n for n in _methods(subject) if not n.startswith("_") and n != "update"]
        raise ValueError(
            f"{option} has {show(name)}, which is not a method; {suggest(name, public)}"
        )


def is_named_in_ms(harness: Harness, subject: Any) -> bool:
    """Whether the name of the parameter that takes the time ends in `ms`."""
    names = _parameters(harness.update)[1:2] if harness.update else _parameters(subject.update)[:1]
    return any(name.lower().endswith("ms") for name in names)


def require_update(harness: Harness, subject: Any, name: str) -> None:
    """Refuse a subject that cannot be updated. Errors call it `name`."""
    if harness.update:
        if refusal := _refusal(harness.update, subject, 0.0, {}):
            raise TypeError(f"update cannot take (subject, dt, inputs): {refusal}; give it those")
        if inspect.iscoroutinefunction(harness.update):
            raise TypeError("update is async, and nothing would await it; make it a def")
        return
    try:
        updatable(name, subject)
    except TypeError as error:
        if isinstance(subject, type) or "async" in str(error):
            raise
        raise TypeError(f"{str(error).partition('; pass')[0]}; {_ADAPTER}") from None
    if _refusal(subject.update, 0.0):
        takes = ", ".join(_parameters(subject.update))
        raise TypeError(
            f"the subject has update({takes}), which needs more or less than a time; {_ADAPTER}"
        )


def _require_attribute(subject: object, attribute: str) -> None:
    *owners, name = attribute.split(".")
    for part in owners:
        subject = getattr(subject, part, None)
    member = inspect.getattr_static(subject, name, _MISSING)
    if member is _MISSING and not hasattr(subject, name):
        methods = _methods(subject)
        hidden = "__" if name.startswith("_") else "_"
        known = [n for n in dir(subject) if n not in methods and not n.startswith(hidden)]
        raise ValueError(
            f"attributes has {attribute!r}, an unknown attribute; {suggest(name, known)}"
        )
    if inspect.isfunction(member) and name not in getattr(subject, "__dict__", ()):
        raise ValueError(f"attributes has {attribute!r}, which is a method; pass it in actions")
    if _is_read_only(subject, name, member):
        raise ValueError(f"attributes has {attribute!r}, which is read-only; name one that is set")


def _is_read_only(subject: object, name: str, member: object) -> bool:
    if not inspect.isgetsetdescriptor(member):
        return getattr(member, "fset", _MISSING) is None  # A property, Python's or Qt's.
    try:  # A compiled class does not say, so give it the value that it has already.
        setattr(subject, name, getattr(subject, name))
    except AttributeError:
        return True
    return False


def _methods(subject: object) -> list[str]:
    return [name for name in dir(subject) if callable(inspect.getattr_static(subject, name, None))]


def _signature(function: Callable[..., Any]) -> inspect.Signature | None:
    try:
        return inspect.signature(function)
    except ValueError:
        return None  # One that is written in C, such as a QObject's constructor, does not say.


def _parameters(function: Callable[..., Any]) -> list[str]:
    signature = _signature(function)
    return list(signature.parameters) if signature else []


def can_take(function: Callable[..., Any], *arguments: object) -> bool:
    return not _refusal(function, *arguments)


def _refusal(function: Callable[..., Any], /, *arguments: object, **keywords: object) -> str:
    """Why `function` cannot take these arguments, or ""."""
    signature = _signature(function)
    try:
        if signature:
            signature.bind(*arguments, **keywords)
    except TypeError as error:
        return str(error)
    return ""
