"""The oracle is `\\X` in the pinned version of `regex`."""

import sys
from itertools import accumulate, product
from pathlib import Path

import make_character_table
import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from viewmodels._factories import character_table
from viewmodels._factories.characters import cuts

# One code point of each kind, with a Hangul syllable of either sort.
KINDS = "\r\n\0\u200d\u094d\u0301\u200c\u0903\u0600\U0001f1e6\u1100\u1160\u11a8가각\u1cf5क©a"

texts = st.lists(st.sampled_from(KINDS), max_size=30).map("".join) | st.text(
    st.sampled_from(KINDS) | st.characters()
)


def expected(text):
    return [0, *accumulate(map(len, regex.findall(r"\X", text)))]


@pytest.mark.parametrize(
    ("text", "count"),
    [("", 0), ("नमस्ते", 3), ("e\u0301\r\n", 2), ("🇫🇷🇩🇪🇫", 3), ("👩🏽\u200d🚀!", 2), ("a\u200db", 2)],
)
def test_characters_as_a_reader_counts_them(text, count):
    assert len(cuts(text)) - 1 == count


def test_every_short_run_of_kinds():
    joiners = "\u200d\u094d\u0301\u200c\u0903क©"  # Their rules look furthest back.
    for run in [*product(KINDS, repeat=3), *product(joiners, repeat=5)]:
        assert cuts(text := "".join(run)) == expected(text), ascii(text)


def test_every_change_of_kind_in_the_table():
    starts = [int(run[1:], 16) for run in character_table.RUNS.split()]
    for code in {*starts, *(start - 1 for start in starts[1:]), *range(0xAC00, 0xAC40)}:
        text = "a{0}{0}\u1160\n©\u200d{0}\nक\u094d{0}क{0}क".format(chr(code))
        assert cuts(text) == expected(text), hex(code)
    assert cuts(chr(sys.maxunicode) + "\ud800") == [0, 1, 2]


@given(texts)
def test_any_text_from_any_of_its_cuts(text):
    whole = expected(text)
    for index, start in enumerate(whole):
        assert cuts(text, start) == whole[index:]


@given(texts, st.lists(st.integers(0, 30)))
def test_text_that_arrives_in_pieces(text, lengths):
    found = [0]
    for length in [*sorted(lengths), len(text) + 30]:
        kept = found[:-1] or [0]
        found = kept[:-1] + cuts(text[:length], kept[-1])
        assert found == expected(text[:length])


@pytest.mark.parametrize("piece", ["\u0301", "\u200d", "\u094d", "\u094d\u0301", "\u200d©"])
def test_one_very_long_character(piece):
    text = "©" + piece * 50_000
    assert cuts(text) == [0, len(text)]


def test_the_table_is_what_its_generator_writes():
    assert Path(character_table.__file__).read_text() == make_character_table.source()
