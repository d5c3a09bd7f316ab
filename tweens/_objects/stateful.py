"""How everything with state is copied, pickled and printed."""

from copy import deepcopy
from reprlib import recursive_repr
from typing import Any, ClassVar, Self

from .copies import set_attributes
from .equality import attributes
from .owners import Memo, copied
from .reprs import call_text


class Stateful:
    """A copy, shallow or deep, has its own state and shares the user's functions and items.

    The exception is whatever refers to an object that is copied along with it, such as the model
    that owns this part. It follows that object, so that a copied model does not read the original.
    """

    __slots__ = ("__weakref__",)  # Some toolkits hold the methods that they schedule weakly.

    _SHOWN: ClassVar[tuple[str, ...]] = ()  # The attributes that `repr` shows.
    # The attributes that hold the user's objects, such as a source's last result. A copy shares
    # those objects, since its source will go on giving the same ones.
    _BORROWED: ClassVar[tuple[str, ...]] = ()

    def __getstate__(self) -> dict[str, Any]:
        return attributes(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        set_attributes(self, state)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __deepcopy__(self, memo: Memo) -> Self:
        return copied(self, self.__getstate__(), memo, self._BORROWED)

    @recursive_repr()
    def __repr__(self) -> str:
        return call_text(self, self._SHOWN)
