"""The inspector shows no false value in real JupyterLab, however late its kernel answers."""

import ast
from functools import partial
from itertools import pairwise

import pytest

# It never rests, and every change alters all that follows. So a frame from before one is false.
CART = """
import time

class Cart:
    def __init__(self, get_speed, gear=1, effort=0):
        self._get_speed, self._gear, self._effort, self.x = get_speed, gear, effort, 0

    def kick(self):
        self.x += 1000

    def update(self, delta_ms):
        sum(range(self._effort))
        self.x += self._gear * self._get_speed()

inspector = Inspector(
    Cart,
    inputs={{"get_speed": (1, 99)}},
    options={{"gear": (1, 50), "effort": [{effort}]}},
    actions=["kick"],
    draw=lambda fields: f'<svg width="9" height="9" id="x{{fields["x"]}}"/>',
    steps=[("update", {recorded_ms})],
)
inspector.send = lambda message, send=inspector.send: (time.sleep({late_s}), send(message))
"""

# On each of the display's frames, this notes what the inspector shows.
WATCH = """root => {
  const text = (selector) => root.querySelector(selector).textContent;
  const seen = (root.seen = []);
  requestAnimationFrame(function look(now) {
    if (root.isConnected) requestAnimationFrame(look);
    const image = root.querySelector("img");
    const isVisible = image.style.visibility !== "hidden";
    seen.push({
      now,
      frame: Math.round(60 * parseFloat(text(".tw-time"))),
      x: text('[data-lane="x"] .tw-values'),
      stage: isVisible ? decodeURIComponent(image.src).match(/id="x(\\d+)"/)[1] : "",
    });
  });
}"""

WITHHOLD = "held, send = [], inspector.send\ninspector.send = held.append"
RELEASE = "inspector.send = send\nfor message in held: send(message)"

DRAG = """async (slider, values) => {
  for (const value of values) {
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
  }
}"""


@pytest.fixture
def show_cart(show):
    def show_cart(late_s, recorded_ms=0, effort=0):
        return show(CART.format(late_s=late_s, recorded_ms=recorded_ms, effort=effort))

    return show_cart


def take_seen(view):
    return view.root.evaluate("root => root.seen.splice(0)")


def traced(lab):
    """The value of `x` at each frame of the trace, as text."""
    frames = "range(round(trace.times_ms[-1] * 0.06) + 1)"
    values = f"[str(trace.at(n * 1000 / 60)['x']) for n in {frames}]"
    return ast.literal_eval(lab.run(f"trace = inspector.trace\nprint({values})"))


def shown_frame(view):
    return round(60 * float(view.time.inner_text().removesuffix(" s")))


def play_on(lab, view, frames):
    is_there = "goal => 60 * parseFloat(document.querySelector('.tw-time').textContent) > goal"
    lab.page.wait_for_function(is_there, arg=shown_frame(view) + frames, timeout=60_000)


def wait_for_the_trace(lab, view):
    """Wait until the kernel has heard how far the playhead got before it was paused."""
    view.wait_for("paused")
    lab.page.wait_for_selector('.tw-inspector[aria-busy="false"]')
    lab.wait_until(f"inspector.trace.times_ms[-1] * 0.06 > {shown_frame(view)} - 0.5")


@pytest.mark.parametrize(
    ("late_s", "recorded_ms", "effort"),
    [(0, 0, 0), (0.3, 0, 0), (0.1, 5000, 5000)],
    ids=["prompt", "late", "late and slow to replay"],
)
def test_every_frame_on_show_is_the_traces_and_none_is_skipped(
    lab, show_cart, late_s, recorded_ms, effort
):
    view = show_cart(late_s, recorded_ms, effort)
    view.lanes.press("End")
    view.lanes.press("Space")
    play_on(lab, view, 5)
    view.root.evaluate(WATCH)
    for kicks in (1, 3):
        view.button("kick").evaluate(f"button => {{ {'button.click();' * kicks} }}")
        play_on(lab, view, 30)
    view.control("get_speed").evaluate(DRAG, list(range(2, 100)))
    lab.wait_until("inspector.steps[-2:].count(('set', 'get_speed', 99))")
    play_on(lab, view, 30)
    view.control("Pause").click()
    wait_for_the_trace(lab, view)

    seen, xs = take_seen(view), traced(lab)
    assert int(xs[-1]) - int(xs[-2]) == 99
    assert lab.run("print([name for _, name in inspector.trace.events].count('kick'))") == "4"
    assert [look for look in seen if look["x"] != xs[look["frame"]]] == []
    assert {look["stage"] for look in seen[5:]} <= set(xs)
    # The picture may be of the display's frame before the one on which it is noted.
    for (earlier, before), (_, after) in pairwise(pairwise(seen)):
        assert 0 <= after["frame"] - before["frame"] <= 2 + 0.06 * (after["now"] - earlier["now"])


