"""The panel, through a real Qt widget with a clock that the tests move."""

from types import SimpleNamespace

import pytest
from panel import layout
from panel.button import LOOKS
from panel.layout import FULL, HALF, LIST, ROW, SHUT
from panel.model import MOONS

from helpers import Source

pytest.importorskip("PySide6.QtWidgets", exc_type=ImportError)

from panel.window import Window
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT, BUTTON_Y = Qt.MouseButton.LeftButton, HALF + 188


class User:
    def __init__(self, pending):
        self.pending = pending
        self.app, self.clock = QApplication.instance() or QApplication(), Source(0.0)
        self.window = Window(self.clock)
        self.panel, self.catalogue = self.window.panel, self.window.catalogue
        self.window.show()
        assert QTest.qWaitForWindowActive(self.window)

    def wait(self, ms=3000):
        """Frames come only when the window has asked for one."""
        for _ in range(ms // 20):
            self.clock.value += 0.02
            if self.pending:
                self.pending.pop()()

    def move(self, y, x=210):
        QTest.mouseMove(self.window, QPoint(x, y))

    def press(self, y, x=210):
        QTest.mousePress(self.window, LEFT, pos=QPoint(x, y))

    def release(self, y, x=210):
        QTest.mouseRelease(self.window, LEFT, pos=QPoint(x, y))

    def click(self, y, x=210):
        self.press(y, x)
        self.release(y, x)

    def drag(self, start, end, *, hold_ms=0):
        self.press(start)
        for step in range(1, 6):
            self.wait(20)
            self.move(start + (end - start) * step // 5)
        self.wait(hold_ms)
        self.release(end)

    def turn_wheel(self, notches):
        at, angle = QPointF(210, 400), QPoint(0, round(-120 * notches))
        rest = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        self.app.sendEvent(self.window, QWheelEvent(at, at, QPoint(), angle, *rest, False))

    def open_row(self, index):
        self.click(LIST.y + ROW * index + 30)
        self.wait()

    def colour_at(self, x, y):
        return self.window.grab().toImage().pixelColor(x, y).name()

    def names(self):
        rows = sorted(self.panel.rows.entries, key=lambda row: row.child.value.y)
        return [row.item.name for row in rows]


@pytest.fixture
def user(monkeypatch):
    pending = []
    timer = SimpleNamespace(singleShot=lambda ms, call: pending.append(call))
    monkeypatch.setattr("panel.window.QTimer", timer)
    user = User(pending)
    yield user
    user.window.close()


def test_it_sleeps_when_idle_and_the_time_asleep_does_not_count(user):
    assert not user.pending
    user.wait(60_000)
    user.click(125)
    assert (len(user.pending), user.panel.tab.value) == (1, 0)
    user.wait()
    assert (len(user.pending), user.panel.tab.value) == (0, 1)


def test_rows_glide_into_a_new_order(user):
    ganymede = user.panel.rows[MOONS[4]]
    assert ganymede.value.y == 7 * ROW
    user.click(125)
    user.wait(100)
    assert 0 < ganymede.value.y < 7 * ROW
    user.wait()
    assert user.names()[:3] == ["Ganymede", "Titan", "Callisto"]


def test_a_filter_fades_rows_out_and_scrolls_to_the_top(user):
    user.drag(600, 300)
    QTest.keyClicks(user.window.search, " MARS ")
    user.wait(100)
    assert 0 < user.panel.rows[MOONS[4]].value.alpha < 1
    user.wait()
    assert (user.names(), user.panel.scroller.position) == (["Deimos", "Phobos"], 0)
    assert [user.colour_at(250, LIST.y + ROW * n + 4) for n in (1, 2)] == [
        layout.CARD,
        layout.NIGHT,
    ]


def test_a_thrown_list_coasts_and_a_placed_one_stays(user):
    user.drag(600, 500, hold_ms=200)
    user.wait()
    assert user.panel.scroller.position == 100
    user.drag(600, 500)
    user.wait()
    # 1,000 pixels a second, halving every 200 ms, carry it 200 / ln 2 further.
    assert user.panel.scroller.position == pytest.approx(200 + 288.54, abs=0.01)
    assert (user.panel.sheet.position, user.pending) == (SHUT, [])


@pytest.mark.parametrize("stall_at", range(8))
def test_a_stall_in_a_flick_does_not_change_the_throw(user, stall_at):
    y = 700
    user.press(y)
    for step in range(8):
        ms = 70 if step == stall_at else 16
        user.clock.value += ms / 1000
        y -= ms
        user.move(y)
    user.release(y)
    scroller = user.panel.scroller
    assert scroller.destination - scroller.position == pytest.approx(288.54, abs=0.01)


def test_a_click_on_a_flying_list_only_stops_it(user):
    user.drag(600, 500)
    user.wait(100)
    caught = user.panel.scroller.position
    user.open_row(2)
    assert (user.panel.scroller.position, user.panel.sheet.position) == (caught, SHUT)


def test_the_wheel_scrolls_a_row_for_each_notch_up_to_the_end(user):
    for notches in (1, 1, 0.25, 0.25):  # A touchpad sends parts of a notch.
        user.turn_wheel(notches)
        user.wait(20)
    user.wait()
    assert user.panel.scroller.position == 2.5 * ROW
    user.turn_wheel(50)
    user.wait()
    assert user.panel.scroller.position == len(MOONS) * ROW - LIST.height


def test_the_wheel_raises_and_lowers_an_open_sheet_and_leaves_the_list(user):
    user.open_row(0)
    for notches, top in [(1, FULL), (0, FULL), (-1, HALF), (-5, HALF)]:
        user.turn_wheel(notches)
        user.wait()
        assert (user.panel.sheet.position, user.panel.scroller.position) == (top, 0)


def test_the_sheet_settles_on_its_snap_points(user):
    user.open_row(2)
    assert (user.catalogue.selected.name, user.panel.sheet.position) == ("Callisto", HALF)
    user.drag(HALF + 20, HALF - 60, hold_ms=200)
    user.wait()
    assert user.panel.sheet.position == HALF
    user.drag(HALF + 20, HALF - 60)
    user.wait()
    assert (user.panel.sheet.position, user.colour_at(300, FULL + 30)) == (FULL, layout.SHEET)


@pytest.mark.parametrize(
    "shut",
    [
        lambda user: user.click(300),
        lambda user: user.drag(HALF + 20, HALF + 100),
        lambda user: QTest.keyClick(user.window.search, Qt.Key.Key_Escape),
        lambda user: QTest.keyClicks(user.window.search, "io"),
    ],
    ids=["scrim", "throw", "escape", "filter"],
)
def test_the_ways_to_shut_the_sheet(user, shut):
    user.open_row(0)
    shut(user)
    user.wait()
    assert user.panel.sheet.position == SHUT


def test_the_button_is_painted_in_its_four_looks(user):
    user.open_row(0)
    steps = {
        "normal": lambda y: None,
        "hovered": user.move,
        "pressed": user.press,
        "disabled": user.release,
    }
    for state, step in steps.items():
        step(BUTTON_Y)
        user.wait()
        assert user.colour_at(60, BUTTON_Y) == LOOKS[state].fill
    assert [moon.name for moon in user.catalogue.visited] == ["Amalthea"]


def test_sliding_off_the_button_cancels_the_press(user):
    user.open_row(0)
    user.drag(BUTTON_Y, BUTTON_Y - 100)
    user.wait()
    assert (user.catalogue.visited, user.panel.button.value) == (set(), LOOKS["normal"])


def test_with_reduced_motion_the_sheet_opens_at_once(user):
    QTest.keyClick(user.window.search, Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    user.click(LIST.y + 30)
    assert user.panel.sheet.position == HALF
    user.wait(20)  # The frame that the press asked for is the last.
    assert user.pending == []
