"""The scene in Tkinter. The ticker runs its own frames, and none while the scene is at rest."""

import time
import tkinter
from collections.abc import Callable

from scene import Scene
from scene_layout import HEIGHT, INK, WIDTH, boxes, labels

from tweens import Ticker, View


class TkHost:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.root = tkinter.Tk()
        self.canvas = tkinter.Canvas(self.root, width=WIDTH, height=HEIGHT, highlightthickness=0)
        self.canvas.pack()
        self.scene = Scene()
        view = View(self.scene, refresh=self.draw)
        self.ticker = Ticker(view=view, call_later=self.root.after, clock=clock)
        self.root.bind("<Key>", lambda event: self.press(event.char))
        self.ticker.wake()  # This draws the first frame.

    def press(self, key: str) -> None:
        self.scene.model.press(key)
        self.ticker.wake()

    def draw(self) -> None:
        frame = self.scene.frame
        self.canvas.delete("all")
        for x, y, width, height, colour in boxes(frame):
            if height:
                self.canvas.create_rectangle(x, y, x + width, y + height, fill=colour, width=0)
        for x, y, size, text in labels(frame):
            self.canvas.create_text(x, y, text=text, fill=INK, font=("Helvetica", -size))


if __name__ == "__main__":
    TkHost().root.mainloop()
