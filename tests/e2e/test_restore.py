"""After a restore nothing from before it acts, and each affected game counts as rewound."""

import asyncio
import lzma
from pathlib import Path

import discord
import pytest

from bot.commands.presses import HANDLERS, ONLY_LOOK
from bot.operating.restore import restore
from bot.ui.ids import Control
from bot.ui.refusals import BEFORE_RESTORE
from storage import backups
from tests.e2e.server import DAY, IN_ORDER, controls_of, labels_of, moves_of, text_of

CHANCE = "SELECT json_extract(CAST(snapshot AS TEXT), '$.world.deck', '$.chance.key') FROM games"


def back_up(server, name="saved.db"):
    return backups.copy(server.database, server.database.with_name(name))


async def restore_from(server, backup, *, lost=False):
    await server.bot.close()
    if lost:
        server.database.unlink()
    now = server.now()
    restoring = restore(server.database, backup, lambda: now)
    result = await asyncio.to_thread(asyncio.run, restoring)
    await server.restart()
    return result


async def use(server, user, message, control):
    """As on a client that still shows the message as it was sent."""
    stored = server.env.backend.get_message(message.channel.id, message.id)
    stored.components = [row.to_dict() for row in message.components]
    if isinstance(control, discord.Button):
        result = await user.member.click(message, custom_id=control.custom_id)
    else:
        picked = [option.value for option in control.options[-1:]]
        result = await user.member.select(message, picked, custom_id=control.custom_id)
    return (result.followups or [result.response])[-1].message


def everything(server):
    tables = ("games", "seats", "moves", "drafts", "preferences", "guilds", "watchers")
    return [server.query(f"SELECT * FROM {table}") for table in tables]


@pytest.mark.parametrize("lost", [False, True])
async def test_a_restored_game_is_announced_reshuffled_and_unrated(server, lost):
    await server.begin(options=[IN_ORDER])
    await server.play(1)
    backup, chance, board = back_up(server), server.query(CHANCE), await server.users[0].board()
    await server.play(3)

    assert (await restore_from(server, backup, lost=lost)).rewound == 1

    notice, post = server.posts()[-2:]
    assert "restored from a backup" in notice.content
    assert server.named(server.pinged(notice)) == ["Blue", "Red"]
    assert post.attachments[0].description == board
    assert server.query(CHANCE) != chance
    await server.play(30)
    assert server.query("SELECT count(*) FROM results") == [(2,)]
    assert server.query("SELECT * FROM ratings") == []


@pytest.mark.parametrize("lost", [False, True])
async def test_a_move_from_before_a_restore_changes_nothing_wherever_it_would_fit(server, lost):
    await server.begin(options=[IN_ORDER])
    backup, stale = back_up(server), []
    for _ in range(3):
        (user,) = server.awaited()
        (typed, *_) = await user.suggestions("play", "move", "")
        stale.append((user, await user.open_panel(), typed["value"]))
        await user.move()

    await restore_from(server, backup, lost=lost)

    for user, panel, typed in stale:
        before = everything(server)
        assert BEFORE_RESTORE in (await user.press(panel, "A:")).content
        refusal = (await user.slash("play", move=typed)).content
        assert BEFORE_RESTORE in refusal
        assert everything(server) == before
        (fresh, *_) = await user.suggestions("play", "move", "")
        moves = server.moves()
        await user.slash("play", move=fresh["value"])
        assert server.moves() == moves + 1
        if not server.awaited() or server.awaited()[0].id == user.id:
            await user.move()


async def test_no_kind_of_control_outlasts_a_restore_unless_it_only_looks(server):
    red, blue, *_ = server.users
    boss = server.add_user("Boss", manage_guild=True, manage_messages=True)
    other = server.guild.create_text_channel("other")
    await server.lobby(channel=other)
    await server.begin(3, [IN_ORDER])
    await blue.slash("game pause")
    old_vote, backup = server.last(), back_up(server)
    (turn,) = await boss.suggestions("moderate rewind", "to", "")
    screens = [
        (red, await red.slash(command))
        for command in ("turn", "orders", "game leave", "forget-me", "game new", "game status")
    ]
    screens += [
        (red, old_vote),
        (red, await red.slash("settings", quiet_hours="10-7")),
        (red, await red.at(other).slash("game status")),
        (boss, await boss.slash("server")),
    ]
    form = await red.member.click(await red.slash("game status"), label="My notes")

    await restore_from(server, backup)

    before, refused = everything(server), set()
    for user, screen in screens:
        verbs = {Control.parse(control.custom_id).verb: control for control in controls_of(screen)}
        for verb in sorted(verbs.keys() - ONLY_LOOK):
            reply = await use(server, user, screen, verbs[verb])
            assert BEFORE_RESTORE in reply.content, verb
            refused.add(verb)
    typed = (await red.member.submit_modal(form, {"notes": "my plan"})).response.content
    assert BEFORE_RESTORE in typed
    assert "my plan" in typed
    assert BEFORE_RESTORE in (await boss.slash("moderate rewind", to=turn["value"])).content
    assert everything(server) == before
    assert len(refused) >= 12
    assert HANDLERS.keys() > ONLY_LOOK
    assert moves_of(await red.press(server.posts()[1], "Take turn"))


