"""Write the table of Unicode properties that the typewriter cuts text by.

Run `python tools/make_character_table.py` from the project's root after changing the pinned
version of `regex`, whose data it reads: `unicodedata` lacks these properties.
"""

import re
import sys
import textwrap
from importlib.metadata import metadata
from pathlib import Path

import regex

TABLE = Path("viewmodels/_factories/character_table.py")

# A code point is of the first kind that it matches.
KINDS = {
    "r": r"\p{GCB=CR}",
    "n": r"\p{GCB=LF}",
    "c": r"\p{GCB=Control}",
    "z": r"\p{GCB=ZWJ}",
    "k": r"[\p{GCB=Extend}&&\p{InCB=Linker}]",
    "e": r"[\p{GCB=Extend}&&\p{InCB=Extend}]",
    "x": r"\p{GCB=Extend}",
    "s": r"\p{GCB=SpacingMark}",
    "p": r"\p{GCB=Prepend}",
    "F": r"\p{GCB=Regional_Indicator}",
    "L": r"\p{GCB=L}",
    "V": r"\p{GCB=V}",
    "T": r"\p{GCB=T}",
    "H": r"[\p{GCB=LV}\p{GCB=LVT}]",
    "K": r"\p{InCB=Linker}",
    "C": r"\p{InCB=Consonant}",
    "P": r"\p{Extended_Pictographic}",
}


def source() -> str:
    every = "".join(map(chr, range(sys.maxunicode + 1)))
    kinds = ["o"] * len(every)
    for kind, pattern in reversed(KINDS.items()):
        for match in regex.finditer(pattern, every, regex.V1):
            kinds[match.start()] = kind
    runs = (f"{run[1]}{run.start():x}" for run in re.finditer(r"(.)\1*", "".join(kinds)))
    about = metadata("regex")
    [version] = re.findall(r"supports Unicode (\d+\.\d+\.\d+)", about["Description"])
    lines = [
        f'"""The kinds of code point in Unicode {version}, as regex {about["Version"]} has them.',
        "",
        "Written by tools/make_character_table.py; do not edit. Each word is a kind, then the code",
        "point in hex at which a run of that kind starts. The kinds:",
        "",
        *(f"    {kind}  {pattern}".replace("\\p", "") for kind, pattern in KINDS.items()),
        "    o  any other",
        '"""',
        "",
        'RUNS = """',
        *textwrap.wrap(" ".join(runs), 100),
        '"""',
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    TABLE.write_text(source())
