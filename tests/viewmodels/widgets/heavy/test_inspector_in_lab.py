import io
import re

import pytest
from PIL import Image

DOOR = """
from tweens import BooleanTween
from viewmodels.widgets import Inspector

class Door:
    def __init__(self, is_open, duration_ms=500, limit=1.0):
        self._tween, self._limit = BooleanTween(is_open, duration_ms=duration_ms), limit

    def update(self, delta_ms):
        self._tween.update(delta_ms)
        if self.gap > self._limit:
            raise RuntimeError("<b>too far</b>")

    gap = property(lambda self: self._tween.value)
    is_active = property(lambda self: self._tween.is_active)

options = {"duration_ms": (100, 1000, 100), "limit": [1.0, 0.52]}
"""
OPENS = "steps=[('update', 500), ('set', 'is_open', True), ('update', 1500)]"


class View:
    def __init__(self, lab, expect, arguments=""):
        made = f"Inspector(Door, inputs={{'is_open': False}}, options=options, {arguments})"
        self.root = lab.show(f"{DOOR}\ninspector = {made}\ninspector").locator(".tw-inspector")
        self.expect = expect
        self.gap = self.root.locator('[data-lane="gap"] .tw-values')
        self.status, self.time = self.root.locator(".tw-status"), self.root.locator(".tw-time")
        expect(self.gap).not_to_be_empty()

    def control(self, name):
        return self.root.get_by_label(name, exact=True)

    def scrub_to(self, frame):
        self.control("Time").fill(str(frame))
        self.expect(self.time).to_have_text(f"{frame / 60:.3f} s")


