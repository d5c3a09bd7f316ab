import importlib.util
import subprocess
import sys

import pytest

_QT = """
import easing
from {}.QtCore import QEasingCurve
for name, curve in easing.CURVES.items():
    qt_name = name.title().replace("_", "").removeprefix("Ease")
    if member := QEasingCurve.Type.__members__.get(qt_name):
        assert all(easing.as_curve(form) is curve for form in (member, str(member), repr(member)))
        theirs = QEasingCurve(member)
        assert easing.as_curve(theirs)(0.3) == theirs.valueForProgress(0.3)
        print(name)
"""


@pytest.mark.parametrize("binding", ["PySide6", "PyQt6"])
def test_the_members_of_qts_own_enum(binding):
    if not importlib.util.find_spec(binding):
        pytest.skip(f"{binding} is not installed")
    # Two bindings of Qt cannot share a process.
    run = [sys.executable, "-c", _QT.format(binding)]
    assert len(subprocess.check_output(run, timeout=60).split()) == 31
