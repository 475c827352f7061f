"""The gateway: shards that identify, are dropped, and resume where they left off."""

import asyncio
from collections import Counter
from contextlib import suppress

import discord
from aiohttp import web

from tests.bot.stand_in import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, INVALID_SHARD = 4000, 4010


class Session:
    def __init__(self, socket):
        self.id = str(next(payloads.snowflakes))
        self.socket = socket
        self.events = []

    async def send(self, name, data):
        """Kept, since a resumed session is sent what it missed."""
        self.events.append({"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": data})
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_json(self.events[-1])


class Gateway:
    def __init__(self, stand_in, shards):
        self.stand_in = stand_in
        self.shards = shards
        self.sessions = {}
        self.greetings = Counter()
        """By opcode and shard."""
        self._admitted = [asyncio.Event() for _ in range(shards)]
        for shard in range(shards):
            self.admit(shard)

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self.shards

    def connected(self, guild_id):
        session = self.sessions.get(self.shard_of(guild_id))
        return session is not None and session.socket is not None

    async def send(self, guild_id, name, data):
        if session := self.sessions.get(self.shard_of(guild_id)):
            await session.send(name, data)

    def admit(self, shard):
        self._admitted[shard].set()

    def bar(self, shard):
        """Its greeting goes unanswered until it is admitted."""
        self._admitted[shard].clear()

    async def drop(self, shard, *, resumable=True):
        session = self.sessions.get(shard) if resumable else self.sessions.pop(shard)
        if session and session.socket is not None:
            socket, session.socket = session.socket, None
            await socket.close(code=UNKNOWN_ERROR)

    async def _identify(self, socket, data):
        shard, count = data["shard"]
        if count != self.shards:
            await socket.close(code=INVALID_SHARD)
            return
        await self._admitted[shard].wait()
        stand_in, session = self.stand_in, Session(socket)
        stand_in.intents = discord.Intents(data["intents"])
        guilds = {g: places for g, places in stand_in.guilds().items() if self.shard_of(g) == shard}
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": session.id,
            "shard": [shard, count],
            "resume_gateway_url": stand_in.gateway_url,
        }
        await session.send("READY", ready)
        for guild_id, channels in guilds.items():
            await session.send("GUILD_CREATE", payloads.guild(guild_id, channels))
        self.sessions[shard] = session
        self.greetings[IDENTIFY, shard] += 1
        stand_in.identified.set()

    async def _resume(self, socket, data):
        shard = next((n for n, s in self.sessions.items() if s.id == data["session_id"]), None)
        if shard is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        session, seen = self.sessions[shard], data["seq"]
        await self._admitted[shard].wait()
        while seen < len(session.events):
            await socket.send_json(session.events[seen])
            seen += 1
        session.socket = socket
        await session.send("RESUMED", {})
        self.greetings[RESUME, shard] += 1

    async def serve(self, request):
        socket = web.WebSocketResponse()
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
            async for message in socket:
                sent = message.json() if message.type is web.WSMsgType.TEXT else {"op": None}
                if sent["op"] == HEARTBEAT:
                    await socket.send_json({"op": ACK})
                elif sent["op"] == IDENTIFY:
                    await self._identify(socket, sent["d"])
                elif sent["op"] == RESUME:
                    await self._resume(socket, sent["d"])
        for session in self.sessions.values():
            if session.socket is socket:
                session.socket = None
        self.stand_in.close_code = socket.close_code
        return socket if socket.prepared else web.Response()
