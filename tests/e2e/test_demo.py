"""The demo, as `make run` starts it without a token, played in a real browser."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import CHROMIUM, Tab, chromium, running_demo

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")


@pytest.fixture
def url(tmp_path):
    with running_demo(tmp_path) as link:
        yield link
    assert not list(tmp_path.iterdir())


def test_one_person_plays_two_seats_against_a_computer_and_watches(url):
    with chromium() as browser:
        tab = Tab(browser, url)
        expect(tab.channel).to_contain_text("Seat 2: 🤖 Strong bot")
        tab.view_as("Player 2")
        tab.press("Join")
        expect(tab.channel).to_contain_text("Seat 3")
        tab.press("Start")

        expect(tab.channel).to_contain_text("your turn")
        while "Day 2: new hands" not in tab.channel.inner_text():
            tab.view_as(tab.awaited())
            turn = tab.turn()
            tab.press("Take turn")
            while tab.turn() == turn:
                tab.press(re.compile("^A: "))

        tab.view_as("Spectator")
        expect(tab.channel).not_to_contain_text("Only you can see this")
        expect(tab.channel).to_contain_text("Day 2: new hands")
        board = tab.channel.locator("img[alt*='clockwise']").last
        board.scroll_into_view_if_needed()
        expect(board).to_have_js_property("naturalWidth", 540)


def test_a_press_made_while_another_is_under_way_follows_it(url):
    with chromium() as browser:
        tab = Tab(browser, url)
        tab.press("Start")
        sent, toolbar = [], tab.page.locator("#toolbar")
        height = toolbar.bounding_box()["height"]
        tab.page.on("request", lambda r: r.method == "POST" and sent.append(r.post_data_json))

        buttons = [tab.button(label).element_handle() for label in ("My hand", "My hand", "More")]
        tab.page.evaluate("buttons => buttons.forEach(button => button.click())", buttons)

        expect(tab.button("Board")).to_be_attached()
        assert [action["kind"] for action in sent] == ["click", "click"]
        assert toolbar.bounding_box()["height"] == height


def test_a_panel_is_laid_out_as_discord_would_with_its_picture_in_view(url):
    with chromium() as browser:
        tab = Tab(browser, url)
        tab.press("Start")
        tab.press("Take turn")
        panel = tab.channel.locator(".channel-message").last
        expect(panel.locator(".attachment-image")).to_have_js_property("naturalWidth", 540)

        parts = (".message-content", ".attachment-image", ".embed-card", ".message-components")
        boxes = [panel.locator(part).bounding_box() for part in parts]
        assert all(upper["y"] + upper["height"] <= lower["y"] for upper, lower in pairwise(boxes))
        assert boxes[1]["width"] <= 550
        assert boxes[1]["height"] <= 350
        expect(panel.locator(".attachment-image")).to_be_in_viewport(ratio=0.99)
