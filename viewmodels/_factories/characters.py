"""Where text can be cut without breaking a character that a reader sees as one."""

import unicodedata

_JOINER = "\u200d"


def _is_flag_half(char: str) -> bool:
    return "\U0001f1e6" <= char <= "\U0001f1ff"


def _extends(char: str) -> bool:
    return (
        unicodedata.category(char).startswith("M")  # Accents, vowel signs and variation selectors.
        or char in (_JOINER, "\u200c")
        or "\U0001f3fb" <= char <= "\U0001f3ff"  # Skin tones.
        or "\U000e0020" <= char <= "\U000e007f"  # The tags of regional flags.
        or "\u1160" <= char <= "\u11ff"  # The vowels and finals of decomposed Hangul.
    )


def cuts(text: str, start: int = 0) -> list[int]:
    """The length of `text` after each whole character, from the cut `start` to all."""
    found = [start]
    for index in range(start + 1, len(text)):
        before, char = text[index - 1], text[index]
        completes_flag = index - found[-1] == 1 and _is_flag_half(before) and _is_flag_half(char)
        if not (_extends(char) or completes_flag or before == _JOINER or before + char == "\r\n"):
            found.append(index)
    return [*found, len(text)] if text else found
