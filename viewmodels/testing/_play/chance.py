"""Giving each subject its own copy of the global random generators."""

import importlib
import random
import sys
from typing import Any


class GeneratorState:
    """One subject's state of the generators. It is saved only when another subject needs them."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.states: list[Any] | None = None


class GlobalGenerators:
    """Lends the generators to one subject at a time, and at the end puts them back as they were."""

    def __init__(self) -> None:
        self._holder: GeneratorState | None = None
        self._before: list[Any] = []

    def __enter__(self) -> None:
        self._before = _states()

    def __exit__(self, *_: object) -> None:
        _restore(self._before)

    def has_been_drawn_on(self) -> bool:
        """Whether the subject that holds the generators has taken a number from them."""
        now = repr(_states())
        self.lend(GeneratorState(self._holder.seed if self._holder else 0))
        return repr(_states()) != now

    def lend(self, state: GeneratorState) -> None:
        if state is self._holder:
            return
        if self._holder is not None:
            self._holder.states = _states()
        self._holder = state
        if state.states is not None:
            _restore(state.states)
        else:
            for generator in (random, *_numpy()):
                generator.seed(state.seed)


def _numpy() -> list[Any]:
    # NumPy imports its generator on first use, which would be too late to seed it.
    return [importlib.import_module("numpy.random")] if "numpy" in sys.modules else []


def _states() -> list[Any]:
    return [random.getstate(), *(generator.get_state(legacy=False) for generator in _numpy())]


def _restore(states: list[Any]) -> None:
    random.setstate(states[0])
    for generator, state in zip(_numpy(), states[1:], strict=False):
        generator.set_state(state)
