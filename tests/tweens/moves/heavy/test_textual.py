import asyncio

import pytest

from tests.tweens.moves.heavy.trips import PURPLE, check_fade_out, check_refusal, check_trip

App = pytest.importorskip("textual.app").App
widgets = pytest.importorskip("textual.widgets")
Color = pytest.importorskip("textual.color").Color


def mounted(widget, check):
    async def run():
        app = App()
        async with app.run_test() as pilot:
            await app.mount(widget)
            await pilot.pause()
            check()

    asyncio.run(run())


def test_a_widget_slides_by_whole_cells():
    label = widgets.Static("Saved")
    mounted(label, lambda: check_trip(label, lambda: label.offset, (5, 2), (10, 4), offset=(10, 4)))


def test_a_reactive_attribute_moves():
    bar = widgets.ProgressBar(100)
    mounted(bar, lambda: check_trip(bar, lambda: bar.percentage, 0.25, 0.5, progress=50))


@pytest.mark.parametrize("blue", [Color(0, 0, 255), (0, 0, 255)])
def test_styles_fade_and_change_colour(blue):
    label = widgets.Static("Saved")
    styles = label.styles

    def check():
        styles.background = "red"
        check_trip(styles, lambda: styles.background.rgb, PURPLE, (0, 0, 255), background=blue)
        check_fade_out(styles, lambda: styles.opacity, "opacity")

    mounted(label, check)


def test_mistakes_are_refused():
    label = widgets.Static("Saved")
    check_refusal(label, AttributeError, "opacity is read-only.*worked out from", opacity=0)
    check_refusal(label.styles, TypeError, r"cannot move from Color\(", background="red")
    check_refusal(label.styles, TypeError, "space=", offset=(3, 4))
