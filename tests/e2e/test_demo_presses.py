"""Presses on the demo's page at the worst moments, sent as the page's own script sends them."""

import asyncio
import json
import threading
import time
import uuid
from contextlib import asynccontextmanager
from functools import partial
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from yarl import URL

from bot.demo.protocol import ACTION, ASSETS, CAPABILITY, CONTEXT, PAGES, STATE
from bot.demo.proxy import TOOLS, serve_page
from bot.table.turns.stand_ins import WATCHING_PAUSE
from render.catalogue import PAINTERS
from tests.e2e.server import MINUTE, serving

DRAWING_ALLOWED = threading.Event()


class Hesitant(PAINTERS["kingdom"]):
    """Keeps the bot at work for as long as a test likes."""

    def board(self, subject):
        DRAWING_ALLOWED.wait()
        return super().board(subject)


class Tab:
    """It learns of a change only when it looks, which the real page does twice a second."""

    def __init__(self, session, url):
        self.session, self.url = session, URL(url)
        self.headers = {CAPABILITY: self.url.fragment, "Origin": str(self.url.origin())}
        self.sequence = 0

    async def request(self, method, path, **options):
        url = self.url.with_path(path)
        async with self.session.request(method, url, headers=self.headers, **options) as response:
            await response.read()
            return response

    async def _json(self, method, path, **options):
        return await (await self.request(method, path, raise_for_status=True, **options)).json()

    async def open(self):
        self.seen = await self._json("POST", PAGES, json={})
        self.headers[CONTEXT] = self.seen["context"]["id"]
        return self

    async def look(self):
        self.seen = await self._json("GET", STATE)
        return "\n".join(message["content"] for message in self.seen["messages"].values())

    def _action(self, kind, **fields):
        return fields | {
            "protocol_version": 3,
            "sequence": self.sequence + 1,
            "request_id": str(uuid.uuid4()),
            "generation": self.seen["context"]["generation"],
            "bot_generation": self.seen["botGeneration"],
            "published_revision": self.seen["publishedRevision"],
            "kind": kind,
        }

    async def _send(self, **body):
        receipt = await self._json("POST", ACTION, **body)
        self.sequence = receipt["expectedSequence"]
        return receipt["settlement"]

    async def press(self, label):
        """The newest button with that label. Says how the press ended."""
        *_, (message, button) = (
            (message, control)
            for message in self.seen["messages"].values()
            for row in message["components"]
            for control in row["components"]
            if control.get("label") == label
        )
        fields = {"control_key": button["control_key"], "target_id": message["id"]}
        return await self._send(json=self._action("click", **fields))

    async def upload_pack(self, text):
        entries = (await self._json("GET", "/api/commands"))["entries"]
        (entry,) = (entry for entry in entries if entry["invocation"] == "pack upload")
        action = self._action(
            "run_command",
            command_id=entry["commandId"],
            path=["pack", "upload"],
            schema_fingerprint=entry["schemaFingerprint"],
            options={"game": "kingdom", "file": {"upload": 0}},
        )
        form = aiohttp.FormData({"payload": json.dumps(action)}, quote_fields=False)
        form.add_field("file:file", text.encode(), filename="mine.toml")
        return await self._send(data=form)


@pytest.fixture
async def server(tmp_path):
    DRAWING_ALLOWED.set()
    async with serving(tmp_path / "games.db", painters={"kingdom": Hesitant}) as running:
        yield running
        DRAWING_ALLOWED.set()


@asynccontextmanager
async def demo(server, viewer=None, tools=None):
    """Gives the proxy, and two tabs of one viewer."""
    viewers = [(viewer or server.users[0]).member]
    async with (
        server.env.preview(server.channel, viewers=viewers, layout="channel") as preview,
        serve_page(server.env, preview, tools=tools) as page,
        aiohttp.ClientSession() as session,
    ):
        tabs = [await Tab(session, page.url).open() for _ in range(2)]
        await page.advance(0)
        for tab in tabs:
            await tab.look()
        yield page, *tabs


async def while_the_bot_is_busy(work, press):
    """The press arrives after `work` has begun, and before it can end."""
    DRAWING_ALLOWED.clear()
    try:
        working = asyncio.create_task(work)
        await asyncio.wait([working], timeout=0.1)
        pressing = asyncio.create_task(press)
        await asyncio.wait([pressing], timeout=0.1)
        assert not working.done()
    finally:
        DRAWING_ALLOWED.set()
    return await asyncio.gather(working, pressing)


async def test_a_press_that_meets_a_clock_tick_waits_for_it(server):
    await server.users[0].choose(await server.lobby(players=1), "Only watch")
    posts = len(server.posts())
    async with demo(server) as (page, tab, _):
        tick = page.advance(WATCHING_PAUSE)
        assert await while_the_bot_is_busy(tick, tab.press("More")) == [None, "settled"]

        assert len(server.posts()) == posts + 1
        assert server.last().content in await tab.look()


