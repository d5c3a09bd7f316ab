"""The table of laws. One fault often breaks several, and the earliest is the one to report."""

from collections.abc import Callable
from dataclasses import dataclass

from easing._checks import choice

from ..._tools.harness.paths import field_of, is_named
from .._play.case import Case
from .._play.trial import Covers, Purpose, Trial
from . import always, jumps, limits, repeatable, resting, slicing, tracking
from .findings import Findings


@dataclass(frozen=True)
class Law:
    check: Callable[[Trial, Covers], Findings]
    rule: str  # What it asks. A failure says this where no run has shown a cause.
    options: tuple[str, ...] = ()  # The options that it reads. It applies if the first is given.
    is_about_fields: bool = True  # If not, what breaks it is a clock or a predicate.
    is_about_chance: bool = False  # A clock or chance can make any later law seem broken too.
    compares_runs: bool = False  # If so, it leaves out the fields that are declared to be random.
    purposes: tuple[Purpose, ...] = ("random",)  # The kinds of run that it is checked on.

    @property
    def name(self) -> str:
        return self.check.__name__

    def name_of(self, path: str) -> str:
        """The name by which `skip` waives what broke it."""
        return field_of(path) if self.is_about_fields else path

    def skipped_fields(self, case: Case) -> list[str]:
        random = case.skipped_fields.get(DETERMINISTIC.name, []) if self.compares_runs else []
        return [*case.skipped_fields.get(self.name, []), *random]

    def covers(self, case: Case) -> Covers:
        skipped, too_large = self.skipped_fields(case), case.omissions.too_large
        # A field that outgrows the limit is in the earlier snapshots only, so nothing compares it.
        return lambda path: not ((skipped or too_large) and is_named(path, [*skipped, *too_large]))

    def findings(self, trial: Trial, is_wanted: Covers = lambda path: True) -> Findings:
        """How a trial breaks this law, in the fields that it covers and that are wanted."""
        covers = self.covers(trial.case)

        def is_judged(path: str) -> bool:
            if not is_wanted(path) or not covers(path):
                return False
            return not self.is_about_fields or field_of(path) not in trial.delta_fields

        return self.check(trial, is_judged)


_ALL_BUT_GLIDES: tuple[Purpose, ...] = ("random", "single event")

LAWS = (
    Law(
        repeatable.no_wall_clock,
        "Time must enter only through update.",
        is_about_fields=False,
        is_about_chance=True,
        purposes=_ALL_BUT_GLIDES,
    ),
    Law(
        repeatable.deterministic,
        "The same run must give the same result.",
        is_about_chance=True,
        purposes=_ALL_BUT_GLIDES,
    ),
    Law(
        repeatable.isolated,
        "Driving one instance must not change another.",
        compares_runs=True,
    ),
    Law(
        repeatable.pure_reads,
        "Reading must change nothing.",
        compares_runs=True,
    ),
    Law(
        slicing.zero_delta,
        "A second update(0) must change nothing, as no time has passed.",
        compares_runs=True,
    ),
    Law(
        slicing.frame_rate_independent,
        "update(a) then update(b) must equal update(a + b).",
        compares_runs=True,
    ),
    # This comes after the frame rate, as a step-by-step spring blows up in long updates.
    Law(
        limits.finite,
        "No field may be NaN or infinite.",
        purposes=_ALL_BUT_GLIDES,
    ),
    Law(
        resting.rests,
        "Nothing may move while is_active is False.",
        purposes=_ALL_BUT_GLIDES,
    ),
    Law(
        tracking.tracks,
        "An input that changes in every frame must be followed alike at any frame rate.",
        options=("moving", "continuous"),
        compares_runs=True,
        purposes=("glide",),
    ),
    Law(
        limits.bounds,
        "The field must stay within the bounds that you gave.",
        options=("bounds",),
        purposes=_ALL_BUT_GLIDES,
    ),
    Law(
        always.always,
        "What you passed in always must be true at every moment.",
        options=("always",),
        is_about_fields=False,
        purposes=_ALL_BUT_GLIDES,
    ),
    Law(
        limits.continuous,
        "The field must not jump when an input changes.",
        options=("continuous",),
    ),
    Law(
        jumps.no_jumps,
        "The field must not jump while time passes.",
        options=("no_jumps",),
        purposes=_ALL_BUT_GLIDES,
    ),
    Law(
        limits.settles,
        "Every field must be still within settles_within_ms of the last event.",
        options=("settles_within_ms",),
        purposes=_ALL_BUT_GLIDES,
    ),
)
_BY_NAME = {law.name: law for law in LAWS}
NO_WALL_CLOCK = _BY_NAME["no_wall_clock"]
DETERMINISTIC = _BY_NAME["deterministic"]
FRAME_RATE_INDEPENDENT = _BY_NAME["frame_rate_independent"]


def law_named(argument: str, name: str) -> Law:
    return _BY_NAME[choice(argument, name, _BY_NAME)]


def laws_of(case: Case) -> list[Law]:
    """The laws that the options ask for."""
    for name in (*case.skipped_laws, *case.skipped_fields):
        law_named("a law in skip", name)
    for name in case.skipped_fields.get("always", ()):
        choice("a name in skip['always']", name, case.always)
    return [
        law
        for law in LAWS
        if law.name not in case.skipped_laws
        and (not law.options or getattr(case, law.options[0]) not in (None, [], {}))
    ]


def laws_put_to_the_test(case: Case, laws: list[Law]) -> list[Law]:
    """Those of `laws` that had anything to judge. Ask once the subject has been read."""
    return [law for law in laws if law.name != "rests" or case.models]
