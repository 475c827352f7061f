"""Threads that the bot may not post in, cannot make, or has to ask Discord about."""

import pytest

from tests.e2e.server import DAY, IN_ORDER, text_of
from tests.e2e.test_gargoyles import BATTLE, begin

LET_IN = "mention me in a message there"


def games(server):
    return server.query("SELECT channel_id, status FROM games")


def stranded(server):
    return server.query("SELECT json_extract(house, '$.stranded') FROM games") == [(1,)]


async def let_bot(server, thread, *, inside):
    backend = server.env.backend
    change = backend.add_thread_member if inside else backend.remove_thread_member
    change(thread.id, server.bot.user.id)
    await server.env.settle()


@pytest.fixture(params=["private", "locked"])
async def shut(request, server):
    """A thread, a moderator who can use it, and the words that say how to open it to the bot."""
    moderator = server.add_user("Moderator", manage_messages=True, manage_threads=True)
    thread = await server.open_thread("shut", private=request.param == "private")
    if request.param == "locked":
        await server.edit_thread(thread, locked=True)
    return thread, moderator, LET_IN if request.param == "private" else "unlock it"


async def test_no_lobby_is_opened_in_a_shut_thread(server, shut):
    thread, moderator, remedy = shut

    assert remedy in (await moderator.at(thread).slash("game new", game="kingdom")).content
    assert games(server) == []

    await server.edit_thread(thread, locked=False)
    await let_bot(server, thread, inside=True)
    reply = await moderator.at(thread).slash("game new", game="kingdom")
    assert "The lobby is open" in reply.content
    assert "Awesome Kingdom" in server.last(thread).content


async def test_no_game_is_moved_or_fed_into_a_shut_thread(server, shut):
    thread, moderator, remedy = shut
    await server.begin()

    assert remedy in (await moderator.at(thread).slash("moderate move", game="1")).content
    assert remedy in (await moderator.slash("watch", feed=thread)).content

    assert games(server) == [(server.channel.id, "running")]
    assert server.query("SELECT * FROM watchers") == []


async def test_no_rematch_is_opened_in_a_thread_that_the_bot_has_left(server):
    red, blue, *_ = server.users
    thread = await server.open_thread("ours", blue, server.bot.user, private=True)
    await server.begin(channel=thread)
    await server.add_user("Moderator", manage_messages=True, manage_threads=True).slash(
        "moderate end", game="1"
    )
    ending = server.last(thread)
    await let_bot(server, thread, inside=False)

    assert LET_IN in (await red.at(thread).press(ending, "Rematch")).content
    assert games(server) == [(thread.id, "ended")]


async def test_a_game_waits_while_the_bot_is_out_of_its_thread_and_says_so(server):
    red, blue, *_ = server.users
    thread = await server.open_thread("ours", blue, server.bot.user, private=True)
    await server.begin(options=[IN_ORDER, "If late: A stand-in"], channel=thread)

    await let_bot(server, thread, inside=False)
    assert stranded(server)
    assert LET_IN in (await red.at(thread).slash("turn")).content

    await let_bot(server, thread, inside=True)
    assert "I can post here again" in server.last(thread).content
    assert not stranded(server)


@pytest.mark.parametrize("archived", [False, True])
async def test_a_game_waits_while_its_thread_is_locked(server, archived):
    thread = await server.open_thread("ours")
    await server.begin(options=[IN_ORDER, "If late: A stand-in"], channel=thread)

    await server.edit_thread(thread, archived=archived)
    await server.edit_thread(thread, locked=True)
    await server.wait(3 * DAY)
    assert (stranded(server), server.moves()) == (True, 0)

    await server.edit_thread(thread, locked=False)
    assert server.named(server.pinged(server.last(thread))) == ["Red"]
    assert not stranded(server)


