"""Following games, feeds, history, replays and statistics."""

import io
import random
import re

import pytest
from PIL import Image

from tests.e2e.server import DAY, HOUR, IN_ORDER, buttons_of, kind_of_picture, labels_of, text_of
from tests.e2e.test_server import hidden_channel


def turns_told(message):
    return len(re.findall(r"^\w+ played ", message.content, re.MULTILINE))


async def test_followers_get_every_turn_a_daily_digest_or_only_the_end(server):
    *_, green, gold, onlooker = server.users
    await server.begin(options=["Pace: No clock"])
    await green.slash("watch")
    await gold.choose(await gold.action("Watch"), "A daily digest")
    await onlooker.slash("watch", how="end")

    def received():
        return [[*map(turns_told, server.inbox(user)[1:])] for user in (green, gold, onlooker)]

    await server.play(3)
    await server.wait(DAY - HOUR)
    assert received() == [[1, 1, 1], [], []]
    await server.wait(DAY + HOUR)
    assert received() == [[1, 1, 1], [3], []]

    await server.play(30)
    for user in (green, gold, onlooker):
        last = server.inbox(user)[-1]
        assert "Game over" in last.content
        assert len(last.attachments) == 1
    assert [len(told) for told in received()] == [18, 2, 1]


async def test_a_follower_can_stop_from_the_message(server):
    onlooker = server.users[4]
    await server.begin()
    await onlooker.slash("watch")
    await server.play(1)
    await onlooker.member.user.click(server.inbox(onlooker)[-1], label="Stop following")
    await server.play(1)
    assert sum(map(turns_told, server.inbox(onlooker))) == 1


async def test_someone_with_closed_direct_messages_is_told_at_once(server):
    await server.begin()
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    assert "cannot send you direct messages" in (await server.users[4].slash("watch")).content
    assert server.query("SELECT count(*) FROM watchers") == [(0,)]


async def test_a_feed_is_read_only_and_needs_its_channels_manager(server):
    lounge = server.guild.create_text_channel("lounge")
    manager = server.add_user("Manager", manage_channels=True)
    await server.begin()
    assert "Manage Channel" in (await server.users[4].slash("watch", feed=lounge)).content

    await manager.slash("watch", feed=lounge)
    await server.play(1)

    (copy,) = server.posts(lounge)
    assert turns_told(copy) == 1
    assert await copy.attachments[0].read() == await server.last().attachments[0].read()
    assert not server.pinged(copy)
    assert all(button.url for button in buttons_of(copy))
    await manager.slash("watch", feed=lounge, how="stop")
    await server.play(1)
    assert server.posts(lounge) == [copy]


async def test_a_dead_feed_is_dropped_and_holds_up_nothing(server):
    lounge = server.guild.create_text_channel("lounge")
    await server.begin()
    await server.add_user("Manager", manage_channels=True).slash("watch", feed=lounge)
    await server.set_bot_permissions(lounge, send_messages=False)
    await server.play(2)

    assert "turn 3 of 18" in server.last().content
    assert server.query("SELECT count(*) FROM watchers UNION ALL SELECT count(*) FROM outbox") == [
        (0,),
        (0,),
    ]


async def test_nobody_can_follow_or_feed_a_game_they_cannot_see(server):
    red, blue, green, *_ = server.users
    manager = server.add_user("Manager", manage_channels=True)
    hidden = hidden_channel(server, red, blue, green)
    await server.begin(channel=hidden)
    (game,) = await green.suggestions("watch", "game", "")

    assert await manager.suggestions("watch", "game", "") == []
    for options in ({}, {"feed": server.channel}):
        assert (
            "no such game" in (await manager.slash("watch", game=game["value"], **options)).content
        )

    await green.slash("watch", game=game["value"])
    await server.play(1, hidden)
    await server.set_permissions(green, hidden)
    await server.play(1, hidden)
    assert sum(map(turns_told, server.inbox(green))) == 1


