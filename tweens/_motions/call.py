"""A motion as the call that makes it, by which it is compared, printed and pickled."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any, NamedTuple

from easing._recipes import name_of

from .._objects.equality import are_same
from .._values.codec import Codec, Point

_MOST_PRINTED = 100


class Call(NamedTuple):
    maker: Callable[..., Any]
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    is_method: bool = False  # Whether it prints as a method of its first argument.

    def __str__(self) -> str:
        texts = [source(argument) for argument in self.arguments]
        texts += [f"{name}={source(value)}" for name, value in self.options.items()]
        name = (
            f"{texts.pop(0)}.{self.maker.__name__}" if self.is_method else self.maker.__qualname__
        )
        return f"{name}({', '.join(texts)})"


def make(maker: Callable[..., Any], arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    return maker(*arguments, **options)


def unless_default(**options: Any) -> dict[str, Any]:
    """The options that are set, where the default is None, 0 or empty."""
    return {name: value for name, value in options.items() if value}


def source(value: Any) -> str:
    """An argument as it would be typed. A very long list is cut short."""
    if type(value) is dict:
        return "{" + ", ".join(f"{key!r}: {source(part)}" for key, part in value.items()) + "}"
    if type(value) is not list and type(value) is not tuple:
        return name_of(value)
    is_long = len(value) > _MOST_PRINTED
    texts = [source(item) for item in (value[:5] if is_long else value)]
    if is_long:
        texts.append(f"... {len(value) - 5} more")
    if type(value) is list:
        return f"[{', '.join(texts)}]"
    return f"({texts[0]},)" if len(texts) == 1 else f"({', '.join(texts)})"


class Given:
    """A user's value among the arguments. It compares by `key`, as it may have no usable `==`."""

    __slots__ = ("_key", "_value")

    def __init__(self, value: Any, key: Any) -> None:
        self._value, self._key = value, key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Given) and are_same(self._key, other._key)

    def __repr__(self) -> str:
        return source(self._value)

    def __reduce__(self) -> tuple[Any, ...]:
        return _itself, (self._value,)


def _itself(value: Any) -> Any:
    return value


def given(codec: Codec[Any], point: Point[Any]) -> Given:
    """The value at `point`. If two copies of it are not equal, it compares by its coordinates."""
    value = codec.exact(point)
    has_equality = are_same(value, codec.exact(point))
    return Given(value, (type(value), _unordered(value) if has_equality else point[0]))


def _unordered(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return sorted(((repr(key), _unordered(part)) for key, part in value.items()), key=itemgetter(0))
