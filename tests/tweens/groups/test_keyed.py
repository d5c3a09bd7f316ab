import copy
import pickle
from types import SimpleNamespace

import pytest

from helpers import Source, play
from tweens import Follower, Keyed, Metronome, Presence, Timed, Timer, UpdateGroup


def create_row(entry):
    return Follower(
        lambda: {"y": 40 * entry.index, "alpha": float(entry.is_listed)},
        Timed(100),
        initial={"y": 40 * entry.index, "alpha": 0},
        delay_ms=lambda: 50 * entry.arrival,
    )


def rows_of(items, create=create_row, **options):
    source = Source(list(items))
    return source, Keyed(source, create, **options)


def alphas(rows):
    return {entry.key: entry.child.value["alpha"] for entry in rows.entries}


def test_the_first_items_skip_their_entrance_and_later_ones_arrive_in_turn():
    source, rows = rows_of("ab")
    assert (alphas(rows), rows.is_active) == ({"a": 1, "b": 1}, False)
    source.value = list("axbyz")
    assert alphas(play(rows, 75)) == {"a": 1, "x": 0.75, "b": 1, "y": 0.25, "z": 0}
    assert [entry.arrival for entry in rows.entries] == [0, 0, 0, 1, 2]
    assert [entry.arrival for entry in play(rows, 75).entries] == [0, 0, 0, 0, 2]
    assert (rows["b"].value["y"], "z" in rows, "q" in rows) == (80, True, False)


def test_a_removed_item_keeps_its_place_data_and_index_until_its_child_rests():
    source, rows = rows_of([(1, "old"), (2, "old"), (3, "old")], key=lambda item: item[0])
    second = rows.entries[1]
    source.value = [(1, "new"), (2, "new"), (3, "new")]
    rows.update(0)
    assert second.item == (2, "new")
    source.value = [(3, "newer")]
    assert alphas(play(rows, 25)) == {1: 0.75, 2: 0.75, 3: 1}
    assert (second.item, second.index, second.is_listed) == ((2, "new"), 1, False)
    assert (alphas(play(rows, 75)), rows.is_active) == ({3: 1}, False)
    with pytest.raises(KeyError, match="no item has the key 2"):
        rows[2]


def test_an_item_that_returns_keeps_its_child():
    source, rows = rows_of("a", exit_ms=80)
    child = rows["a"]
    for items in ([], ["a"]):
        source.value = items
        rows.update(50)
    assert (rows["a"] is child, alphas(play(rows, 500))) == (True, {"a": 1})


@pytest.mark.parametrize("create", [lambda entry: Metronome(30), lambda entry: Timer(0)])
def test_exit_ms_sets_how_long_a_removed_item_stays(create):
    source, rows = rows_of("a", create, exit_ms=100)
    source.value = []
    assert [len(play(rows, 100 / 3).entries) for _ in range(3)] == [1, 1, 0]


def test_a_child_that_has_no_events_or_is_stopped_stays_while_it_is_active():
    plain = SimpleNamespace(update=lambda delta_ms: None, is_active=True)
    timer = Timer(50)
    stopped = UpdateGroup(timer)
    source, rows = rows_of("ab", lambda entry: [plain, stopped][entry.index])
    source.value = []
    stopped.time_scale = 0
    timer.restart()
    assert len(play(rows, 500).entries) == 2
    plain.is_active = False
    stopped.time_scale = 1
    assert play(rows, 50).entries == ()


def test_snap_keeps_the_fades_and_finish_drops_the_removed():
    source, rows = rows_of("a")
    source.value = list("xy")
    play(rows, 25).snap()
    assert [entry.child.value["alpha"] for entry in rows.entries] == [0.75, 0.25, 0]
    source.value = ["y"]
    rows.finish()
    assert (alphas(rows), rows.entries[0].arrival, rows.is_active) == ({"y": 1}, 0, False)


@pytest.mark.parametrize(
    ("items", "error", "text"),
    [
        (list("bb"), ValueError, "two items have the key 'b'.*key="),
        (["b", []], TypeError, "not hashable.*key="),
        (["b", "no child"], TypeError, "create must have an update"),
        (None, TypeError, "get_items"),
    ],
)
def test_bad_items_change_nothing(items, error, text):
    source, rows = rows_of("a", lambda entry: None if " " in entry.key else create_row(entry))
    source.value = items
    with pytest.raises(error, match=text):
        rows.update(50)
    assert [(entry.key, entry.is_listed) for entry in rows.entries] == [("a", True)]
    source.value = ["b"]
    assert alphas(play(rows, 50)) == {"a": 0.5, "b": 0.5}


