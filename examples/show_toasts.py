"""A stack of toasts on real Qt widgets. Frames run only while one of them moves.

The button adds a toast. It leaves after three seconds, or when it is clicked.
"""

import itertools
import time
from collections.abc import Callable, Generator

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QGraphicsOpacityEffect, QPushButton, QWidget

from tweens import Moves, Ticker

WIDTH, HEIGHT = 480, 320
LEFT, ROW = 244, 56
READING_MS = 3000
STYLE = "background: #27324a; color: white; border: none; border-radius: 8px; font-size: 14px"


class Toast(QPushButton):
    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(text, parent)
        self.setStyleSheet(STYLE)
        self.setGeometry(LEFT, HEIGHT, 220, 48)
        self.fade = QGraphicsOpacityEffect(self)
        self.fade.setOpacity(0)
        self.setGraphicsEffect(self.fade)
        self.timeout = QTimer(self)
        self.timeout.start(READING_MS)


class Window(QWidget):
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        super().__init__()
        self.setFixedSize(WIDTH, HEIGHT)
        self.toasts: list[Toast] = []  # The newest is first, and lowest.
        self.moves = Moves()
        self.ticker = Ticker(view=self.moves, call_later=QTimer.singleShot, clock=clock)

        numbers = itertools.count(1)
        self.button = QPushButton("Save", self)
        self.button.move(16, 16)
        self.button.clicked.connect(lambda: self.notify(f"Saved draft {next(numbers)}"))

    def notify(self, text: str) -> None:
        toast = Toast(text, self)
        toast.clicked.connect(lambda: self.dismiss(toast))
        toast.timeout.timeout.connect(lambda: self.dismiss(toast))
        toast.show()
        self.toasts.insert(0, toast)
        self.moves.to(toast.fade, opacity=1, duration_ms=200)
        self.restack()

    def dismiss(self, toast: Toast) -> None:
        if toast in self.toasts:
            self.toasts.remove(toast)
            self.moves.run(self.leave(toast))
            self.restack()

    def leave(self, toast: Toast) -> Generator[object, None, None]:
        yield [
            self.moves.to(toast, pos=(WIDTH, toast.y()), duration_ms=200, easing="ease-in"),
            self.moves.to(toast.fade, opacity=0, duration_ms=200),
        ]
        toast.deleteLater()

    def restack(self) -> None:
        for place, toast in enumerate(self.toasts, start=1):
            self.moves.to(toast, pos=(LEFT, HEIGHT - 8 - ROW * place))  # A spring.
        self.ticker.wake()


if __name__ == "__main__":
    app, window = QApplication(), Window()
    window.show()
    app.exec()
