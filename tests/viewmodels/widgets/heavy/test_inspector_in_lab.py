"""The inspector in real JupyterLab.

These tests wait for what they expect, never for a length of time, so that load cannot fail them.
"""

import ast
import io
import re

import pytest
from PIL import Image

DOOR = """
from tweens import BooleanTween
from viewmodels import ViewModel

class Door(ViewModel):
    def __init__(self, is_open, duration_ms=500, limit=1.0):
        super().__init__()
        self._tween = self.add_part(BooleanTween(is_open, duration_ms=duration_ms))
        self._limit = limit

    def update(self, delta_ms):
        super().update(delta_ms)
        if self.gap > self._limit:
            raise RuntimeError("<b>too far</b>")

    gap = property(lambda self: self._tween.value)

options = {"duration_ms": (100, 1000, 100), "limit": [1.0, 0.52]}
"""
OPENS = "steps=[('update', 500), ('set', 'is_open', True), ('update', 1500)]"

SOME_FRAMES = "async () => { for (let n = 0; n < 6; n++) await new Promise(requestAnimationFrame) }"
# This keeps the kernel's replies from the browser until `release()`.
WITHHOLD = """
withheld, inspector.send = [], lambda message: withheld.append(message)
def release():
    del inspector.send
    for message in withheld:
        inspector.send(message)
"""


@pytest.fixture
def show_door(show):
    def show_door(arguments=""):
        made = f"Inspector(Door, inputs={{'is_open': False}}, options=options, {arguments})"
        return show(f"{DOOR}\ninspector = {made}")

    return show_door


def blue_pixels(canvas):
    """The (x, y) of each pixel of a lane's line, with x as a share of the width."""
    return canvas.evaluate("""canvas => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const found = [];
      for (let index = 0; index < width * height; index++) {
        const [red, , blue, alpha] = data.subarray(4 * index, 4 * index + 4);
        if (alpha > 50 && blue - red > 90)
          found.push([(index % width) / width, Math.floor(index / width)]);
      }
      return found;
    }""")


def blue_heights(canvas):
    return {y for _, y in blue_pixels(canvas)}


def event_times(lab):
    return ast.literal_eval(lab.run("print([ms for ms, _ in inspector.trace.events])"))


def test_flipping_an_input_moves_a_lane_and_gives_a_test_that_runs(lab, expect, show_door):
    view = show_door()
    view.wait_for("at rest")
    canvas = view.canvas("gap")
    assert len(blue_heights(canvas)) < 10
    view.control("is_open").click()
    expect(view.gap).to_have_text("1.000")
    view.wait_for("at rest")
    assert len(blue_heights(canvas)) > 40

    lab.wait_until("inspector.trace['gap'][-1] == 1")
    text = lab.run("print(inspector.as_test())")
    assert "inputs.update(is_open=True)" in text
    lab.run(f"{text}\ntest_door()")
    with pytest.raises(RuntimeError, match="AssertionError"):
        lab.run("Door.__init__.__defaults__ = (250, 1.0)\ntest_door()")


def test_one_can_pause_scrub_back_read_the_value_and_replay_with_another_option(
    lab, expect, show_door
):
    view = show_door(OPENS)
    view.wait_for("at rest")
    view.control("Pause").click()
    view.wait_for("paused")
    view.scrub_to(45)
    expect(view.gap).to_have_text("0.500")
    view.control("duration_ms").fill("1000")
    expect(view.gap).to_have_text("0.250")
    assert lab.run("print(inspector.trace.events)") == "((500.0, 'is_open = True'),)"

    ruler = view.root.locator(".tw-ruler canvas")
    ruler.click(position={"x": ruler.bounding_box()["width"] / 16, "y": 10})  # Of 4 s in view.
    expect(view.time).to_have_text("0.250 s")
    expect(view.control("is_open")).not_to_be_checked()


