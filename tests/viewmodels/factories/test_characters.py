"""The expected characters follow the rules of Unicode's annex 29."""

import subprocess
import sys
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewmodels._factories.characters import cuts

# One code point of each kind that the rules tell apart, with a Hangul syllable of either sort.
KINDS = "\r\n\0\u200d\u094d\u0301\u200c\u0903\u0600\U0001f1e6\u1100\u1160\u11a8가각क©a"

texts = st.lists(st.sampled_from(KINDS), max_size=30).map("".join)


@pytest.mark.parametrize(
    "characters",
    [
        [],
        ["न", "म", "स्ते"],
        ["e\u0301", "\r\n", "\n", "\r"],
        ["🇫🇷", "🇩🇪", "🇫"],
        ["👩🏽\u200d🚀", "👨\u200d👩\u200d👧", "1\ufe0f\u20e3", "!"],
        ["a\u200d", "b"],
        ["\u1100\u1160\u11a8", "가\u11a8", "각"],
        ["\u0600a", "\0", "\u0301"],
        [chr(sys.maxunicode), "\ud800"],
    ],
    ids=ascii,
)
def test_characters_as_a_reader_counts_them(characters):
    assert cuts("".join(characters)) == [0, *accumulate(map(len, characters))]


@given(texts)
def test_any_text_from_any_of_its_cuts(text):
    whole = cuts(text)
    for index, start in enumerate(whole):
        assert cuts(text, start) == whole[index:]


@given(texts, st.lists(st.integers(0, 30)))
def test_text_that_arrives_in_pieces(text, lengths):
    found = [0]
    for length in [*sorted(lengths), len(text) + 30]:
        kept = found[:-1] or [0]
        found = kept[:-1] + cuts(text[:length], kept[-1])
        assert found == cuts(text[:length])


@pytest.mark.parametrize("piece", ["\u0301", "\u200d", "\u094d", "\u094d\u0301", "\u200d©"])
def test_one_very_long_character(piece):
    text = "©" + piece * 50_000
    assert cuts(text) == [0, len(text)]


def test_only_a_typewriter_imports_wcwidth():
    program = (
        "import sys, viewmodels; print('wcwidth' in sys.modules); "
        "viewmodels.create_typewriter_view_model(str); print('wcwidth' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["False", "True"]
