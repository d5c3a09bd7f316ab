"""Print the installed build's speed as Markdown tables. `benchmarks/run` covers both builds."""

import platform
import sys

import costs
import peers

from tweens._drivers import tween


def main() -> int:
    is_compiled = not tween.__file__.endswith(".py")
    build = "Compiled" if is_compiled else "Pure Python"
    print(f"## {build}: CPython {platform.python_version()}, {platform.machine()}\n")
    print("| Work | Peer | Ours | Theirs | Ratio | At most |\n|---|---|--:|--:|--:|--:|")
    misses = 0

    def verdict(figure: float, limit: float | None) -> str:
        nonlocal misses
        is_missed = limit is not None and figure > limit
        misses += is_missed
        return f"{limit or ''}{' MISSED' * is_missed}"

    for row in peers.rows():
        ratio = row.ours_ns / row.theirs_ns
        limit = (row.compiled_limit if is_compiled else None) or row.pure_limit
        times = f"{row.ours_ns:,.1f} ns | {row.theirs_ns:,.0f} ns"
        print(f"| {row.work} | {row.peer} | {times} | {ratio:.3f} | {verdict(ratio, limit)} |")

    print("\n| Work | Cost | At most |\n|---|--:|--:|")
    for work, ns in costs.times():
        print(f"| {work} | {ns:,.1f} ns | |")
    size = costs.bytes_per_tween()
    print(f"| a moving BooleanTween | {size:.0f} bytes | {verdict(size, 300)} |")
    for frames in (1000, 100_000):
        left = costs.bytes_left_by_churn(frames)
        print(f"| held after {frames:,} retargets and popups | {left:,} bytes | |")
    return misses


if __name__ == "__main__":
    sys.exit(main())
