"""Run every notebook from top to bottom, and save it with fresh outputs."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = sorted((Path(__file__).parent.parent / "notebooks").glob("*.ipynb"))


def executed(path: Path) -> nbformat.NotebookNode:
    notebook: nbformat.NotebookNode = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook, record_timing=False, resources={"metadata": {"path": str(path.parent)}}
    )
    client.execute()
    return notebook


if __name__ == "__main__":
    for path in NOTEBOOKS:
        notebook = executed(path)
        # A slider means nothing without its kernel, and would show as an error.
        notebook.metadata.pop("widgets", None)
        for cell in notebook.cells:
            if "widget-view" in str(cell.get("outputs")):
                cell.outputs = []
        nbformat.write(notebook, path)
