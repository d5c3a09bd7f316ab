from typing import Any

from typing_extensions import ParamSpec, TypeVar

Parameters = ParamSpec("Parameters", default=...)
Item = TypeVar("Item", default=Any)
Value = TypeVar("Value", default=Any)
