"""Slowdelve on Discord. `create_bot` and `Settings` are the whole public Python interface."""

from typing import Protocol

from bot.settings import Settings

__all__ = ["Settings", "create_bot"]


class Client(Protocol):
    """A `discord.Client`, whose name would cost every importer the loading of discord.py."""

    async def start(self, token: str) -> None: ...
    async def close(self) -> None: ...


def create_bot(settings: Settings) -> Client:
    """An unconnected client. It opens the database when it logs in; `close()` releases it."""
    from bot.client import Slowdelve  # noqa: PLC0415

    return Slowdelve(settings)
