"""The toasts, on real widgets with a clock that the tests move."""

import pytest

from helpers import Source

pytest.importorskip("PySide6.QtWidgets", exc_type=ImportError)

import show_toasts
from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from show_toasts import LEFT, Toast, Window


class User:
    def __init__(self, pending):
        self.clock, self.pending = Source(0.0), pending
        self.window = Window(self.clock)
        self.window.show()

    def wait(self, ms=2000):
        """Frames come only when the window has asked for one."""
        for _ in range(ms // 20):
            self.clock.value += 0.02
            if self.pending:
                self.pending.pop()()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def save(self, times=1):
        for _ in range(times):
            self.window.button.click()
        return self.window.toasts[0]

    def seen(self):
        toasts = self.window.findChildren(Toast)
        return [(toast.text()[-1], toast.x(), toast.y(), toast.fade.opacity()) for toast in toasts]


@pytest.fixture
def app():
    return QApplication.instance() or QApplication()


@pytest.fixture
def user(app, monkeypatch):
    pending = []

    class Timer(QTimer):
        @staticmethod
        def singleShot(ms, call):
            pending.append(call)

    monkeypatch.setattr(show_toasts, "QTimer", Timer)
    user = User(pending)
    yield user
    user.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_toasts_fade_in_and_stack_and_need_no_frames_while_they_are_read(user):
    user.wait(60_000)
    toast = user.save(3)
    assert len(user.pending) == 1
    user.wait(100)
    assert 256 < toast.y() < 320
    assert toast.fade.opacity() == pytest.approx(0.5)
    user.wait()
    assert user.seen() == [("1", LEFT, 144, 1), ("2", LEFT, 200, 1), ("3", LEFT, 256, 1)]
    assert user.pending == []


@pytest.mark.parametrize("after_ms", [0, 60, 2000])
def test_a_clicked_toast_leaves_once_and_the_stack_closes_up(user, after_ms):
    user.save(3)
    user.wait(after_ms)
    middle = user.window.toasts[1]
    middle.click()
    user.wait(100)
    assert middle.x() > LEFT
    middle.click()
    user.wait()
    assert user.seen() == [("1", LEFT, 200, 1), ("3", LEFT, 256, 1)]


def test_in_qts_own_loop_they_time_out_and_then_no_frame_is_asked_for(app, monkeypatch):
    monkeypatch.setattr(show_toasts, "READING_MS", 50)
    readings = []

    def clock():
        readings.append(len(readings) * 0.05)
        return readings[-1]

    def run_loop(ms):
        loop = QEventLoop()
        QTimer.singleShot(ms, loop.quit)
        loop.exec()

    window = Window(clock)
    window.button.click()
    window.button.click()
    while window.findChildren(Toast) or window.moves.is_active:
        run_loop(20)
    frames = len(readings)
    run_loop(100)
    assert len(readings) == frames > 4