def test_an_option_replays_the_last_change_and_time_stands_still_while_it_is_held(
    lab, expect, show_door
):
    view = show_door("steps=[('update', 1000), ('set', 'is_open', True), ('update', 6000)]")
    view.play_from_the_end()
    slider = view.control("duration_ms")
    slider.hover()
    lab.page.mouse.down()
    box = slider.bounding_box()
    lab.page.mouse.move(box["x"] + box["width"] + 20, box["y"] + 40, steps=4)
    lab.wait_until("inspector.options['duration_ms'] == 1000")
    lab.page.evaluate(SOME_FRAMES)
    expect(view.time).to_have_text("0.833 s")
    lab.page.mouse.up()
    expect(view.gap).to_have_text("1.000")
    assert event_times(lab) == [1000]


def test_a_switch_flips_from_what_a_replay_shows_and_that_can_be_undone(lab, expect, show_door):
    view = show_door("steps=[('update', 60_000), ('set', 'is_open', True), ('update', 1000)]")
    view.wait_for("replaying")
    expect(view.button("Undo")).to_be_disabled()
    view.control("is_open").click()
    expect(view.gap).to_have_text("1.000")
    view.wait_for("at rest")
    (flipped_ms,) = event_times(lab)
    assert flipped_ms < 60_000

    view.button("Undo").click()
    expect(view.gap).to_have_text("0.000")
    expect(view.control("is_open")).not_to_be_checked()
    assert event_times(lab) == [60_000]
    view.button("Undo").click()
    expect(view.gap).to_have_text("1.000")
    assert event_times(lab) == [flipped_ms]


def test_what_a_change_has_outdated_is_gone_before_the_kernel_answers(lab, expect, show_door):
    view = show_door(OPENS)
    view.wait_for("at rest")
    view.scrub_to(12)  # A twentieth of the four seconds in view.
    view.wait_for("paused")

    def future():
        lab.page.evaluate(SOME_FRAMES)
        return [x for x, _ in blue_pixels(view.canvas("gap")) if x > 0.1]

    assert future()
    lab.run(WITHHOLD)
    view.control("is_open").click()
    expect(view.gap).to_have_text("")
    assert not future()
    lab.run("release()")
    expect(view.button("Undo")).to_be_enabled()
    assert any(future() for _ in range(200))


def test_a_lost_reply_is_asked_for_again_and_its_change_is_made_once(lab, expect, show_door):
    view = show_door("actions={'knock': id}")
    view.wait_for("at rest")
    view.control("Pause").click()
    lab.run(WITHHOLD)
    view.button("knock").click()
    expect(view.notice).to_contain_text("Waiting for the kernel")
    view.wait_for("no answer")
    lab.run("withheld.clear(); release()")
    expect(view.notice).to_be_hidden()
    view.control("Play").click()
    view.control("is_open").click()
    expect(view.gap).to_have_text("1.000")
    assert len(event_times(lab)) == 2


def test_it_says_so_when_the_kernel_has_been_restarted(lab, expect, show_door):
    view = show_door()
    view.wait_for("at rest")
    lab.restart_kernel()
    expect(view.notice).to_contain_text("run this cell again")
    view.wait_for("no answer")


def test_the_manuals_health_bar_gets_a_slider_from_the_checks_keywords(lab, expect, show):
    view = show("""
from hypothesis import strategies as st

class HealthBar:
    def __init__(self):
        self.target, self._shown = 100, 100.0

    def update(self, dt):
        self._shown += (self.target - self._shown) * min(1, 6 * dt)

inspector = Inspector(
    HealthBar,
    time_unit="s",
    attributes={"target": st.integers(0, 100)},
    observe={"shown": lambda bar: bar._shown},
)
""")
    expect(view.control("target")).to_have_value("100")
    view.control("target").fill("40")
    expect(view.value("shown")).to_have_text("40.0")
    expect(view.value("target")).to_have_text("40")
    view.control("Pause").click()
    text = lab.run("print(inspector.as_test())")
    lab.run(f"{text}\ntest_health_bar()")


