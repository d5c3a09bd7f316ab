"""Working with NumPy arrays without importing NumPy."""

import sys
from typing import TYPE_CHECKING, Any, TypeAlias, TypeGuard

if TYPE_CHECKING:
    from ._ndarray import NDArray

Array: TypeAlias = "NDArray[Any]"


def is_array(value: object) -> TypeGuard[Array]:
    """Recognise a NumPy array without importing NumPy: whoever made one has imported it."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def numpy() -> Any:
    """The module, for code that has been given an array. A freezer sees no import to follow."""
    return sys.modules["numpy"]
