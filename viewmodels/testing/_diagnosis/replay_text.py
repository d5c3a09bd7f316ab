"""Writing a failure as a test to paste."""

from typing import Any

from ..._tools.harness.player import spelt
from ..._tools.source import SourceWriter
from .._laws.table import LAWS
from .._search.search import Broken, Failure


def replay_text(failure: Failure) -> str:
    writer = SourceWriter()
    writer.add_import("viewmodels.testing", "replay")
    case, run = failure.trial.case, failure.trial.run
    law = failure.law if isinstance(failure, Broken) else None
    options: dict[str, Any] = {
        "law": law and law.name,
        "time_unit": case.time_unit,
        "inputs": {name: run.start[name] for name in case.inputs},
        "attributes": {name: run.start[name] for name in case.attributes},
        "max_delta_ms": case.max_delta_ms,
        # A crash may need the frames, or the predicates, of any law.
        **{name: getattr(case, name) for one in ([law] if law else LAWS) for name in one.options},
        "tolerance": case.tolerance,
        **(failure.violation.options or {} if isinstance(failure, Broken) else {}),
    }
    skip: dict[str, Any] = dict.fromkeys(case.skipped_laws, True)
    if law and (fields := law.skipped_fields(case)):
        skip[law.name] = fields
    options["skip"] = list(skip) if len(skip) == len(case.skipped_laws) else skip
    options["seed"] = run.seed if case.chance and run.seed else None
    options["update"], options["observe"] = case.update, case.observe

    lines = [f"{writer.expression(case.factory)},"]
    for name, value in options.items():
        if value not in (None, {}, []):
            lines.append(f"{name}={writer.expression(value)},")
    steps = [f"    {writer.expression(spelt(step))}," for step in run.steps]
    lines += ["steps=[", *steps, "],"] if steps else ["steps=[],"]
    return "\n".join(
        [
            "Paste this as a test:",
            "",
            f"def test_{law.name if law else 'crash'}():",
            *(f"    {line}" for line in writer.import_lines()),
            "",
            *(f"    {line}" for line in writer.names_comment()),
            "    replay(",
            *(f"        {line}" for line in lines),
            "    )",
        ]
    )
