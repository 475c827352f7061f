"""The real bot and storage on SimCord's loopback page, for one person in a browser."""

import asyncio
import webbrowser
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.client import Slowdelve
from bot.serve import StartError, stop_signal
from bot.settings import Settings
from rules.catalogue import GAMES

PLAYERS = ("Player 1", "Player 2", "Player 3", "Player 4")
SPECTATOR = "Spectator"
SETTLE_SECONDS = 60
GUIDE = """\
The demo is running at {url}
  A lobby is open, with {first} seated. Change "Viewing as" to another player, press Join,
  then Start. Switch to whoever is pinged and press Take turn; type / for the commands.
  Demo games are not kept. Stop with Ctrl-C."""


async def run_demo(settings: Settings, *, open_browser: bool) -> None:
    """No timer touches the page: a refresh during a click would lose the click."""
    stop = stop_signal()
    with TemporaryDirectory(prefix="slowdelve-demo-") as folder:
        client = Slowdelve(replace(settings, database=Path(folder, "demo.db"), token=None))
        try:
            async with simcord.run(
                client, settle_timeout=SETTLE_SECONDS, check_errors=False
            ) as env:
                await _host(env, settings.demo_port, stop, open_browser=open_browser)
        finally:
            await client.close()


async def _host(env: simcord.Env, port: int, stop: asyncio.Event, *, open_browser: bool) -> None:
    guild = env.create_guild("Slowdelve demo")
    channel = guild.create_text_channel("dungeon", topic="Play every seat with “Viewing as”.")
    people = [guild.add_member(env.create_user(name)) for name in (*PLAYERS, SPECTATOR)]
    await people[0].slash(channel, "game new", game=next(iter(GAMES)))
    try:
        async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
            print(GUIDE.format(url=preview.url, first=PLAYERS[0]), flush=True)  # noqa: T201
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            waits = [asyncio.create_task(stop.wait()), asyncio.create_task(preview.wait_closed())]
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            for wait in waits:
                wait.cancel()
    except (OSError, simcord.SetupError) as error:
        raise StartError(f"The demo's page cannot be served on port {port}: {error}") from error
