"""Random scenes, for the laws of slicing, skipping and reduced motion.

A `Chain` has every kind of part, and is compared with itself. A `Workshop` has fewer kinds and more
logic. It can also be built from the parts in `reference`, which give its expected results.
"""

from .chain import Chain
from .own_parts import Countdown, OwnUpdate
from .workshop import Workshop

__all__ = ["Chain", "Countdown", "OwnUpdate", "Workshop"]