async def test_a_game_that_stood_still_stays_rated_and_gets_new_controls(server):
    red, blue, green, *_ = server.users
    other = server.guild.create_text_channel("other")
    await server.lobby(channel=other)
    await server.begin(options=[IN_ORDER])
    await red.slash("game pause")
    backup, chance = back_up(server), server.query(CHANCE)
    await server.wait(DAY // 3)

    assert (await restore_from(server, backup)).rewound == 0

    assert server.query(CHANCE) == chance
    assert "Unrated" not in text_of(await red.slash("game status"))
    assert labels_of(server.last()) == ["Yes", "No"]
    await blue.press(server.last(), "Yes")
    assert "Paused" in server.last().content
    await green.at(other).press(server.posts(other)[0], "Join")
    assert "Green" in server.posts(other)[0].content


async def test_a_seat_taken_after_the_backup_still_counts_as_seen(server):
    _, blue, green, gold, _ = server.users
    await server.begin(3, [IN_ORDER])
    await green.resign()
    backup = back_up(server)
    await gold.slash("game join")

    await restore_from(server, backup)

    await server.users[4].slash("game join")
    await blue.resign()
    assert "seen its secrets" in (await gold.slash("game join")).content


async def test_a_moderators_acts_outlast_a_restore_and_a_lost_substitute_is_told(server):
    red, _, green, gold, _ = server.users
    moderator = server.add_user("Moderator", manage_messages=True)
    await server.begin(3, [IN_ORDER])
    await red.slash("game end")
    backup = back_up(server)
    await moderator.slash("moderate pause")
    await moderator.slash("moderate replace", player=green.member, substitute=gold.member)

    await restore_from(server, backup)

    (notice,) = [post for post in server.posts() if "restored from a backup" in post.content]
    assert gold.id in server.pinged(notice)
    assert "only a moderator" in (await green.slash("game join")).content
    assert "only a moderator" in (await red.slash("game resume")).content
    await server.wait(3 * DAY)
    assert not server.over()


@pytest.mark.parametrize("in_lobby", [False, True])
async def test_players_are_told_of_a_game_that_began_after_the_backup(server, in_lobby):
    red = server.users[0]
    backup = None if in_lobby else back_up(server)
    await server.lobby()
    backup = backup or back_up(server)
    await red.slash("game start")

    await restore_from(server, backup)

    assert "restored from a backup" in server.last().content
    assert server.named(server.pinged(server.last())) == ["Blue", "Red"]
    again = (
        await red.slash("game start") if in_lobby else await red.slash("game new", game="amulet")
    )
    assert ("has begun" if in_lobby else "lobby is open") in again.content


async def test_posts_that_went_out_after_the_backup_are_not_sent_again(server):
    await server.begin(options=[IN_ORDER])
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await server.users[0].move()
    backup = back_up(server)
    await server.users[0].slash("board")
    shown = len(server.posts())

    await restore_from(server, backup)

    assert "turn 2 of 18" in server.last().content
    assert len(server.posts()) == shown


async def test_games_of_the_released_format_go_on_after_a_restore(server):
    saved = (Path(__file__).parents[1] / "saves" / "2026-12.db.xz").read_bytes()
    backup = server.database.with_name("released.db")
    backup.write_bytes(lzma.decompress(saved))
    await server.bot.close()
    restoring = restore(server.database, backup, lambda: 1_800_000_000.0)

    result = await asyncio.to_thread(asyncio.run, restoring)

    running = server.query("SELECT count(*) FROM games WHERE status = 'running'")
    assert [(result.rewound,)] == running
    assert server.query("SELECT count(*) FROM moves WHERE author = 'rewind'") == running
    assert [path.name for path in server.database.parent.glob("*restoring*")] == []
