"""Telling the user what broke, what that means, and how to see it again."""

from functools import partial
from typing import Any

from ._case import Case
from ._laws import Violation
from ._source import name_in_scope, source
from ._trial import Script

_ADVICE = {
    "no_wall_clock": "Time must enter only through update(delta_ms), or the model cannot be "
    "paused, slowed or replayed. Add up the deltas instead of reading a clock.",
    "deterministic": "The same script must give the same result. Take randomness from a "
    "random.Random(seed) of the instance's own, and keep no state in a class, a module or a "
    "default argument.",
    "isolated": "Driving one instance must not change another. Make its state, random generators "
    "too, in the constructor, and not in a class, a module or a default argument.",
    "pure_reads": "Reading must change nothing, as a view may read twice or not at all. Change "
    "state only in update(), and show a one-off event as a count that only grows.",
    "finite": "No field may be NaN or infinite. Look for a division by a duration, a distance or "
    "a delta that can be 0.",
    "zero_delta": "A second update(0) must change nothing, as no time has passed. Make each change "
    "depend on delta_ms, not on the number of calls: Follower with Smooth replaces "
    "x += (target - x) * k.",
    "frame_rate_independent": "update(a) then update(b) must equal update(a + b). Carry leftover "
    "time into the next phase, never round or cap the delta, and compute values from the elapsed "
    "time and not step by step.",
    "bounds": "The field must stay within the bounds that you gave. Clamp the progress, or use a "
    "curve that does not overshoot.",
    "continuous": "The field must not jump when an input changes. Start each new move from the "
    "value on show.",
    "settles": "Every field must be still within settles_within_ms of the last event. Land "
    "exactly on the target once it is near, and stop timers at their end.",
}


def message(law: str, violation: Violation) -> str:
    return f"{law}: {violation.path} {violation.detail}.\n{_ADVICE[law]}"


def replay_text(case: Case, law: str, script: Script) -> str:
    """A test that plays `script` again."""
    imports: set[str] = set()
    is_partial = isinstance(case.factory, partial) and name_in_scope(case.factory.func)
    name = source(case.factory, imports) if is_partial else name_in_scope(case.factory)
    factory = f"{name}," if name else "factory,  # Put yours here."
    options: dict[str, Any] = {
        "law": law if law in _ADVICE else None,
        "inputs": script.inputs,
        "bounds": case.bounds if law == "bounds" else None,
        "continuous": case.continuous if law == "continuous" else None,
        "settles_within_ms": case.settles_within_ms if law == "settles" else None,
        "tolerance": case.tolerance,
        "skip": {law: case.skipped_fields[law]} if law in case.skipped_fields else None,
    }
    given = [
        f"        {key}={source(v, imports)}," for key, v in options.items() if v not in (None, {})
    ]
    steps = "".join(f"\n            {source(step, imports)}," for step in script.steps)
    return "\n".join(
        [
            "Paste this as a test:",
            "",
            f"def test_{law}():",
            *(f"    {line}" for line in sorted(imports)),
            "    from viewmodels.testing import replay",
            "",
            "    replay(",
            f"        {factory}",
            *given,
            f"        steps=[{steps}\n        ]," if steps else "        steps=[],",
            "    )",
        ]
    )
