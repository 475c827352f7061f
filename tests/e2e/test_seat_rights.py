"""Who may take a seat, and what a moderator's acts hold against."""

import random
import re

import pytest

from tests.e2e import amulet_player
from tests.e2e.server import DAY, IN_ORDER, labels_of, moves_of, text_of
from tests.e2e.test_gargoyles import BATTLE, begin
from tests.e2e.test_privacy import on_disk

SEEN = "seen its secrets"


@pytest.fixture
async def moderator(server):
    return server.add_user("Moderator", manage_messages=True)


async def forget(user):
    await user.press(await user.slash("forget-me"), "Erase my data")


async def test_a_forgotten_hero_leaves_the_thread_and_never_becomes_xanatos(server, moderator):
    _, blue, green, gold, *_ = server.users
    await server.allow_team_threads()
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    (thread,) = server.channel.threads
    await green.resign()

    await forget(blue)

    assert server.named(server.env.backend.get_channel(thread.id).thread_members) == ["Red"]
    assert str(blue.id).encode() not in on_disk(server)
    refused = await moderator.slash("moderate replace", player=green.member, substitute=blue.member)
    assert SEEN in refused.content
    await blue.slash("game join")
    assert server.query("SELECT seat FROM seats WHERE user_id = ?", blue.id) == [(1,)]
    await blue.resign()
    await moderator.slash("moderate replace", player=blue.member, substitute=gold.member)
    await forget(blue)
    assert SEEN in (await blue.slash("game join")).content


@pytest.mark.parametrize("forgotten", [False, True])
@pytest.mark.parametrize(
    ("game", "options"),
    [("kingdom", []), ("amulet", []), ("amulet", ["Mode: Hidden"])],
)
async def test_where_all_play_for_themselves_only_ones_own_seat_can_be_retaken(
    server, moderator, game, options, forgotten
):
    red, blue, _, gold, *_ = server.users
    await server.begin(3, [IN_ORDER, *options], game)
    await red.resign()
    await gold.slash("game join")
    await blue.resign()
    vacancy = next(p for p in reversed(server.posts()) if "Take the seat" in labels_of(p))
    if forgotten:
        await forget(red)

    refusals = [
        await red.slash("game join"),
        await red.press(vacancy, "Take the seat"),
        await red.action("Take the vacant seat"),
        await moderator.slash("moderate replace", player=blue.member, substitute=red.member),
    ]

    assert all(SEEN in refusal.content for refusal in refusals)
    await gold.resign()
    await red.slash("game join")
    assert server.query("SELECT seat FROM seats WHERE user_id = ?", red.id) == [(0,)]


async def test_an_ally_may_change_seats(server):
    red, blue, _, gold, *_ = server.users
    await server.begin(3, game="dungeon")
    await red.resign()
    await gold.slash("game join")
    await blue.resign()
    assert "You have a seat" in (await red.slash("game join")).content


async def test_freeing_the_only_persons_seat_asks_before_it_ends_the_game(server, moderator):
    red, blue, *_ = server.users
    await red.choose(await server.lobby(1, [IN_ORDER]), "Add a quick")
    await red.slash("game start")

    question = await moderator.slash("moderate replace", player=red.member)

    assert "would end the game" in question.content
    assert moves_of(await red.slash("turn"))
    await moderator.slash("moderate replace", player=red.member, substitute=blue.member)
    assert moves_of(await blue.slash("turn"))
    await moderator.press(question, "End the game")
    assert server.over()


async def test_a_removed_player_stays_out_until_a_moderator_seats_them(server, moderator):
    blue = server.users[1]
    await server.begin(options=[IN_ORDER])
    await moderator.slash("moderate replace", player=blue.member)

    assert "only a moderator" in (await blue.press(server.last(), "Take the seat")).content

    await moderator.slash("moderate replace", player=blue.member, substitute=blue.member)
    assert "your hand" in (await blue.slash("hand")).content
    await moderator.slash("moderate replace", player=blue.member)
    await forget(blue)
    assert "only a moderator" in (await blue.slash("game join")).content


