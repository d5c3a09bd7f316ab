"""Where text can be cut without breaking a character that a reader sees as one.

These are the extended grapheme clusters of Unicode's annex 29. Each code point becomes the letter
of its kind, from `character_table`, and a pattern over those letters matches one cluster.
"""

import re
from bisect import bisect_right

from .character_table import RUNS

_KINDS = [run[0] for run in RUNS.split()]
_STARTS = [int(run[1:], 16) for run in RUNS.split()]

_CLUSTER = re.compile(
    r"""
    rn | [rnc]                          # Line ends and controls stand alone.
    | p*+                               # Signs that attach to what follows them.
    (?: L*+ [Vh] V*+ T*+                # A Hangul syllable, from its letters or in part composed.
      | L*+ H T*+ | L++ | T++
      | FF                              # A flag.
      | P (?: [kex]*+ zP )*+            # Emoji with joiners between them.
      | [^rnc] )?
    (?: (?<=[kK]) [ez]*+ C              # A linker joins the next consonant.
      | [kexzs] )*+                     # Accents, vowel signs and modifiers.
    """,
    re.VERBOSE,
)


def _kind(char: str) -> str:
    code = ord(char)
    kind = _KINDS[bisect_right(_STARTS, code) - 1]
    # Every 28th Hangul syllable has no final consonant, so a vowel can still join it.
    return "h" if kind == "H" and (code - 0xAC00) % 28 == 0 else kind


def cuts(text: str, start: int = 0) -> list[int]:
    """The length of `text` after each whole character, from the cut `start` to all."""
    kinds = "".join(map(_kind, text[start:]))
    return [start, *(start + match.end() for match in _CLUSTER.finditer(kinds) if match[0])]
