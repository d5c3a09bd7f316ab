import shutil

import pytest


@pytest.fixture(scope="session")
def _open_lab():
    pytest.importorskip("playwright")
    pytest.importorskip("jupyterlab")
    if shutil.which("chromium") is None:
        pytest.skip("chromium is not on PATH")
    from lab import open_lab

    with open_lab() as lab:
        yield lab


@pytest.fixture
def lab(_open_lab):
    """JupyterLab, in which the widgets must neither throw nor reach beyond the server."""
    page, faults = _open_lab.page, []

    def note_error(error):
        if "blob:" in error.stack:  # Where a widget's module is loaded from.
            faults.append(error.stack)

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    page.on("pageerror", note_error)
    page.on("request", note_request)
    yield _open_lab
    page.remove_listener("pageerror", note_error)
    page.remove_listener("request", note_request)
    assert faults == []


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect
