"""Property tests for any view model, in one call. It needs the `testing` extra.

>>> from viewmodels import create_banner_model
>>> report = check_view_model(create_banner_model, actions=["show"], bounds={"progress": (0, 1)})
>>> report.laws[-1]
'bounds'
"""

from easing._extras import needs_extra

with needs_extra(__name__, "testing"):
    import hypothesis  # noqa: F401

from ._check import check_view_model
from ._helpers import check_easing, deltas, easings, frame_schedules, run_for
from ._replay import replay
from ._report import Report

__all__ = [
    "Report",
    "check_easing",
    "check_view_model",
    "deltas",
    "easings",
    "frame_schedules",
    "replay",
    "run_for",
]
