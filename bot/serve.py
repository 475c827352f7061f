"""Running the bot against Discord until it is told to stop."""

import asyncio
import logging
import os
import signal
import threading
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import aiohttp
import discord

from bot.client import Slowdelve
from bot.discord_api.logins import Logins
from bot.memory import collect_seldom
from bot.operating.health import serving_health
from bot.operating.housekeeping import run_housekeeping
from bot.operating.lock import sole_use
from bot.settings import HEALTH_PORT, TOKEN, Settings
from storage.database import Database

log = logging.getLogger(__name__)

REJECTED = (
    f"Discord rejected {TOKEN}. Reset the token on the application's Bot page and set it again."
)
AUTHENTICATION_FAILED = 4004
STOP_SECONDS = 8
"""Docker kills a container 10 s after it has asked it to stop."""


class StartError(Exception):
    """The bot cannot run; the message says why."""


def _exit_soon() -> None:
    """Whatever is still busy by then, such as a backup: the database is as safe as in a crash."""

    def leave() -> None:
        log.warning("still busy %d s after the signal to stop, so exiting now", STOP_SECONDS)
        os._exit(0)

    timer = threading.Timer(STOP_SECONDS, leave)
    timer.daemon = True
    timer.start()


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C, which also end the process within STOP_SECONDS."""
    stop = asyncio.Event()

    def on_signal() -> None:
        stop.set()
        _exit_soon()

    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(number, on_signal)
    return stop


async def _connect(client: Slowdelve, token: str) -> None:
    client.logins = Logins(Path(client.settings.database))
    await client.logins.before_start()
    try:
        await client.start(token)
    except discord.LoginFailure as error:
        raise StartError(REJECTED) from error
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good, with code {error.code}."
        raise StartError(REJECTED if error.code == AUTHENTICATION_FAILED else closed) from error
    except discord.HTTPException as error:
        raise StartError(f"Discord refused a request at start-up, with {error.status}.") from error
    except discord.RateLimited as error:
        raise StartError(f"Discord asks for a wait of {error.retry_after:.0f} s.") from error
    except (aiohttp.ClientError, OSError) as error:
        raise StartError(f"Cannot reach Discord: {error or 'it did not answer'}.") from error


async def _run_housekeeping(client: Slowdelve) -> None:
    await client.wait_until_ready()
    await run_housekeeping(client.services.tables.database, client.settings)


async def _offer_health(stack: AsyncExitStack, client: Slowdelve) -> None:
    host, port = client.settings.health_host, client.settings.health_port
    try:
        if port:
            await stack.enter_async_context(serving_health(client, host, port))
    except OSError as error:
        reason = f"Cannot serve {HEALTH_PORT} on {host}:{port}: {error.strerror}."
        raise StartError(reason) from error


async def serve(settings: Settings, token: str) -> None:
    stop, database = stop_signal(), Path(settings.database)
    async with AsyncExitStack() as stack:
        # Before logging in, so that a supervisor's restarts do not use up Discord's daily logins.
        stack.enter_context(sole_use(database))
        await (await Database.open(database)).close()
        client = await stack.enter_async_context(Slowdelve(settings))
        await _offer_health(stack, client)
        collect_seldom()
        running = asyncio.create_task(_connect(client, token))
        stopping = asyncio.create_task(stop.wait())
        housekeeping = asyncio.create_task(_run_housekeeping(client))
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        for task in (stopping, housekeeping):
            task.cancel()
        await asyncio.gather(stopping, housekeeping, return_exceptions=True)
        if running.done():
            running.result()
        else:
            log.info("stopping")
            await client.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
