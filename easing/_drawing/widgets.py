"""What the notebook widgets share: their script and style, and answering their requests."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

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


def answer_requests(widget: Any, answer: Callable[[Any], object]) -> None:
    """Reply with `answer(request)` to each request from a `KernelLink` in the browser.

    A link repeats a request when the reply is late or lost. A repeat gets the same reply again,
    so `answer` is called only once for it.
    """
    last_messages: dict[float, dict[str, Any]] = {}  # By view.

    def hear(_widget: object, asked: dict[str, Any], _buffers: object) -> None:
        view, number = asked["view"], asked["number"]
        try:
            if view not in last_messages or last_messages[view]["number"] != number:
                last_messages[view] = {"view": view, "number": number, "reply": None}
                if asked["request"] is not None:
                    last_messages[view]["reply"] = answer(asked["request"])
        finally:  # Even after an interrupt, as the link sends nothing new until it is answered.
            widget.send(last_messages[view])

    widget.on_msg(hear)
