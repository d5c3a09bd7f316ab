"""What the notebook widgets share: their script and style, read from plain files."""

import re
from pathlib import Path

_HERE = Path(__file__).parent
_IMPORT = re.compile(r'(?m)^import \{[^}]*\} from "(\.[^"]+)";\n')


def script(entry: Path) -> str:
    """A JavaScript module and those that it imports as one, since a widget is sent just one.

    They then share a scope, so their top-level names must differ.
    """
    texts: dict[Path, str] = {}

    def read(path: Path) -> None:
        text = path.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(text):
            read((path.parent / imported).resolve())
        texts[path] = _IMPORT.sub("", text)

    read(entry)
    return "\n".join(texts.values())


def style(own: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in (_HERE / "widgets.css", own))
