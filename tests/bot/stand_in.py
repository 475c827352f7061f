"""Just enough of Discord, on loopback, for the real client to log in and connect.

Run as a script, it is the `slowdelve` command pointed at such a stand-in:
python -m tests.bot.stand_in PORT ARGUMENTS...
"""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

import discord
import yarl
from aiohttp import web

TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.made-up.token"
APPLICATION = 123456789012345678
USER = {"id": str(APPLICATION), "username": "slowdelve", "discriminator": "0", "avatar": None}


def reply(data, status=200):
    body = json.dumps(data).encode()
    return web.Response(body=body, status=status, headers={"Content-Type": "application/json"})


class StandIn:
    def __init__(self):
        self.commands = []
        self.syncs = 0
        self.intents = None
        self.close_code = None
        self.identified = asyncio.Event()

    async def me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return reply(USER)

    async def application(self, request):
        blank = dict.fromkeys(("name", "description", "verify_key"), "")
        flags = {"bot_public": True, "bot_require_code_grant": False}
        return reply({"id": USER["id"], "icon": None, "owner": USER, **blank, **flags})

    async def command_list(self, request):
        if request.method == "PUT":
            ids = {"id": "1", "application_id": USER["id"]}
            self.commands = [command | ids for command in await request.json()]
            self.syncs += 1
        return reply(self.commands)

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            sent = message.json()
            if sent["op"] == 2:
                self.intents = discord.Intents(sent["d"]["intents"])
                ready = {"user": USER, "guilds": [], "session_id": "s"}
                ready["resume_gateway_url"] = f"ws://127.0.0.1:{self.port}/"
                await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                self.identified.set()
        self.close_code = socket.close_code
        return socket


@asynccontextmanager
async def standing_in():
    stand_in, app = StandIn(), web.Application()
    app.router.add_get("/", stand_in.gateway)
    app.router.add_get("/api/users/@me", stand_in.me)
    app.router.add_get("/api/oauth2/applications/@me", stand_in.application)
    app.router.add_route("*", "/api/applications/{id}/commands", stand_in.command_list)
    runner = web.AppRunner(app)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        stand_in.port = runner.addresses[0][1]
        yield stand_in
    finally:
        await runner.cleanup()


if __name__ == "__main__":
    from bot.cli import main

    port = sys.argv.pop(1)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")
    main()
