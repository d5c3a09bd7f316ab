import pytest
from run_notebooks import NOTEBOOKS, executed


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_notebook_runs_cleanly_and_is_saved_with_its_pictures(path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND")
    notebook = executed(path)
    for cell in notebook.cells:
        outputs = cell.get("outputs", [])
        assert [output.text for output in outputs if output.get("name") == "stderr"] == []
        assert sum("image/png" in output.get("data", {}) for output in outputs) <= 1
    # A slider's function runs inside its widget, which keeps any error to itself.
    assert "'output_type': 'error'" not in str(notebook.metadata.get("widgets"))
    assert '"image/png"' in path.read_text(encoding="utf-8")
    assert path.stat().st_size < 1_000_000
