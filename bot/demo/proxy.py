"""The address that the browser opens: SimCord's page, with its presses made to wait their turn.

Left to itself, SimCord answers a press that meets a clock tick with an error from which the page
never recovers, and drops one that meets a refresh or another tab's press. It checks the link's key
for every request, including those that are passed on from here.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib.resources import files

import aiohttp
import msgspec
from aiohttp import web
from multidict import CIMultiDict
from yarl import URL

from bot.demo import protocol
from bot.demo.protocol import CAPABILITY, CONTEXT, Receipt, Snapshot
from bot.demo.simulated_discord import SimulatedDiscord

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 27 * 2**20
"""Just over SimCord's own limit on an upload."""
PICTURES_AT_ONCE = 4
"""SimCord refuses a ninth picture while it is decoding eight."""
REVISIONS_KEPT = 4
TABS_KEPT = 8
"""Of the 16 that SimCord allows, so that tabs which vanished cannot use up all its places."""
ADDED_TO = ("/app.js", "/preview.css")
"""The page's files that get the one of the same name in `additions/` at their end."""
PER_CONNECTION = ("Connection", "Content-Length", "Host", "Keep-Alive", "Transfer-Encoding")

Headers = CIMultiDict[str]


@dataclass
class _Reply:
    status: int
    headers: Headers
    body: bytes

    @property
    def ok(self) -> bool:
        return self.status == web.HTTPOk.status_code


def _passed_on(headers: Headers) -> Headers:
    for name in PER_CONNECTION:
        headers.popall(name, None)
    return headers


class PageProxy:
    def __init__(self, simulated_discord: SimulatedDiscord, session: aiohttp.ClientSession) -> None:
        self.simulated_discord = simulated_discord
        self.url = ""
        """The link to open, with its key."""
        self._session = session
        self._upstream = URL(simulated_discord.preview.url)
        self._pictures = asyncio.Semaphore(PICTURES_AT_ONCE)
        self._tabs: dict[str, dict[int, Snapshot]] = {}
        """The last few snapshots sent to each, by revision. The tab last heard from comes last."""

    async def handle(self, request: web.Request) -> web.Response:
        if request.url.host not in (LOOPBACK, "localhost"):
            raise web.HTTPForbidden
        headers, body = _passed_on(request.headers.copy()), await request.read()
        if headers.get("Origin") == f"http://{request.host}":
            del headers["Origin"]  # Any other is passed on, for SimCord to refuse.
        try:
            reply = await self._route(request, headers, body)
        except aiohttp.ClientError as error:  # The session has been ended.
            raise web.HTTPGone from error
        return web.Response(status=reply.status, headers=reply.headers, body=reply.body)

    async def keep_tabs_open(self) -> None:
        """SimCord drops a tab that is silent for ten minutes, as one put to sleep would be."""
        for tab in list(self._tabs)[:-TABS_KEPT]:
            self._forget(tab)
        for tab in list(self._tabs):
            headers = Headers({CAPABILITY: self._upstream.fragment, CONTEXT: tab})
            await self._ask("GET", protocol.STATE, headers)

    async def _route(self, request: web.Request, headers: Headers, body: bytes) -> _Reply:
        method, path = request.method, request.path
        if (method, path) == ("POST", protocol.ACTION):
            async with self.simulated_discord.lock:
                return await self._act(headers, body)
        if path.startswith(protocol.ASSETS):
            async with self._pictures:
                return await self._ask(method, request.path_qs, headers, body)
        reply = await self._ask(method, request.path_qs, headers, body)
        if reply.ok and path in (protocol.STATE, protocol.PAGES):
            self._remember(msgspec.json.decode(reply.body, type=Snapshot))
        elif reply.ok and method == "DELETE":
            self._forget(headers[CONTEXT])
        elif reply.ok and path in ADDED_TO:
            reply.body += b"\n" + (files("bot.demo") / "additions" / path[1:]).read_bytes()
        return reply

    async def _ask(self, method: str, path: str, headers: Headers, body: bytes = b"") -> _Reply:
        url = URL(f"{self._upstream.origin()}{path}", encoded=True)
        async with self._session.request(method, url, headers=headers, data=body or None) as reply:
            return _Reply(reply.status, _passed_on(reply.headers.copy()), await reply.read())

    async def _act(self, headers: Headers, action: bytes) -> _Reply:
        await self.simulated_discord.refresh_tabs()
        reply = await self._ask("POST", protocol.ACTION, headers, action)
        if not reply.ok:
            return reply
        receipt = msgspec.json.decode(reply.body, type=Receipt)
        if receipt.stale and (again := await self._up_to_date(headers, action)):
            reply = await self._ask("POST", protocol.ACTION, headers, again)
            if not reply.ok:
                return reply
            receipt = msgspec.json.decode(reply.body, type=Receipt)
        if receipt.settlement == "settled":
            self.simulated_discord.note_current(headers[CONTEXT])
        elif not receipt.rejected:
            # After an error or a time-out, SimCord takes no press from the tab until a refresh.
            self.simulated_discord.note_behind(headers[CONTEXT])
        return reply

    async def _up_to_date(self, headers: Headers, action: bytes) -> bytes | None:
        seen = self._tabs.get(headers[CONTEXT], {}).get(protocol.revision_of(action) or 0)
        reply = await self._ask("GET", protocol.STATE, headers)
        if not reply.ok:
            return None
        now = msgspec.json.decode(reply.body, type=Snapshot)
        return protocol.brought_up_to_date(action, seen, now)

    def _remember(self, snapshot: Snapshot) -> None:
        name = snapshot.context.id
        if name not in self._tabs:
            self.simulated_discord.note_behind(name)  # The bot may have been posting as it opened.
        sent = self._tabs[name] = self._tabs.pop(name, {})
        sent[snapshot.published_revision] = snapshot
        for revision in sorted(sent)[:-REVISIONS_KEPT]:
            del sent[revision]

    def _forget(self, tab: str) -> None:
        self._tabs.pop(tab, None)
        self.simulated_discord.forget(tab)


@asynccontextmanager
async def serve_page(
    simulated_discord: SimulatedDiscord, port: int = 0
) -> AsyncIterator[PageProxy]:
    """On loopback only. Raises OSError if the port is taken."""
    # A connection kept open could be closed by SimCord just as a press is sent down it.
    connector = aiohttp.TCPConnector(force_close=True)
    patience = aiohttp.ClientTimeout(total=None)
    async with aiohttp.ClientSession(connector=connector, timeout=patience) as session:
        proxy = PageProxy(simulated_discord, session)
        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.router.add_route("*", "/{path:.*}", proxy.handle)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
            proxy.url = str(URL(simulated_discord.preview.url).with_port(runner.addresses[0][1]))
            yield proxy
        finally:
            await runner.cleanup()