def test_an_entry_is_read_only():
    _, rows = rows_of("a")
    with pytest.raises(AttributeError):
        rows.entries[0].index = 3


def test_a_list_that_changes_in_place_is_seen():
    source, rows = rows_of("ab")
    rows.update(0)
    source.value.reverse()
    assert [(entry.item, entry.index) for entry in play(rows, 0).entries] == [("b", 0), ("a", 1)]


def test_a_copy_has_entries_and_children_of_its_own_and_knows_the_same_items():
    one, two = object(), object()
    source, rows = rows_of([one, two])
    twin = copy.deepcopy(rows)
    source.value = [two, one]
    assert (play(twin, 50)[one].value["y"], rows[one].value["y"]) == (20, 0)
    assert (rows.entries[0].index, len(twin.entries)) == (0, 2)


def timer_for(entry):
    return Timer(50)


def test_it_pickles_if_its_functions_do():
    _, rows = rows_of("ab", timer_for)
    twin = pickle.loads(pickle.dumps(rows))
    assert play(twin, 1)["b"].elapsed_ms == 1


def test_a_presence_never_goes_below_nothing():
    source = Source(["a"])
    presence = Presence(source, enter_ms=100, exit_ms=100, easing="back.out")
    source.value = []
    assert min(play(presence, 5).entries[0].value for _ in range(19)) == 0


def test_an_item_that_has_just_joined_gets_its_child_when_it_is_asked_for():
    source, rows = rows_of("a")
    source.value.append("b")
    child = rows["b"]
    assert (child.value["alpha"], play(rows, 50)["b"] is child) == (0, True)


def test_create_may_look_for_a_sibling_that_has_no_child_yet():
    def create(entry):
        with pytest.raises(KeyError):
            rows["b"]
        return Timer(50)

    source, rows = rows_of("", create)
    source.value = list("ab")
    assert len(play(rows, 0).entries) == 2


@pytest.mark.parametrize("leave", [Keyed.finish, lambda rows: play(rows, 50, 50, 50)])
def test_an_entry_is_released_once_when_it_has_left(leave):
    released = []
    source, rows = rows_of("abc", release=lambda entry: released.append((entry.key, "a" in rows)))
    for items in ([], ["c"]):
        source.value = items
        rows.update(10)
    assert released == []
    leave(rows)
    assert released == [("a", False), ("b", False)]


def test_every_entry_is_released_even_if_one_release_raises():
    released = []

    def release(entry):
        released.append(entry.key)
        raise OSError(entry.key)

    source, rows = rows_of("ab", release=release)
    source.value = []
    with pytest.raises(OSError, match="b"):
        rows.update(500)
    assert (released, play(rows, 500).entries) == (["a", "b"], ())


def test_the_index_of_a_presence_entry_is_its_place_or_its_last():
    source = Source(list("abc"))
    presence = Presence(source, enter_ms=100, exit_ms=100)
    assert [entry.index for entry in presence.entries] == [0, 1, 2]
    source.value = list("ca")
    entries = play(presence, 10).entries
    assert {entry.key: entry.index for entry in entries} == {"c": 0, "a": 1, "b": 1}
    assert tuple(entries[0]) == ("c", "c", "present", 1)


def test_children_that_are_dropped_because_another_cannot_be_made_are_released():
    released = []
    source, rows = rows_of("", lambda entry: Timer(entry.item), release=released.append)
    source.value = [10, -1]
    with pytest.raises(ValueError, match="duration_ms"):
        rows.update(0)
    assert ([entry.key for entry in released], rows.entries) == ([10], ())


def test_looking_up_each_appended_item_asks_for_its_key_alone():
    items, asked = [], []

    def key(item):
        asked.append(item)
        return item

    part = Keyed(lambda: items, lambda entry: Timer(100 + entry.index), key=key)
    for item in range(50):
        items.append(item)
        assert part[item].duration_ms == 100 + item
    assert asked == items == [entry.item for entry in part.entries]


def test_a_lookup_after_a_removal_and_two_appends_is_put_right_by_the_next_update():
    items = ["a", "b"]
    part = Keyed(lambda: items, lambda entry: Timer(0))
    items[:] = ["b", "c", "d"]
    last = part["d"]
    part.update(0)
    assert [(entry.item, entry.index) for entry in part.entries] == [("b", 0), ("c", 1), ("d", 2)]
    assert part["d"] is last
