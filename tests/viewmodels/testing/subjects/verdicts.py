"""The lists in which the specimens sign up, each with the verdict that it should get."""

from hypothesis import strategies as st

FLAG = {"inputs": {"is_on": st.booleans()}}
NUMBER = {"inputs": {"get_target": st.integers(0, 999)}}
SHOW = {"actions": ["show"]}
SPAWN = {"actions": {"spawn": st.tuples(st.integers(0, 9))}}
HP = {"hp": st.integers(0, 100)}
SET_TARGET = {"attributes": {"target": st.integers(0, 100)}}

FAULTY = []  # A factory, the law that it breaks first, the cause that it is told, and its options.
DOUBTFUL = []  # A factory, a pattern for the one warning that it passes with, and its options.
SOUND = []  # A factory that passes with no warning, and its options.
MENDED_CAUSES = set()


def _signs_up(specimens, *verdict):
    def decorate(factory):
        specimens.append((factory, *verdict))
        return factory

    return decorate


def breaks(law, cause=None, **options):
    """With no `cause`, it must get no advice. The law "crash" stands for an exception."""
    return _signs_up(FAULTY, law, cause, options)


def mends(faulty, **more_options):
    """It is `faulty` with the advice for that followed to the letter, and passes the same call."""
    ((cause, options),) = (row[2:] for row in FAULTY if row[0] is faulty)
    MENDED_CAUSES.add(cause)
    return sound(**options | more_options)


def warns(pattern, **options):
    return _signs_up(DOUBTFUL, pattern, options)


def sound(**options):
    return _signs_up(SOUND, options)


def game(**options):
    """The options for a class that takes seconds."""
    return {"time_unit": "s", **options}