def test_an_ordinary_class_plays_on_whatever_it_means_by_is_active(expect, show):
    view = show("""
class Shield:
    is_active, _age_ms = False, 0
    is_charged = property(lambda self: self._age_ms > 1500)
    def update(self, delta_ms):
        self._age_ms += delta_ms

inspector = Inspector(Shield)
""")
    expect(view.value("is_charged")).to_have_text("True")
    view.wait_for("recording")


def test_a_class_that_caps_its_delta_shows_the_same_after_scrubbing(expect, show):
    view = show("""
class Capped:
    total = 0
    def update(self, delta_ms):
        self.total += round(min(delta_ms, 50))

inspector = Inspector(Capped, steps=[("update", 47_000)])
""")
    for frame in (2820, 60, 2820):
        view.scrub_to(frame)
        expect(view.value("total")).to_have_text(str(17 * frame))


def test_boxes_start_at_the_defaults_and_give_what_they_show(lab, expect, show):
    view = show("""
class Sign:
    def __init__(self, is_lit=True, size=300, text="hi"):
        self.shown_size = size
    def update(self, delta_ms): ...

inspector = Inspector(Sign, options={"is_lit": False, "size": 0, "text": ""})
""")
    expect(view.control("is_lit")).to_be_checked()
    expect(view.control("text")).to_have_value("hi")
    size = view.control("size")
    expect(size).to_have_value("300")
    size.fill("")
    size.press_sequentially("2.5")
    expect(view.value("shown_size")).to_have_text(re.compile(r"^2\.50*$"))
    size.fill("")
    size.blur()
    expect(size).to_have_value("2.5")
    assert lab.run("print(inspector.options['size'])") == "2.5"


def test_a_misspelt_field_of_items_is_reported_once_there_is_an_item(expect, show):
    view = show("""
from tweens import Presence

inspector = Inspector(
    lambda is_listed: Presence(lambda: ["a"] * is_listed(), enter_ms=100, exit_ms=100),
    inputs={"is_listed": False},
    fields=["entries.valeu"],
)
""")
    view.control("is_listed").click()
    expect(view.error).to_contain_text("did you mean 'entries.value'")


def test_names_that_differ_only_at_the_end_can_be_told_apart_when_it_is_narrow(show):
    view = show("""
class Hud:
    def __init__(self, remaining_shield_percent_left=1, remaining_shield_percent_right=1):
        self.remaining_shield_percent_left = self.remaining_shield_percent_right = 1
        self.rows = [{"key": f"inventory slot number {n}", "x": 1.5} for n in (1, 2)]
    def update(self, delta_ms): ...

names = ["remaining_shield_percent_left", "remaining_shield_percent_right"]
inspector = Inspector(Hud, options=dict.fromkeys(names, (0, 9)))
""")
    view.root.evaluate("root => root.style.width = '420px'")
    shows_its_end = """name => {
      const range = new Range();
      range.selectNodeContents(name);
      const [text, box] = [range.getBoundingClientRect(), name.getBoundingClientRect()];
      return text.width > 0 && text.right <= box.right + 1 && text.bottom <= box.bottom + 2;
    }"""
    endings = view.value("rows.x").locator("span + span")
    assert endings.all_inner_texts() == ["er 1", "er 2"]
    names = view.root.locator(".tw-name").all()
    assert len(names) == 6
    assert all(name.evaluate(shows_its_end) for name in names + endings.all())


def test_a_loop_goes_round_and_clear_can_be_undone(lab, expect, show_door):
    view = show_door(OPENS)
    view.wait_for("at rest")
    view.control("Loop the recording").click()
    lab.page.wait_for_function("document.querySelector('.tw-time').textContent < '1'")
    view.button("Clear").click()
    expect(view.button("Undo")).to_be_enabled()
    assert event_times(lab) == []
    view.button("Undo").click()
    expect(view.gap).to_have_text("1.000")


def test_what_is_recorded_after_clear_outlasts_undo(lab, expect, show_door):
    view = show_door(f"{OPENS}, actions={{'knock': id}}")
    view.button("Clear").click()
    view.button("knock").click()
    for name in ("knock", "is_open = True", "knock"):
        lab.wait_until(f"[name for _, name in inspector.trace.events] == [{name!r}]")
        view.button("Undo").click()


