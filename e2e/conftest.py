import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.browsers import NO_ENGINE, PHONE, launch_options
from e2e.screens import Screen
from tests.support.driver import Organizer
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    started = playwright.chromium.launch(**launch_options())
    yield started
    started.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests, each of which starts a club of its own on it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops, restores or sets up the server."""
    with Server(tmp_path / "server") as running:
        yield running


@pytest.fixture
def organizer(server):
    return Organizer(server.url)


@pytest.fixture
def phones(playwright, browser, request):
    """Makes a phone: `phones()`, or `phones(url)` for another server than the shared one.

    With `profile`, a folder, it is a browser of its own that can be closed and started again.
    Such a phone can have a `camera`, which sees a video file.
    Only with `engine=True` can it run the desk's engine, which takes seconds to start. Otherwise it
    is a browser too old for that, with no web workers.
    A script error or a breach of the content security policy on any phone fails the test.
    """
    contexts, errors = [], []

    def make(url=None, profile=None, engine=False, camera=None, **options):
        options = PHONE | options
        if profile:
            context = playwright.chromium.launch_persistent_context(
                profile, **launch_options(camera), **options
            )
        else:
            context = browser.new_context(**options)
        contexts.append(context)
        if not engine:
            context.add_init_script(NO_ENGINE)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        page = context.pages[0] if context.pages else context.new_page()
        return Screen(page, url or request.getfixturevalue("server").url)

    yield make
    for context in contexts:
        context.close()
    assert errors == []