async def test_a_press_that_meets_another_tabs_waits_for_it(server):
    await server.begin()
    await server.users[0].slash("game end")
    await server.users[1].press(server.last(), "Yes")
    await server.lobby()
    async with demo(server) as (_, one, other):
        both = await while_the_bot_is_busy(one.press("Start"), other.press("More"))

        assert both == ["settled", "settled"]
        assert server.last().content in await other.look()


async def test_a_reminder_appears_and_a_press_made_just_before_it_showed_counts(server):
    await server.begin(options=["Pace: Live"])
    async with demo(server) as (page, tab, _):
        await page.advance(7 * MINUTE)

        assert await tab.press("More") == "settled"
        assert "⏰" in await tab.look()


async def test_so_does_a_command_with_a_file(server):
    await server.begin(options=["Pace: Live"])
    async with demo(server, server.add_user("Host", manage_guild=True)) as (page, tab, _):
        await page.advance(7 * MINUTE)

        assert await tab.upload_pack("cards.mumble.valeu = 1") == "settled"
        assert "valeu" in await tab.look()


async def test_a_tick_in_which_nothing_happens_leaves_the_page_alone(server):
    await server.begin(options=["Pace: Live"])
    async with demo(server) as (page, tab, _):
        before = tab.seen
        await page.advance(1)
        await tab.look()
        assert tab.seen == before


async def edit_buttons(server, message, change):
    """As the bot might, between the page's last look and a press."""
    *menus, buttons = (row.to_dict() for row in message.components)
    buttons["components"] = change(buttons["components"])
    with server.env.time_context():
        route = discord.http.Route("PATCH", f"/channels/{message.channel.id}/messages/{message.id}")
        await server.bot.http.request(route, json={"components": [*menus, buttons]})


async def test_a_press_follows_its_button_to_another_place(server):
    lobby = await server.lobby(players=1)
    async with demo(server, server.users[1]) as (_, tab, _):
        await edit_buttons(server, lobby, lambda buttons: buttons[::-1])

        assert await tab.press("Join") == "settled"
        assert "Seat 2" in await tab.look()


async def test_a_press_never_lands_on_the_button_that_took_its_place(server):
    lobby = await server.lobby()
    async with demo(server) as (_, tab, _):
        await edit_buttons(server, lobby, lambda buttons: buttons[1:])

        assert await tab.press("Join") == "rejected"
        assert "has begun" not in await tab.look()
        assert await tab.press("Start") == "settled"


async def test_the_page_goes_on_after_a_press_that_outlasts_simcords_patience(server):
    await server.lobby()
    async with demo(server) as (page, tab, _):
        patience, server.env.settle_timeout = server.env.settle_timeout, 0.05
        DRAWING_ALLOWED.clear()
        assert await tab.press("Start") == "timeout"
        await while_the_bot_is_busy(page.advance(1), tab.look())
        server.env.settle_timeout = patience

        assert "your turn" in await tab.look()
        assert await tab.press("More") == "settled"


async def test_a_tab_that_is_put_to_sleep_is_kept(server, monkeypatch):
    await server.lobby()
    async with demo(server) as (page, tab, _):
        real, slept = time.monotonic, 0
        clock = SimpleNamespace(monotonic=lambda: real() + slept)
        monkeypatch.setattr("simcord.preview._pages.time", clock)
        for _ in range(3):
            slept += 5 * MINUTE
            await page.keep_tabs_open()

        assert await tab.press("Start") == "settled"


async def test_a_late_viewer_gets_every_picture(server):
    await server.begin()
    await server.play(10)
    async with demo(server) as (_, tab, _):
        assets = [name for name, asset in tab.seen["assets"].items() if asset["available"]]
        replies = await asyncio.gather(*(tab.request("GET", ASSETS + asset) for asset in assets))

        assert len(replies) > 10
        assert {reply.status for reply in replies} == {200}


@pytest.mark.parametrize(
    "header", [{CAPABILITY: "guess"}, {"Origin": "http://example.com"}, {"Host": "example.com"}]
)
async def test_only_the_page_with_the_links_key_can_press(server, header):
    await server.lobby()
    skip = partial(server.env.advance_time, MINUTE)
    async with demo(server, tools={"skip": skip}) as (_, tab, other):
        tab.headers |= header
        began = server.now()
        with pytest.raises(aiohttp.ClientResponseError, match=r"^40[13]"):
            await tab.press("Start")
        assert (await tab.request("POST", f"{TOOLS}skip")).status == 403
        assert "has begun" not in await other.look()
        assert server.now() == began

        assert (await other.request("POST", f"{TOOLS}dance")).status == 404
        assert (await other.request("POST", f"{TOOLS}skip")).status == 204
        assert server.now() == began + MINUTE
