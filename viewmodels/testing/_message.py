"""Telling the user what broke, what that means, and how to see it again."""

from functools import partial
from typing import Any

from ._case import Case
from ._laws.findings import Violation
from ._laws.table import Law
from ._source import name_in_scope, source
from ._steps import Script, spelt


def message(law: Law, violation: Violation) -> str:
    return f"{law.name}: {violation.path} {violation.detail}.\n{law.advice}"


def replay_text(case: Case, law: Law | None, script: Script) -> str:
    """A test that plays `script` again. With no law, the subject raised."""
    imports: set[str] = set()
    is_partial = isinstance(case.factory, partial) and name_in_scope(case.factory.func)
    name = source(case.factory, imports) if is_partial else name_in_scope(case.factory)
    factory = f"{name}," if name else "factory,  # Put yours here."
    options: dict[str, Any] = {"law": law and law.name, "inputs": script.start}
    if law and law.option:
        options[law.option] = getattr(case, law.option)
    options["tolerance"] = case.tolerance
    if law and (skipped := law.skipped_fields(case)):
        options["skip"] = {law.name: skipped}
    given = [
        f"        {key}={source(v, imports)}," for key, v in options.items() if v not in (None, {})
    ]
    steps = "".join(f"\n            {source(spelt(step), imports)}," for step in script.steps)
    return "\n".join(
        [
            "Paste this as a test:",
            "",
            f"def test_{law.name if law else 'crash'}():",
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
