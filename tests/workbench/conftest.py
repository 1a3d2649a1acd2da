import shutil

import pytest
from puzzles import samples
from workbench.running import Workbench

CLUES = dict.fromkeys(samples.ANSWERS, "") | {"1a": "Flat panel damaged"}
PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def _shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbench")
    (folder / "mini.ipuz").write_bytes(samples.ipuz(CLUES))
    with Workbench(folder / "home", folder / "mini.ipuz") as workbench:
        workbench.file = folder / "mini.ipuz"
        yield workbench


@pytest.fixture
def workbench(_shared):
    """One server for most tests, with its puzzle as new."""
    _shared.file.write_bytes(samples.ipuz(CLUES))
    return _shared


@pytest.fixture(scope="session")
def _chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("the browser tests need Chromium on the PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=PATIENCE_MS)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def browser(_chromium):
    """A new profile. A script's error, or a request to another machine, fails the test."""
    context = _chromium.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(PATIENCE_MS)
    faults, addresses = [], []
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda request: addresses.append(request.url))
    yield context
    context.close()
    assert not faults
    assert all(each.startswith(("http://127.0.0.1:", "http://localhost:")) for each in addresses)


@pytest.fixture
def page(browser, workbench):
    """The page as it opens, on 4 across, SCENT."""
    page = browser.new_page()
    page.goto(workbench.address)
    page.get_by_role("heading", name="SCENT").wait_for()
    return page
