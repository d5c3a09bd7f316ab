"""The host: input, and frames that run only while something moves."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPaintEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tweens import Ticker, View

from .layout import CARD, FAINT, HEIGHT, INK, ROW, SEARCH, WIDTH
from .model import Catalogue
from .painting import Painter
from .view_model import Panel

_FIELD = f"""background: {CARD}; color: {INK}; placeholder-text-color: {FAINT};
    border: none; border-radius: 10px; padding: 0 12px; font-size: 14px"""


class Window(QWidget):
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        super().__init__()
        self.setWindowTitle("tweens: panel")
        self.setFixedSize(WIDTH, HEIGHT)
        self.setMouseTracking(True)
        self.catalogue = Catalogue()
        self.panel = Panel(self.catalogue)
        view = View(self.panel, refresh=self.update)
        self.ticker = Ticker(view=view, call_later=QTimer.singleShot, clock=clock)

        self.search = QLineEdit(self)
        self.search.setPlaceholderText("Filter by moon, planet or year")
        self.search.setGeometry(QRectF(*SEARCH).toRect())
        self.search.setStyleSheet(_FIELD)
        self.search.textChanged.connect(self._filter)
        QShortcut("Esc", self, self._shut_sheet)
        QShortcut("Ctrl+R", self, self._toggle_reduced_motion)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = Painter(self)
        with painter:
            painter.paint(self.catalogue, self.panel)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            with self._input():
                self.panel.press(event.position().x(), event.position().y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # The pointer travelled during the time that has passed, so the move comes before the tick.
        self.panel.move(event.position().x(), event.position().y())
        self._react()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            with self._input():
                self.panel.release()

    def leaveEvent(self, event: QEvent) -> None:
        with self._input():
            self.panel.move(-1, -1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        with self._input():
            self.panel.scroll(-ROW * event.angleDelta().y() / 120)  # Qt counts 120 for a notch.

    def _filter(self, query: str) -> None:
        with self._input():
            self.panel.search(query)

    def _shut_sheet(self) -> None:
        with self._input():
            self.panel.shut_sheet()

    def _toggle_reduced_motion(self) -> None:
        with self._input():
            self.ticker.reduced_motion = not self.ticker.reduced_motion

    @contextmanager
    def _input(self) -> Iterator[None]:
        """Spend the time that came before an input, and react to it at once."""
        self.ticker.tick_clock()
        yield
        self._react()

    def _react(self) -> None:
        self.ticker.wake()
        self.ticker.tick_clock()  # If frames were running already, do not wait for the next.
