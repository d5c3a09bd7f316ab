"""Write the two tables of `docs/performance.md` from the figures of the latest `benchmarks/run`."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from timing import FRAME_MS, duration

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "performance.md"
FIGURES = ROOT / ".venv-bench"

# The rows of the second table: each one's work in the benchmark, and its words in the manual.
SCENES = {
    "a three-part `ViewModel`, no event due": "a view model of three parts",
    "one busy frame of the card battler's view models": "the card battler, in an attack",
    "a `Watch` of 500 unchanged dicts": "a `Watch` of 500 dicts",
    "a `Transients` of 1,000, 50 spawned a frame": "1,000 sparks, 50 new each frame",
    "a ticker over 10,000 resting tweens": "10,000 resting tweens",
    "500 coins that wait and fly, in a mean frame": "a script that flies 500 coins",
    "a board of 16 rows of 16": "a board of 256 blinking view models",
    "a `Keyed` of 60 walking units": "60 units, each with a script, a follower, a sprite and dust",
    "1,000 staggered followers": "1,000 rows that slide in, staggered",
    "a `Keyed` of 1,000 resting view models": "1,000 resting view models",
}

Rows = list[dict[str, Any]]


def ratio(row: dict[str, Any]) -> str:
    share = row["ours"] / row["theirs"]
    return f"**{share:.2f}**" if share > 1 else f"{share:.2f}"


def libraries(compiled: Rows, pure: Rows) -> Iterator[str]:
    yield "| Work | Library | Theirs | Ours | Ratio | Pure build |\n|---|---|--:|--:|--:|--:|"
    for row, pure_row in zip(compiled, pure, strict=True):
        if row["library"]:
            times = f"{duration(row['theirs'])} | {duration(row['ours'])}"
            ratios = f"{ratio(row)} | {ratio(pure_row)}"
            yield f"| {row['work']} | {row['library']} | {times} | {ratios} |"


def scenes(compiled: Rows, pure: Rows) -> Iterator[str]:
    yield "| Scene | One frame | Share of a frame at 60 fps | Pure build |\n|---|--:|--:|--:|"
    ns, pure_ns = ({row["work"]: row["ours"] for row in rows} for rows in (compiled, pure))
    for work in sorted(SCENES, key=ns.__getitem__):
        share = f"{ns[work] / (FRAME_MS * 1e6):.2%}"
        yield f"| {SCENES[work]} | {duration(ns[work])} | {share} | {duration(pure_ns[work])} |"


def main() -> str | None:
    paths = [FIGURES / f"{build}.json" for build in ("installed", "pure")]
    if not all(path.exists() for path in paths):
        return "There are no figures yet. Run benchmarks/run first, with no argument."
    installed, pure = (json.loads(path.read_text(encoding="utf-8")) for path in paths)
    if not installed["is_compiled"]:
        return "The tables are of the compiled build, but the latest run had only the pure one."
    text = PAGE.read_text(encoding="utf-8")
    for table in (libraries, scenes):
        lines = "\n".join(table(installed["rows"], pure["rows"])) + "\n"
        # The old table is the one with the same first heading.
        heading = re.escape(lines[: lines.index("|", 1)])
        old = re.search(rf"(?m)^{heading}.*\n(?:\|.*\n)*", text)
        assert old, f"{PAGE} has lost its table of {table.__name__}."
        text = text.replace(old[0], lines)
    text = re.sub(r"CPython [\d.]+ on \w+ \(\w+\)", installed["machine"], text)
    PAGE.write_text(text, encoding="utf-8", newline="\n")
    return None


if __name__ == "__main__":
    sys.exit(main())