def test_time_goes_on_during_a_drag_that_outruns_the_kernel(lab, show_cart):
    view = show_cart(0.1)
    until_it_has_played = """async slider => {
      const frame = () => document.querySelector("[aria-label=Time]").valueAsNumber;
      const [first, start] = [frame(), performance.now()];
      while (frame() < first + 60 && performance.now() < start + 30_000) {
        slider.value = 1 + (slider.valueAsNumber % 99);
        slider.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
      }
      return frame() - first;
    }"""
    assert view.control("get_speed").evaluate(until_it_has_played) >= 60


def test_an_edit_of_the_frame_on_show_holds_the_picture_and_then_blanks_it(lab, expect, show_cart):
    view = show_cart(0, recorded_ms=2000)
    view.scrub_to(60)
    expect(view.value("x")).to_have_text("60")
    view.root.evaluate(WATCH)
    kick, clear, undo = (view.button(name).click for name in ("kick", "Clear", "Undo"))
    for edit in (kick, partial(view.control("gear").fill, "2"), clear, undo):
        before = shown_frame(view), view.value("x").inner_text()
        take_seen(view)
        lab.run(WITHHOLD)
        edit()
        expect(view.root.locator(".tw-values b:not(:empty)")).to_have_count(0)
        expect(view.root.get_by_alt_text("Stage")).to_be_hidden()
        assert {(look["frame"], look["x"]) for look in take_seen(view) if look["x"]} <= {before}
        lab.run(RELEASE)
        expect(view.root.get_by_alt_text("Stage")).to_be_visible()
        view.lanes.press("End")
        wait_for_the_trace(lab, view)
        expect(view.value("x")).to_have_text(traced(lab)[shown_frame(view)])


def test_each_answer_is_shown_while_an_option_is_dragged(lab, expect, show_cart):
    view = show_cart(0.05, recorded_ms=2000)
    view.scrub_to(60)
    expect(view.value("x")).to_have_text("60")
    view.root.evaluate(WATCH)
    view.control("gear").evaluate(DRAG, [gear for gear in range(2, 51) for _ in range(3)])
    expect(view.value("x")).to_have_text("3000")
    xs = [int(look["x"]) for look in take_seen(view) if look["x"]]
    assert xs == sorted(xs)
    assert {x % 60 for x in xs} == {0}
    assert len(set(xs)) > 2


DIVIDER = """
class Divider:
    def __init__(self, get_parts, whole=1):
        self._get_parts, self._whole, self._limit = get_parts, 60 // whole, 5
        self.share = self.frames = 0

    def _set_limit(self, limit):
        if limit < 3:
            raise ZeroDivisionError
        self._limit = limit

    limit = property(lambda self: self._limit, _set_limit)

    def update(self, delta_ms):
        self.frames += 1
        self.share = self._whole // self._get_parts()

inspector = Inspector(
    Divider,
    inputs={"get_parts": (0, 9)},
    attributes={"limit": (0, 9)},
    options={"whole": (0, 9)},
    initial={"get_parts": 1},
    steps=[("update", 1000)],
)
"""


@pytest.mark.parametrize(
    ("slider", "lane", "good"),
    [("get_parts", "share", "15"), ("limit", "limit", "4"), ("whole", "share", "15")],
)
def test_it_plays_on_once_a_slider_leaves_a_value_that_raises(
    lab, expect, show, slider, lane, good
):
    view = show(DIVIDER)
    for _ in range(3):  # A change falls on a frame's end in one frame of three.
        view.control(slider).fill("0")
        view.wait_for("failed")
        expect(view.error).to_contain_text("ZeroDivisionError")
        expect(view.control(slider)).to_have_value("0")
        view.control(slider).fill("4")
        expect(view.error).to_be_hidden()
        expect(view.value(lane)).to_have_text(good)
        play_on(lab, view, 10)


def test_values_that_raise_one_after_another_do_not_wind_the_recording_back(lab, expect, show):
    view = show(DIVIDER)
    view.scrub_to(50)
    for limit in (0, 1, 2, 1, 0, 2):
        view.control("limit").fill(str(limit))
        lab.wait_until(f"('set', 'limit', {limit}) in inspector.steps")
        view.wait_for("failed")
    view.control("limit").fill("7")
    expect(view.value("limit")).to_have_text("7")
    assert lab.run("print(inspector.trace.events)") == "((816, 'limit = 7'),)"


