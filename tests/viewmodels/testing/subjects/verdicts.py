"""`FAULTY` holds each subject with the law that it breaks first, and `SOUND` the rest."""

from hypothesis import strategies as st

FLAG = {"inputs": {"is_on": st.booleans()}}
NUMBER = {"inputs": {"get_target": st.integers(0, 999)}}
SHOW = {"actions": ["show"]}
SPAWN = {"actions": {"spawn": st.tuples(st.integers(0, 9))}}

FAULTY, SOUND = [], []


def breaks(law, **options):
    return lambda factory: FAULTY.append((factory, law, options)) or factory


def sound(**options):
    return lambda factory: SOUND.append((factory, options)) or factory


def game(**options):
    """The options for a class that takes seconds."""
    return {"time_unit": "s", **options}


HP = {"hp": st.integers(0, 100)}
SET_TARGET = {"attributes": {"target": st.integers(0, 100)}}
