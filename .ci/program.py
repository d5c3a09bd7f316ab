"""A program to ship. It uses each compiled module and the one dependency, and prints the results.

It must print the same on both builds, when it is frozen, and in a browser.
"""

import sys

import easing
from tweens import BooleanTween, Follower, Moves, Spring
from viewmodels import create_typewriter_view_model

is_open = False
door = BooleanTween(lambda: is_open, duration_ms=300, easing="ease")
tint = BooleanTween(lambda: is_open, off_value="#f80", on_value="#08f", duration_ms=300)
camera = Follower(lambda: 100.0 * is_open, Spring())
speech = create_typewriter_view_model(lambda: "e\N{COMBINING ACUTE ACCENT}" * 20)

card, moves = {"x": 0.0}, Moves()
moves.to(card, x=80, duration_ms=300)

is_open = True
for part in (door, tint, camera, speech, moves):
    part.update(100)
print(f"{door.value:.6f} {tint.value} {camera.value:.6f} {speech.visible_text!a}")
print(f"{card['x']:.6f}")
print(*(f"{curve(0.3):.6f} {curve(1)}" for curve in easing.CURVES.values()))
assert not {"numpy", "matplotlib"} & sys.modules.keys()
