"""Sending less, when Discord refuses a message as it is."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from msgspec.structs import replace

from bot.ui.screen import Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

BAD_REQUEST, TOO_LARGE = 400, 413


def _plainer(screen: Screen, error: discord.HTTPException) -> Screen | None:
    if error.status not in (BAD_REQUEST, TOO_LARGE):
        return None
    if screen.picture:
        return replace(screen, picture=None)
    return replace(screen, embed=None) if screen.embed else None


async def as_much_as_fits(
    send: Callable[[Screen], Awaitable[T]], screen: Screen, game_id: int | None
) -> T:
    """The picture is left out, and then the embed. Text and controls stay."""
    while True:
        try:
            return await send(screen)
        except discord.HTTPException as error:
            if (plainer := _plainer(screen, error)) is None:
                raise
            log.warning("game %s: a message was refused (%s); sending less", game_id, error.code)
            screen = plainer
