"""Starting the demo, and keeping its clock going until it is stopped."""

import asyncio
import time
import webbrowser
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import aiohttp
import simcord

from bot.demo.proxy import PageProxy, serve_page
from bot.demo.saving import demo_file
from bot.demo.server import DemoServer, demo_server
from bot.serve import StartError, stop_signal
from bot.settings import Settings

TICK_SECONDS = 1
LONGEST_STEP = 10
"""Seconds. After a longer wait, catching up all at once would keep the next press waiting too."""
KEEP_OPEN_SECONDS = 60
GUIDE = """\
The demo is running at {url}
  Choose a game or its lesson there. Stop with Ctrl-C.
  {kept}"""


async def run_demo(settings: Settings, *, open_browser: bool, fresh: bool) -> None:
    stop = stop_signal()
    with demo_file(Path(settings.database), fresh=fresh) as file:
        async with demo_server(replace(settings, database=file.path, token=None)) as server:
            await _host(server, settings.demo_port, stop, file.about, open_browser=open_browser)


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


async def _host(
    server: DemoServer, port: int, stop: asyncio.Event, kept: str, *, open_browser: bool
) -> None:
    tools = {"choose": server.offer_games, "skip": server.skip_a_day}
    try:
        async with (
            server.env.preview(server.channel, viewers=server.people, layout="channel") as preview,
            serve_page(server.env, preview, port, tools) as page,
        ):
            print(GUIDE.format(url=page.url, kept=kept), flush=True)  # noqa: T201
            if open_browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await _until_one_ends(
                stop.wait(), preview.wait_closed(), _keep_time(page), _keep_tabs_open(page)
            )
    except (OSError, simcord.SetupError) as error:
        raise StartError(f"The demo's page cannot be served on port {port}: {error}") from error
