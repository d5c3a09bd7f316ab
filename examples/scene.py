"""One scene for every host: a door, a HUD and a banner. It imports no renderer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from easing import ease_out_cubic
from tweens import BooleanTween, Ticker, UpdateGroup, View
from viewmodels import (
    create_banner_model,
    create_damage_flash_view_model,
    create_score_counter_view_model,
    create_status_icon_view_model,
)

HELP = "D door   S score   H hit   B buff   N banner"


class SceneModel:
    def __init__(self) -> None:
        self.is_door_open = self.is_buffed = False
        self.score, self.health = 0, 100
        self.banner = create_banner_model()

    def press(self, key: str) -> None:
        match key.lower():
            case "d":
                self.is_door_open = not self.is_door_open
            case "s":
                self.score += 250
            case "h":
                self.health -= 5
            case "b":
                self.is_buffed = not self.is_buffed
            case "n":
                self.banner.show()

    def update(self, delta_ms: float) -> None:
        self.banner.update(delta_ms)


class Frame(NamedTuple):
    """All that a host draws. Each is from 0 to 1, but the score."""

    door: float
    score: int
    flash: float
    icon_alpha: float
    icon_scale: float
    banner: float


class Scene:
    """The model and its presentation state."""

    def __init__(self) -> None:
        model = self.model = SceneModel()
        self._door = BooleanTween(lambda: model.is_door_open, duration_ms=400, easing="quadOut")
        self._score = create_score_counter_view_model(lambda: model.score)
        self._flash = create_damage_flash_view_model(lambda: model.health)
        self._icon = create_status_icon_view_model(lambda: model.is_buffed)
        self._presentation = UpdateGroup(self._door, self._score, self._flash, self._icon)

    def ticker(self, draw: Callable[[], object] | None = None, **options: Any) -> Ticker:
        return Ticker(self.model, View(self._presentation, refresh=draw), **options)

    @property
    def is_active(self) -> bool:
        return self._presentation.is_active or self.model.banner.is_active

    @property
    def frame(self) -> Frame:
        return Frame(
            self._door.value,
            self._score.displayed_score,
            self._flash.alpha,
            self._icon.alpha,
            self._icon.scale,
            ease_out_cubic(self.model.banner.openness),
        )
