"""Cutting pasted code into keys and values. It knows no curves.

Stylesheets, token files and configs differ in their punctuation, but all set keys to values, so
one loose reading serves them. Nothing here recurses, and no pattern backtracks without limit.
"""

import re
from typing import NamedTuple

# What word processors and web pages leave in copied text: invisible marks, dashes and quotes.
_PASTED = {
    **dict.fromkeys((0xAD, 0x200B, 0x200E, 0x2060, 0xFEFF)),
    **dict.fromkeys((0x2010, 0x2011, 0x2013, 0x2212), "-"),
    **dict.fromkeys((0x2018, 0x2019), "'"),
    **dict.fromkeys((0x201C, 0x201D), '"'),
    0x0D: "\n",
}

_STRING = r""""(?:[^"\\\n]|\\.){0,2000}+"|'(?:[^'\\\n]|\\.){0,2000}+'"""

# Patterns and their replacements, in order. They compile on first use, which spares start-up.
_REWRITES = (
    # Comments, outside strings. The hash of a colour or a selector has more code after it.
    (rf"({_STRING})|/\*(?s:.*?)(?:\*/|\Z)|//.*|(?<!\S)#(?:(?!\S).*|[^\n;{{}}#]*+$)", r"\1"),
    (r"[^\S\n]++|^```\w++$", " "),
    (r" ?\n\s*+", "\n"),
    (rf"""\b(?:description|comment)["']? ?[:=] ?(?:{_STRING}|[^\n{{}}]*+)""", "note: "),
    (r"^\[\[?[a-z_][^\n,()\[\]]*+\]\]?$", ";"),  # A TOML table's name.
    (r"""\\?["'`]|~|/\*[^*]*+\*/""", ""),
    (r"! ?(?:important|default|global)\b|\bas const\b|\b(?:as|satisfies) [\w.]++|&\w[-\w]*+ ", ""),
    (r"::", "."),
    (r"<([\w.]++): \d++>", r"\1"),  # The repr of an enum's member.
    (r"[#$]?\{ ?\$?([-\w./]++) ?\}", r"$\1"),  # A reference to another token.
    (r"\[[^\[\]]*+\](?= ?[:=])", "_"),  # A computed key, or a tuple's type.
    (r" \? ([^:?]*+):", r",\1,"),  # Either side of a condition may be meant.
    (r"^- ", ","),  # An item of a YAML list.
    (r"\n(?=[^\n:=(,]*+[:=])", ";"),  # A line ends a value only if a key follows.
)

_TOKEN = r"=>|[?:]?=|[:;,(){}\[\]<>]|\s+|(?:[^\s:;,(){}\[\]<>=?]|\?(?!=))++"

# Calls that pass their argument on. Any other may look it up or change it, so is kept whole.
_WRAPPER = r"(?:.*\.)?(?:unquote|transition|(?:q|set)easingcurve)|ease-"


class Entry(NamedTuple):
    """A key, or "", and the parts of its value between commas. A whole call is one word."""

    key: str
    parts: list[list[str]]


def entries(text: str) -> list[Entry]:
    """The keys and values of `text`, in lower case and without quotes or comments."""
    text = text.translate(_PASTED).lower()
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE).strip()

    found = [Entry("", [])]
    words: list[list[str]] = []  # Of the part so far, each as its tokens.
    depth, previous = 0, ""  # How deep in a call, and the last token.
    for token in [*re.findall(_TOKEN, text), ";"]:
        key, parts = found[-1]
        if token in (":", "=", ":=", "?=", "=>"):
            name = words.pop()[-1] if words else "_"
            if key and words and not parts and not depth:  # Attributes have only spaces between.
                parts.append(["".join(word) for word in words])
            found.append(Entry(name, []))
            words, depth = [], 0
        elif token == "{":  # What comes before is a selector.
            found.append(Entry("", []))
            words, depth = [], 0
        elif depth and token != ";":
            depth += (token in "([") - (token in ")]")
            words[-1].append(" " if token.isspace() else token)
        elif token in "([" and _is_call(words, token, previous):
            depth = 1
            words[-1].append(token)
        elif token in ",;()[]}<>":
            if words and token not in "([":
                parts.append(["".join(word) for word in words])
            if token != ",":
                found.append(Entry(key if token in "([" else "", []))
            words, depth = [], 0
        elif not token.isspace():
            words.append([token])
        previous = token
    return [entry for entry in found if entry.parts]


def _is_call(words: list[list[str]], bracket: str, previous: str) -> bool:
    if not words or (bracket == "[" and previous.isspace()):
        return False
    return not re.fullmatch(_WRAPPER, words[-1][0])
