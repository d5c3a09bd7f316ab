import re

import pytest


@pytest.fixture
def editor(lab):
    code = "from easing.widgets import BezierEditor\neditor = BezierEditor('ease')\neditor"
    return lab.show(code).locator(".tw-editor")


def test_dragging_a_handle_changes_the_curve(lab, editor):
    editor.get_by_label("Start handle").hover()
    square = editor.locator(".tw-square").bounding_box()
    lab.page.mouse.down()
    for share, curve in ((0.7, "0.7, -0.2"), (1.5, "1.0, -0.2")):
        lab.page.mouse.move(
            square["x"] + share * square["width"], square["y"] + 1.2 * square["height"], steps=5
        )
        lab.wait_until(f"repr(editor.curve) == 'cubic_bezier({curve}, 0.25, 1.0)'")
    lab.page.mouse.up()
    assert editor.get_by_label("Curve as text").input_value() == "cubic-bezier(1, -0.2, 0.25, 1)"


def test_handles_and_controls_work_from_the_keyboard(lab, editor):
    editor.get_by_label("Start handle").focus()
    for key in ("ArrowRight", "Shift+ArrowUp", "Tab", "ArrowDown", "Tab", "Tab", "ArrowRight"):
        lab.page.keyboard.press(key)
    lab.wait_until(
        "(editor.css, editor.duration_ms) == ('cubic-bezier(0.26, 0.2, 0.25, 0.99)', 610)"
    )
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("Enter")
    lab.wait_until("editor.css == 'cubic-bezier(0, 0, 1, 1)'")


def test_text_goes_in_and_out(lab, editor, expect):
    text = editor.get_by_label("Curve as text")
    text.fill("transition-timing-function: ease-in;")
    text.press("Enter")
    expect(text).to_have_value("cubic-bezier(0.42, 0, 1, 1)")
    text.fill("<b>bounce</b>")
    text.press("Enter")
    expect(editor.get_by_role("alert")).to_contain_text("<b>bounce</b>")
    lab.run("editor.curve = 'ease-out'")
    expect(editor.get_by_label("End handle")).to_have_attribute("aria-valuetext", "x 0.58, y 1")
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor.get_by_role("button", name="Copy").click()
    assert lab.page.evaluate("navigator.clipboard.readText()") == "cubic-bezier(0, 0, 0.58, 1)"
    lab.run("editor.curve = 'ease'")
    expect(text).to_have_value("cubic-bezier(0.25, 0.1, 0.25, 1)")
    text.press("Control+a")
    text.press("Control+v")
    lab.wait_until("editor.css == 'cubic-bezier(0, 0, 0.58, 1)'")


def test_the_preview_moves_along_the_curve(lab, editor):
    editor.wait_for()
    seen = lab.page.wait_for_function("""() => {
      const [dot, square] = [".tw-dot", ".tw-square"].map(name => document.querySelector(name));
      const progress = (dot.cx.baseVal.value - square.x.baseVal.value) / square.width.baseVal.value;
      const eased = document.querySelector(".tw-samples").style.getPropertyValue("--eased");
      return progress > 0.1 && progress < 0.9 && [progress, Number(eased)];
    }""").json_value()
    assert float(lab.run(f"print(editor.curve({seen[0]}))")) == pytest.approx(seen[1], abs=1e-3)


def test_it_follows_the_theme(lab, editor, expect):
    for is_dark, ink in ((True, r"255, 255, 255"), (False, r"0, 0, 0")):
        lab.set_theme(is_dark=is_dark)
        expect(editor.locator(".tw-curve")).to_have_css("stroke", re.compile(ink))
