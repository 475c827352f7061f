"""The address that the browser opens: SimCord's page, with its presses made to wait their turn.

Left to itself, SimCord answers a press that meets a clock tick with an error from which the page
never recovers, and drops one that meets a refresh or another tab's press. It checks the link's key
for every request that is passed on from here.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from secrets import compare_digest

import aiohttp
import msgspec
import simcord
from aiohttp import web
from multidict import CIMultiDict
from yarl import URL

from bot.demo import protocol
from bot.demo.protocol import CAPABILITY, CONTEXT, Receipt, Snapshot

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

TOOLS = "/demo/"

Headers = CIMultiDict[str]
Tools = Mapping[str, Callable[[], Awaitable[None]]]
"""What the buttons that `additions/app.js` puts in the toolbar do, by name."""


class _Reply(msgspec.Struct):
    status: int
    headers: Headers
    body: bytes

    @property
    def ok(self) -> bool:
        return self.status == web.HTTPOk.status_code

    @property
    def receipt(self) -> Receipt:
        return msgspec.json.decode(self.body, type=Receipt)


class _Tab(msgspec.Struct):
    sent: dict[int, Snapshot] = {}
    """The last few snapshots, by revision."""
    shown: int | None = None
    """How many requests the bot had made when it was last brought up to date; None if unsure."""


def _passed_on(headers: Headers) -> Headers:
    for name in PER_CONNECTION:
        headers.popall(name, None)
    return headers


class PageProxy:
    def __init__(
        self,
        env: simcord.Env,
        preview: "simcord.Preview",
        session: aiohttp.ClientSession,
        tools: Tools,
    ) -> None:
        self.url = ""
        """The link to open, with its key."""
        self._env, self._preview, self._session = env, preview, session
        self._tools = tools
        self._upstream = URL(preview.url)
        self._lock = asyncio.Lock()
        """SimCord refuses an operation that overlaps another, so each waits here for its turn."""
        self._pictures = asyncio.Semaphore(PICTURES_AT_ONCE)
        self._tabs: dict[str, _Tab] = {}
        """The one last heard from comes last."""

    async def handle(self, request: web.Request) -> web.Response:
        if request.url.host not in (LOOPBACK, "localhost"):
            raise web.HTTPForbidden
        headers, body = _passed_on(request.headers.copy()), await request.read()
        if headers.get("Origin") == f"http://{request.host}":
            del headers["Origin"]  # Any other is passed on, for SimCord to refuse.
        if request.method == "POST" and request.path.startswith(TOOLS):
            return await self._use_tool(request.path.removeprefix(TOOLS), headers)
        try:
            reply = await self._route(request, headers, body)
        except aiohttp.ClientError as error:  # The session has been ended.
            raise web.HTTPGone from error
        return web.Response(status=reply.status, headers=reply.headers, body=reply.body)

    async def _use_tool(self, name: str, headers: Headers) -> web.Response:
        key = headers.get(CAPABILITY, "")
        has_key = key.isascii() and compare_digest(key, self._upstream.fragment)
        if "Origin" in headers or not has_key:
            raise web.HTTPForbidden
        if name not in self._tools:
            raise web.HTTPNotFound
        async with self._lock:
            with suppress(TimeoutError):  # The bot's work goes on, and the next step awaits it.
                await self._tools[name]()
            await self._refresh_tabs()
        return web.Response(status=web.HTTPNoContent.status_code)

    async def advance(self, seconds: float) -> None:
        """Move the clock on, and let the bot do what comes due."""
        async with self._lock:
            with suppress(TimeoutError):  # The bot's work goes on, and the next step awaits it.
                await self._env.advance_time(seconds)
            await self._refresh_tabs()

    async def _refresh_tabs(self) -> None:
        """Show every tab whatever the bot has posted or edited since. The caller holds the lock."""
        while any(tab.shown != len(self._env.http_requests) for tab in self._tabs.values()):
            with suppress(TimeoutError):  # The bot is still at work.
                await self._preview.refresh()
                for tab in self._tabs.values():
                    tab.shown = len(self._env.http_requests)

    async def keep_tabs_open(self) -> None:
        """SimCord drops a tab that is silent for ten minutes, as one put to sleep would be."""
        for tab in list(self._tabs)[:-TABS_KEPT]:
            del self._tabs[tab]
        for tab in list(self._tabs):
            headers = Headers({CAPABILITY: self._upstream.fragment, CONTEXT: tab})
            await self._ask("GET", protocol.STATE, headers)

    async def _route(self, request: web.Request, headers: Headers, body: bytes) -> _Reply:
        method, path = request.method, request.path
        if (method, path) == ("POST", protocol.ACTION):
            async with self._lock:
                return await self._act(headers, body)
        if path.startswith(protocol.ASSETS):
            async with self._pictures:
                return await self._ask(method, request.path_qs, headers, body)
        reply = await self._ask(method, request.path_qs, headers, body)
        if reply.ok and path in (protocol.STATE, protocol.PAGES):
            self._remember(msgspec.json.decode(reply.body, type=Snapshot))
        elif reply.ok and method == "DELETE":
            self._tabs.pop(headers[CONTEXT], None)
        elif reply.ok and path in ADDED_TO:
            reply.body += b"\n" + (files("bot.demo") / "additions" / path[1:]).read_bytes()
        return reply

    async def _ask(self, method: str, path: str, headers: Headers, body: bytes = b"") -> _Reply:
        url = URL(f"{self._upstream.origin()}{path}", encoded=True)
        async with self._session.request(method, url, headers=headers, data=body or None) as reply:
            return _Reply(reply.status, _passed_on(reply.headers.copy()), await reply.read())

    async def _act(self, headers: Headers, action: bytes) -> _Reply:
        await self._refresh_tabs()
        reply = await self._ask("POST", protocol.ACTION, headers, action)
        if reply.ok and reply.receipt.stale and (again := await self._up_to_date(headers, action)):
            reply = await self._ask("POST", protocol.ACTION, headers, again)
        if reply.ok and reply.receipt.settlement == "settled":
            self._tab(headers).shown = len(self._env.http_requests)
        elif reply.ok and not reply.receipt.rejected:
            # After an error or a time-out, SimCord takes no press from the tab until a refresh.
            self._tab(headers).shown = None
        return reply

    def _tab(self, headers: Headers) -> _Tab:
        return self._tabs.setdefault(headers[CONTEXT], _Tab())

    async def _up_to_date(self, headers: Headers, action: bytes) -> bytes | None:
        seen = self._tab(headers).sent.get(protocol.revision_of(action) or 0)
        reply = await self._ask("GET", protocol.STATE, headers)
        if not reply.ok:
            return None
        now = msgspec.json.decode(reply.body, type=Snapshot)
        return protocol.brought_up_to_date(action, seen, now)

    def _remember(self, snapshot: Snapshot) -> None:
        name = snapshot.context.id
        # A new one counts as behind, since the bot may have been posting as it opened.
        tab = self._tabs[name] = self._tabs.pop(name, _Tab())
        tab.sent[snapshot.published_revision] = snapshot
        for revision in sorted(tab.sent)[:-REVISIONS_KEPT]:
            del tab.sent[revision]


@asynccontextmanager
async def serve_page(
    env: simcord.Env, preview: "simcord.Preview", port: int = 0, tools: Tools | None = None
) -> AsyncIterator[PageProxy]:
    """On loopback only. Raises OSError if the port is taken."""
    # A connection kept open could be closed by SimCord just as a press is sent down it.
    connector = aiohttp.TCPConnector(force_close=True)
    patience = aiohttp.ClientTimeout(total=None)
    async with aiohttp.ClientSession(connector=connector, timeout=patience) as session:
        proxy = PageProxy(env, preview, session, tools or {})
        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.router.add_route("*", "/{path:.*}", proxy.handle)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
            proxy.url = str(URL(preview.url).with_port(runner.addresses[0][1]))
            yield proxy
        finally:
            await runner.cleanup()
