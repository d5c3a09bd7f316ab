"""Reading a curve from text, as it is typed or pasted."""

import re

from .._catalogue import ArrayCurve
from .._shared.checks import show
from .grammar import read_call, read_name

_MAX_LENGTH = 100_000

# What word processors and web pages leave in copied text: invisible marks and typographic dashes.
_PASTED = dict.fromkeys((0xAD, 0x200B, 0x200E, 0x2060, 0xFEFF)) | dict.fromkeys(
    (0x2010, 0x2011, 0x2013, 0x2212), "-"
)
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"


def parse(text: str) -> ArrayCurve:
    """Read a CSS easing (Level 2, without `calc()`), or a curve's name as other tools spell it.

    Letter case, spacing, comments, quotes and the rest of a CSS declaration do not matter. Text
    that is unknown or ambiguous raises `ValueError` with the nearest names.

    >>> parse("cubic-bezier(.4, 0, .2, 1);")
    cubic_bezier(0.4, 0.0, 0.2, 1.0)
    >>> parse("power1.out") is parse("easeOutQuad") is parse("Quadratic.Out")
    True
    >>> parse("back.out(1.7)")
    flip(back(1.7))
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {show(text)}; pass one such as 'ease-out'")
    if len(text) > _MAX_LENGTH:
        raise ValueError(f"text has {len(text):,} characters; pass at most {_MAX_LENGTH:,}")

    clean = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", " ", text.translate(_PASTED).lower())
    clean = " ".join(clean.split()).rstrip(";, ").removesuffix("!important")
    clean = re.sub(r"\A[-\w$]+ ?:", "", clean).strip(_QUOTES + " ")
    try:
        name, bracket, arguments = clean.partition("(")
        if not bracket:
            return read_name(name)
        if "(" in arguments:
            raise ValueError("pass one easing with plain numbers, without calc() or var()")
        if not arguments.endswith(")"):
            raise ValueError("it must end with its closing bracket")
        return read_call(name, [argument.strip() for argument in arguments[:-1].split(",")])
    except ValueError as error:
        raise ValueError(f"cannot read {show(text)} as an easing: {error}") from None