async def test_a_private_threads_game_is_listed_only_for_its_members(server):
    red, blue, *_ = server.users
    thread = await server.open_thread("secret", server.bot.user, private=True)
    await red.at(thread).slash("game new", game="kingdom")

    assert str(thread.id) in text_of(await red.slash("games"))
    assert str(thread.id) not in text_of(await blue.slash("games"))


async def test_history_pages_through_turns_and_shows_hands_only_after_the_end(server):
    red, *_, onlooker = server.users
    await server.begin(options=[IN_ORDER])
    await server.play(2)
    boards = [await post.attachments[0].read() for post in server.posts()[1:]]

    page = await onlooker.slash("history")
    for board in reversed(boards):
        assert await page.attachments[0].read() == board
        assert " drew " not in text_of(page)
        page = await onlooker.press(page, "◀") if "◀ Earlier" in labels_of(page) else page
    own = await red.press(await red.slash("history"), "⏮")
    assert re.findall(r"(\w+) drew ", text_of(own)) == ["You"]

    await server.play(30)
    first = await onlooker.press(await onlooker.slash("history"), "⏮")
    assert re.findall(r"(\w+) drew ", text_of(first)) == ["Red", "Blue"]


async def test_history_has_every_roll(toy_server):
    red = toy_server.users[0]
    await toy_server.begin(game="toy")
    await red.slash("play", move="lead")
    await red.slash("play", move="blast b1")
    page, told = await red.slash("history"), ""
    while "◀ Earlier" in labels_of(page):
        told, page = told + text_of(page), await red.press(page, "◀")
    assert re.search(r"chose to blast b1\.\n[0125] gold", told)


async def test_a_replay_plays_every_turn_and_leads_to_the_score_chart(server):
    onlooker = server.users[4]
    await server.begin()
    await server.play(4)
    replay = await onlooker.slash("replay")
    assert Image.open(io.BytesIO(await replay.attachments[0].read())).n_frames >= 5
    assert kind_of_picture(await onlooker.press(replay, "Score chart")) == "scores"


@pytest.mark.parametrize("command", ["history", "replay"])
async def test_a_lobby_has_no_history(server, command):
    await server.lobby()
    assert "has not started" in (await server.users[0].slash(command)).content


def leaderboard(server, reply):
    found = re.findall(r"<@(\d+)>\): (\d+), ", reply.content)
    return [(server.named([int(user)])[0], int(rating)) for user, rating in found]


async def test_stats_count_games_wins_heroes_and_turn_time_and_rank_the_winner_first(server):
    await server.begin(options=["Pace: 72 hours"])
    while not server.over():
        (user,) = server.awaited()
        await server.wait({"Red": 3, "Blue": 20}[user.name] * HOUR)
        await user.take_turn(random.Random(0))
    winner = re.search(r"Game over: (\w+) wins", server.last().content)[1]
    hero = re.search(r"Red the (\w+)", text_of(await server.users[4].slash("board")))[1]

    reply = await server.users[4].slash("stats", player=server.users[0].member)

    wins = "1 win" if winner == "Red" else "0 wins"
    assert f"Awesome Kingdom: 1 game, {wins}. A typical turn takes 3 hours." in reply.content
    assert f"Most played: {hero} ×1" in reply.content
    (first, high), (_, low) = leaderboard(server, reply)
    assert first == winner
    assert high > 1000 > low
    assert "No finished games yet" in (await server.users[4].slash("stats")).content


async def test_a_cooperative_game_counts_for_the_whole_team(toy_server):
    moderator = toy_server.add_user("Moderator", manage_messages=True)
    await toy_server.begin(options=["Length: Short"], game="toy")
    while not toy_server.over():
        await moderator.slash("moderate stand-in")

    (_, one), (_, other) = leaderboard(toy_server, await moderator.slash("stats"))
    won = "Nobody wins" not in toy_server.last().content
    assert one == other
    assert (one > 1000) == won
    assert toy_server.query("SELECT won FROM results") == [(won,), (won,)]
