import re
from functools import partial

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from helpers import Source, play, sliced
from tweens import Script, Timer, Watch
from viewmodels import ViewModel, create_typewriter_view_model, record
from viewmodels._factories import typewriter as typewriter_module
from viewmodels.testing import check_view_model


def test_the_typewriter_restarts_on_new_text_and_continues_a_stream():
    source = Source("Hello")
    typewriter = create_typewriter_view_model(source, char_ms=1000 / 60)
    assert record(typewriter, 50)["visible_text"] == ("", "H", "He", "Hel")
    source.value += ", world"
    assert play(typewriter, 50).visible_text == "Hello,"
    source.value = "Bye"
    assert play(typewriter, 0).visible_text == ""
    typewriter.finish()
    assert typewriter.visible_text == "Bye"


def test_the_typewriter_never_shows_half_a_character():
    flags = ["\U0001f1ef\U0001f1f5", "\U0001f1e7\U0001f1f7"]
    characters = ["e\u0301", "\U0001f469\U0001f3fd\u200d\U0001f680", *flags, "\r\n", "!"]
    typewriter = create_typewriter_view_model(lambda: "".join(characters), char_ms=10)
    shown = record(typewriter, 60, fps=100)["visible_text"]
    assert shown == tuple("".join(characters[:count]) for count in range(7))


def test_a_stream_may_arrive_in_the_middle_of_a_character():
    source, text = Source(""), "ae\u0301\U0001f1ef\U0001f1f5b"
    typewriter = create_typewriter_view_model(source, char_ms=10)
    for char in text:
        source.value += char
        typewriter.update(0)
    assert record(typewriter, 40, fps=100)["visible_count"] == (0, 1, 3, 5, 6)


@pytest.mark.parametrize("second", ["Knock.", "Knock. Knock."])
def test_a_new_key_types_the_page_afresh(second):
    pages, page = ["Knock.", second], Source(0)
    typewriter = create_typewriter_view_model(lambda: pages[page.value], get_key=page)
    assert play(typewriter, 1000).visible_count == 6
    page.value = 1
    assert (play(typewriter, 60).visible_text, typewriter.visible_count) == ("Kn", 2)


def test_a_stream_is_cut_into_characters_only_once(monkeypatch):
    lengths, cuts = [], typewriter_module.cuts

    def counted_cuts(text, start=0):
        lengths.append(len(text) - start)
        return cuts(text, start)

    monkeypatch.setattr(typewriter_module, "cuts", counted_cuts)
    source = Source("")
    typewriter = create_typewriter_view_model(source, char_ms=1)
    for _ in range(1000):
        source.value += "ten chars "
        typewriter.update(10)
    assert typewriter.visible_count == 10_000
    assert sum(lengths) < 12_000


PAUSES_MS = {".": 300, ",": 100, "!": 200, "?": 250, "。": 400, "…": 500, "\n": 600}


def with_pauses(typewriter):
    """Type to the end at 10 ms a character, and write each pause into the text, as `<300>`."""
    written, count, waited_ms = "", 0, 0
    while typewriter.is_active:
        typewriter.update(10)
        if typewriter.visible_count == count:
            waited_ms += 10
            continue
        if waited_ms:
            written += f"<{waited_ms}>"
        written += typewriter.visible_text[count:]
        count, waited_ms = typewriter.visible_count, 0
    assert waited_ms == 0
    return written


@pytest.mark.parametrize(
    "expected",
    [
        "Well,<100> no.<300> Go.",
        "3.5 of 1,000 at example.com",
        "Wait...<300> what?!<200> etc.,<100> too",
        '"Stop!"<200> (Or not.)<300> “\u2018Go.\u2019”<300> "Now."',
        '"Stop!"x.<300>\u00a0y',
        "„Halt.“<300> Gut",
        "「はい。」<400>次。<400>“好。”<400>了。",
        "So…<500>no……<500> Yes",
        "One.<300>\n\n<600>Two\r\n<600>Three\n<600>…<500>four\n",
        "One\r\n\r\n<600>Two",
        '" .<300> ',
    ],
)
@pytest.mark.parametrize("is_streamed", [False, True])
def test_it_pauses_once_after_a_run_of_marks_that_ends_a_word(expected, is_streamed):
    text = re.sub(r"<\d+>", "", expected)
    source = Source("" if is_streamed else text)
    typewriter = create_typewriter_view_model(source, char_ms=10, pauses_ms=PAUSES_MS)
    for length in range(len(source.value), len(text) + 1):
        source.value = text[:length]
        typewriter.update(0)
    assert with_pauses(typewriter) == expected


