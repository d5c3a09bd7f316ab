"""What a script gets from `get_events`: an `EventLog`, or a plain sequence."""

import copy
import gc
import pickle
import weakref
from collections import deque

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import Source, play
from tweens import EventLog, Script


def reader(get_events):
    """A script, and the list of the events that it has played."""
    played = []
    return Script(played.append, get_events), played


def test_a_log_of_strings_that_is_cleared_each_turn_loses_nothing():
    log = EventLog(["past"])
    script, played = reader(lambda: log)
    for turn in (["draw", "end"], ["attack", "end", "win"]):
        log.clear()
        log += turn
        script.update(16)
    assert played == ["draw", "end", "attack", "end", "win"]


def assign_a_slice(log):
    log[:] = log[-2:]


def delete_a_slice(log):
    del log[:-2]


CHANGES = [EventLog.clear, EventLog.reverse, assign_a_slice, delete_a_slice, EventLog.sort]


@given(st.lists(st.sampled_from([*CHANGES, "a", "b", 0, 1])))
def test_each_reader_gets_each_event_once_whenever_it_looks(actions):
    log, logged = EventLog(), []
    readers = [reader(lambda: log), reader(lambda: log)]
    for action in actions:
        if callable(action):
            action(log)
        elif isinstance(action, str):
            log.append(action)
            logged.append(action)
        else:
            readers[action][0].update(0)
    for script, played in readers:
        script.update(0)
        assert played == logged


def test_every_way_to_add_an_event_logs_it():
    log = EventLog()
    script, played = reader(lambda: log)
    log.append(1)
    log.extend(iter([2, 3]))
    log.insert(0, 4)
    log += (5,)
    assert (script.is_playing, log) == (True, [4, 1, 2, 3, 5])
    script.update(0)
    assert played == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(("index", "value"), [(0, "x"), (slice(None), ["b"]), (slice(2, 2), "x")])
def test_an_assignment_that_may_hold_new_events_is_refused(index, value):
    log = EventLog("ab")
    with pytest.raises(TypeError, match=r"append\(\)"):
        log[index] = value
    assert log == ["a", "b"]
    log[:] = []
    assert log == []


def test_a_new_log_plays_whole_after_what_was_left_of_the_old():
    source = Source(EventLog())
    script, played = reader(source)
    source.value.append("old")
    source.value = EventLog(["new"])
    script.update(0)
    assert played == ["old", "new"]


def test_an_event_is_freed_once_it_is_removed_and_read():
    class Event:
        pass

    log = EventLog([])
    script = Script(lambda event: None, lambda: log)
    log.append(Event())
    reference = weakref.ref(log.pop())
    assert reference() is not None
    script.update(0)
    gc.collect()
    assert reference() is None


class Game:
    def __init__(self, is_log_first):
        log = EventLog(["past"])
        self.played = []
        if is_log_first:
            self.log = log
        self.holder = [log]
        self.script = Script(self.perform, self.get_log)
        if not is_log_first:
            del self.holder
            self.holder, self.log = [log], log

    def get_log(self):
        return self.holder[0]

    def perform(self, event):
        self.played.append(event)


@pytest.mark.parametrize("is_log_first", [True, False])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copied_game_has_a_log_of_its_own(clone, is_log_first):
    game = Game(is_log_first)
    game.log.append("before")
    twin = clone(game)
    game.log.append("original")
    twin.log.append("twin")
    twin.log.clear()
    game.script.update(0)
    twin.script.update(0)
    assert (game.played, twin.played) == (["before", "original"], ["before", "twin"])


def test_a_copied_script_reads_the_same_log_and_a_copied_log_has_no_readers():
    log = EventLog()
    script, played = reader(lambda: log)
    twin = copy.copy(script)
    copy.copy(log).append("other")
    log.append("event")
    script.update(0)
    twin.update(0)
    assert played == ["event", "event"]


@pytest.mark.parametrize(
    ("later", "played"),
    [(["abc"], "c"), (["ab"], ""), (["", "ab"], "ab"), (["xyz"], "xyz"), (["x"], "x")],
)
@pytest.mark.parametrize("kind", [list, tuple, deque])
def test_a_plain_sequence_may_grow_be_seen_empty_or_be_wholly_replaced(kind, later, played):
    source = Source(kind("ab"))
    script, events = reader(source)
    for text in later:
        source.value = kind(text)
        play(script, 0, 0)
    assert "".join(events) == played


