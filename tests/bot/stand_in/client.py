"""Pointing the bot at the stand-in."""

import discord
import yarl

from bot.client import Slowdelve


def addresses(port):
    """Where discord.py keeps Discord's addresses. It learns all others from the stand-in."""
    gateway = yarl.URL(f"ws://127.0.0.1:{port}/")
    return [
        (discord.http.Route, "BASE", f"http://127.0.0.1:{port}/api"),
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
    ]


class Hasty(Slowdelve):
    """The bot without discord.py's pauses: 5 s between shards, and 2 s for late servers."""

    async def setup_hook(self):
        self._connection.guild_ready_timeout = 0.05
        await super().setup_hook()

    async def before_identify_hook(self, shard_id, *, initial=False):
        await super().before_identify_hook(shard_id, initial=True)
