"""The scene in PySide6. The ticker runs its own frames, and none while the scene is at rest."""

import time
from collections.abc import Callable

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget
from scene import Scene
from scene_layout import HEIGHT, INK, WIDTH, boxes, labels

from tweens import Ticker, View


class QtHost(QWidget):
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        super().__init__()
        self.setFixedSize(WIDTH, HEIGHT)
        self.scene = Scene()
        view = View(self.scene, refresh=self.update)  # Qt's update() asks for a paint.
        self.ticker = Ticker(view=view, call_later=QTimer.singleShot, clock=clock)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.scene.model.press(event.text())
        self.ticker.wake()

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, painter = self.scene.frame, QPainter(self)
        for box in boxes(frame):
            painter.fillRect(box.x, box.y, box.width, box.height, QColor(box.colour))
        painter.setPen(QColor(INK))
        for x, y, size, text in labels(frame):
            font = painter.font()
            font.setPixelSize(size)
            painter.setFont(font)
            painter.drawText(QRect(x - 240, y - 20, 480, 40), Qt.AlignmentFlag.AlignCenter, text)
        painter.end()


if __name__ == "__main__":
    app, host = QApplication(), QtHost()
    host.show()
    app.exec()
