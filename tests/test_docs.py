"""The code in the README and the manual runs, and the public surface is documented."""

import copy
import doctest
import importlib
import inspect
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCKS = {
    path: re.findall(r"(?ms)^```(python|pycon)\n(.*?)^```", path.read_text(encoding="utf-8"))
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
MODULES = "easing easing.plot tweens tweens.batch viewmodels viewmodels.plot viewmodels.testing"
MODULES += " easing.widgets tweens.aseprite viewmodels.widgets"


@pytest.mark.parametrize("page", [page for page in BLOCKS if BLOCKS[page]], ids=lambda p: p.name)
def test_a_pages_code_runs_from_top_to_bottom(page):
    names = {"__name__": "__main__"}
    for language, code in BLOCKS[page]:
        if language == "python":
            exec(compile(code, page, "exec"), names)
        else:
            example = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            example.globs = names  # Not a copy: a function sees what later blocks define.
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert not runner.run(example, clear_globs=False).failed


@pytest.mark.parametrize("name", MODULES.split())
def test_every_public_function_and_class_has_a_docstring(name):
    module = importlib.import_module(name)
    members = [getattr(module, public) for public in module.__all__]
    documented = [m for m in members if inspect.isclass(m) or inspect.isroutine(m)]
    assert [member for member in documented if not member.__doc__] == []


def test_the_manuals_factory_gives_a_view_model_that_copies_rightly():
    names = {}
    for _, code in BLOCKS[ROOT / "docs" / "model-view-ticker.md"]:
        exec(code, names)
    arrival = names["create_arrival_view_model"](lambda: 0)
    twin = copy.deepcopy(arrival)
    twin.lamp.trigger()
    twin.update(250)
    assert (twin.arrow.value, arrival.arrow.value) == (pytest.approx(0.75), 0)
