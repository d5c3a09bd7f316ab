"""Finding the earliest law that a subject breaks, and the shortest script that shows it."""

from dataclasses import replace
from typing import Any

from ._case import Case
from ._judge import Broken, Failure, judge, rank
from ._laws.table import LAWS, Law, laws_of
from ._scripts import Writer
from ._shrink import shrink
from ._snapshot import Snapshot, numbers_in
from ._steps import Script
from ._trial import Trial

# A subject with much state gets fewer scripts, to keep a call short, unless settings say how many.
_MOST_VALUES_READ = 60_000
_FEWEST_SCRIPTS = 10


class Search:
    def __init__(self, case: Case, writer: Writer) -> None:
        self._case, self._writer = case, writer
        self._laws = laws_of(case)
        self._failure: Failure | None = None
        self.seen: dict[str, Any] = {}  # Every path that a run has shown, with a number if any.
        self.has_moved = False
        self._values_read = 0

    def run(self) -> Failure | None:
        writer = self._writer
        for script in writer.surveys():
            if seen := self._survey(script):
                writer.learn(script, seen)
        self._survey(writer.tour())
        # After a failure the search goes on, for as long again, among the laws before it.
        tries = self._values_read = 0
        while self._laws and tries < writer.count and not self._has_read_enough(tries):
            tries += 1
            if self._try(Trial(self._case, writer.script()), self._laws):
                tries = self._values_read = 0
        return self._failure and shrink(self._case, writer, self._failure)

    def _survey(self, script: Script) -> list[Snapshot]:
        trial = Trial(self._case, script, is_survey=True)
        self._try(trial, [law for law in self._laws if law.on_surveys])
        return trial.plain() if "plain" in trial.runs else []

    def _has_read_enough(self, tries: int) -> bool:
        is_free = tries >= _FEWEST_SCRIPTS and not self._writer.is_count_asked_for
        return is_free and self._values_read > _MOST_VALUES_READ

    def _try(self, trial: Trial, laws: list[Law]) -> bool:
        failure, has_doubt = judge(trial, laws)
        if has_doubt or (failure and rank(failure)):
            flukes = [law for law in self._laws if law.is_fluke]
            fluke = judge(replace(trial, repeats=2), flukes).failure
            failure = fluke if isinstance(fluke, Broken) else failure
        states = trial.plain() if "plain" in trial.runs else []
        self.has_moved = self.has_moved or any(seen != states[0] for seen in states)
        for seen in states:
            for path, leaf in seen.items():
                self._values_read += 1 + len(numbers_in(leaf)) // 8
                if path not in self.seen or numbers_in(leaf):
                    self.seen[path] = leaf
        if failure is None or (self._failure and rank(failure) >= rank(self._failure)):
            return False
        self._failure = failure
        self._laws = [law for law in self._laws if LAWS.index(law) < rank(failure)]
        return True
