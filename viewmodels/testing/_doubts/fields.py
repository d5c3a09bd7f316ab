"""The fields that the runs showed, those that could not be read, and the names that options use."""

from collections.abc import Iterator

from easing._checks import suggest
from easing._recipes import name_of

from ..._tools.harness.paths import field_of, is_named, is_within, shown
from ..._tools.harness.snapshot import ABSENT, DEEPEST, MOST_VALUES, Snapshot, are_close, numbers_in
from .._laws.table import law_named
from .._play.case import Case
from .._play.private import how_to_observe
from .._play.trial import Trial, moments_of
from .coverage import Coverage


class SeenFields:
    """What the trials that have been played so far show."""

    def __init__(self, case: Case, trials: list[Trial]) -> None:
        self._case = case
        self._played = [trial for trial in trials if trial.has_played]
        self.is_complete = len(self._played) == len(trials)
        self._seen: Snapshot = {}  # Every path that a run has shown, with a number if any.
        for snapshot in self.snapshots():
            for path, leaf in snapshot.items():
                if path not in self._seen or numbers_in(leaf):
                    self._seen[path] = leaf
        if too_large := case.omissions.too_large:
            self._seen = {p: leaf for p, leaf in self._seen.items() if not is_named(p, too_large)}

    def snapshots(self) -> Iterator[Snapshot]:
        return (snapshot for trial in self._played for snapshot in trial.plain())

    def names(self) -> tuple[str, ...]:
        names = dict.fromkeys(map(field_of, self._seen))
        inner = {name.rpartition(".")[0] for name in names}
        return tuple(name for name in names if name not in inner)

    def unchanged(self) -> tuple[str, ...]:
        """The fields that were the same at every moment of every run."""
        first = next(self.snapshots(), {})
        still = {path for path in self._seen if path in first}
        for snapshot in self.snapshots():
            if snapshot != first:
                unequal = [path for path in still if first[path] is not snapshot.get(path, ABSENT)]
                still -= {p for p in unequal if not are_close(first[p], snapshot.get(p, ABSENT), 0)}
        changed = {field_of(path) for path in self._seen if path not in still}
        return tuple(name for name in self.names() if name not in changed)

    def omissions(self) -> Iterator[str]:
        """A warning for each field that was too large or too deep to read, or that raised."""
        for name in sorted(self._case.omissions.too_large):
            yield f"{name} has over {MOST_VALUES:,} values, and so was left out; {_narrow(name)}"
        for name, place in self._case.omissions.too_deep.items():
            if name not in self._case.omissions.too_large:
                yield (
                    f"{name} is nested over {DEEPEST} levels deep, and so was left out from "
                    f"{place} on; {_narrow(name)}"
                )
        for name, error in self._case.omissions.errors.items():
            yield (
                f"{name} raised {error!r} at times, and was left out at those; have it give a "
                "value at any time, such as None"
            )

    def require_readable(self) -> None:
        """Raise what a property raised, if it never gave a value."""
        for name, error in self._case.omissions.errors.items():
            if not any(is_within(path, name) for path in self._seen):
                outermost = name.partition(".")[0]
                if outermost not in self._case.omissions.too_large:
                    error.add_note(
                        f"{name} raised this each time that it was read. Mend it, or pass "
                        f"observe= with a function for {outermost!r}, which is then read instead."
                    )
                    raise error

    def require_named(self, *, is_exhaustive: bool) -> None:
        """Refuse a subject that has shown no state, and a name for a field that it has not shown.

        The fields within lists are known only from a whole search. Without `is_exhaustive`, only
        the first part of each name is looked for.
        """
        if not self._played:
            return
        if not self._seen:
            raise ValueError(self._why_nothing_was_seen())
        for option, name in self._named_fields():
            known = name if is_exhaustive else name.replace("[", ".").partition(".")[0]
            leaves = [leaf for path, leaf in self._seen.items() if is_within(path, known)]
            if not leaves and not self._is_known_otherwise(option, known):
                raise ValueError(self._why_unknown(option, name))
            needs_number = is_exhaustive and option in ("bounds", "no_jumps")
            if needs_number and not any(map(numbers_in, leaves)):
                raise ValueError(f"{option} has {name!r}, which never held a number; name another")

    def _named_fields(self) -> Iterator[tuple[str, str]]:
        for option in ("observe", "bounds", "continuous", "no_jumps", "tolerance"):
            yield from ((option, name) for name in getattr(self._case, option))
        for law, fields in self._case.skipped_fields.items():
            if law_named("a law in skip", law).is_about_fields:
                yield from (("skip", name) for name in fields)

    def _is_known_otherwise(self, option: str, name: str) -> bool:
        """Whether a name that matches no field is still no mistake."""
        omissions = self._case.omissions
        if option != "skip":
            return False
        if is_named(name, [*omissions.too_large, *omissions.errors]):
            return True
        with self._case.time_limit.stage("private names"):
            for player in moments_of(self._played):
                if any(is_within(path, name) for path in player.read_private()):
                    return True
            return False
        return True  # There was no time to rule it out.

    def _why_nothing_was_seen(self) -> str:
        start = f"what {name_of(self._case.factory)} makes has no readable state"
        if omitted := next(self.omissions(), None):
            return f"{start}, as {omitted}"
        mend = how_to_observe(None, list)
        with self._case.time_limit.stage("private state"):
            coverage = Coverage(self._case, self._played)
            mend = coverage.how_to_observe(coverage.private_names())
        return f"{start}, so the laws have nothing to compare; for what moves, {mend}"

    def _why_unknown(self, option: str, name: str) -> str:
        if option == "observe":
            return f"observe[{name!r}] gives nothing to compare; return plain data"
        for field in self._case.omissions.too_large:
            if is_within(name, field):
                size = f"{field} has over {MOST_VALUES:,} values"
                return f"{option} has {name!r}, which is left out, as {size}; {_narrow(field)}"
        mend = suggest(name, [*map(field_of, self._seen), *map(shown, self._seen)])
        if name.startswith("_") and option != "skip":
            mend = how_to_observe(name, lambda: (p.subject for p in moments_of(self._played[:1])))
        return f"{option} has {name!r}, an unknown field; {mend}"


def _narrow(name: str) -> str:
    return f"pass observe= with a function for {name!r} that gives the part to check, or None"
