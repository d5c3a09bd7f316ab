import shutil
from functools import partial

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


class Shown:
    """The inspector that `code` leaves in the variable `inspector`, as the cell's output."""

    def __init__(self, lab, expect, code):
        self._expect = expect
        imports = "from viewmodels.widgets import Inspector"
        self.root = lab.show(f"{imports}\n{code}\ninspector").locator(".tw-inspector")
        self.status = self.root.locator(".tw-status")
        self.time = self.root.locator(".tw-time")
        self.error = self.root.get_by_role("alert")
        self.notice = self.root.locator(".tw-notice")
        self.lanes = self.root.locator(".tw-lanes")
        self.gap = self.value("gap")
        expect(self.root.locator(".tw-values b").first).to_be_attached()

    def control(self, name):
        return self.root.get_by_label(name, exact=True)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def value(self, lane):
        return self.root.locator(f'[data-lane="{lane}"] .tw-values')

    def canvas(self, lane):
        return self.root.locator(f'[data-lane="{lane}"] canvas')

    def wait_for(self, status):
        self._expect(self.status).to_have_text(status)

    def scrub_to(self, frame):
        self.control("Time").fill(str(frame))
        self._expect(self.time).to_have_text(f"{frame / 60:.3f} s")

    def play_from_the_end(self):
        self.lanes.press("End")
        self.lanes.press("Space")
        self.wait_for("at rest")


@pytest.fixture
def show(lab, expect):
    return partial(Shown, lab, expect)
