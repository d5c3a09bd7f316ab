"""Warnings that point to the user's own line, however deep in a scene they arise."""

import sys
import warnings
from types import FrameType

_NOT_THE_USERS = ("tweens.", "viewmodels.", "contextlib")


def is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(_NOT_THE_USERS)


def warn(message: str) -> None:
    frame, level = sys._getframe(), 1
    while is_ours(frame) and frame.f_back is not None:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, RuntimeWarning, stacklevel=level)
