"""The limits of floats: ints too large for a float to hold exactly, and overshoot to infinity."""

import math
import sys
from numbers import Integral
from typing import Any, Self

from easing._checks import finite

EXACT = 2.0**53  # Below this, every int is a float too.
LARGEST = sys.float_info.max


class BigInt(float):
    """A coordinate with an int's precision: `whole`, plus a `part` of at most a half.

    Arithmetic on a `BigInt` gives a `BigInt`, so that no step of a formula loses the low digits.
    """

    __slots__ = ("part", "whole")

    part: float
    whole: int

    def __new__(cls, whole: int, part: float = 0.0) -> Self:
        carry = round(part)
        self = super().__new__(cls, whole + carry + (part - carry))
        self.whole, self.part = whole + carry, part - carry
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return BigInt, (self.whole, self.part)

    def __add__(self, other: float) -> float:
        if not abs(rough := float(self) + float(other)) < LARGEST:
            return rough
        big = other if isinstance(other, BigInt) else BigInt(int(other), math.fmod(other, 1.0))
        return BigInt(self.whole + big.whole, self.part + big.part)

    __radd__ = __add__

    def __neg__(self) -> float:
        return BigInt(-self.whole, -self.part)

    def __sub__(self, other: float) -> float:
        return self + -other

    def __rsub__(self, other: float) -> float:
        return -self + other

    def __mul__(self, factor: float) -> float:
        if not abs(rough := float(self) * factor) < LARGEST:
            return rough
        above, below = factor.as_integer_ratio()
        whole, left = divmod(self.whole * above + below // 2, below)
        return BigInt(whole, (left - below // 2) / below + self.part * factor)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | float) and abs(other) <= LARGEST and not self - other

    def __ne__(self, other: object) -> bool:
        return not self == other


def number(name: str, value: Any) -> float:
    """The coordinate of one checked number."""
    coordinate = finite(name, value)
    is_big = abs(coordinate) >= EXACT and isinstance(value, Integral)
    return BigInt(int(value)) if is_big else coordinate


def plain(coordinate: float, low: float = -LARGEST, high: float = LARGEST) -> float:
    """A coordinate as an ordinary number, within limits. A large `BigInt` becomes an int."""
    if type(coordinate) is BigInt:
        coordinate = coordinate.whole if abs(coordinate) >= EXACT else float(coordinate)
    return min(high, max(low, coordinate))
