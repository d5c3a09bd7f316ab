"""What a freezer such as PyInstaller or Nuitka finds by following import statements."""

import sys
from modulefinder import ModuleFinder
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = ("easing", "tweens", "viewmodels")
OPTIONAL = {"aseprite", "batch", "plot", "testing", "widgets"}
OPTIONAL |= {"figures", "films", "previews", "readings"}  # Only the plots and widgets use these.
OPTIONAL |= {"source"}  # Only the testing kit and the inspector write source text.
OPTIONAL |= {"legends", "probe"}  # For charts, and for the tools that guess the unit of time.


@pytest.fixture(scope="module")
def finder():
    finder = ModuleFinder(path=[str(ROOT)])
    finder.import_hook("viewmodels")
    return finder


def test_it_finds_the_whole_core(finder):
    files = [path.relative_to(ROOT) for name in PACKAGES for path in (ROOT / name).rglob("*.py")]
    core = {".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files}
    assert {name for name in core if not OPTIONAL & {*name.split(".")}} == {
        name for name in finder.modules if name.startswith(PACKAGES)
    }


def test_it_finds_no_other_library_but_those_for_svg_paths_and_characters(finder):
    # `ndarray` is our own stub, which only a type checker can find.
    others = {name.partition(".")[0] for name in finder.badmodules if "ndarray" not in name}
    assert others - {*PACKAGES} - sys.stdlib_module_names == {"svg", "wcwidth"}
