"""The demo, as `make run` starts it without a token, and a real browser's tab on it."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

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
PATIENCE_MS = 120_000
PRESS_AT_ONCE = """async ([label, patience]) => {
  const buttons = [...document.querySelectorAll("button.component-button")];
  const before = window.simcordPreview.lastAction.requestId, end = Date.now() + patience;
  buttons.findLast((button) => button.textContent === label).click();
  while (Date.now() < end) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    if (document.querySelector("button.component-button[aria-disabled=false]")) {
      const receipt = window.simcordPreview.lastAction;
      if (receipt.requestId !== before && receipt.target) return receipt;
    }
  }
  return { settlement: document.querySelector("#action-status").textContent };
}"""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def running_demo(folder):
    """Gives its link."""
    command = [sys.executable, "-m", "bot", "run", "--or-demo"]
    with subprocess.Popen(
        command, cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            assert "DISCORD_TOKEN is not set" in demo.stdout.readline()
            yield re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
        finally:
            demo.send_signal(signal.SIGTERM)
            assert demo.wait(30) == 0


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


class LostPress(AssertionError):
    pass


def _check(receipt):
    if receipt["settlement"] != "settled" or receipt["acknowledgement"] == "unacknowledged":
        raise LostPress(receipt)


class Tab:
    """Every action is made once, with no retry, and raises LostPress unless it was carried out."""

    def __init__(self, browser, url, height=1200):
        self.page = browser.new_page(viewport={"width": 1000, "height": height})
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.goto(url)
        self.channel = self.page.locator("#channel-message-list")
        expect(self.channel).to_contain_text("Choose a game")
        self._wait_until_ready()

    def _wait_until_ready(self):
        self.page.wait_for_function("() => window.simcordPreview.ready", polling=50)

    def _act(self, kind, action):
        def answers_it(response):
            request = response.request
            return request.url.endswith("/api/action") and request.post_data_json["kind"] == kind

        with self.page.expect_response(answers_it) as awaited:
            action()
        if not awaited.value.ok:
            raise LostPress(f"HTTP {awaited.value.status}")
        _check(awaited.value.json())
        self._wait_until_ready()

    def view_as(self, name):
        picker = self.page.locator("#viewer-picker")
        if picker.locator("option:checked").inner_text() != name:
            self._act("viewer", lambda: picker.select_option(label=name))

    def button(self, label):
        return self.channel.locator("button.component-button", has_text=label).last

    def press(self, label):
        self._act("click", self.button(label).click)

    def press_at_once(self, label):
        """By script, waiting neither for the pointer nor for pictures."""
        _check(self.page.evaluate(PRESS_AT_ONCE, [label, PATIENCE_MS]))

    def choose(self, menu, label):
        self.channel.locator(".select-trigger", has_text=menu).last.click()
        self._act("select", self.page.get_by_role("option", name=label).click)

    def use(self, label):
        """One of the demo's own buttons, in the toolbar."""
        tool = self.page.locator("#toolbar").get_by_role("button", name=label)
        with self.page.expect_response(lambda response: "/demo/" in response.url) as awaited:
            tool.click()
        if not awaited.value.ok:
            raise LostPress(f"HTTP {awaited.value.status}")
        expect(tool).to_be_enabled()
        self._wait_until_ready()

    def command(self, name):
        """One that needs no options."""
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.page.get_by_role("option", name=f"/{name}").first.click()
        self._act("run_command", self.page.locator("#send-message").click)

    def turn(self):
        return int(re.findall(r"turn (\d+) of 27", self.channel.inner_text())[-1])

    def awaited(self):
        return re.findall(r"@(Player \d)\), your turn", self.channel.inner_text())[-1]
