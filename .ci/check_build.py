"""Checks that the installed build is the whole of one kind: `check_build.py compiled|pure`."""

import importlib
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

ROOT = Path(__file__).parent.parent
INSTALLED = Path(sysconfig.get_path("platlib"))


def modules(folder: Path, suffix: str) -> set[str]:
    """The name of each module of the library that has a file with this suffix."""
    return {
        ".".join(path.relative_to(folder).parts).partition(suffix)[0]
        for package in ("easing", "tweens", "viewmodels")
        for path in (folder / package).rglob(f"*{suffix}")
    }


is_compiled = {"compiled": True, "pure": False}[sys.argv[1]]

# The compiled build needs its sources too: freezers read them to learn what a module imports.
wrong = modules(INSTALLED, ".py") ^ modules(ROOT, ".py")
assert not wrong, f"These sources are missing, or are left over: {wrong}"

compiled = modules(INSTALLED, EXTENSION_SUFFIXES[0])
wrong = compiled ^ (modules(ROOT, ".pxd") if is_compiled else set())
assert not wrong, f"These modules are not {sys.argv[1]}: {wrong}"
for name in compiled:
    assert importlib.import_module(name).__file__.endswith(EXTENSION_SUFFIXES[0]), name

# This is how the manual says to tell the builds apart.
linear = importlib.import_module("easing").linear
assert str(linear).startswith("<built-in function" if is_compiled else "<function"), linear
