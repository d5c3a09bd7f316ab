"""Print what the installed build computes and says. The two builds must print the same."""

import inspect
import math
import pickle
from collections.abc import Iterator
from typing import Any

import easing
import tweens
import viewmodels


def outcome(function: Any, *arguments: object) -> str:
    try:
        return repr(function(*arguments))
    except Exception as error:
        return repr(error)


BAD = (math.nan, math.inf, -1, "1", None, True, 10**400)

for name, curve in easing.CURVES.items():
    print(name, inspect.getdoc(curve), pickle.dumps(curve).hex())
    print([curve(index / 997) for index in range(998)], [outcome(curve, bad) for bad in BAD])
    flags = iter([False, *[True] * 7, *[False] * 4, *[True] * 30])
    tween = tweens.BooleanTween(flags.__next__, on_value=7.3, duration_ms=333, easing=curve)
    print([(tween.update(16.7), repr(tween)) for _ in range(30)])  # type: ignore[func-returns-value]

for approach in (tweens.Spring(), tweens.Spring(300, 9), tweens.Spring(50, 90), tweens.Smooth(40)):
    for make in (float, lambda x: (x, -x), lambda x: {"x": x, "tint": f"#{x:02x}8000"}):
        targets = map(make, [0, *range(3, 60, 7), *[200] * 200])
        follower: Any = tweens.Follower(targets.__next__, approach, delay_ms=20)
        print([(follower.update(16.7), follower.value, follower.velocity) for _ in range(150)])

for kind in (tweens.BooleanTween, tweens.EdgeTween):
    driver: Any = kind(bool, duration_ms=100)
    print([inspect.getdoc(getattr(kind, name)) for name in dir(kind) if not name.startswith("_")])
    print([outcome(driver.update, bad) for bad in BAD], pickle.loads(pickle.dumps(driver)))
    print(pickle.dumps(driver).hex())

hero = tweens.Follower(initial=0.0)
dust = tweens.EdgeTween(lambda: not hero.is_active, duration_ms=70, easing="ease")


def walk() -> Iterator[object]:
    for place, way in enumerate((tweens.Spring(), tweens.Timed(90, "back.in"), tweens.Speed(7))):
        yield hero.move_to(place + 1, way)


scene = viewmodels.ViewModel()
for part in (tweens.Script(walk).play(), hero, dust):
    scene.add_part(part)
for _ in range(70):
    scene.update(16.7)
    print(hero, dust, scene.ms_until_event())
    scene.snap()
    print(hero, dust)

card: dict[str, Any] = {"x": 0.0, "count": 0, "place": (0.0, 0.0), "tint": "#f80"}
moves = tweens.Moves()
for way in (tweens.Timed(333, "ease"), tweens.Spring(300, 9), tweens.Speed(70), tweens.Smooth(40)):
    for x, tint in ((7.3, "#08f"), (-90, "#fff")):  # Each move takes over from the one before.
        move = moves.to(card, x=x, count=round(x), place=(x, -x), tint=tint, approach=way)
        print([(moves.update(16.7), dict(card), move.is_active) for _ in range(12)])
print(outcome(moves.finish), card, [outcome(moves.update, bad) for bad in BAD])


class Sprite:
    """Its `opacity` takes only ints, as pyglet's does."""

    def __init__(self) -> None:
        self.x, self.y, self.place, self.color = 0, 0.1, (0, 0), (255, 0, 0, 255)
        self._bytes = bytes([255])

    @property
    def opacity(self) -> int:
        return self._bytes[0]

    @opacity.setter
    def opacity(self, opacity: int) -> None:
        self._bytes = bytes([opacity])


moves, sprite = tweens.Moves(), Sprite()
ways: list[dict[str, Any]] = [
    {"duration_ms": 333, "easing": "back.out"},
    {"approach": tweens.Spring(300, 9)},
    {"delay_ms": 21},
    {"approach": tweens.Smooth(40)},
    {"approach": tweens.Speed(700)},
]
for turn, way in enumerate(ways * 2):
    level = 255 * (turn % 2)
    moves.to(
        sprite, x=level, y=turn / 3, place=(turn, 7), opacity=level, color=(0, level, 9), **way
    )
    for _ in range(9 * turn + 5):
        moves.update(16.7)
        print(vars(sprite), moves.ms_until_event())
        moves.snap()
        print(vars(sprite))
print([outcome(lambda x: moves.to({"x": 0}, x=x), bad) for bad in BAD])
print([outcome(lambda x: moves.to(sprite, x=x), bad) for bad in BAD])
print(pickle.loads(pickle.dumps(moves.to({"x": 0}, x=1))))
