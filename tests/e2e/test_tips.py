"""First-time tips, on the toy game with tips of the test's own."""

import pytest

from tests.e2e.server import text_of

TIPS = {"Work": "Work pays.", "Drew": "Cards are secret."}


@pytest.fixture(autouse=True)
def toy_tips(monkeypatch):
    monkeypatch.setattr("rules.core.lessons.tips.tips_of", lambda kind: TIPS)


def tips_on(panel):
    return [line.removeprefix("💡 ") for line in text_of(panel).splitlines() if "💡" in line]


async def lead(server, user, channel=None):
    await server.begin(2, ["Length: Short"], "toy", channel)
    return await user.press(await user.open_panel(), "A:")


async def test_a_person_gets_a_tip_once_whatever_the_table_until_they_are_forgotten(toy_server):
    red, other = toy_server.users[0], toy_server.guild.create_text_channel("other")
    assert tips_on(await lead(toy_server, red)) == [TIPS["Work"]]
    await toy_server.restart()
    assert tips_on(await red.slash("turn")) == []
    assert tips_on(await lead(toy_server, red.at(other), other)) == []
    assert not any("💡" in text_of(post) for post in toy_server.posts())

    await red.press(await red.slash("forget-me"), "Erase")
    assert toy_server.query("SELECT * FROM shown_tips") == []


async def test_a_secret_event_brings_a_tip_only_to_whoever_knows_of_it(toy_server):
    red, blue, *_ = toy_server.users
    await red.pick(await lead(toy_server, red), "Blast")
    assert tips_on(await blue.pick(await blue.slash("turn"), "Search")) == [TIPS["Drew"]]
    assert tips_on(await red.slash("turn")) == []


async def test_a_term_in_the_choices_brings_its_tip_before_the_move(server, monkeypatch):
    await server.begin(2)
    await server.play(2)
    tips = {"steer": "Not on this panel.", "claim": "Claiming scores."}
    monkeypatch.setattr("rules.core.lessons.tips.tips_of", lambda kind: tips)
    assert tips_on(await server.awaited()[0].open_panel()) == ["Claiming scores."]
