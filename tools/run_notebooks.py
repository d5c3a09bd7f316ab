"""Run notebooks from top to bottom, and save them with fresh outputs. By default, all of them."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = sorted((Path(__file__).parent.parent / "notebooks").glob("*.ipynb"))
CELL_LIMIT_S = 120

_WIDGET = "application/vnd.jupyter.widget-view+json"


def executed(path: Path, cell_limit_s: int = CELL_LIMIT_S) -> nbformat.NotebookNode:
    notebook: nbformat.NotebookNode = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook,
        timeout=cell_limit_s,
        shutdown_kernel="immediate",  # A stalled kernel would not answer a polite request.
        record_timing=False,
        resources={"metadata": {"path": str(path.parent)}},
    )
    client.execute()
    return notebook


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or NOTEBOOKS:
        notebook = executed(path)
        # Without its kernel a widget would show as an error, so only its picture is kept.
        notebook.metadata.pop("widgets", None)
        for cell in notebook.cells:
            for output in cell.get("outputs", []):
                output.get("data", {}).pop(_WIDGET, None)
        nbformat.write(notebook, path)
