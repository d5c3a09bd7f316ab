"""Deep copies in which a user's functions and items follow their owners.

A part often reads its owner through a lambda. When the owner is copied, the new part needs a new
lambda that reads the new owner. Whatever is not copied along with the part stays shared.
"""

from collections import deque
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from types import BuiltinFunctionType, CellType, FunctionType, MethodType
from typing import Any, TypeVar

from easing._recipes import Immutable

from .copies import set_attributes

T = TypeVar("T")
Memo = dict[int, Any]


class _Originals(list[Any]):
    """Stands in for the list to which `deepcopy` appends each object once it has copied it.

    A part may be copied before the model that its lambda reads, and cannot know if that will be
    copied at all. So each link is made again whenever an object around the parts is complete.
    """

    def __init__(self, memo: Memo) -> None:
        super().__init__(memo.get(id(memo), ()))
        self._enclosing = memo.keys() - map(id, self)  # The ids of what is still being copied.
        self._links: list[Callable[[], None]] = []

    def link(self, make_link: Callable[[], None]) -> None:
        make_link()
        self._links.append(make_link)

    def append(self, original: Any) -> None:
        super().append(original)
        # A tuple enters the memo only when it is complete, so it is recognised by its items.
        if isinstance(original, tuple) and not self._enclosing.isdisjoint(map(id, original)):
            self._enclosing.add(id(original))
        if id(original) in self._enclosing:
            for make_link in self._links:
                make_link()


def restore(twin: object, state: Any) -> None:
    """Give a new object what `__getstate__` returned for another."""
    getattr(twin, "__setstate__", partial(set_attributes, twin))(state)


def copied(
    original: T,
    state: Any,
    memo: Memo,
    borrowed: tuple[str, ...] = (),
    *,
    first: dict[str, Any] | None = None,
) -> T:
    """A deep copy of `original`, whose attributes are `state`.

    Users' functions, and the items of the attributes named in `borrowed`, are not copied. They
    stay shared, unless something else in the same deep copy copies what they refer to. `first` has
    attributes that are no part of the state, and that are set before it.
    """
    twin: Any = type(original).__new__(type(original))
    memo[id(original)] = twin
    if not isinstance(memo.get(id(memo)), _Originals):
        memo[id(memo)] = _Originals(memo)
    set_attributes(twin, deepcopy(first, memo) if first else {})
    if not isinstance(state, dict):  # A user's `__getstate__` may return anything.
        restore(twin, deepcopy(state, memo))
        return twin  # type: ignore[no-any-return]

    def link(name: str) -> None:
        value = state[name]
        new = _borrowed(value, memo) if name in borrowed else _followed(value, memo, ())
        set_attributes(twin, {name: new})

    linked = [name for name, value in state.items() if name in borrowed or _is_users(value)]
    copies = {name: deepcopy(value, memo) for name, value in state.items() if name not in linked}
    restore(twin, state | copies)
    for name in linked:
        memo[id(memo)].link(partial(link, name))
    return twin  # type: ignore[no-any-return]


def may_have_owner(function: object) -> bool:
    """Whether a function holds any object that a deep copy could replace."""
    if isinstance(function, FunctionType):
        return bool(function.__closure__ or function.__defaults__ or function.__kwdefaults__)
    if isinstance(function, BuiltinFunctionType):
        return isinstance(function.__self__, list | dict | deque)  # Such as `names.get`.
    return not isinstance(function, type)


def _is_users(value: object) -> bool:
    """Whether this is a user's function. A method of one of our parts takes that part along."""
    if not callable(value):
        return False
    owner = getattr(value, "__self__", value)
    return not hasattr(owner, "ms_until_event") and not hasattr(owner, "_BORROWED")


def _borrowed(value: Any, memo: Memo) -> Any:
    """New containers of the same items. An item that compares by identity must stay itself."""
    if type(value) is tuple:
        return tuple([_borrowed(item, memo) for item in value])
    if type(value) is deque:
        return deque(_borrowed(item, memo) for item in value)
    if id(value) in memo or type(value) not in (list, dict):
        return _item(value, memo)
    twin = memo[id(value)] = type(value)()
    memo[id(memo)].link(partial(_fill, twin, value, memo))
    return twin


def _fill(twin: Any, original: Any, memo: Memo) -> None:
    twin.clear()
    if isinstance(twin, list):
        twin.extend([_item(item, memo) for item in original])
    else:
        twin.update({_item(key, memo): _item(item, memo) for key, item in original.items()})


def _item(item: Any, memo: Memo) -> Any:
    """An item's copy, if it has one. A motion knows for itself whether it needs one."""
    return deepcopy(item, memo) if isinstance(item, Immutable) else memo.get(id(item), item)


def _followed(value: Any, memo: Memo, within: tuple[object, ...]) -> Any:
    """A function that refers to the copies of what `value` refers to, or else `value` itself.

    `within` holds the functions that led here, as one may refer to itself.
    """
    if id(value) in memo or isinstance(value, Immutable):
        return _item(value, memo)
    if any(value is outer for outer in within):
        return value

    def follow(part: Any) -> Any:
        return _followed(part, memo, (*within, value))

    if type(value) is partial:
        options = {name: follow(part) for name, part in value.keywords.items()}
        return partial(follow(value.func), *map(follow, value.args), **options)
    if type(value) is FunctionType:
        return _with_variables(value, follow)
    owner = getattr(value, "__self__", None) if callable(value) else None
    if owner is None or (new_owner := follow(owner)) is owner:
        return value
    if type(value) is MethodType:
        return MethodType(value.__func__, new_owner)
    return getattr(new_owner, value.__name__)


def _with_variables(function: FunctionType, follow: Callable[[Any], Any]) -> FunctionType:
    """`function`, with `follow` applied to the variables of its closure and to its defaults."""

    def follow_cell(cell: CellType) -> CellType:
        try:
            followed = follow(cell.cell_contents)
        except ValueError:  # The variable has no value yet.
            return cell
        return cell if followed is cell.cell_contents else CellType(followed)

    old_cells, old_defaults = function.__closure__ or (), function.__defaults__ or ()
    old_keywords = function.__kwdefaults__ or {}
    cells, defaults = tuple(map(follow_cell, old_cells)), tuple(map(follow, old_defaults))
    keywords = {name: follow(part) for name, part in old_keywords.items()}
    before = *old_cells, *old_defaults, *old_keywords.values()
    after = *cells, *defaults, *keywords.values()
    if all(old is new for old, new in zip(before, after, strict=True)):
        return function
    twin = FunctionType(function.__code__, function.__globals__, function.__name__, defaults, cells)
    twin.__kwdefaults__ = keywords
    return twin
