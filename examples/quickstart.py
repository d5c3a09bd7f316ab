"""A door, a hit flash, a banner and match effects, through the ticker. Standard library only.

In a terminal they play as moving bars. Piped, they print as a table.
"""

import sys
import time
from collections.abc import Callable

from tweens import BooleanTween, EdgeTween, Ticker, Timer, UpdateGroup, View
from viewmodels import create_banner_model, create_match_effects_view_model

FRAME_MS = 20


class Game:
    """The root model. It advances its children, then plays a short scene with them."""

    def __init__(self) -> None:
        self.banner = create_banner_model()
        self.banner.show()
        self.visit, self.fight, self.scene = Timer(1400), Timer(600), Timer(3000)
        self._children = UpdateGroup(self.banner, self.visit, self.fight, self.scene)
        self.is_door_open = False
        self.hits = self.matches = 0

    def update(self, delta_ms: float) -> None:
        self._children.update(delta_ms)
        self.is_door_open = not self.visit.is_expired
        if self.fight.is_expired and self.hits < 3:
            self.fight.restart()
            self.hits += 1
            self.matches += self.hits > 1


def main() -> None:
    game = Game()
    door = BooleanTween(lambda: game.is_door_open, duration_ms=700, easing="ease-out-quad")
    flash = EdgeTween(lambda: game.hits, duration_ms=400, hold_ms=40, easing="ease-out-quad")
    effects = create_match_effects_view_model(lambda: game.matches)
    shown: dict[str, float] = {}

    def gauge(name: str, get: Callable[[], float]) -> View:
        return View(refresh=lambda: shown.update({name: get()}))

    view = View(
        View(gauge("door", lambda: door.value), update=door.update),
        View(gauge("flash", lambda: flash.value), update=flash.update),
        gauge("banner", lambda: game.banner.openness),
        View(
            gauge("match", lambda: effects.popup_progress * effects.is_active),
            update=effects.update,
        ),
    )
    ticker = Ticker(game, view)
    ticker.tick(0)

    if sys.stdout.isatty():
        print("\n" * len(shown), end="")
        while not game.scene.is_expired:
            ticker.tick_clock()
            bars = (f"{name:>6} |{'#' * round(40 * x):<40}| {x:.2f}\n" for name, x in shown.items())
            print(f"\x1b[{len(shown)}A", *bars, sep="", end="", flush=True)
            time.sleep(FRAME_MS / 1000)
    else:
        print(*(f"{name:>7}" for name in ("ms", *shown)))
        for ms in range(200, 3001, 200):
            for _ in range(200 // FRAME_MS):
                ticker.tick(FRAME_MS)
            print(f"{ms:7}", *(f"{x:7.2f}" for x in shown.values()))
    print(f"{game.matches} matches made {effects.dust_bursts} bursts of dust.")


if __name__ == "__main__":
    main()
