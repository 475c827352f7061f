"""/games, in a server and in a direct message."""

import asyncio

from bot.commands import game_access, game_lookup
from bot.commands.context import InteractionContext
from bot.discord_api.visits import Visit, Visitor
from bot.table import queries
from bot.table.history import past_games
from bot.table.seats.seat_rights import is_theirs
from bot.ui.lookup.game_list import PER_PAGE, Listing, games_screen
from storage.rows import Purpose

MOST_PAST = 10
"""Finished games in a direct message. Each server's own /games has them all."""


async def _add_other_servers(ctx: InteractionContext, listing: Listing, visitor: Visitor) -> None:
    user_id = listing.user_id
    theirs = [
        row
        for row in await queries.games_of(ctx.tables, user_id)
        if row.place.guild_id != listing.guild_id and is_theirs(row, user_id)
    ]
    for row, visit in zip(theirs, (await visitor.visit_all(theirs)).values(), strict=True):
        if isinstance(visit, Visit):
            listing.rows.append(row)
            listing.servers[row.place.guild_id] = visit.member.guild.name
        elif user_id in row.players:
            listing.shut += 1


def _past_span(listing: Listing) -> tuple[int, int]:
    """How many to skip, and to take: one more than fits, which shows that there is another page."""
    skip, end = (max((listing.page + n) * PER_PAGE - len(listing.rows), 0) for n in (0, 1))
    return skip, end - skip + 1


async def _add_past_anywhere(ctx: InteractionContext, listing: Listing, visitor: Visitor) -> None:
    latest = await past_games.latest_anywhere(ctx.tables, listing.user_id, MOST_PAST)
    visits = await visitor.visit_all(past.table.row for past in latest)
    seen = [past for past in latest if isinstance(visits[past.table.id], Visit)]
    if listing.page * PER_PAGE >= len(listing.rows) + len(seen):  # The list has grown shorter.
        listing.page = 0
    skip, _ = _past_span(listing)
    listing.past = seen[skip:]


async def _add_this_server(ctx: InteractionContext, listing: Listing, guild_id: int) -> None:
    tables = ctx.tables
    every = await queries.open_games_in(tables, guild_id)
    listed = [row for row in every if not row.shelved or is_theirs(row, listing.user_id)]
    rows, visible = await asyncio.gather(
        game_lookup.only_within_reach(ctx, listed),
        game_access.visible_places(ctx.interaction, tables),
    )
    listing.rows[:0] = rows
    listing.allowed = (await queries.server_settings(tables, guild_id)).channels
    listing.past = await past_games.listed(tables, visible, *_past_span(listing))
    if listing.page and not listing.past and listing.page * PER_PAGE >= len(listing.rows):
        listing.page = 0  # The list has grown shorter.
        listing.past = await past_games.listed(tables, visible, *_past_span(listing))


async def list_games(ctx: InteractionContext, page: int = 0) -> None:
    interaction = ctx.interaction
    listing = Listing(ctx.person.id, [], [], page, interaction.guild_id)
    visitor = Visitor(interaction.client, interaction.user)
    await _add_other_servers(ctx, listing, visitor)
    if listing.guild_id is None:
        await _add_past_anywhere(ctx, listing, visitor)
    else:
        await _add_this_server(ctx, listing, listing.guild_id)
    listing.practice = await queries.private_games_of(ctx.tables, listing.user_id, Purpose.PRACTICE)
    await ctx.show(games_screen(ctx.tables.library, listing))
