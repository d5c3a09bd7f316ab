import pytest
from hypothesis import given
from hypothesis import strategies as st

from easing._drawing.labels import distinct_labels, label


def test_a_long_label_keeps_both_of_its_ends():
    assert label("hero/walk/left/0001.png", 12) == "hero/w\u20261.png"


@pytest.mark.parametrize("form", ["{}" + "x" * 60, "x" * 30 + "{}" + "y" * 30, "x" * 60 + "{}"])
def test_long_names_keep_the_part_in_which_they_differ(form):
    first, second = distinct_labels([form.format("A"), form.format("B")], 20)
    assert "A" in first
    assert "B" in second
    assert len(first) <= 20


def test_equal_names_are_numbered():
    assert distinct_labels(["f", "g", "f"]) == ["f #1", "g", "f #2"]


@given(st.lists(st.text("a #1\n", max_size=12)))
def test_no_two_labels_are_alike(names):
    assert len(set(distinct_labels(names, 6))) == len(names)
