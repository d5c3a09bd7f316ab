"""Curves that 0.1.0 pickled, each with the call that made it and its values there."""

import json
import pickle
from pathlib import Path

import pytest

STORED = json.loads(Path(__file__).with_name("pickles_0.1.0.json").read_text())


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["call"])
def test_a_stored_curve_opens_with_its_values(stored):
    curve = pickle.loads(bytes.fromhex(stored["pickle"]))
    assert [curve(t) for t in (0.13, 0.4, 0.71)] == pytest.approx(stored["values"], abs=1e-7)
    assert pickle.loads(pickle.dumps(curve)) == curve