def test_the_controls_work_from_the_keyboard(lab, expect, show_door):
    view = show_door()
    view.wait_for("at rest")
    press = lab.page.keyboard.press
    view.control("is_open").focus()
    for key in ("Space", "Tab", "ArrowRight", "Tab", "Tab"):
        press(key)
    lab.wait_until("inspector.options['duration_ms'] == 600 and inspector.trace['gap'][-1] == 1")
    press("Enter")
    view.wait_for("paused")
    for key in ["Tab"] * 8 + ["Home"] + ["Shift+ArrowRight"] * 5 + ["ArrowLeft"]:
        press(key)
    expect(view.time).to_have_text("0.817 s")
    value = float(lab.run("print(inspector.trace.at(817)['gap'])"))
    assert 0 < value < 1
    expect(view.gap).to_have_text(f"{value:.3f}")
    press("Space")
    view.wait_for("at rest")


def test_an_exception_comes_first_and_undo_has_what_a_change_there_replaced(lab, expect, show_door):
    closes = "('update', 1000), ('set', 'is_open', False), ('update', 500)"
    view = show_door(f"steps=[('update', 500), ('set', 'is_open', True), {closes}]")
    view.scrub_to(100)
    view.control("limit").select_option(index=1)
    expect(view.error).to_have_text(re.compile(r"^RuntimeError: <b>too far</b>\n.* at 0\.767 s"))
    view.wait_for("failed")
    expect(view.gap).to_have_text("0.500")
    expect(view.control("is_open")).to_be_checked()
    view.control("is_open").click()
    expect(view.error).to_be_hidden()
    view.control("Play").click()
    expect(view.gap).to_have_text("0.000")
    assert event_times(lab) == [500, 750]
    view.button("Undo").click()
    view.control("limit").select_option(index=0)
    lab.wait_until("[ms for ms, _ in inspector.trace.events] == [500, 1500]")


def test_ten_minutes_can_be_scrubbed_and_added_to(lab, expect, show_door):
    steps = "[s for n in range(600) for s in (('set', 'is_open', n % 2 == 0), ('update', 1000))]"
    view = show_door(f"steps={steps}")
    for frame, value in ((30_006, "0.200"), (75, "0.500"), (35_946, "0.800"), (36_000, "0.000")):
        view.scrub_to(frame)
        expect(view.gap).to_have_text(value)
    view.control("Play").click()
    view.control("is_open").click()
    expect(view.gap).to_have_text("1.000")
    assert "601 changes" in lab.run("print(inspector)")


def test_quick_changes_to_a_slow_view_model_are_all_recorded_and_shown(lab, expect, show_door):
    view = show_door(OPENS)
    lab.run("""
def slow_update(door, delta_ms, update=Door.update):
    sum(range(100_000))
    update(door, delta_ms)

Door.update = slow_update
""")
    view.wait_for("at rest")
    for is_open in (False, True, False, True, False):
        view.control("is_open").click()
        lab.wait_until(f"inspector._server.recording.changes[-1].value is {is_open}")
        expect(view.value("is_open")).to_have_text(str(is_open))
    view.wait_for("at rest")
    expect(view.gap).to_have_text("0.000")
    assert lab.run("print(inspector._server.is_slow, len(inspector.trace.events))") == "True 6"


def test_a_row_of_channels_also_gets_a_strip(lab, expect, show):
    view = show("""
class Lamp:
    glow = (250, 0, 200)
    tint = (1.0, 0.0, 0.8)
    place = (1.0, 0.0, 0.8)
    far = (300, 0, 200)
    def update(self, delta_ms): ...

inspector = Inspector(Lamp, steps=[("update", 100)])
""")
    view.scrub_to(2)
    lab.page.evaluate(SOME_FRAMES)

    def first_colour(lane):
        expect(view.value(lane).locator("div")).to_have_count(3)
        pixel = "canvas => [...canvas.getContext('2d').getImageData(0, 4, 1, 1).data]"
        return view.canvas(lane).evaluate(pixel)[:3]

    assert first_colour("glow") == pytest.approx([250, 0, 200], abs=3)
    assert first_colour("tint") == pytest.approx([255, 0, 204], abs=3)
    assert max(first_colour("place") + first_colour("far")) < 100


