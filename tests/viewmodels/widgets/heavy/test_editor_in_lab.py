import re

import pytest

CELL = "editor = BezierEditor('ease')\neditor"
DRAGGED = "cubic-bezier(0.5, 0.5, 0.25, 1)"
EASE, LINEAR = "cubic-bezier(0.25, 0.1, 0.25, 1)", "cubic-bezier(0, 0, 1, 1)"
IMPORTS = "from easing.widgets import BezierEditor, _cells\nfrom ipywidgets import VBox"


@pytest.fixture
def editor(lab):
    lab.run(IMPORTS)
    yield lab.show(CELL).locator(".tw-editor")
    # All the tests use one cell, which would remember what this one tuned.
    lab.run(f"{IMPORTS}\n_cells._runs.clear()")
    lab.page.evaluate("localStorage.clear()")


@pytest.fixture
def text(editor):
    return editor.get_by_label("Curve as text")


def drag_to_the_middle(lab, editor):
    editor.get_by_label("Start handle").hover()
    square = editor.locator(".tw-square").bounding_box()
    lab.page.mouse.down()
    middle = square["x"] + square["width"] / 2, square["y"] + square["height"] / 2
    lab.page.mouse.move(*middle, steps=5)
    lab.page.mouse.up()


def line(lab, css, note="As tuned"):
    return lab.page.get_by_text(f"BezierEditor({css!r})  # {note}")


def do(lab, *commands):
    for command in commands:
        lab.page.evaluate("async name => { await jupyterapp.commands.execute(name); }", command)


def paste(lab, text, copied):
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    lab.page.evaluate("copied => navigator.clipboard.writeText(copied)", copied)
    text.press("Control+v")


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


def test_text_goes_in_and_out(lab, editor, text, expect):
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


def test_shift_enter_after_a_drag_keeps_the_curve_until_a_reset(lab, editor, text, expect):
    lab.run("first = editor")
    drag_to_the_middle(lab, editor)
    lab.page.keyboard.press("Shift+Enter")
    lab.wait_until("editor is not first")
    assert lab.run("print(editor.css)") == DRAGGED
    expect(text).to_have_value(DRAGGED)
    editor.get_by_role("button", name="Reset").click()
    lab.wait_until("editor.css == 'cubic-bezier(0.25, 0.1, 0.25, 1)'")
    expect(editor.get_by_role("button", name="Reset")).to_be_disabled()


def test_an_editor_that_is_added_above_takes_no_curve_from_the_others(lab, editor, text, expect):
    a, b, c = (f"display({name} := BezierEditor('ease'))\n" for name in "abc")
    lab.show(a + b)
    editor.nth(0).get_by_role("button", name="linear").click()
    drag_to_the_middle(lab, editor.nth(1))
    expect(line(lab, DRAGGED, "As tuned, in editor 2")).to_be_visible()
    lab.show(c + a + b)
    for index in range(3):
        expect(text.nth(index)).to_have_value(EASE)
    expect(line(lab, LINEAR, "Tuned earlier, in editor 1")).to_be_visible()
    expect(line(lab, DRAGGED, "Tuned earlier, in editor 2")).to_be_visible()


def test_an_argument_that_is_changed_back_gives_its_own_curve(lab, editor, text, expect):
    drag_to_the_middle(lab, editor)
    expect(line(lab, DRAGGED)).to_be_visible()
    lab.show("BezierEditor('linear')")
    expect(text).to_have_value(LINEAR)
    lab.show(CELL)
    expect(text).to_have_value(EASE)
    expect(line(lab, DRAGGED, "Tuned earlier")).to_be_visible()


def test_an_editor_in_a_box_has_a_line_that_follows(lab, editor, expect):
    lab.show("VBox([BezierEditor('ease')])")
    drag_to_the_middle(lab, editor)
    expect(line(lab, DRAGGED)).to_be_visible()
    assert DRAGGED in lab.save()
    lab.page.wait_for_timeout(1500)  # The editor has looked at its line by now.
    expect(editor.get_by_role("note")).to_be_hidden()


def test_an_editor_that_no_cell_made_says_that_it_is_not_saved(lab, editor, expect):
    shown = lab.show("""from ipywidgets import Button
box = VBox([Button(description="Edit")])
box.children[0].on_click(lambda _: setattr(box, "children", [BezierEditor()]))
box""")
    shown.get_by_role("button", name="Edit").click()
    drag_to_the_middle(lab, editor)
    expect(editor.get_by_role("note")).to_contain_text("not saved")


def test_the_tuned_curve_can_be_read_from_the_saved_notebook(lab, editor, expect):
    drag_to_the_middle(lab, editor)
    expect(line(lab, DRAGGED)).to_be_visible()
    saved = lab.save()
    assert DRAGGED in saved
    assert "cubic-bezier(0.25, 0.1" not in saved
    assert "image/png" not in saved  # A still would show the first curve.
    lab.restart_kernel()
    lab.reload()
    expect(line(lab, DRAGGED)).to_be_visible()


