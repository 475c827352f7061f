"""Setting up the demo's server and first lobby, and keeping its clock going until it is stopped."""

import asyncio
import time
import webbrowser
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import discord
import simcord

from bot.client import Slowdelve
from bot.demo.proxy import PageProxy, serve_page
from bot.serve import StartError, stop_signal
from bot.settings import Settings
from bot.ui.ids import Control, Verb
from rules.catalogue import GAMES
from rules.core.effort import Strength

PLAYERS = ("Player 1", "Player 2", "Player 3", "Player 4")
FIRST_GAME = 1
SETTLE_SECONDS = 600
"""How long a press may keep the bot at work. An upload's trial games alone may take minutes."""
TICK_SECONDS = 1
LONGEST_STEP = 10
"""Seconds. After a longer wait, catching up all at once would keep the next press waiting too."""
KEEP_OPEN_SECONDS = 60
GUIDE = """\
The demo is running at {url}
  A lobby is open, with {first} and a computer seated: press Start, then Take turn.
  To play more seats, first change "Viewing as" and press Join. Type / for the commands.
  Replies arrive at the bottom of the channel.
  Demo games are not kept. Stop with Ctrl-C."""


async def run_demo(settings: Settings, *, open_browser: bool) -> None:
    stop = stop_signal()
    with TemporaryDirectory(prefix="slowdelve-demo-") as folder:
        client = Slowdelve(replace(settings, database=Path(folder, "demo.db"), token=None))
        simulated = simcord.run(client, settle_timeout=SETTLE_SECONDS, check_errors=False)
        try:
            async with simulated as env:
                await _host(env, settings.demo_port, stop, open_browser=open_browser)
        finally:
            await client.close()


async def _keep_time(page: PageProxy) -> None:
    last = time.monotonic()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        before, last = last, time.monotonic()
        with suppress(simcord.SetupError):  # The session is being ended.
            await page.advance(min(last - before, LONGEST_STEP))


async def _keep_tabs_open(page: PageProxy) -> None:
    while True:
        await asyncio.sleep(KEEP_OPEN_SECONDS)
        with suppress(aiohttp.ClientError):  # The session is being ended.
            await page.keep_tabs_open()


async def _until_one_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in pending:
        task.cancel()
    await asyncio.gather(*pending, return_exceptions=True)
    done.pop().result()


async def _host(env: simcord.Env, port: int, stop: asyncio.Event, *, open_browser: bool) -> None:
    guild = env.create_guild("Slowdelve demo")
    channel = guild.create_text_channel("games", topic="Play every seat with “Viewing as”.")
    people = [guild.add_member(env.create_user(name)) for name in (*PLAYERS, "Spectator")]
    powers = discord.Permissions(manage_guild=True, manage_messages=True, manage_channels=True)
    staff = guild.create_role("Staff", permissions=powers)
    people.append(guild.add_member(env.create_user("Moderator"), roles=[staff]))
    await people[0].slash(channel, "game new", game=next(iter(GAMES)))
    (lobby,) = (message for message in channel.history() if message.components)
    menu = Control(Verb.COMPUTER, FIRST_GAME)
    await people[0].select(lobby, [Strength.STRONG], custom_id=str(menu))
    try:
        async with (
            env.preview(channel, viewers=people, layout="channel") as preview,
            serve_page(env, preview, port) as page,
        ):
            print(GUIDE.format(url=page.url, first=PLAYERS[0]), flush=True)  # noqa: T201
            if open_browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await _until_one_ends(
                stop.wait(), preview.wait_closed(), _keep_time(page), _keep_tabs_open(page)
            )
    except (OSError, simcord.SetupError) as error:
        raise StartError(f"The demo's page cannot be served on port {port}: {error}") from error
