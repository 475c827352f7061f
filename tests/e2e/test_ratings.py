"""Giving up is a loss, and hints raise no rating."""

import re

import pytest

from tests.e2e.server import IN_ORDER, text_of

NEWCOMER = 25


async def alone(server):
    red = server.users[0]
    await red.press(await server.lobby(1, game="gargoyles"), "Extra seat")
    await red.slash("game start")
    return red


async def record(user):
    found = re.search(r"(\d+) games?, (\d+) wins?", (await user.slash("stats")).content)
    return found and (int(found[1]), int(found[2]))


def skill(server):
    rows = server.query("SELECT user_id, mu FROM ratings")
    return {server.named([user])[0]: mu for user, mu in rows}


async def hint(user):
    assert "raises no rating" in text_of(await user.action("Hint"))


@pytest.mark.parametrize(("command", "button"), [("leave", "Resign"), ("end", "End the game")])
async def test_giving_up_alone_is_a_rated_loss(server, command, button):
    red = await alone(server)

    question = await red.slash(f"game {command}")
    await red.press(question, button)

    assert "counts as a loss" in question.content
    assert await record(red) == (1, 0)
    assert skill(server)["Red"] < NEWCOMER


async def test_a_team_that_votes_to_give_up_loses_but_not_whoever_was_against(server):
    red, blue, green, *_ = server.users
    await server.begin(3, game="gargoyles")
    await red.slash("game end")
    vote = server.last()
    assert "counts as a loss" in vote.content

    await green.press(vote, "No")
    await blue.press(vote, "Yes")

    assert [await record(user) for user in (red, blue, green)] == [(1, 0), (1, 0), None]
    assert skill(server).keys() == {"Red", "Blue"}


async def test_ending_a_game_between_rivals_counts_only_against_whoever_had_left(server):
    red, blue, green, *_ = server.users
    await server.begin(3)
    await green.resign()
    await red.slash("game end")
    assert "loss" not in server.last().content

    await blue.press(server.last(), "Yes")

    assert [await record(user) for user in (red, blue, green)] == [None, None, (1, 0)]
    assert skill(server)["Green"] < NEWCOMER


async def test_a_moderators_end_costs_those_still_playing_nothing(server):
    red = await alone(server)
    await server.add_user("Moderator", manage_messages=True).slash("moderate end")
    assert (await record(red), skill(server)) == (None, {})


async def test_a_hint_unrates_the_game_which_still_counts(server):
    red = await alone(server)

    await hint(red)

    assert "Unrated" in text_of(await red.slash("game status"))
    await red.resign()
    assert (await record(red), skill(server)) == ((1, 0), {})


async def test_a_late_hint_is_no_way_out_of_a_loss(server):
    red = await alone(server)
    await red.slash("play", move="end")
    await hint(red)
    await red.resign()
    assert skill(server)["Red"] < NEWCOMER


async def test_a_late_hint_wins_no_rating_and_spares_no_rival(server):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER])
    await red.move()
    await blue.resign()

    await hint(red)
    await server.play(30)

    assert server.over()
    assert skill(server).keys() == {"Blue"}


async def test_resigning_to_the_stand_in_and_coming_back_wins_no_rating(server):
    red = server.users[0]
    await server.begin(options=[IN_ORDER])
    await red.resign()
    await red.slash("game join")
    assert "will not raise your rating" in text_of(await red.slash("game status"))


async def test_a_table_that_allows_hints_is_unrated_from_the_start(server):
    await server.begin(options=["Hints: Allowed"])
    assert "Unrated" in text_of(await server.users[0].slash("game status"))
    await server.play(30)
    assert (server.over(), skill(server)) == (True, {})
