"""Run one host's real loop with scripted keys, and save what it draws: `drive_host.py HOST FOLDER`.

Each host gets a process of its own, as the toolkits do not share one well. The keys are pressed at
0 ms, and pictures are taken before them, at 100 ms, and at rest.
"""

import sys
import time
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[3] / "examples"))

KEYS = "dshbn"
STAGES = {"before": [], "moving": [100], "rest": [100] * 30}


class Clock:
    """Stands still until a test moves it, and counts how often the ticker has read it."""

    seconds, reads = 0.0, 0

    def __call__(self):
        self.reads += 1
        return self.seconds

    def advance(self, ms, pump, scene):
        """Move on, and run the host's loop until it has played that time, if anything is moving."""
        self.seconds += ms / 1000
        reads = self.reads
        while self.reads == reads and scene.is_active:
            pump()
            time.sleep(0.001)

    def is_being_read(self, pump):
        """Whether frames come while the host's loop runs for several frames' time."""
        reads = self.reads
        for _ in range(3):
            time.sleep(0.02)
            pump()
        return self.reads > reads


def pygame_host():
    import pygame
    from host_pygame import PygameHost

    class Frames:
        """A clock that ends the loop with its last delta."""

        def __init__(self, deltas):
            self.deltas = list(deltas) or [0]

        def tick(self, fps):
            if len(self.deltas) == 1:
                pygame.event.post(pygame.Event(pygame.QUIT))
            return self.deltas.pop(0)

    host = PygameHost()
    for stage, deltas in STAGES.items():
        for key in KEYS * (stage == "moving"):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, unicode=key))
        host.run(Frames(deltas))
        yield Image.frombytes("RGB", host.screen.size, pygame.image.tobytes(host.screen, "RGB"))


def pyglet_host():
    import pyglet

    clock = Clock()
    pyglet.clock.set_default(pyglet.clock.Clock(clock))
    from host_pyglet import PygletHost

    host = PygletHost()
    host.ticker.tick_clock()
    for stage, deltas in STAGES.items():
        for key in KEYS * (stage == "moving"):
            host.window.dispatch_event("on_text", key)
        host.window.dispatch_events()
        for ms in deltas:
            clock.seconds += ms / 1000
            pyglet.clock.tick()
        host.window.dispatch_event("on_draw")
        host.window.dispatch_events()
        pixels = pyglet.image.get_buffer_manager().get_color_buffer().get_image_data()
        image = Image.frombytes("RGBA", host.window.size, pixels.get_bytes("RGBA"))
        yield image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def qt_host():
    from host_qt import QtHost
    from PySide6.QtGui import QImage
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    app, clock = QApplication(), Clock()
    host = QtHost(clock)
    host.show()
    for stage, deltas in STAGES.items():
        clock.seconds += 60 * (stage == "moving")  # Time at rest must not count.
        QTest.keyClicks(host, KEYS * (stage == "moving"))
        for ms in deltas:
            clock.advance(ms, app.processEvents, host.scene)
        assert clock.is_being_read(app.processEvents) == (stage == "moving")
        shot = app.primaryScreen().grabWindow(host.winId()).toImage()
        shot = shot.convertToFormat(QImage.Format.Format_RGBA8888)
        yield Image.frombytes("RGBA", (shot.width(), shot.height()), bytes(shot.constBits()))


def tk_host():
    from host_tk import TkHost
    from PIL import ImageGrab

    clock = Clock()
    host = TkHost(clock)
    root = host.root
    root.update()
    root.focus_force()
    for stage, deltas in STAGES.items():
        clock.seconds += 60 * (stage == "moving")  # Time at rest must not count.
        for key in KEYS * (stage == "moving"):
            root.event_generate(f"<Key-{key}>")
        for ms in deltas:
            clock.advance(ms, root.update, host.scene)
        assert clock.is_being_read(root.update) == (stage == "moving")
        root.winfo_pointerxy()  # A round trip, so that the server has drawn everything.
        x, y = root.winfo_rootx(), root.winfo_rooty()
        yield ImageGrab.grab((x, y, x + root.winfo_width(), y + root.winfo_height()))


if __name__ == "__main__":
    for stage, image in zip(STAGES, globals()[f"{sys.argv[1]}_host"](), strict=True):
        image.convert("RGB").save(Path(sys.argv[2], f"{stage}.png"))
