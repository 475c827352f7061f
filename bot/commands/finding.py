"""Finding people to play with: wishes, and lobbies that are already open."""

from discord import app_commands

from bot.commands import game_access
from bot.commands.context import InteractionContext
from bot.commands.game_access import Access
from bot.discord_api.permissions import require_entry
from bot.table import queries
from bot.table.lobby import lobbies
from bot.table.seats.terms import Terms
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.wishes import granting, matching, wishing
from bot.ui.setup import wishes as screens
from storage.values import StoredWish, Wanted

Players = app_commands.Range[int, 2, 5]


async def _standing(ctx: InteractionContext) -> list[StoredWish]:
    wishes = await queries.wishes_in(ctx.tables, ctx.request.place.guild_id)
    return [stored for stored in wishes if stored.expires_at > ctx.began_at]


async def _show_seat(ctx: InteractionContext, table: Table) -> None:
    """Once its thread has had the time to be made."""
    ctx.game_id, ctx.cleared = table.id, True
    await ctx.services.sender.failure(table.id)
    await ctx.show(screens.seated_screen(await ctx.table(), ctx.person.id))


async def look(ctx: InteractionContext, wanted: Wanted | None, note: str = "") -> None:
    """Without a new wish, it shows how the person's others stand."""
    if wanted:
        await require_entry(ctx.interaction)
    found = await ctx.services.matchmaker.find(ctx.request, wanted, ctx.tables)
    if found.table:
        await _show_seat(ctx, found.table)
        return
    library, standing = ctx.tables.library, await _standing(ctx)
    await ctx.show(screens.wishes_screen(library, ctx.person.id, standing, found.obstacles, note))


async def find(
    ctx: InteractionContext,
    game: str | None = None,
    players: Players | None = None,
    pace: str | None = None,
) -> None:
    """With no option it lists the person's wishes, or if they have none, wishes for any game."""
    wanted = Wanted(game, players, pace)
    has_wishes = any(stored.user_id == ctx.person.id for stored in await _standing(ctx))
    await look(ctx, None if has_wishes and wanted == Wanted() else wanted)


async def withdraw(ctx: InteractionContext, wish_id: int) -> None:
    stood = await wishing.withdraw(ctx.tables, wish_id, ctx.person.id)
    gone = "That wish had already ended. If it got you a seat, /games shows where."
    await look(ctx, None, "Withdrawn." if stood else gone)


async def wishers_for(ctx: InteractionContext, lobby: Table) -> int:
    """How many people have a wish that fits it."""
    now = ctx.tables.clock()
    return len({s.user_id for s in await _standing(ctx) if matching.fits(s.wish, lobby, now)})


async def lobby_to_join(ctx: InteractionContext, kind: str) -> Table | None:
    """The fullest one for that game that the person can see, and could join."""
    fitting = [
        table
        for table in await granting.open_lobbies(ctx.tables, ctx.request.place.guild_id)
        if table.row.kind == kind and matching.has_room_for(table, ctx.person.id, ctx.began_at)
    ]
    access = await game_access.access_by_game(ctx.interaction, [table.row for table in fitting])
    return next((table for table in fitting if access[table.id] is Access.ALLOWED), None)


async def join_instead(ctx: InteractionContext, shown: Terms, own_lobby: int | None) -> None:
    row = await queries.game_by_id(ctx.tables, ctx.game_id or 0)
    if row is None or not await game_access.may_see(ctx.interaction, row):
        raise Denied(Why.GAME_GONE)
    ctx.cleared = True
    await _show_seat(ctx, await lobbies.join_instead(ctx.tables, ctx.request, shown, own_lobby))
