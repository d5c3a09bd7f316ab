"""Print the speed of whichever build is imported, as Markdown tables. `benchmarks/run` calls it.

It fails if a row misses its limit.
"""

import argparse
import json
import math
import platform
import sys
from itertools import chain
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import costs
import games
import growth
import lists
import moves
import peers
import scenes
from timing import Contest, best_ns, duration

from tweens._drivers import tween

IS_COMPILED = not tween.__file__.endswith(".py")
BUILD = "Compiled" if IS_COMPILED else "Pure Python"
MACHINE = f"CPython {platform.python_version()} on {platform.system()} ({platform.machine()})"
SUBJECTS = peers, games, moves, lists, scenes, growth
ATTEMPTS = 4
NOISE = 1.5  # A row that is further than this over its limit is not tried again.
MAX_TWEEN_BYTES = 300


def measured(row: Contest, limit: float) -> tuple[float, float]:
    """Our nanoseconds, and theirs.

    Noise only adds time. So a row that misses gets more rounds, and both sides keep their best.
    """
    sides = [side if isinstance(side, list) else [side] for side in (row.ours, row.theirs)]
    works = [*sides[0], *sides[1]]
    best = [math.inf] * len(works)
    for _ in range(ATTEMPTS):
        best = list(map(min, best, best_ns(*works, rounds=row.rounds)))
        ours, theirs = geometric_mean(best[: len(sides[0])]), geometric_mean(best[len(sides[0]) :])
        if not limit < ours / theirs < NOISE * limit:
            break
    return ours, theirs


def report_contests(wanted: str, figures: list[dict[str, Any]]) -> list[str]:
    """Print each row and add it to `figures`. Return the rows that miss their limits."""
    print("| Work | Peer | Ours | Theirs | Ratio | At most |\n|---|---|--:|--:|--:|--:|")
    misses = []
    for row in chain.from_iterable(each.rows() for each in SUBJECTS):
        if wanted not in row.work:
            continue
        limit = row.limit(is_compiled=IS_COMPILED)
        ours, theirs = measured(row, limit)
        verdict = f"{limit:g}" if limit < math.inf else ""
        if ours / theirs > limit:
            verdict += " MISSED"
            misses.append(f"{row.work}, against {row.peer}")
        cells = row.work, row.peer, duration(ours), duration(theirs), f"{ours / theirs:.3f}"
        print("|", " | ".join([*cells, verdict]), "|", flush=True)
        library = row.peer if row.is_library else None
        figures.append({"work": row.work, "ours": ours, "library": library, "theirs": theirs})
    return misses


def report_costs(figures: list[dict[str, Any]]) -> list[str]:
    """The same for the work that has no peer."""
    print("\n| Work | Cost | At most |\n|---|--:|--:|")
    for work, ns in costs.times():
        print(f"| {work} | {duration(ns)} | |")
        figures.append({"work": work, "ours": ns, "library": None})
    size = costs.bytes_per_tween()
    print(f"| a moving BooleanTween | {size:.0f} bytes | {MAX_TWEEN_BYTES} |")
    for frames in (1000, 100_000):
        left = costs.bytes_left_by_churn(frames)
        print(f"| held after {frames:,} retargets and popups | {left:,} bytes | |")
    return ["the size of a moving BooleanTween"] if size > MAX_TWEEN_BYTES else []


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wanted", nargs="?", default="", help="time only the rows with this text")
    parser.add_argument("--save", type=Path, help="a JSON file for the figures")
    options = parser.parse_args()

    print(f"## {BUILD}: {MACHINE}\n")
    figures: list[dict[str, Any]] = []
    misses = report_contests(options.wanted, figures)
    if not options.wanted:
        misses += report_costs(figures)
    if options.save:
        run = {"is_compiled": IS_COMPILED, "machine": MACHINE, "rows": figures}
        options.save.write_text(json.dumps(run), encoding="utf-8")
    return "".join(f"\n{BUILD} missed: {miss}" for miss in misses) or None


if __name__ == "__main__":
    sys.exit(main())
