import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tools import rig

expect.set_options(timeout=30_000)
AXE = Path(__file__).parents[2] / ".cache/node/node_modules/axe-core/axe.min.js"


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def needs():
    return require


@pytest.fixture(scope="session")
def browser():
    require(rig.CHROMIUM, "Chromium")
    with rig.chromium() as launched:
        yield launched


@pytest.fixture
def tablet(browser):
    """Makes a page in a browser profile of its own. Other hosts are never contacted."""
    contexts = []

    def make(width=820, height=1100, **options):
        context = browser.new_context(
            viewport={"width": width, "height": height}, locale="fr-FR", has_touch=True, **options
        )
        context.set_default_timeout(60_000)
        context.foreign_requests = []
        context.route(
            lambda url: urlsplit(url).hostname not in ("127.0.0.1", None),
            lambda route: (context.foreign_requests.append(route.request.url), route.abort()),
        )
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def voila(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    with rig.plain_voila(folder, tmp_path_factory.mktemp("voila")) as server:
        server.folder = folder
        yield server


@pytest.fixture
def show(voila, tablet, tmp_path):
    """`show("pm.play()")` runs that code under Voilà, saving in `tmp_path`, and gives the page."""

    def open_page(code, page=None):
        name = f"{os.urandom(4).hex()}.ipynb"
        setup = f"import os\nos.environ['PASSEMOT_DOSSIER'] = {str(tmp_path)!r}\n"
        rig.write_notebook(voila.folder / name, f"{setup}import passemot_edu as pm\n{code}")
        page = page or tablet()
        page.goto(f"{voila.url}/voila/render/{name}")
        page.wait_for_selector(".pm-screen")
        return page

    yield open_page
    for kernel in voila.kernels():
        kernel.terminate()


@pytest.fixture
def check_screen():
    """No axe-core violation, and no sideways scrolling from a phone to a projector.

    With SCREENSHOTS=folder, it also saves a picture at each width.
    """
    require(AXE.exists(), "axe-core (see docs/development.md)")

    def check(page, name):
        size = page.viewport_size
        page.emulate_media(reduced_motion="reduce")
        page.evaluate(AXE.read_text(encoding="utf-8"))
        faults = page.evaluate("axe.run('.pm', {resultTypes: ['violations']})")["violations"]
        assert [(f["id"], [node["html"] for node in f["nodes"]]) for f in faults] == [], name
        for width in (360, 820, 1920):
            page.set_viewport_size({"width": width, "height": size["height"]})
            widget = page.locator(".pm").last
            if folder := os.environ.get("SCREENSHOTS"):
                tall = int(widget.bounding_box()["height"]) + 150
                page.set_viewport_size({"width": width, "height": tall})
                widget.screenshot(path=Path(folder) / f"{name}-{width}.png")
            assert widget.evaluate("pm => pm.scrollWidth - pm.clientWidth") <= 1, (name, width)
        page.set_viewport_size(size)

    return check
