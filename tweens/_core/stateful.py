"""How everything with state is copied, pickled and printed."""

from copy import deepcopy
from functools import partial
from reprlib import recursive_repr
from types import CellType, FunctionType, MethodType
from typing import Any, ClassVar, Self

from easing._shared.copies import attributes, set_attributes

Memo = dict[int, Any]


class Stateful:
    """A copy, shallow or deep, has its own state and shares the user's functions and items.

    The exception is whatever refers to an object whose copying has begun, such as the model that
    owns this part. It follows that object, so that a copied model does not read the original.
    """

    __slots__ = ("__weakref__",)  # Some toolkits hold the methods that they schedule weakly.

    _SHOWN: ClassVar[tuple[str, ...]] = ()
    _BORROWED: ClassVar[tuple[str, ...]] = ()  # What a source gave, and will give the copy too.

    def __getstate__(self) -> dict[str, Any]:
        return attributes(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        set_attributes(self, state)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __deepcopy__(self, memo: Memo) -> Self:
        def copied(name: str, value: Any) -> Any:
            if name in self._BORROWED:
                return _borrowed(value, memo)
            if not callable(value):
                return deepcopy(value, memo)
            is_of_a_part = hasattr(getattr(value, "__self__", value), "ms_until_event")
            is_ours = is_of_a_part or isinstance(getattr(value, "__self__", value), Stateful)
            return deepcopy(value, memo) if is_ours else _followed(value, memo, ())

        state = self.__getstate__()
        twin = memo[id(self)] = type(self).__new__(type(self))
        twin.__setstate__({name: copied(name, value) for name, value in state.items()})
        return twin

    @recursive_repr()
    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._SHOWN)
        return f"{type(self).__name__}({fields})"


def _borrowed(value: Any, memo: Memo) -> Any:
    """New containers of the same items. An item that compares by identity must stay itself."""
    if id(value) in memo:
        return memo[id(value)]
    if type(value) is tuple:
        return tuple([_borrowed(item, memo) for item in value])
    if type(value) is not list and type(value) is not dict:
        return value
    twin: Any = type(value)()
    memo[id(value)] = twin
    if isinstance(value, list):
        twin.extend([memo.get(id(item), item) for item in value])
    else:
        twin.update({memo.get(id(k), k): memo.get(id(item), item) for k, item in value.items()})
    return twin


def _followed(value: Any, memo: Memo, within: tuple[object, ...]) -> Any:
    """A function that refers to the copies of what `value` refers to, or else `value` itself."""
    if id(value) in memo:
        return memo[id(value)]
    if any(value is outer for outer in within):
        return value

    def follow(part: Any) -> Any:
        return _followed(part, memo, (*within, value))

    if type(value) is partial:
        options = {name: follow(part) for name, part in value.keywords.items()}
        return partial(follow(value.func), *map(follow, value.args), **options)
    if type(value) is not FunctionType:
        owner = getattr(value, "__self__", None) if callable(value) else None
        if owner is None or id(owner) not in memo:
            return value
        if type(value) is MethodType:
            return MethodType(value.__func__, memo[id(owner)])
        return getattr(memo[id(owner)], value.__name__)

    def follow_cell(cell: CellType) -> CellType:
        try:
            followed = follow(cell.cell_contents)
        except ValueError:  # The variable has no value yet.
            return cell
        return cell if followed is cell.cell_contents else CellType(followed)

    before = *(value.__closure__ or ()), *(value.__defaults__ or ())
    cells = tuple(map(follow_cell, value.__closure__ or ()))
    defaults = tuple(map(follow, value.__defaults__ or ()))
    keywords = {name: follow(part) for name, part in (value.__kwdefaults__ or {}).items()}
    pairs = zip(
        (*before, *(value.__kwdefaults__ or {}).values()),
        (*cells, *defaults, *keywords.values()),
        strict=True,
    )
    if all(old is new for old, new in pairs):
        return value
    twin = FunctionType(value.__code__, value.__globals__, value.__name__, defaults, cells)
    twin.__kwdefaults__ = keywords
    return twin
