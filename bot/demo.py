"""The real bot and storage on SimCord's loopback page, for one person in a browser."""

import asyncio
import time
import webbrowser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.client import Slowdelve
from bot.serve import StartError, stop_signal
from bot.settings import Settings
from bot.ui.ids import Control, Verb
from rules.catalogue import GAMES
from rules.core.effort import Strength

PLAYERS = ("Player 1", "Player 2", "Player 3", "Player 4")
FIRST_GAME = 1
SETTLE_SECONDS = 60
TICK_SECONDS = 10
GUIDE = """\
The demo is running at {url}
  A lobby is open, with {first} and a computer seated: press Start, then Take turn.
  To play more seats, first change "Viewing as" and press Join. Type / for the commands.
  Replies arrive at the bottom of the channel. A second tab catches up on "Refresh preview".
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


async def catch_up(env: simcord.Env, preview: "simcord.Preview", seconds: float) -> None:
    """Move the simulated clock, and refresh the page only if the bot then posted.

    A refresh makes the page's next click stale, so refreshing on every tick would lose clicks.
    """
    before = len(preview.channel.history())
    await env.advance_time(seconds)
    if len(preview.channel.history()) != before:
        await preview.refresh()


async def _keep_time(env: simcord.Env, preview: "simcord.Preview") -> None:
    began, simulated = time.time(), env.now()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        behind = time.time() - began - (env.now() - simulated).total_seconds()
        with suppress(simcord.SetupError):  # A click is under way; the next tick makes up for it.
            await catch_up(env, preview, max(behind, 0))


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
        async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
            print(GUIDE.format(url=preview.url, first=PLAYERS[0]), flush=True)  # noqa: T201
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            jobs = (stop.wait(), preview.wait_closed(), _keep_time(env, preview))
            tasks = [asyncio.create_task(job) for job in jobs]
            done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in pending:
                task.cancel()
            await asyncio.gather(*pending, return_exceptions=True)
            done.pop().result()
    except (OSError, simcord.SetupError) as error:
        raise StartError(f"The demo's page cannot be served on port {port}: {error}") from error
