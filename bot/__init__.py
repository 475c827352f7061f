"""Slowdelve on Discord. `create_bot` and `Settings` are the whole public Python interface."""

from typing import TYPE_CHECKING

from bot.settings import Settings

if TYPE_CHECKING:
    from bot.client import Slowdelve

__all__ = ["Settings", "create_bot"]


def create_bot(settings: Settings) -> "Slowdelve":
    """An unconnected client. It opens the database when it logs in; `close()` releases it."""
    from bot.client import Slowdelve  # noqa: PLC0415 - `simulate` should not load discord.py

    return Slowdelve(settings)
