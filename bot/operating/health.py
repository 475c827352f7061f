"""GET /health, for a supervisor or a monitor: 200 while the bot can serve, and otherwise 503."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from aiohttp import web

from bot.client import Slowdelve
from storage import diagnostics

TIMEOUT_SECONDS = 3
"""Seconds: as long as Discord waits for an answer to a click."""


async def _report(client: Slowdelve, _: web.Request) -> web.Response:
    connected = client.is_ready() and client.services.timers.connected
    body: dict[str, object] = {"discord": connected, "database": False}
    if connected:
        with suppress(TimeoutError, sqlite3.Error):
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                client.services.tables.database.reading() as db,
            ):
                body |= {"database": True, "posts_owed": (await diagnostics.backlog(db)).posts}
    return web.json_response(body, status=200 if body["database"] else 503)


@asynccontextmanager
async def serving_health(client: Slowdelve, host: str, port: int) -> AsyncIterator[None]:
    app = web.Application()
    app.router.add_get("/health", partial(_report, client))
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()
