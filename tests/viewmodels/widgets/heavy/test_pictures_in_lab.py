import pytest

FILM = """
from tweens import Timer
from viewmodels import record
record(Timer(3000), 3000).animate(lambda ax, fields: ax.bar(0, fields["progress"]), fps=3)
"""


def assert_moves(lab, picture):
    # The corner is left out, as a preview has a speck there that always changes.
    box = picture.bounding_box()
    seen, clip = set(), box | {"x": box["x"] + 4}
    for _ in range(50):
        seen.add(lab.page.screenshot(clip=clip))
        if len(seen) == 4:
            return
        lab.page.wait_for_timeout(200)
    pytest.fail("the picture stands still")


@pytest.mark.parametrize("duration_ms", range(5000, 5005))  # A stall would not come every time.
def test_a_preview_starts_by_itself(lab, duration_ms):
    code = f"from easing.plot import preview\npreview('linear', duration_ms={duration_ms})"
    assert_moves(lab, lab.show(code).locator("img"))


def test_an_animated_trace_plays_in_the_page(lab):
    assert_moves(lab, lab.show(FILM).locator("img"))
