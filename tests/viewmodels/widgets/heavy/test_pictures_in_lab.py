import pytest


@pytest.mark.parametrize(
    "code",
    [
        "from easing.plot import preview\npreview('linear', duration_ms=5000)",
        """from tweens import Timer
from viewmodels import record
record(Timer(3000), 3000).animate(lambda ax, fields: ax.bar(0, fields["progress"]), fps=3)""",
    ],
    ids=["preview", "animate"],
)
def test_an_animated_picture_moves_in_the_page(lab, code):
    picture = lab.show(code).locator("img")
    seen = set()
    for _ in range(50):
        seen.add(picture.screenshot())
        if len(seen) == 4:
            break
        lab.page.wait_for_timeout(200)
    assert len(seen) == 4
