"""Writing scripts. Hypothesis draws the values; the timing is aimed at the subject's own moves."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from random import Random
from typing import Any

import hypothesis
from hypothesis import strategies as st

from easing._shared.checks import is_number, show
from easing._shared.copies import are_same

from ._case import names, table
from ._snapshot import Snapshot
from ._steps import ZERO, Call, Script, Set, Step, Update

Inputs = Mapping[str, st.SearchStrategy[Any]]
Actions = Iterable[str] | Mapping[str, st.SearchStrategy[tuple[Any, ...]]]

_FOLLOW_MS = 10_000.0


def _strategies(option: str, given: Any, example: str) -> dict[str, st.SearchStrategy[Any]]:
    found = table(option, given, example)
    for name, strategy in found.items():
        if not isinstance(strategy, st.SearchStrategy):
            raise TypeError(
                f"{option}[{name!r}] is {show(strategy)}; pass a strategy, as in {example}"
            )
        if strategy.is_empty:
            raise ValueError(f"{option}[{name!r}] can give no value; pass a strategy that can")
    return found


class Writer:
    def __init__(
        self, inputs: Inputs | None, actions: Actions | None, settings: hypothesis.settings | None
    ) -> None:
        if not isinstance(actions, Mapping):
            actions = dict.fromkeys(names("actions", actions), st.just(()))
        if not isinstance(settings, hypothesis.settings | None):
            raise TypeError(f"settings is {show(settings)}; pass hypothesis.settings(...)")
        self.is_count_asked_for = settings is not None
        settings = hypothesis.settings(
            settings,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        drawn = _draw(
            _strategies("inputs", inputs, "{'is_hit': st.booleans()}"),
            _strategies("actions", actions, "{'spawn': st.tuples(st.text())}"),
            settings,
        )
        self.count = settings.max_examples
        self.values = {name: [row[0][name] for row in drawn] for name in drawn[0][0]}
        self.arguments = {name: [row[1][name] for row in drawn] for name in drawn[0][1]}
        for name, pool in self.arguments.items():
            if not all(isinstance(arguments, tuple) for arguments in pool):
                raise TypeError(
                    f"actions[{name!r}] must give tuples of arguments; use st.tuples(...)"
                )
        self._ladders = {
            name: sorted(set(pool))
            for name, pool in self.values.items()
            if all(map(is_number, pool))
        }
        self._random = Random(repr([row[2] for row in drawn]))
        self._stretches: list[tuple[float, float]] = []

    def simplest(self) -> dict[str, Any]:
        return {name: pool[0] for name, pool in self.values.items()}

    def surveys(self) -> Iterator[Script]:
        """Each event by itself, followed closely: an input both ways, then each action.

        An input of numbers goes between its extremes.
        """
        start = self.simplest()
        waits = self._sweep(first_ms=8.0, growth=1.012)
        for name, pool in self.values.items():
            ends = self._ladders.get(name) or [pool[0], self._next_value(name, pool[0])]
            yield Script(start | {name: ends[0]}, [Set(name, ends[-1]), *waits])
            yield Script(start | {name: ends[-1]}, [ZERO, Set(name, ends[0]), *waits])
        for name, pool in self.arguments.items():
            yield Script(start, [Call(name, self._random.choice(pool)), *waits])
        if not self.values and not self.arguments:
            yield Script(start, waits)

    def tour(self) -> Script:
        """Every value that was drawn, each for a moment, for faults that only a few values show."""
        events = [Set(name, value) for name, pool in self.values.items() for value in pool]
        distinct = list({repr(event): event for event in events}.values())
        steps: list[Step] = [step for event in distinct for step in (event, Update(21.3))]
        return Script(self.simplest(), steps)

    def learn(self, script: Script, seen: list[Snapshot]) -> None:
        """Note the stretches of a survey in which the subject does one thing, to interrupt each."""
        edges, now, last = [0.0], 0.0, None
        for step, (before, after) in zip(script.steps, pairwise(seen), strict=True):
            if isinstance(step, Update) and step.ms:
                doing = {path: _trend(before.get(path), leaf) for path, leaf in after.items()}
                if last is not None and doing != last:
                    edges.append(now)
                now, last = now + step.ms, doing
        stretches = list(pairwise(edges))
        self._stretches += self._random.sample(stretches, min(len(stretches), 12))

    def script(self) -> Script:
        random = self._random
        start = {name: self._any_value(name) for name in self.values}
        current, steps = dict(start), self._waits(False) if random.random() < 0.3 else []
        events = [*((Set, n) for n in self.values), *((Call, n) for n in self.arguments)]
        is_burst = random.random() < 0.15
        drift = random.choice([-1, 0, 1]) if is_burst else 0
        if events and random.random() < 0.4:
            events = random.sample(events, min(len(events), random.randint(1, 2)))
        for _ in range(
            (random.randint(10, 30) if is_burst else random.randint(1, 7)) * bool(events)
        ):
            kind, name = random.choice(events)
            if kind is Set:
                current[name] = self._next_value(name, current[name], drift)
                steps.append(Set(name, current[name]))
            else:
                steps.append(Call(name, random.choice(self.arguments[name])))
            steps += self._waits(is_burst)
        growth = random.choice([1.3, 1.6, 1.6, 2.5, 2.5, 30.0])
        return Script(start, steps + self._sweep(random.uniform(2.0, 30.0), growth))

    def _any_value(self, name: str) -> Any:
        pool, ladder = self.values[name], self._ladders.get(name)
        if self._random.random() < 0.25:
            return self._random.choice([pool[0], ladder[0], ladder[-1]] if ladder else pool[:1])
        return self._random.choice(pool)

    def _next_value(self, name: str, current: Any, drift: int = 0) -> Any:
        """Another value, if there is one: often the next one up or down, like a counter's."""
        ladder = self._ladders.get(name)
        if ladder and (drift or self._random.random() < 0.25):
            index = ladder.index(current) + (drift or self._random.choice([-1, 1]))
            if 0 <= index < len(ladder):
                return ladder[index]
        for _ in range(20):
            if not are_same(value := self._any_value(name), current):
                break
        return value

    def _waits(self, is_burst: bool) -> list[Step]:
        random = self._random
        roll = random.random()
        if roll < 0.1:
            return random.choice([[], [ZERO]])
        if roll < 0.2:
            return [Update(random.choice([1000 / 30, 1000 / 60, 1000 / 144]))]
        if is_burst:
            return [Update(random.uniform(0.5, 40.0))]
        if roll < 0.65 and self._stretches:
            total = random.uniform(*random.choice(self._stretches))
        else:
            total = math.exp(random.uniform(math.log(3.0), math.log(5000.0)))
        first = total * random.random()
        return [Update(first), Update(total - first)]

    def _sweep(self, first_ms: float, growth: float) -> list[Step]:
        """Growing waits that follow the subject through its late phases."""
        waits: list[Step] = []
        total = 0.0
        while total < _FOLLOW_MS:
            wait = min(first_ms, _FOLLOW_MS) * self._random.uniform(0.8, 1.2)
            waits.append(Update(wait))
            total, first_ms = total + wait, first_ms * growth
        return waits


def _trend(before: object, after: object) -> object:
    if type(after) is float and type(before) is float:
        return (after > before) - (after < before)
    return None if type(after) in (int, tuple) else after


def _draw(inputs: Inputs, actions: Inputs, settings: hypothesis.settings) -> list[tuple[Any, ...]]:
    """Rows of input values, action arguments and a seed, the simplest first.

    The subject runs outside Hypothesis, which would call an intermittent fault flaky, and would
    hide unseeded randomness by seeding it.
    """
    rows: list[tuple[Any, ...]] = []
    row = st.tuples(
        st.fixed_dictionaries(inputs), st.fixed_dictionaries(actions), st.integers(0, 2**64)
    )

    @settings
    @hypothesis.given(st.lists(row, min_size=4, max_size=4))
    def draw(some: list[tuple[Any, ...]]) -> None:
        rows.extend(some)

    draw()
    return rows
