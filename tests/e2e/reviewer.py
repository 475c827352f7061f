"""Finished games to review, and ways to make their reviews quick or hold them up."""

import asyncio
import lzma
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing
from functools import partial
from pathlib import Path

from bot.ui.ids import Control, Verb
from bot.workers.fair_queue import Requester
from tests.bot.host import SameProcess
from tests.e2e.server import buttons_of, kind_of_picture, menus_of, serving

SAVES = Path(__file__).parent.parent / "saves"
RELEASE = "2026-12"
PATIENCE = 120


def in_this_process(server):
    """Which spares a test the start of a worker."""
    server.bot.services.workers.run = SameProcess().run


def is_review(message):
    return "computer's estimates" in message.content and kind_of_picture(message) == "chances"


def as_it_is_now(server, message):
    seen = (each for user in server.users for each in server.channel.history(viewer=user.member))
    return next(each for each in seen if each.id == message.id)


async def any_move(user, panel):
    """The first that the panel offers; on a form, Finish as soon as it can be pressed."""
    buttons = [(Control.parse(button.custom_id or ""), button) for button in buttons_of(panel)]
    for verb in (Verb.FINISH, Verb.PICK, Verb.EDIT):
        for control, button in buttons:
            if control and control.verb is verb:
                return user._reply(await user.member.click(panel, custom_id=button.custom_id))
        for menu in menus_of(panel):
            if Control.parse(menu.custom_id).verb is verb:
                return await user.select(panel, menu, menu.options[0])
    raise AssertionError(f"nothing can be played on: {panel.content}")


@asynccontextmanager
async def workers_busy(server):
    """As if every worker were thinking. Presses meanwhile do not wait for background work."""
    services = server.bot.services
    services.background.wrap = partial(server.env.external_wait, reason="the workers are busy")
    async with AsyncExitStack() as held:
        for _ in range(services.workers.queue.slots):
            await held.enter_async_context(services.workers.queue.slot(Requester()))
        yield


async def eventually(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():  # noqa: ASYNC110 - what it waits for is in the simulated Discord
            await asyncio.sleep(0.02)


@asynccontextmanager
async def serving_saved(folder, name, kind):
    """With the one finished game of that kind from those saves, moved to the server's channel."""
    path = folder / "games.db"
    path.write_bytes(lzma.decompress((SAVES / f"{name}.db.xz").read_bytes()))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM games WHERE status != 'finished' OR kind != ?", (kind,))
        db.execute("DELETE FROM outbox")
    async with serving(path) as server:
        place = server.guild.id, server.channel.id
        server.query("UPDATE games SET guild_id = ?, channel_id = ?", *place)
        yield server
