"""Running the bot against Discord until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from bot.client import Slowdelve
from bot.settings import TOKEN, Settings
from storage.database import Database

log = logging.getLogger(__name__)

REJECTED = (
    f"Discord rejected {TOKEN}. Reset the token on the application's Bot page and set it again."
)
AUTHENTICATION_FAILED = 4004


class StartError(Exception):
    """The bot cannot run; the message says why."""


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _connect(client: Slowdelve, token: str) -> None:
    try:
        await client.start(token)
    except discord.LoginFailure as error:
        raise StartError(REJECTED) from error
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good, with code {error.code}."
        raise StartError(REJECTED if error.code == AUTHENTICATION_FAILED else closed) from error
    except discord.HTTPException as error:
        raise StartError(f"Discord refused a request at start-up, with {error.status}.") from error
    except (aiohttp.ClientError, OSError) as error:
        raise StartError(f"Cannot reach Discord: {error or 'it did not answer'}.") from error


async def serve(settings: Settings, token: str) -> None:
    stop = stop_signal()
    # Before logging in, so that a supervisor's restarts do not use up Discord's daily logins.
    await (await Database.open(Path(settings.database))).close()
    async with Slowdelve(settings) as client:
        running = asyncio.create_task(_connect(client, token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if running.done():
            running.result()
        else:
            log.info("stopping")
            await client.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