@pytest.mark.parametrize(
    ("code", "cause", "remedy"),
    [
        (160006, "as many active threads", "Close a thread"),
        (200001, "AutoMod blocked the thread's title", "Make a thread yourself"),
        (50013, "lack a permission", "Ask a server manager"),
    ],
)
async def test_a_refused_thread_is_explained(server, code, cause, remedy):
    await server.set_bot_permissions(create_public_threads=True)
    server.env.inject_error("POST", "/channels/*/threads", status=400, code=code)

    reply = await server.users[0].slash("game new", game="kingdom", thread=True)

    assert cause in reply.content
    assert remedy in reply.content
    assert games(server) == []


async def test_a_post_that_did_not_appear_is_not_claimed(server):
    red, blue, *_ = server.users
    moderator = server.add_user("Moderator", manage_messages=True)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)

    opened = await red.slash("game new", game="kingdom")
    await blue.slash("game join")
    replies = [opened, await red.slash("game start"), await moderator.slash("moderate pause")]

    assert ["mention me to let me in" in reply.content for reply in replies] == [True] * 3
    assert "The lobby is open" not in opened.content
    assert "announced" not in replies[-1].content


async def test_a_thread_does_not_inherit_a_denial_of_send_messages(server):
    lounge = server.guild.create_text_channel("lounge")
    manager = server.add_user("Manager", manage_threads=True, manage_channels=True)
    await server.set_bot_permissions(lounge, send_messages=False, create_public_threads=True)
    feed = await server.open_thread("feed", parent=lounge)
    await server.begin()

    assert "the Send Messages" in (await manager.slash("watch", feed=lounge)).content
    assert "Following" in (await manager.slash("watch", feed=feed)).content
    await server.play(1)
    await manager.at(lounge).slash("game new", game="kingdom", thread=True)

    assert server.last(feed).attachments
    assert "Awesome Kingdom" in server.last(lounge.threads[-1]).content


async def test_a_feed_into_a_thread_needs_send_messages_in_threads(server):
    feed = await server.open_thread("feed")
    await server.begin()
    await server.set_bot_permissions(send_messages_in_threads=False)

    reply = await server.add_user("Manager", manage_threads=True).slash("watch", feed=feed)

    assert "Send Messages in Threads" in reply.content


async def test_no_team_thread_is_made_that_the_bot_could_not_speak_in(server):
    await server.set_bot_permissions(create_private_threads=True, send_messages_in_threads=False)
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    assert server.channel.threads == []


async def test_a_proposal_is_not_made_public_while_its_thread_is_delayed(server):
    red = server.users[0]
    await server.allow_team_threads()
    server.env.inject_error("POST", "/channels/*/threads", status=503)
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    assert server.last().attachments, "the board has not waited"

    refused = await red.press(await red.action("Propose a move"), "End turn")
    assert "thread is not open yet" in refused.content

    await server.env.advance_time(6)
    await red.press(await red.action("Propose a move"), "End turn")
    assert "Red proposes" in server.last(server.channel.threads[0]).content
    assert not any("proposes" in post.content for post in server.posts())


async def test_listing_many_private_games_takes_few_requests_and_leaks_none(server):
    red, blue, green, *_ = server.users
    threads = []
    for number in range(12):
        guests = [blue] if number == 0 else []
        threads.append(
            await server.open_thread(f"t{number}", server.bot.user, *guests, private=True)
        )
        await red.at(threads[-1]).slash("game new", game="kingdom")

    async def asked(answer):
        before = len(server.env.http_requests)
        result = await answer
        made = [r.path for r in server.env.http_requests[before:]]
        assert sum(path.startswith(("/channels", "/guilds")) for path in made) <= 3
        return result

    own = text_of(await asked(red.slash("games")))
    assert all(str(thread.id) in own for thread in threads)
    assert len(await asked(red.suggestions("watch", "game", ""))) == 12
    assert "No games are open" in (await asked(green.slash("games"))).content
    for typed in ("", "t0"):
        assert await asked(green.suggestions("watch", "game", typed)) == []
    (found,) = await asked(blue.suggestions("watch", "game", "t0"))
    assert found["value"] == "1"
    overseer = server.add_user("Overseer", manage_threads=True)
    assert len(await asked(overseer.suggestions("watch", "game", ""))) == 12
