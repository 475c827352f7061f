"""The HTTP side: logging in, and channels with their messages."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatch

import discord
from aiohttp import web

from tests.bot.stand_in import payloads
from tests.bot.stand_in.gateway import Gateway
from tests.bot.stand_in.interactions import Interactions
from tests.bot.stand_in.limits import Limits
from tests.bot.stand_in.payloads import APPLICATION, BODY, GRANTED, TOKEN, refusal, reply

NONCE_SECONDS = 300
LONGEST_NONCE = 25
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, TOO_LARGE = 10003, 10008, 40005
MISSING_PERMISSION, BAD_BODY = 50013, 50035


@dataclass
class Channel:
    id: int
    guild_id: int
    granted: discord.Permissions = field(default_factory=lambda: discord.Permissions(GRANTED.value))
    messages: list = field(default_factory=list)
    thread: dict | None = None
    """If it is one: as Discord describes it."""


class StandIn:
    def __init__(self, shards):
        self.port = None
        self.commands = []
        self.syncs = 0
        self.intents = None
        self.close_code = None
        self.identified = asyncio.Event()
        self.gateway = Gateway(self, shards)
        self.interactions = Interactions(self.gateway)
        self.limits = Limits()
        self.channels = {}
        self.requests = []
        """Each as `METHOD /path`."""
        self.most_files = 10
        """In one request. More are refused as too large."""
        self.nonces = {}
        self.repeats = 0
        """Posts that a nonce kept from appearing twice."""
        self.failures = []
        self.weather = lambda: None
        """Gives the failure, if any, for a request that `fail` has not claimed."""

    @property
    def gateway_url(self):
        return f"ws://127.0.0.1:{self.port}/"

    def add_channel(self, shard=0):
        """In the shard's one server. The bot learns of it when it next identifies."""
        channel = Channel(next(payloads.snowflakes), (self.gateway.shards * 1000 + shard) << 22)
        self.channels[channel.id] = channel
        return channel

    async def delete_channel(self, channel):
        del self.channels[channel.id]
        await self.gateway.send(channel.guild_id, "CHANNEL_DELETE", payloads.channel(channel))

    def guilds(self):
        guilds = {}
        for channel in self.channels.values():
            if channel.thread is None:
                guilds.setdefault(channel.guild_id, []).append(channel)
        return guilds

    def fail(self, pattern, failure, times=1):
        """Spoil the next requests that match, as in `POST /channels/*`, with some `trouble`."""
        self.failures += [(pattern, failure)] * times

    def _failure(self, line):
        for index, (pattern, _) in enumerate(self.failures):
            if fnmatch(line, pattern):
                return self.failures.pop(index)[1]
        return self.weather()

    @web.middleware
    async def receive(self, request, handler):
        if request.path == "/":
            return await handler(request)
        try:
            request[BODY], files = await _body(request)
        except (ConnectionError, ValueError):  # The bot was killed part-way through.
            return refusal(400, BAD_BODY)
        line = f"{request.method} {request.path.removeprefix('/api')}"
        self.requests.append(line)
        if files > self.most_files:
            return refusal(413, TOO_LARGE)
        headers = {}
        if "token" not in request.match_info:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return refusal(401)
            route = request.method, request.match_info.handler.__name__
            refused, headers = self.limits.take(route, request.match_info.get("channel"))
            if refused is not None:
                return refused
        failure = self._failure(line)
        response = await (failure(request, handler) if failure else handler(request))
        response.headers.update(headers)
        return response

    async def me(self, request):
        return reply(payloads.user(APPLICATION))

    async def application(self, request):
        return reply(payloads.application())

    async def member(self, request):
        return reply(payloads.member(int(request.match_info["user"])))

    async def gateway_bot(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        shards = self.gateway.shards
        return reply({"url": self.gateway_url, "shards": shards, "session_start_limit": limit})

    async def command_list(self, request):
        if request.method == "PUT":
            ids = {"id": "1", "application_id": str(APPLICATION)}
            self.commands = [command | ids for command in request[BODY]]
            self.syncs += 1
        return reply(self.commands)

    async def post(self, request):
        channel, body = self.channels.get(int(request.match_info["channel"])), request[BODY]
        if channel is None:
            return refusal(404, UNKNOWN_CHANNEL)
        if not channel.granted.send_messages:
            return refusal(403, MISSING_PERMISSION)
        nonce = str(body.get("nonce"))
        if len(nonce) > LONGEST_NONCE:
            return refusal(400, BAD_BODY)
        until, earlier = self.nonces.get(nonce, (0, None))
        if body.get("enforce_nonce") and time.monotonic() < until:
            self.repeats += 1
            return reply(earlier)
        channel.messages.append(payloads.message(channel.id, body))
        self.nonces[nonce] = time.monotonic() + NONCE_SECONDS, channel.messages[-1]
        return reply(channel.messages[-1])

    async def edit(self, request):
        channel = self.channels.get(int(request.match_info["channel"]))
        if channel is None:
            return refusal(404, UNKNOWN_CHANNEL)
        for message in channel.messages:
            if message["id"] == request.match_info["message"]:
                return reply(payloads.edit(message, request[BODY]))
        return refusal(404, UNKNOWN_MESSAGE)

    def threads(self):
        return [channel for channel in self.channels.values() if channel.thread]

    async def new_thread(self, request):
        parent = self.channels[int(request.match_info["channel"])]
        made = Channel(next(payloads.snowflakes), parent.guild_id)
        made.thread = payloads.thread(made, parent, request[BODY])
        self.channels[made.id] = made
        return reply(made.thread)

    async def edit_thread(self, request):
        thread = self.channels[int(request.match_info["channel"])].thread
        thread["thread_metadata"] |= request[BODY]
        return reply(thread)

    async def thread_member(self, request):
        return web.Response(status=204)

    def routes(self):
        webhook = "/api/webhooks/{application}/{token}"
        return [
            web.get("/", self.gateway.serve),
            web.get("/api/gateway/bot", self.gateway_bot),
            web.get("/api/users/@me", self.me),
            web.get("/api/oauth2/applications/@me", self.application),
            web.route("*", "/api/applications/{id}/commands", self.command_list),
            web.get("/api/guilds/{guild}/members/{user}", self.member),
            web.post("/api/channels/{channel}/messages", self.post),
            web.patch("/api/channels/{channel}/messages/{message}", self.edit),
            web.post("/api/channels/{channel}/threads", self.new_thread),
            web.patch("/api/channels/{channel}", self.edit_thread),
            web.route("*", "/api/channels/{channel}/thread-members/{user}", self.thread_member),
            web.post("/api/interactions/{id}/{token}/callback", self.interactions.callback),
            web.post(webhook, self.interactions.webhook),
            web.patch(f"{webhook}/messages/@original", self.interactions.webhook),
        ]


async def _body(request):
    """Its JSON, and the number of files that came with it."""
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or "{}"), 0
    # aiohttp's reader is slow enough to take a load test's CPU away from the bot.
    boundary = request.headers["Content-Type"].rpartition("boundary=")[2].strip('"')
    _, payload, *files, end = (await request.read()).split(f"--{boundary}".encode())
    head, _, body = payload.partition(b"\r\n\r\n")
    if b"payload_json" not in head or end.strip() != b"--":
        raise ValueError("not a whole upload")
    return json.loads(body), len(files)


@asynccontextmanager
async def standing_in(shards=1):
    stand_in = StandIn(shards)
    app = web.Application(middlewares=[stand_in.receive], client_max_size=25 << 20)
    app.add_routes(stand_in.routes())
    runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        stand_in.port = runner.addresses[0][1]
        yield stand_in
    finally:
        await runner.cleanup()
