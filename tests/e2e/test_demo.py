"""The demo, as `make run` starts it without a token, played in a real browser."""

import re
import shutil
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.processes import environment

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")
expect.set_options(timeout=30_000)


@pytest.fixture
def url(tmp_path):
    command = [sys.executable, "-m", "bot", "run", "--or-demo"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            assert "DISCORD_TOKEN is not set" in demo.stdout.readline()
            yield re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        finally:
            demo.send_signal(signal.SIGTERM)
            assert demo.wait(30) == 0
    assert not list(tmp_path.iterdir())


class Tab:
    """Every action is made once, with no retry, so a lost click fails the test."""

    def __init__(self, browser, url):
        self.page = browser.new_page(viewport={"width": 1000, "height": 1200})
        self.page.goto(url)
        self.channel = self.page.locator("#channel-message-list")
        expect(self.channel).to_contain_text("Seat 1")

    def _act(self, action):
        with self.page.expect_response(lambda r: r.request.method == "POST" and "action" in r.url):
            action()
        self.page.wait_for_function("() => window.simcordPreview.ready")

    def view_as(self, name):
        picker = self.page.locator("#viewer-picker")
        if picker.locator("option:checked").inner_text() != name:
            self._act(lambda: picker.select_option(label=name))

    def press(self, label):
        self._act(self.channel.get_by_role("button", name=label).last.click)

    def turn(self):
        return max(map(int, re.findall(r"turn (\d+) of 27", self.channel.inner_text())))

    def awaited(self):
        return re.findall(r"@(Player \d), your turn", self.channel.inner_text())[-1]


def test_one_person_plays_two_seats_against_a_computer_and_watches(url):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        tab = Tab(browser, url)
        expect(tab.channel).to_contain_text("Seat 2: 🤖 Strong bot")
        tab.view_as("Player 2")
        tab.press("Join")
        expect(tab.channel).to_contain_text("Seat 3")
        tab.press("Start")

        expect(tab.channel).to_contain_text("your turn")
        while "Day 2 of 3 begins" not in tab.channel.inner_text():
            tab.view_as(tab.awaited())
            turn = tab.turn()
            tab.press("Take turn")
            while tab.turn() == turn:
                tab.press(re.compile("^A: "))

        tab.view_as("Spectator")
        expect(tab.channel).not_to_contain_text("Only you can see this")
        expect(tab.channel).to_contain_text("Day 2 of 3 begins")
        board = tab.channel.locator("img[alt*='clockwise']").last
        board.scroll_into_view_if_needed()
        expect(board).to_have_js_property("naturalWidth", 1080)
        browser.close()
