"""Property tests for any view model, in one call. It needs the `testing` extra.

>>> from viewmodels import create_banner_model
>>> check_view_model(create_banner_model, actions=["show", "hide"], bounds={"progress": (0, 1)})
"""

from easing._shared.extras import needs_extra

with needs_extra(__name__, "testing"):
    import hypothesis  # noqa: F401

from ._check import check_view_model, replay
from ._helpers import check_easing, run_for
from ._strategies import deltas, easings, frame_schedules

__all__ = [
    "check_easing",
    "check_view_model",
    "deltas",
    "easings",
    "frame_schedules",
    "replay",
    "run_for",
]
