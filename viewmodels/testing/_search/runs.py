"""Writing random runs: Hypothesis draws the values, and the timing is aimed at the subject."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Any

import hypothesis
from hypothesis import strategies as st

from easing._checks import is_number, show
from tweens._objects.equality import are_same

from ..._tools.harness.player import ZERO, CallAction, SetInput, Step, Update, names, table
from ..._tools.harness.snapshot import Snapshot
from .._play.case import Case
from .._play.trial import Run

_FOLLOW_MS = 10_000.0
_GLIDES = 8


Inputs = Mapping[str, st.SearchStrategy[Any]]
Actions = Iterable[str] | Mapping[str, st.SearchStrategy[tuple[Any, ...]]]


class ValuePools:
    """A pool for each input or attribute, and one of arguments for each action."""

    def __init__(
        self,
        inputs: Inputs | None,
        attributes: Inputs | None,
        actions: Actions | None,
        settings: hypothesis.settings | None,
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
            _strategies("inputs", inputs, "{'is_hit': st.booleans()}")
            | _strategies("attributes", attributes, "{'target': st.integers(0, 100)}"),
            _strategies("actions", actions, "{'spawn': st.tuples(st.text())}"),
            settings,
        )
        self.count = settings.max_examples
        self.of_inputs = {name: [row[0][name] for row in drawn] for name in drawn[0][0]}
        self.of_actions = {name: [row[1][name] for row in drawn] for name in drawn[0][1]}
        for name, pool in self.of_actions.items():
            if not all(isinstance(arguments, tuple) for arguments in pool):
                raise TypeError(
                    f"actions[{name!r}] must give tuples of arguments; use st.tuples(...)"
                )
        self.seed = repr([row[2] for row in drawn])

    def simplest(self) -> dict[str, Any]:
        return {name: pool[0] for name, pool in self.of_inputs.items()}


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


class RunWriter:
    def __init__(self, case: Case, values: ValuePools) -> None:
        self._case, self.values = case, values
        self._inputs, self._actions = values.of_inputs, values.of_actions
        self._sorted_numbers = {
            name: sorted(set(pool))
            for name, pool in self._inputs.items()
            if all(map(is_number, pool))
        }
        self._spans = {name: _span(name, self._inputs[name]) for name in case.moving}
        self._random = Random(values.seed)
        self._seeds = itertools.count()
        self._zero = [] if case.least_ms else [ZERO]
        self._phases: list[tuple[float, float]] = []

    def single_events(self) -> Iterator[Run]:
        """Each event by itself, followed closely: an input both ways, then each action.

        An input of numbers goes between its extremes.
        """
        start = self.values.simplest()
        waits = self._growing_waits(first_ms=8.0, growth=1.012)
        for name, pool in self._inputs.items():
            ends = self._sorted_numbers.get(name) or [pool[0], self._next_value(name, pool[0])]
            # An attribute's first value is a change too, which must play out before the next.
            rest = [Update(_FOLLOW_MS)] if name in self._case.attributes else []
            yield Run(start | {name: ends[0]}, [*rest, SetInput(name, ends[-1]), *waits])
            yield Run(start | {name: ends[-1]}, [*self._zero, SetInput(name, ends[0]), *waits])
        for name, pool in self._actions.items():
            yield Run(start, [CallAction(name, self._random.choice(pool)), *waits])
        if not self._inputs and not self._actions:
            yield Run(start, waits)

    def every_value(self) -> Run:
        """Every value that was drawn, each for a moment, for faults that only a few values show."""
        events = [SetInput(name, value) for name, pool in self._inputs.items() for value in pool]
        distinct = list({repr(event): event for event in events}.values())
        steps: list[Step] = [step for event in distinct for step in (event, Update(21.3))]
        return Run(self.values.simplest(), steps)

    def learn(self, run: Run, seen: list[Snapshot]) -> None:
        """Split a single event's run into phases, so that later runs can aim an event at each."""
        edges, now, last = [0.0], 0.0, None
        for step, (before, after) in zip(run.steps, itertools.pairwise(seen), strict=True):
            if isinstance(step, Update) and step.ms:
                doing = {path: _trend(before.get(path), leaf) for path, leaf in after.items()}
                if last is not None and doing != last:
                    edges.append(now)
                now, last = now + step.ms, doing
        phases = list(itertools.pairwise(edges))
        self._phases += self._random.sample(phases, min(len(phases), 12))

    def random_run(self) -> Run:
        """A few events, or else a quick burst of many, and then waits until all has played out."""
        random = self._random
        start = {name: self._any_value(name) for name in self._inputs}
        current, steps = dict(start), self._waits(False) if random.random() < 0.3 else []
        events = [*((SetInput, n) for n in self._inputs), *((CallAction, n) for n in self._actions)]
        is_burst = random.random() < 0.15
        drift = random.choice([-1, 0, 1]) if is_burst else 0
        if events and random.random() < 0.4:
            events = random.sample(events, min(len(events), random.randint(1, 2)))
        count = random.randint(10, 30) if is_burst else random.randint(1, 7)
        for _ in range(count if events else 0):
            kind, name = random.choice(events)
            if kind is SetInput:
                current[name] = self._next_value(name, current[name], drift)
                steps.append(SetInput(name, current[name]))
            else:
                steps.append(CallAction(name, random.choice(self._actions[name])))
            steps += self._waits(is_burst)
        growth = random.choice([1.3, 1.6, 1.6, 2.5, 2.5, 30.0])
        steps += self._growing_waits(random.uniform(2.0, 30.0), growth)
        return Run(start, steps, next(self._seeds))

    def glides(self) -> Iterator[Run]:
        """For each moving input, one long change from rest: between its extremes, then anywhere."""
        random = self._random
        for name, numbers in self._spans.items():
            low, high = numbers[0], numbers[-1]
            for count in range(_GLIDES):
                ends = [low, high] if count % 2 else [high, low]
                if count >= 4:
                    first = random.choice(numbers)
                    far = [x for x in numbers if abs(x - first) >= (high - low) / 4]
                    ends = [first, random.choice(far)]
                others = {other: self._any_value(other) for other in self._inputs}
                steps: list[Step] = [Update(_FOLLOW_MS), SetInput(name, ends[1])]
                if count >= 2 and self._actions:  # It may follow only once it is switched on.
                    action = random.choice(list(self._actions))
                    steps.insert(1, CallAction(action, random.choice(self._actions[action])))
                yield Run(others | {name: ends[0]}, steps)

    def _any_value(self, name: str) -> Any:
        pool, numbers = self._inputs[name], self._sorted_numbers.get(name)
        if self._random.random() < 0.25:
            return self._random.choice([pool[0], numbers[0], numbers[-1]] if numbers else pool[:1])
        return self._random.choice(pool)

    def _next_value(self, name: str, current: Any, drift: int = 0) -> Any:
        """Another value, if there is one: often the next one up or down, like a counter's."""
        numbers = self._sorted_numbers.get(name)
        if numbers and (drift or self._random.random() < 0.25):
            index = numbers.index(current) + (drift or self._random.choice([-1, 1]))
            if 0 <= index < len(numbers):
                return numbers[index]
        for _ in range(20):
            if not are_same(value := self._any_value(name), current):
                break
        return value

    def _waits(self, is_burst: bool) -> list[Step]:
        """The time before the next event: none, a frame, up to within a known phase, or any."""
        random = self._random
        roll = random.random()
        if roll < 0.1:
            return random.choice([[], [*self._zero]])
        if roll < 0.2:
            return [Update(random.choice([1000 / 30, 1000 / 60, 1000 / 144]))]
        if is_burst:
            return [Update(random.uniform(0.5, 40.0))]
        if roll < 0.65 and self._phases:
            total = random.uniform(*random.choice(self._phases))
        else:
            total = math.exp(random.uniform(math.log(3.0), math.log(5000.0)))
        first = total * random.random()
        return [Update(first), Update(total - first)]

    def _growing_waits(self, first_ms: float, growth: float) -> list[Step]:
        """Growing waits that follow the subject through its late phases."""
        waits: list[Step] = []
        total = 0.0
        while total < _FOLLOW_MS:
            wait = min(first_ms, _FOLLOW_MS) * self._random.uniform(0.8, 1.2)
            waits.append(Update(wait))
            total, first_ms = total + wait, first_ms * growth
        return waits


def _span(name: str, pool: list[Any]) -> list[Any]:
    """The finite numbers that a moving input can glide between, in order."""
    numbers = sorted({x for x in pool if is_number(x) and x - x == 0})
    if len(numbers) < 2:
        raise ValueError(
            f"moving has {name!r}, whose strategy gave no two numbers to glide between; "
            "name an input such as st.floats(0, 100)"
        )
    return numbers


def _trend(before: object, after: object) -> object:
    """What stays the same through a phase: the direction of a float, or a state itself."""
    if type(after) is float and type(before) is float:
        return (after > before) - (after < before)
    return None if type(after) in (int, tuple) else after