@pytest.mark.parametrize("is_in_place", [False, True])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["draw", "end"], ["attack", "end", "win"]),
        (list(range(150)), list(range(50, 151))),
        (list("ab"), list("a")),
        (list("abc"), list("axc")),
    ],
)
def test_any_other_change_of_a_plain_list_is_an_error(before, after, is_in_place):
    source = Source(list(before))
    script, played = reader(source)
    if is_in_place:
        source.value[:] = after
    else:
        source.value = after
    with pytest.raises(ValueError, match="EventLog"):
        script.update(16)
    assert played == []


@pytest.mark.parametrize("kind", [list, EventLog])
def test_a_log_that_is_replaced_by_a_slice_of_itself_is_an_error(kind):
    source = Source(EventLog("abc"))
    script, _ = reader(source)
    source.value = kind(source.value[-2:])
    with pytest.raises(ValueError, match="in place"):
        script.update(0)


def test_an_equal_event_in_a_new_list_plays_but_one_that_is_built_for_each_call_does_not():
    source = Source([])
    script, played = reader(source)
    rebuilt_script, rebuilt_played = reader(lambda: copy.deepcopy(source.value))
    for events in ([["hit"]], [["hit"]]):
        source.value = events
        play(script, 0, 0)
        play(rebuilt_script, 0, 0)
    assert (len(played), len(rebuilt_played)) == (2, 1)


def test_trimming_is_seen_in_a_list_that_is_built_for_each_call():
    source = Source([[1], [2], [3]])
    script, _ = reader(lambda: copy.deepcopy(source.value))
    del source.value[0]
    with pytest.raises(ValueError, match="EventLog"):
        script.update(0)


def test_events_may_be_arrays():
    log = [np.zeros(2)]
    script, played = reader(lambda: log)
    log.append(np.ones(2))
    play(script, 0, 0)
    assert [list(event) for event in played] == [[1, 1]]


@pytest.mark.parametrize(
    ("events", "error"), [(deque(maxlen=5), ValueError), ({1}, TypeError), (iter([]), TypeError)]
)
def test_events_that_cannot_be_followed_are_refused(events, error):
    with pytest.raises(error, match=r"get_events.*EventLog"):
        reader(lambda: events)


def reading(log):
    """A script's getter, and a function that gives what it has played since the last call."""
    source, played = Source(log), []
    script = Script(played.append, source)

    def take():
        script.update(0)
        taken, played[:] = played[:], []
        return taken

    return source, take


each_copy = pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda log: pickle.loads(pickle.dumps(log))]
)


@each_copy
def test_after_an_undo_only_what_was_added_to_the_copy_plays(copied):
    source, take = reading(EventLog())
    source.value += ["a", "b"]
    saved = copied(source.value)
    source.value.append("c")
    assert take() == ["a", "b", "c"]
    source.value = copied(saved)
    assert take() == []
    source.value = copied(saved)
    source.value.append("d")
    source.value.clear()
    source.value.append("e")
    assert take() == ["d", "e"]


@each_copy
def test_a_redo_that_goes_back_to_an_earlier_log_plays_nothing_twice(copied):
    original = EventLog()
    source, take = reading(original)
    original.append("a")
    source.value = twin = copied(original)
    twin.append("b")
    assert take() == ["a", "b"]
    source.value = original
    original.append("c")
    assert take() == ["c"]
    source.value = twin
    assert take() == []


@each_copy
def test_a_copy_of_another_log_plays_in_full(copied):
    source, take = reading(EventLog(["old"]))
    source.value = copied(EventLog(["deal", "draw"]))
    assert take() == ["deal", "draw"]


def test_a_script_does_not_grow_when_its_log_is_copied_in_every_frame():
    source = Source(EventLog())
    script, sizes = Script(print, source), []
    for _ in range(50):
        source.value = copy.deepcopy(source.value)
        script.update(16)
        sizes.append(len(script._log._counts))
    assert sizes[-1] == sizes[0]
