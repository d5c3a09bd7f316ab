"""Windows, and the two bindings of Qt, cannot share a process with each other or other tests."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.examples.conftest import x_display  # noqa: F401


def run_alone(name, package, **variables):
    if importlib.util.find_spec(package) is None:
        pytest.skip(f"{package} is not installed")
    path = Path(__file__).parent / "alone" / f"test_{name}.py"
    options = ["-q", "--no-skips", "--heavy", "-p", "no:cacheprovider"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", path, *options],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("binding", ["PySide6", "PyQt6"])
def test_qt(binding):
    run_alone("qt", binding, TWEENS_TEST_QT=binding, QT_QPA_PLATFORM="offscreen")


@pytest.mark.usefixtures("x_display")
def test_pyglet_and_arcade():
    run_alone("pyglet_and_arcade", "arcade")


@pytest.mark.usefixtures("x_display")
def test_kivy(tmp_path):
    run_alone("kivy", "kivy", KIVY_NO_ARGS="1", KIVY_HOME=str(tmp_path), SDL_VIDEODRIVER="x11")
