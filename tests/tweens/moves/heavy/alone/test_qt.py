import importlib
import os

import pytest

from tests.tweens.moves.heavy.trips import PURPLE, check_fade_out, check_refusal, check_trip
from tweens import Moves

BINDING = os.environ.get("TWEENS_TEST_QT", "PySide6")
QtCore, QtGui, QtWidgets = (
    importlib.import_module(f"{BINDING}.{name}") for name in ("QtCore", "QtGui", "QtWidgets")
)
Property = QtCore.Property if BINDING == "PySide6" else QtCore.pyqtProperty
APP = QtWidgets.QApplication([])


@pytest.fixture
def widget():
    window = QtWidgets.QWidget()
    widget = QtWidgets.QLabel("Saved", window)
    widget.setGeometry(0, 0, 20, 10)
    window.show()
    yield widget
    window.close()


@pytest.mark.parametrize(
    "targets",
    [
        {"pos": QtCore.QPoint(8, 40), "size": QtCore.QSize(40, 30)},
        {"pos": (8, 40), "size": [40, 30]},
        {"pos": (16 / 2, 40.2), "size": (40, 30)},
        {"geometry": QtCore.QRect(8, 40, 40, 30)},
        {"geometry": (8, 40, 40, 30)},
    ],
)
def test_a_widgets_native_properties_move(widget, targets):
    def read():
        return widget.geometry().getRect()

    check_trip(widget, read, (4, 20, 30, 20), (8, 40, 40, 30), **targets)


def test_properties_of_ints_and_a_windows_opacity(widget):
    slider, window = QtWidgets.QSlider(), widget.window()
    check_trip(slider, slider.value, 25, 50, value=50)
    check_trip(widget, widget.minimumWidth, 50, 100, minimumWidth=100)
    check_trip(window, window.windowOpacity, 0.5, 0, error=1 / 255, windowOpacity=0)


def test_an_opacity_effect_fades(widget):
    effect = QtWidgets.QGraphicsOpacityEffect(widget)
    widget.setGraphicsEffect(effect)
    check_trip(effect, effect.opacity, 0.85, 1, opacity=1)
    check_fade_out(effect, effect.opacity, "opacity")


@pytest.mark.parametrize("blue", [QtGui.QColor("blue"), (0, 0, 255), "blue", "#00f"])
def test_a_shadow_moves_and_changes_colour(blue):
    shadow = QtWidgets.QGraphicsDropShadowEffect()
    shadow.setColor(QtGui.QColor("red"))

    def read():
        return (*shadow.color().getRgb(), shadow.xOffset(), shadow.blurRadius())

    targets = {"color": blue, "offset": (1, 0), "blurRadius": 4}
    check_trip(shadow, read, (*PURPLE, 255, 4.5, 2.5), (0, 0, 255, 255, 1, 4), **targets)


@pytest.mark.parametrize("kind", [QtWidgets.QGraphicsRectItem, QtWidgets.QGraphicsTextItem])
def test_a_graphics_item_moves_whether_or_not_it_has_properties(kind):
    item = kind()

    def read():
        return item.x(), item.y(), item.rotation(), item.scale(), item.opacity(), item.zValue()

    targets = {"pos": (3, 5), "rotation": 90, "scale": 2, "opacity": 0, "zValue": 1}
    check_trip(item, read, (1.5, 2.5, 45, 1.5, 0.5, 0.5), (3, 5, 90, 2, 0, 1), **targets)
    check_trip(item, item.x, 2, 1, x=1)
    check_refusal(item, AttributeError, "did you mean 'opacity'", opactiy=0)


def stored(kind, name):
    def write(self, value):
        self.values[name] = value

    return Property(kind, lambda self: self.values[name], write)


class Ripple(QtCore.QObject):
    radius, turn = stored(int, "radius"), stored(float, "turn")
    centre = stored(QtCore.QPointF, "centre")
    area = Property(int, lambda self: 0)

    def __init__(self):
        super().__init__()
        self.values = {"radius": 0, "turn": 0, "centre": QtCore.QPointF()}


def test_properties_defined_in_python_get_their_declared_types():
    ripple = Ripple()

    def read():
        assert type(ripple.radius) is int
        return ripple.radius, ripple.turn, ripple.centre.x()

    check_trip(ripple, read, (4, 3.5, 0.5), (8, 7, 1), radius=8, turn=7, centre=(1, 0))
    check_refusal(ripple, AttributeError, "area is read-only", area=1)


def test_a_dynamic_property_moves(widget):
    widget.setProperty("glow", 0.0)
    check_trip(widget, lambda: widget.property("glow"), 0.5, 1, glow=1)


@pytest.mark.parametrize("delay_ms", [0, 30])
def test_a_deleted_widget_ends_its_own_move_quietly(widget, delay_ms):
    moves, slider = Moves(), QtWidgets.QSlider()
    doomed = moves.to(widget, pos=(0, 40), duration_ms=100, delay_ms=delay_ms)
    moves.to(slider, value=80, duration_ms=100)
    moves.update(25)
    widget.deleteLater()
    APP.sendPostedEvents(None, QtCore.QEvent.Type.DeferredDelete)
    moves.update(25)
    moves.update(25)
    assert (slider.value(), doomed.is_active, doomed.has_arrived) == (60, False, False)
    check_refusal(widget, RuntimeError, "deleted", pos=(0, 0))


def test_a_widget_can_be_stopped_as_it_is_destroyed(widget):
    moves = Moves()
    moves.to(widget, pos=(0, 40), duration_ms=100)
    widget.destroyed.connect(lambda: moves.stop(widget))
    widget.deleteLater()
    APP.sendPostedEvents(None, QtCore.QEvent.Type.DeferredDelete)
    assert not moves.is_active


def test_mistakes_are_refused(widget):
    check_refusal(widget, AttributeError, "x is read-only.*such as pos", x=5)
    check_refusal(widget, AttributeError, "did you mean 'windowOpacity'", opacity=0)
    check_refusal(widget.pos(), AttributeError, "only a copy", x=5)
    check_refusal(widget, TypeError, r"pos cannot move from .*QPoint", pos=(1, 2, 3))
    shadow = QtWidgets.QGraphicsDropShadowEffect()
    check_refusal(shadow, ValueError, "invalid QColor", color="bleu")
    check_refusal(shadow, TypeError, "cannot move from .*QColor", color=(1.0, 0.5, 0.0))


def test_a_fixed_size_moves_though_qt_has_only_its_setters(widget):
    widget.setFixedSize(20, 10)
    check_trip(widget, widget.width, 10, 0, fixedWidth=0)
    check_trip(widget, widget.height, 20, 30, fixedSize=(40, 30))