def reload(lab):
    lab.save()
    lab.reload()


def cut_and_paste(lab):
    # A notebook is never empty, so the cut leaves a new cell, which is then deleted.
    do(lab, "notebook:cut-cell", "notebook:paste-cell-above")
    lab.page.wait_for_selector(".tw-editor")
    do(lab, "notebook:move-cursor-down", "notebook:delete-cell")


@pytest.mark.parametrize("detach", [reload, cut_and_paste])
def test_it_says_when_its_line_has_stopped_following(lab, editor, text, expect, detach):
    expect(line(lab, EASE)).to_be_visible()
    detach(lab)
    drag_to_the_middle(lab, editor)
    expect(editor.get_by_role("note")).to_contain_text("copy it into the cell")
    lab.show(CELL)
    expect(text).to_have_value(DRAGGED)
    editor.get_by_role("button", name="linear").click()
    expect(line(lab, LINEAR)).to_be_visible()
    lab.page.wait_for_timeout(1500)  # The editor has looked at its line by now.
    expect(editor.get_by_role("note")).to_be_hidden()


@pytest.mark.parametrize("is_paste_last", [True, False])
def test_the_last_action_stands_while_the_kernel_is_busy(lab, editor, text, expect, is_paste_last):
    # A cell that sleeps would not do, as a recent kernel answers widgets on another thread.
    lab.run("""import time
naps = [2]
editor.observe(lambda _: time.sleep(naps.pop() if naps else 0), "css")""")
    editor.get_by_role("button", name="ease-in", exact=True).click()
    if is_paste_last:
        drag_to_the_middle(lab, editor)
    paste(lab, text, "cubic-bezier(0.1, 0.2, 0.3, 0.4)")
    if not is_paste_last:
        editor.get_by_role("button", name="linear").click()
    last = "cubic-bezier(0.1, 0.2, 0.3, 0.4)" if is_paste_last else "cubic-bezier(0, 0, 1, 1)"
    lab.wait_until(f"editor.css == {last!r}")
    lab.page.wait_for_timeout(500)  # For anything that Jupyter has held back.
    assert lab.run("print(editor.css)") == last
    expect(text).to_have_value(last)


def test_each_paste_replaces_the_text_but_one_number_is_an_edit(lab, editor, text, expect):
    pastes = {
        "ease-in": "cubic-bezier(0.42, 0, 1, 1)",
        "ease-out": "cubic-bezier(0, 0, 0.58, 1)",
        "// The brand's curve\r\n[0.4, 0, 0.2, 1]": "cubic-bezier(0.4, 0, 0.2, 1)",
    }
    for copied, css in pastes.items():
        paste(lab, text, copied)
        expect(text).to_have_value(css)
    text.evaluate("box => box.setSelectionRange(13, 16)")
    paste(lab, text, "0.75")
    lab.wait_until("editor.css == 'cubic-bezier(0.75, 0, 0.2, 1)'")


@pytest.mark.parametrize("preset", ["ease", "linear"])  # It is at the first already.
def test_a_preset_clears_the_error_of_bad_text(editor, text, expect, preset):
    text.fill("nonsense")
    text.press("Enter")
    expect(editor.get_by_role("alert")).to_contain_text("nonsense")
    expect(text).to_have_value("nonsense")
    editor.get_by_role("button", name=preset, exact=True).click()
    expect(editor.get_by_role("alert")).to_be_hidden()
    expect(text).to_have_value(re.compile("cubic-bezier"))


def test_a_lost_change_is_sent_again(lab, editor):
    lab.run("""hear = editor._handle_custom_msg
editor._handle_custom_msg = lambda *_: setattr(editor, "_handle_custom_msg", hear)""")
    editor.get_by_role("button", name="linear").click()
    lab.wait_until("editor.css == 'cubic-bezier(0, 0, 1, 1)'")


@pytest.mark.parametrize("is_tuned_first", [True, False])
def test_a_restart_of_the_kernel_loses_no_curve(lab, editor, text, expect, is_tuned_first):
    editor.wait_for()
    if is_tuned_first:
        drag_to_the_middle(lab, editor)
        expect(line(lab, DRAGGED)).to_be_visible()
    lab.restart_kernel()
    if not is_tuned_first:
        drag_to_the_middle(lab, editor)
        expect(editor.get_by_role("status")).to_contain_text("copy the curve into the cell")
    lab.run(IMPORTS)
    for _ in range(2):
        lab.show(CELL)
        expect(text).to_have_value(EASE)
        expect(line(lab, DRAGGED, "Tuned earlier")).to_be_visible()
    assert DRAGGED in lab.save()