def test_with_no_time_for_characters_it_shows_a_sentence_at_a_time():
    typewriter = create_typewriter_view_model(lambda: "Hi. Bye.", char_ms=0, pauses_ms={".": 300})
    assert record(typewriter, 300, fps=10)["visible_text"] == ("Hi.", "Hi.", "Hi.", "Hi. Bye.")


def test_a_long_text_shows_each_character_on_its_frame():
    typewriter = create_typewriter_view_model(lambda: "a" * 20_000, char_ms=1000 / 60)
    for frame in range(1, 20_001):
        typewriter.update(1000 / 60)
        assert typewriter.visible_count == frame


def test_pauses_keep_the_laws():
    check_view_model(
        partial(create_typewriter_view_model, pauses_ms={".": 70, "。": 45}),
        inputs={"get_text": st.text('a. "。', max_size=6)},
        actions=["finish"],
        settles_within_ms=600,
        settings=settings(max_examples=20),
    )


@pytest.mark.parametrize(
    "pauses_ms", [300, [".", 300], {"": 1}, {".!?": 1}, {1: 1}, {".": -1}, {".": "1"}]
)
def test_bad_pauses_are_named(pauses_ms):
    with pytest.raises((TypeError, ValueError), match="pauses_ms"):
        create_typewriter_view_model(str, pauses_ms=pauses_ms)


class Dialogue(ViewModel):
    """Says two lines, and times how long ago the typing last started or stopped."""

    def __init__(self):
        super().__init__()
        self.line = ""
        speech = create_typewriter_view_model(lambda: self.line, char_ms=10, pauses_ms=PAUSES_MS)
        self.speech = self.add_part(speech)
        self.script = self.add_part(Script(self.perform))
        self.since_change = self.add_part(Timer(5000), background=True)
        self._is_typing = Watch(lambda: speech.is_active)

    def react(self):
        if self._is_typing.poll():
            self.since_change.restart()

    def perform(self):
        for self.line in ("Hi. Ho.", "So, go."):  # They take 370 ms and 170 ms.
            yield self.speech


def test_an_owner_reacts_at_once_to_new_text():
    dialogue = play(Dialogue(), 50)
    for dialogue.line in ("A long line of text", ""):
        assert play(dialogue, 40).since_change.elapsed_ms == 40


@pytest.mark.parametrize("frames", [1, 7, 100])
def test_a_script_waits_for_the_typing_and_its_pauses(frames):
    dialogue = Dialogue()
    dialogue.script.play()
    assert play(dialogue, *sliced(510, frames)).speech.visible_text == "So, "
    dialogue.finish()
    assert (dialogue.speech.visible_text, dialogue.script.is_playing) == ("So, go.", False)


def test_reduced_motion_shows_each_line_whole_for_as_long_as_it_would_be_typed():
    dialogue, shown = Dialogue(), []
    dialogue.script.play()
    for _ in range(5):
        dialogue.update(100)
        dialogue.snap()
        shown.append(dialogue.speech.visible_text)
    assert shown == ["Hi. Ho."] * 3 + ["So, go."] * 2
    assert play(dialogue, 0).speech.visible_text == "So,"


def test_finish_shows_all_of_a_text_that_takes_minutes():
    typewriter = create_typewriter_view_model(lambda: "Go on. " * 500, pauses_ms=PAUSES_MS)
    typewriter.finish()
    assert (typewriter.visible_count, typewriter.is_active) == (3500, False)