def blue_heights(canvas):
    """The rows of the canvas that the lane's line passes through."""
    image = Image.open(io.BytesIO(canvas.screenshot())).convert("RGB")
    pixels = enumerate(zip(*[iter(image.tobytes())] * 3, strict=True))
    return {index // image.width for index, (red, _, blue) in pixels if blue - red > 90}


def test_flipping_an_input_moves_a_lane_and_gives_a_test_that_runs(lab, expect):
    view = View(lab, expect)
    expect(view.status).to_have_text("at rest")
    canvas = view.root.locator('[data-lane="gap"] canvas')
    assert len(blue_heights(canvas)) < 10
    view.control("is_open").click()
    expect(view.gap).to_have_text("1.000")
    expect(view.status).to_have_text("at rest")
    assert len(blue_heights(canvas)) > 40

    lab.wait_until("inspector.trace['gap'][-1] == 1")
    text = lab.run("print(inspector.as_test())")
    assert "inputs.update(is_open=True)" in text
    lab.run(f"{text}\ntest_door()")
    names = {"__name__": "pasted"}
    exec(text, names)  # Here too, where the notebook's definitions are unknown.
    names["test_door"]()


def test_one_can_pause_scrub_back_read_the_value_and_replay_with_another_option(lab, expect):
    view = View(lab, expect, OPENS)
    expect(view.status).to_have_text("at rest")
    view.control("Pause").click()
    expect(view.status).to_have_text("paused")
    view.scrub_to(45)
    expect(view.gap).to_have_text("0.500")
    view.control("duration_ms").fill("1000")
    expect(view.gap).to_have_text("0.250")
    assert lab.run("print(inspector.trace.events)") == "((500.0, 'is_open = True'),)"

    ruler = view.root.locator(".tw-ruler canvas")
    ruler.click(position={"x": ruler.bounding_box()["width"] / 16, "y": 10})  # Of 4 s in view.
    expect(view.time).to_have_text("0.250 s")
    expect(view.control("is_open")).not_to_be_checked()


def test_releasing_an_option_plays_the_move_again_and_an_input_then_cuts_nothing(lab, expect):
    view = View(lab, expect, OPENS)
    expect(view.status).to_have_text("at rest")
    end_ms = int(view.control("Time").input_value()) * 1000 // 60  # Slow frames add to it.
    view.control("Speed").select_option("0.1")
    view.control("duration_ms").fill("200")
    expect(view.status).to_have_text("replaying")
    view.control("is_open").click()
    lab.wait_until(f"[ms for ms, _ in inspector.trace.events] == [500, {end_ms}]")


def test_a_loop_goes_round_and_clear_starts_again(lab, expect):
    view = View(lab, expect, OPENS)
    expect(view.status).to_have_text("at rest")
    view.control("Loop the recording").click()
    expect(view.time).to_have_text(re.compile(r"^0\."))
    view.root.get_by_role("button", name="Clear").click()
    expect(view.status).to_have_text("at rest")
    assert lab.run("print(inspector.trace.events)") == "()"


def test_the_controls_work_from_the_keyboard(lab, expect):
    view = View(lab, expect)
    expect(view.status).to_have_text("at rest")
    press = lab.page.keyboard.press
    view.control("is_open").focus()
    for key in ("Space", "Tab", "ArrowRight", "Tab", "Tab"):
        press(key)
    lab.wait_until("inspector.options['duration_ms'] == 600 and inspector.trace['gap'][-1] == 1")
    press("Enter")
    expect(view.status).to_have_text("paused")
    for key in ["Tab"] * 8 + ["Home"] + ["Shift+ArrowRight"] * 5 + ["ArrowLeft"]:
        press(key)
    expect(view.time).to_have_text("0.817 s")
    value = float(lab.run("print(inspector.trace.at(817)['gap'])"))
    assert 0 < value < 1
    expect(view.gap).to_have_text(f"{value:.3f}")
    press("Space")
    expect(view.status).to_have_text("at rest")


def test_an_exception_shows_and_loses_no_recording(lab, expect):
    view = View(lab, expect, OPENS)
    expect(view.status).to_have_text("at rest")
    view.control("limit").select_option(index=1)
    error = view.root.get_by_role("alert")
    expect(error).to_contain_text(re.compile(r"at 0\.767 s[\s\S]*RuntimeError: <b>too far</b>"))
    expect(view.status).to_have_text("failed")
    expect(view.gap).to_have_text("0.500")
    view.control("limit").select_option(index=0)
    expect(error).to_be_hidden()
    expect(view.gap).to_have_text("1.000")


def test_ten_minutes_can_be_scrubbed_and_added_to(lab, expect):
    steps = "[s for n in range(600) for s in (('set', 'is_open', n % 2 == 0), ('update', 1000))]"
    view = View(lab, expect, f"steps={steps}")
    for frame, value in ((30_006, "0.200"), (75, "0.500"), (35_946, "0.800"), (36_000, "0.000")):
        view.scrub_to(frame)
        expect(view.gap).to_have_text(value)
    view.control("Play").click()
    view.control("is_open").click()
    expect(view.gap).to_have_text("1.000")
    assert "601 changes" in lab.run("print(inspector)")


def test_quick_changes_to_a_slow_view_model_are_all_recorded_and_shown(lab, expect):
    view = View(lab, expect, OPENS)
    lab.run("Door.update = lambda s, ms, run=Door.update: (sum(range(100_000)), run(s, ms))")
    expect(view.status).to_have_text("at rest")
    for is_open in (False, True, False, True, False):
        view.control("is_open").click()
        lab.wait_until(f"inspector._player.recording.changes[-1].value is {is_open}")
        expect(view.root.locator('[data-lane="is_open"] .tw-values')).to_have_text(str(is_open))
        lab.page.wait_for_timeout(50)
    expect(view.status).to_have_text("at rest")
    expect(view.gap).to_have_text("0.000")
    assert lab.run("print(inspector._player.is_slow, len(inspector.trace.events))") == "True 6"


def test_a_row_of_channels_also_gets_a_strip(lab, expect):
    code = """
from viewmodels.widgets import Inspector

class Lamp:
    glow, tint, place, far = (250, 0, 200), (1.0, 0.0, 0.8), (1.0, 0.0, 0.8), (300, 0, 200)
    def update(self, delta_ms): ...

Inspector(Lamp)
"""
    root = lab.show(code).locator(".tw-inspector")
    first_colour = "canvas => [...canvas.getContext('2d').getImageData(0, 4, 1, 1).data]"
    root.locator(".tw-lanes").press("ArrowRight")
    root.get_by_label("Step forward").click()
    found = {}
    for name in ("glow", "tint", "place", "far"):
        lane = root.locator(f'[data-lane="{name}"]')
        expect(lane.locator(".tw-values div")).to_have_count(3)
        found[name] = lane.locator("canvas").evaluate(first_colour)[:3]
    assert found["glow"] == pytest.approx([250, 0, 200], abs=3)
    assert found["tint"] == pytest.approx([255, 0, 204], abs=3)
    assert max(found["place"] + found["far"]) < 100


def test_a_drag_on_a_slow_view_model_keeps_to_real_time_and_loses_no_change(lab, expect):
    code = """
from viewmodels.widgets import Inspector

class Slow:
    def __init__(self, get_x): self._get_x, self.x = get_x, 0
    def update(self, delta_ms): self.x = self._get_x() + 0 * sum(range(20_000))

steps = [("set", "get_x", 0), ("update", 100)] * 1000
inspector = Inspector(Slow, inputs={"get_x": (0, 100)}, steps=steps)
inspector
"""
    root = lab.show(code).locator(".tw-inspector")
    value = root.locator('[data-lane="x"] .tw-values')
    expect(value).to_have_text("0")
    root.get_by_label("get_x", exact=True).fill("1")
    expect(value).to_have_text("1")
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
    frames_gained = root.get_by_label("get_x", exact=True).evaluate(drag)
    expect(value).to_have_text("60")
    assert frames_gained < 40  # One skip, and one long frame.
    lab.wait_until("inspector._player.is_slow and inspector.trace['x'][-1] == 60")
    assert lab.run("xs = list(inspector.trace['x']); print(xs == sorted(xs))") == "True"


def test_text_and_drawings_never_run_as_script(lab, expect):
    code = """
from viewmodels.widgets import Inspector
MARKUP = '<img src="data:," onerror="window.ran = 1">'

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
Inspector(Sign, inputs=inputs, actions={MARKUP: id}, draw=draw)
"""
    markup = '<img src="data:," onerror="window.ran = 1">'
    root = lab.show(code).locator(".tw-inspector")
    expect(root.get_by_alt_text("Stage")).to_have_js_property("naturalWidth", 40)
    root.get_by_role("button", name=markup).click()
    root.get_by_label("get_text").fill(markup)
    expect(root.locator('[data-lane="text"] .tw-values')).to_have_text(markup)
    expect(root.locator(".tw-lane .tw-name").nth(2)).to_have_text(f"by_name.{markup}")
    expect(root.get_by_role("alert")).to_contain_text("not well-formed")
    assert (root.locator("img").count(), root.locator("script").count()) == (1, 0)
    assert lab.page.evaluate("window.ran") is None


@pytest.mark.parametrize("is_dark", [True, False])
def test_it_and_the_charts_take_the_pages_background(lab, expect, is_dark):
    lab.set_theme(is_dark=is_dark)
    svg = '<svg width="9" height="9"><rect width="9" height="9" fill="currentColor"/></svg>'
    view = View(lab, expect, f"{OPENS}, draw=lambda fields: {svg!r}")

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
