"""The scene in pyglet, whose deltas gain time after slow frames, so the ticker reads the clock."""

import pyglet
from scene import Scene
from scene_layout import HEIGHT, WIDTH, boxes, labels

from tweens import Ticker, View


class PygletHost:
    def __init__(self) -> None:
        self.window = pyglet.window.Window(WIDTH, HEIGHT, "tweens")
        self.scene = Scene()
        clock = pyglet.clock.get_default().time
        self.ticker = Ticker(view=View(self.scene, refresh=self.refresh), clock=clock)
        self.rectangles = [pyglet.shapes.Rectangle(0, 0, 0, 0) for _ in boxes(self.scene.frame)]
        self.labels = [
            pyglet.text.Label(font_size=label.size * 0.75, anchor_x="center", anchor_y="center")
            for label in labels(self.scene.frame)
        ]
        self.window.push_handlers(on_draw=self.draw, on_text=self.scene.model.press)
        pyglet.clock.schedule_interval(lambda dt: self.ticker.tick_clock(), 1 / 60)

    def refresh(self) -> None:
        frame = self.scene.frame
        for rectangle, box in zip(self.rectangles, boxes(frame), strict=True):
            rectangle.position = box.x, HEIGHT - box.y - box.height
            rectangle.width, rectangle.height = box.width, box.height
            red, green, blue = bytes.fromhex(box.colour[1:])
            rectangle.color = red, green, blue
        for shown, label in zip(self.labels, labels(frame), strict=True):
            shown.text, shown.position = label.text, (label.x, HEIGHT - label.y, 0)

    def draw(self) -> None:
        self.window.clear()
        for rectangle in self.rectangles:
            rectangle.draw()
        for label in self.labels:
            label.draw()


if __name__ == "__main__":
    host = PygletHost()
    pyglet.app.run()
