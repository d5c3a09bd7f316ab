"""Ready-made view models, each a short composition of `tweens`, and a recorder for any model.

>>> from viewmodels import record
>>> banner = create_banner_model()
>>> record(banner, 400, fps=5, script={0: banner.show})["phase"]
('opening', 'opening', 'open')
"""

from typing import TYPE_CHECKING

from ._factories.banner import BannerModel, BannerPhase, create_banner_model
from ._factories.damage_flash import DamageFlashViewModel, create_damage_flash_view_model
from ._factories.drag import DragViewModel, create_drag_view_model
from ._factories.health_bar import HealthBarViewModel, create_health_bar_view_model
from ._factories.match_effects import MatchEffectsViewModel, create_match_effects_view_model
from ._factories.popups import PopupsViewModel, create_popups_view_model
from ._factories.score_counter import ScoreCounterViewModel, create_score_counter_view_model
from ._factories.screen_shake import ScreenShakeViewModel, create_screen_shake_view_model
from ._factories.status_icon import StatusIconViewModel, create_status_icon_view_model
from ._factories.typewriter import TypewriterViewModel, create_typewriter_view_model
from ._model import Model, ViewModel

if TYPE_CHECKING:
    from ._tools.recording.record import record
    from ._tools.recording.trace import Trace
else:

    def __getattr__(name):
        """Import the recorder on first use, so that a game does not wait for it at start-up."""
        if name not in ("record", "Trace"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ._tools.recording.record import record
        from ._tools.recording.trace import Trace

        return record if name == "record" else Trace

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "BannerModel",
    "BannerPhase",
    "DamageFlashViewModel",
    "DragViewModel",
    "HealthBarViewModel",
    "MatchEffectsViewModel",
    "Model",
    "PopupsViewModel",
    "ScoreCounterViewModel",
    "ScreenShakeViewModel",
    "StatusIconViewModel",
    "Trace",
    "TypewriterViewModel",
    "ViewModel",
    "create_banner_model",
    "create_damage_flash_view_model",
    "create_drag_view_model",
    "create_health_bar_view_model",
    "create_match_effects_view_model",
    "create_popups_view_model",
    "create_score_counter_view_model",
    "create_screen_shake_view_model",
    "create_status_icon_view_model",
    "create_typewriter_view_model",
    "record",
]
