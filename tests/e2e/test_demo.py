"""The demo, as `make run` starts it without a token, played in a real browser."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import CHROMIUM, Tab, chromium, running_demo

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")


def test_one_person_plays_two_seats_against_a_computer_and_watches(tmp_path):
    with running_demo(tmp_path) as url, chromium() as browser:
        tab = Tab(browser, url)
        tab.press("Play Awesome Kingdom")
        expect(tab.channel).to_contain_text("Seat 2: 🤖 Quick bot")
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


def check_a_press_made_while_another_is_under_way_follows_it(tab):
    sent, toolbar = [], tab.page.locator("#toolbar")
    height = toolbar.bounding_box()["height"]
    tab.page.on("request", lambda r: r.method == "POST" and sent.append(r.post_data_json))

    buttons = [tab.button(label).element_handle() for label in ("My hand", "My hand", "More")]
    tab.page.evaluate("buttons => buttons.forEach(button => button.click())", buttons)

    expect(tab.button("Board")).to_be_attached()
    assert [action["kind"] for action in sent] == ["click", "click"]
    assert toolbar.bounding_box()["height"] == height


def check_a_panel_is_laid_out_as_discord_would_with_its_picture_in_view(tab):
    panel = tab.channel.locator(".channel-message").last
    picture = panel.locator(".attachment-image")
    expect(picture).to_have_js_property("naturalWidth", 540)

    parts = (".message-content", ".attachment-image", ".embed-card", ".message-components")
    boxes = [panel.locator(part).bounding_box() for part in parts]
    assert all(upper["y"] + upper["height"] <= lower["y"] for upper, lower in pairwise(boxes))
    width, height = picture.evaluate("image => [image.naturalWidth, image.naturalHeight]")
    scale = min(1, 550 / width, 350 / height)
    fitted = pytest.approx((width * scale, height * scale), abs=1)
    assert (boxes[1]["width"], boxes[1]["height"]) == fitted
    expect(picture).to_be_in_viewport(ratio=0.99)


def check_a_review_appears_by_itself(tab):
    tab.command("game end")
    tab.press("End the game")
    tab.press("Review")
    expect(tab.channel.locator("img[alt*='chance of winning']")).to_be_attached()


def test_a_visitor_skips_a_day_tries_a_game_and_a_lesson_and_plays_on_in_the_next_run(tmp_path):
    with chromium() as browser:
        with running_demo(tmp_path) as url:
            tab = Tab(browser, url)
            tab.press("Play Awesome Kingdom")
            tab.press("Start")
            check_a_press_made_while_another_is_under_way_follows_it(tab)
            tab.use("Skip a day")
            expect(tab.channel.get_by_text("A day goes by")).to_be_in_viewport()
            expect(tab.channel).to_contain_text("⏰ Player 1")
            expect(tab.channel).to_contain_text("A stand-in played for Player 1")
            assert tab.channel.inner_text().count("Due in 24 hours") == 1
            turn = re.findall(r"turn \d+ of 18", tab.channel.inner_text())[-1]
            tab.command("games")
            expect(tab.channel.get_by_text("Waiting for you")).to_be_in_viewport()
            tab.use("Choose a game")
            tab.press("Play Amulet")
            expect(tab.channel).to_contain_text("Awesome Kingdom is set aside")
            tab.press("Learn Awesome Kingdom")
            tab.press("Begin")
            expect(tab.channel).to_contain_text("Step 1 of")
            tab.page.close()
        assert [path.name for path in tmp_path.glob("*.db")] == ["slowdelve-demo.db"]

        with running_demo(tmp_path) as url:
            tab = Tab(browser, url)
            expect(tab.channel).to_contain_text("Amulet goes on from here")
            tab.press("Play Awesome Kingdom")
            expect(tab.channel).to_contain_text(turn)
            tab.press("Take turn")
            check_a_panel_is_laid_out_as_discord_would_with_its_picture_in_view(tab)
            check_a_review_appears_by_itself(tab)
