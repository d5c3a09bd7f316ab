"""Telling the user what broke, what that means, and how to see it again."""

import dataclasses
import math
from enum import Enum
from typing import Any

from easing._types import is_array

from ._case import Case
from ._laws import Violation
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
    name = getattr(case.factory, "__name__", "")
    factory = f"{name}," if name.isidentifier() else "factory,  # Put yours here."
    options: dict[str, Any] = {
        "law": law if law in _ADVICE else None,
        "inputs": script.inputs,
        "bounds": case.bounds if law == "bounds" else None,
        "continuous": case.continuous if law == "continuous" else None,
        "settles_within_ms": case.settles_within_ms if law == "settles" else None,
        "tolerance": case.tolerance,
        "skip": {law: case.skipped_fields[law]} if law in case.skipped_fields else None,
    }
    given = [(key, value) for key, value in options.items() if value not in (None, {})]
    steps = "".join(f"\n            {_source(step)}," for step in script.steps)
    return "\n".join(
        [
            "Paste this as a test:",
            "",
            f"def test_{law}():",
            "    from viewmodels.testing import replay",
            "",
            "    replay(",
            f"        {factory}",
            *(f"        {key}={_source(value)}," for key, value in given),
            f"        steps=[{steps}\n        ]," if steps else "        steps=[],",
            "    )",
        ]
    )


def _source(value: Any) -> str:
    """Python that makes `value`, given the names of the user's own types."""
    kind = type(value)
    if isinstance(value, Enum):
        return (
            f"{kind.__name__}.{value.name}"
            if str(value.name).isidentifier()
            else f"{kind.__name__}({value.value!r})"
        )
    if kind is float and not math.isfinite(value):
        return f"float('{value}')"
    if kind is list or kind is tuple:
        items = ", ".join(map(_source, value))
        return f"[{items}]" if kind is list else f"({items}{',' * (len(value) == 1)})"
    if kind is dict:
        return "{" + ", ".join(f"{_source(k)}: {_source(v)}" for k, v in value.items()) + "}"
    if kind in (set, frozenset):
        return f"{kind.__name__}({_source(list(value))})"
    if is_array(value) or kind.__module__ == "numpy":
        array = f"__import__('numpy').array({_source(value.tolist())}, '{value.dtype}')"
        return array if is_array(value) else f"{array}[()]"
    fields = getattr(value, "_fields", None)
    if dataclasses.is_dataclass(kind):
        fields = [field.name for field in dataclasses.fields(kind) if field.init]
    if fields is None:
        return repr(value)
    return f"{kind.__name__}({', '.join(f'{n}={_source(getattr(value, n))}' for n in fields)})"