def test_a_slider_may_leave_a_bad_value_before_the_kernel_has_said_so(lab, expect, show):
    view = show(DIVIDER)
    view.scrub_to(50)
    expect(view.value("frames")).to_have_text("50")
    lab.run(WITHHOLD)
    view.control("get_parts").fill("0")
    lab.wait_until("('set', 'get_parts', 0) in inspector.steps")
    view.control("Play").click()
    view.control("get_parts").fill("4")
    lab.run(RELEASE)
    expect(view.value("share")).to_have_text("15")
    expect(view.error).to_be_hidden()


def test_an_attribute_beyond_its_control_shows_its_true_value_and_is_marked(lab, expect, show):
    view = show("""
class Hero:
    hp, mood, frames = 40, "new", 0
    def hit(self):
        self.hp, self.mood = self.hp - 60, "dead"
    def update(self, delta_ms):
        self.frames += 1

attributes = {"hp": (0, 100), "mood": ["calm", "cross"]}
inspector = Inspector(Hero, attributes=attributes, actions=["hit"], fields=["frames"])
""")
    marks = view.root.locator(".tw-outside")
    expect(view.value("mood")).to_have_text("new")
    expect(marks).to_have_text(["", "new is out of range"])
    expect(view.control("mood")).to_have_value("")
    view.button("hit").click()
    expect(view.value("hp")).to_have_text("-20")
    expect(marks).to_have_text(["-20 is out of range", "dead is out of range"])
    view.control("hp").fill("70")
    view.control("mood").select_option("calm")
    expect(view.value("hp")).to_have_text("70")
    expect(view.value("mood")).to_have_text("calm")
    expect(marks).to_have_text(["", ""])


def test_a_box_keeps_what_is_typed_while_the_class_moves_its_attribute(lab, expect, show):
    view = show("""
class Clock:
    count, text = 0, ""
    def update(self, delta_ms):
        self.count += 1
        self.text = f"at {self.count}"

inspector = Inspector(Clock, attributes={"count": 0, "text": ""})
""")
    for name, typed in (("count", "50000"), ("text", "noon")):
        box = view.control(name)
        box.select_text()
        for key in typed:
            play_on(lab, view, 2)
            box.press(key)
        play_on(lab, view, 10)
        expect(box).to_have_value(typed)
        lab.wait_until(f"inspector.trace.events[-1][1] == '{name} = {typed}'")
        box.blur()
        expect(box).not_to_have_value(typed)


def test_an_option_starts_at_a_default_that_is_fractional_or_out_of_range(lab, expect, show):
    view = show("""
class Lamp:
    def __init__(self, glow=0.25, size=250):
        self.shown_glow, self.shown_size = glow, size
    def update(self, delta_ms): ...

inspector = Inspector(Lamp, options={"glow": (0, 2), "size": (0, 100)})
""")
    marks = view.root.locator(".tw-outside")
    expect(view.control("glow")).to_have_value("0.25")
    expect(view.value("shown_size")).to_have_text("250")
    expect(marks).to_have_text(["", "250 is out of range"])
    view.control("glow").press("ArrowRight")
    view.control("size").fill("30")
    lab.wait_until("inspector.options == {'glow': 0.26, 'size': 30}")
    expect(marks).to_have_text(["", ""])


def test_a_small_move_of_a_large_number_shows_its_decimals(expect, show):
    view = show("""
class Camera:
    share = 0.0
    x = property(lambda self: 1920 + 0.4 * self.share)
    place = property(lambda self: (self.x, 0.5 * self.share))
    far = property(lambda self: 1920.4 * self.share)
    still = property(lambda self: 1920.25 + 1e-12 * self.share)
    def update(self, delta_ms):
        self.share = min(self.share + delta_ms / 1000, 1)

inspector = Inspector(Camera, steps=[("update", 2000)])
""")
    view.scrub_to(30)
    expect(view.value("x")).to_have_text("1920.200")
    expect(view.root.locator('[data-lane="x"] .tw-scale')).to_have_text("1920 to 1920.4")
    expect(view.value("place").locator("b")).to_have_text(["1920.200", "0.250"])
    view.scrub_to(90)
    expect(view.value("far")).to_have_text("1920.4")
    expect(view.value("still")).to_have_text("1920.3")
