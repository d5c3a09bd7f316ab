"""Where text can be cut without breaking a character that a reader sees as one."""

from itertools import accumulate


def cuts(text: str, start: int = 0) -> list[int]:
    """The length of `text` after each whole character, from the cut `start` to all."""
    from wcwidth import iter_graphemes  # Its tables are slow to load, and most programs need none.

    return list(accumulate(map(len, iter_graphemes(text[start:])), initial=start))