@pytest.mark.parametrize("paused_first", [False, True])
async def test_only_a_moderator_lifts_a_moderators_pause(server, moderator, paused_first):
    red = server.users[0]
    await red.choose(await server.lobby(1, [IN_ORDER]), "Add a quick")
    await red.slash("game start")
    if paused_first:
        await red.slash("game pause")
    await moderator.slash("moderate pause")

    assert "only a moderator" in (await red.slash("game resume")).content
    assert "Vote to resume" not in await red.actions()

    await moderator.slash("moderate resume")
    await red.slash("game pause")
    await red.slash("game resume")
    assert moves_of(await red.slash("turn"))


async def test_an_open_vote_does_not_lift_a_moderators_pause(server, moderator):
    red, blue, *_ = server.users
    await server.begin()
    for user in (red, blue):
        await user.slash("game pause")
    await red.slash("game resume")
    await moderator.slash("moderate pause")

    await server.wait(3 * DAY)

    assert "paused by a moderator" in text_of(await red.slash("game status"))


async def test_each_point_of_an_amulet_rewind_is_distinct_and_starts_a_turn(server, moderator):
    await server.begin(2, game="amulet")
    rng = random.Random(1)
    while "Round 3" not in server.last().content and not server.over():
        await amulet_player.play_turn(server, amulet_player.called(server)[0], rng)
    assert any("fight" in post.content for post in server.posts())

    turns = await moderator.suggestions("moderate rewind", "to", "")

    assert len({turn["name"] for turn in turns}) == len(turns) > 3
    for turn in turns:
        await moderator.slash("moderate rewind", to=turn["name"])
        (task,) = re.findall(r"your turn to (.+?)\.", server.last().content)
        assert "finish" not in task
        assert server.query(f"SELECT count(*) FROM games WHERE {IN_A_FIGHT}") == [(0,)]


IN_A_FIGHT = """EXISTS (SELECT 1 FROM json_each(CAST(snapshot AS TEXT), '$.world.players')
                        WHERE json_extract(value, '$.fight') IS NOT NULL)"""


async def ended(server, moderator):
    await moderator.slash("moderate end")
    return server.last()


async def test_a_rematch_starts_once_the_remaining_players_are_back(server, moderator):
    red, blue, green, *_ = server.users
    await server.begin(3)
    await green.resign()
    final = await ended(server, moderator)

    assert "Blue back" in (await red.press(final, "Rematch")).content
    assert "has begun" in (await blue.press(final, "Rematch")).content


async def test_a_computer_makes_up_the_numbers_for_a_rematch(server, moderator):
    red, blue, *_ = server.users
    await server.begin()
    await blue.resign()
    assert "has begun" in (await red.press(await ended(server, moderator), "Rematch")).content


async def test_a_computer_takes_the_side_that_has_left_in_a_rematch(server, moderator):
    red, blue, green, *_ = server.users
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    await green.resign()
    final = await ended(server, moderator)

    await red.press(final, "Rematch")

    assert "has begun" in (await blue.press(final, "Rematch")).content


@pytest.mark.parametrize("players", [2, 4])
async def test_a_spectator_neither_stalls_nor_crowds_a_rematch(server, moderator, players):
    await server.begin(players)
    final = await ended(server, moderator)

    first = await server.users[4].press(final, "Rematch")
    replies = [await user.press(final, "Rematch") for user in server.users[:players]]

    assert ("keeps every seat" in first.content) == (players == 4)
    assert ["has begun" in reply.content for reply in replies] == [False] * (players - 1) + [True]


async def test_a_rematch_keeps_its_players_seats_for_a_day(server, moderator):
    stranger = server.users[4]
    await server.begin(4)
    await server.users[0].press(await ended(server, moderator), "Rematch")
    lobby = server.last()
    assert "press **Join** for a rematch" in lobby.content

    assert "keeps every seat" in (await stranger.press(lobby, "Join")).content

    await server.wait(DAY)
    assert "You have a seat" in (await stranger.slash("game join")).content


async def test_a_rematch_gives_back_all_of_ones_seats(server, moderator):
    red = server.users[0]
    await red.press(await server.lobby(1, game="gargoyles"), "Extra seat")
    await red.slash("game start")

    await red.press(await ended(server, moderator), "Rematch")

    assert server.query("SELECT user_id FROM seats WHERE game_id = 2") == [(red.id,)] * 2
    assert server.query("SELECT status FROM games WHERE id = 2") == [("running",)]
