"""Type variables that have defaults, so that `Script` and `Transients[str]` are whole types.

The defaults are in the stub beside this file, as they need `typing_extensions` before Python 3.13.
"""

from typing import ParamSpec, TypeVar

Parameters = ParamSpec("Parameters")
Item = TypeVar("Item")
Value = TypeVar("Value")
