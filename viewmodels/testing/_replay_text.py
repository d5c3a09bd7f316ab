"""Writing a failure as a test to paste."""

from typing import Any

from ._judge import Broken, Failure
from ._source import function_source, source
from ._steps import spelt


def replay_text(failure: Failure) -> str:
    imports: set[str] = set()
    case, script = failure.trial.case, failure.trial.script
    law = failure.law if isinstance(failure, Broken) else None
    options: dict[str, Any] = {
        "law": law and law.name,
        "time_unit": case.time_unit,
        "inputs": {name: script.start[name] for name in case.inputs},
        "attributes": {name: script.start[name] for name in case.attributes},
        "max_delta_ms": case.max_delta_ms,
        **{option: getattr(case, option) for option in (law.options if law else ())},
        "tolerance": case.tolerance,
        **(failure.violation.options or {} if isinstance(failure, Broken) else {}),
    }
    skip: dict[str, Any] = dict.fromkeys(case.skipped_laws, True)
    if law and (fields := law.skipped_fields(case)):
        skip[law.name] = fields
    options["skip"] = list(skip) if len(skip) == len(case.skipped_laws) else skip
    options["seed"] = script.seed if case.chance and script.seed else None

    def call_of(name: str, prefix: str, function: Any) -> str:
        text = function_source(function, imports)
        return f"{prefix}{text}," if text else f"{prefix}{name},  # Put yours here."

    lines = [call_of("factory", "", case.factory)]
    lines += [f"{k}={source(v, imports)}," for k, v in options.items() if v not in (None, {}, [])]
    if case.update:
        lines.append(call_of("update", "update=", case.update))
    if case.observe:
        texts = {name: function_source(get, imports) for name, get in case.observe.items()}
        pairs = ", ".join(f"{name!r}: {text}" for name, text in texts.items())
        lines.append(
            f"observe={{{pairs}}}," if all(texts.values()) else call_of("observe", "observe=", None)
        )
    steps = [f"    {source(spelt(step), imports)}," for step in script.steps]
    lines += ["steps=[", *steps, "],"] if steps else ["steps=[],"]
    return "\n".join(
        [
            "Paste this as a test:",
            "",
            f"def test_{law.name if law else 'crash'}():",
            *(f"    {line}" for line in sorted(imports)),
            "    from viewmodels.testing import replay",
            "",
            "    replay(",
            *(f"        {line}" for line in lines),
            "    )",
        ]
    )