def test_a_drag_on_a_slow_view_model_keeps_to_real_time_and_loses_no_change(lab, expect, show):
    view = show("""
class Slow:
    def __init__(self, get_x):
        self._get_x = get_x
        self.x = 0

    def update(self, delta_ms):
        sum(range(20_000))
        self.x = self._get_x()

inspector = Inspector(Slow, inputs={"get_x": (0, 100)}, steps=[("update", 20_000)])
""")
    view.scrub_to(1200)
    expect(view.value("x")).to_have_text("0")
    view.control("Play").click()
    view.control("get_x").fill("1")
    expect(view.value("x")).to_have_text("1")
    drag = """async slider => {
      const frame = () => document.querySelector("[aria-label=Time]").valueAsNumber;
      const [first, start] = [frame(), performance.now()];
      for (let x = 2; x <= 60; x++) {
        slider.value = x;
        slider.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
      }
      return frame() - first - (performance.now() - start) * 0.06;
    }"""
    frames_gained = view.control("get_x").evaluate(drag)
    expect(view.value("x")).to_have_text("60")
    assert frames_gained < 20  # One long frame.
    view.control("Pause").click()
    lab.wait_until("inspector._server.is_slow and inspector.trace['x'][-1] == 60")
    assert lab.run("xs = list(inspector.trace['x']); print(xs == sorted(xs))") == "True"


def test_text_and_drawings_never_run_as_script(lab, expect, show):
    markup = '<img src="data:," onerror="window.ran = 1">'
    lab.run(f"MARKUP = {markup!r}")
    view = show("""
class Sign:
    def __init__(self, get_text, get_choice):
        self._get_text = get_text
        self.by_name = {MARKUP: 1.5}
    text = property(lambda self: self._get_text())
    def update(self, delta_ms): ...

def draw(fields):
    return (
        '<svg width="40" height="30" onload="top.ran = 1"><script>top.ran = 1</script>'
        f'<text>{fields["text"]}</text></svg>'
    )

inputs = {"get_text": "plain", "get_choice": [MARKUP]}
inspector = Inspector(Sign, inputs=inputs, actions={MARKUP: id}, draw=draw)
""")
    root = view.root
    expect(root.get_by_alt_text("Stage")).to_have_js_property("naturalWidth", 40)
    view.button(markup).click()
    view.control("get_text").fill(markup)
    expect(view.value("text")).to_have_text(markup)
    expect(root.locator(".tw-lane .tw-name").nth(2)).to_have_text(f"by_name.{markup}")
    expect(view.error).to_contain_text("not well-formed")
    assert (root.locator("img").count(), root.locator("script").count()) == (1, 0)
    assert lab.page.evaluate("window.ran") is None


@pytest.mark.parametrize("is_dark", [True, False])
def test_it_and_the_charts_take_the_pages_background(lab, expect, show_door, is_dark):
    lab.set_theme(is_dark=is_dark)
    svg = '<svg width="9" height="9"><rect width="9" height="9" fill="currentColor"/></svg>'
    view = show_door(f"{OPENS}, draw=lambda fields: {svg!r}")

    def brightness(locator):
        return (
            Image.open(io.BytesIO(locator.screenshot()))
            .convert("L")
            .resize((1, 1))
            .getpixel((0, 0))
        )

    assert (brightness(view.root) < 60, brightness(view.root) > 200) == (is_dark, not is_dark)
    assert (brightness(view.root.get_by_alt_text("Stage")) > 128) is is_dark
    for code in ("inspector.trace", "import easing.plot\neasing.plot.plot_easing('ease');"):
        chart = lab.show(code).locator("img")
        assert (brightness(chart) < 60, brightness(chart) > 200) == (is_dark, not is_dark)
