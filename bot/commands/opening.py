"""Opening a lobby, here or in a thread of its own."""

from typing import Final

import discord
from msgspec.structs import replace

from bot.access import place_of
from bot.commands.hosting import SEATED
from bot.commands.visit import Visit
from bot.permissions import require_permissions
from bot.table import caps, lobby, server_rules
from bot.table.errors import Denied
from bot.table.house import OWN_THREAD, WHERE
from bot.table.tables import Request
from bot.ui.lobby import (
    game_menu,
)
from bot.ui.screen import Screen
from storage import guilds

WEEK_IN_MINUTES: Final = 10080


async def _new_thread(visit: Visit, channel: discord.TextChannel, title: str) -> Request:
    require_permissions(visit.interaction, new_thread=True)
    thread = await channel.create_thread(
        name=f"{title} with {visit.person.name}",
        type=discord.ChannelType.public_thread,
        auto_archive_duration=WEEK_IN_MINUTES,
    )
    return replace(visit.request, place=place_of(channel.guild.id, thread.id, thread))


async def new(visit: Visit, kind: str | None, in_thread: bool | None) -> None:
    library, request, channel = visit.tables.library, visit.request, visit.interaction.channel
    if kind is None and len(library.kinds) > 1:
        await visit.show(game_menu(library.kinds.values(), in_thread))
        return
    game = library.kind(kind or next(iter(library.kinds)))
    async with visit.tables.database.reading() as db:
        await caps.require_room(db, request.person.id)  # Before a thread is made for nothing.
        server = await guilds.get(db, request.place.guild_id)
    server_rules.require_may_open(request, server)
    can_branch = isinstance(channel, discord.TextChannel) and not channel.is_news()
    if in_thread and not can_branch:
        raise Denied("A thread can only be opened from a text channel. Try again there.")
    if in_thread is None:
        in_thread = can_branch and WHERE.chosen(server.defaults) is OWN_THREAD
    if in_thread and isinstance(channel, discord.TextChannel):
        request = await _new_thread(visit, channel, game.title)
    else:
        require_permissions(visit.interaction)
    table = visit.committed(await lobby.open_lobby(visit.tables, request, game.id))
    where = f" in <#{table.row.place.channel_id}>" if in_thread else ""
    await visit.show(Screen([f"The lobby is open{where} and you have a seat. {SEATED}"]))
