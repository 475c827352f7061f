"""Playing games from outside their channels, one after another."""

from bot.commands import playing
from bot.commands.context import InteractionContext
from bot.discord_api.visits import Barrier, Visit, Visitor
from bot.table import queries
from bot.table.transaction.errors import Denied, Why
from bot.ui import buttons
from bot.ui.direct import direct_message
from bot.ui.markup import escape
from bot.ui.screen import Screen
from storage.rows import NOWHERE

NOTHING_WAITS = "No game is waiting for you."
ONE_SHUT = "One game is waiting for you, but I cannot open it."
SEVERAL_SHUT = "Games are waiting for you, but I cannot open them. For the first:"


async def go_to_table(ctx: InteractionContext, *, only_from_outside: bool) -> None:
    """Visit the pressed game, unless it is in this channel; or if so asked, in this server."""
    interaction = ctx.interaction
    place = await queries.place_of_game(ctx.tables, ctx.game_id or 0)
    if place is None:
        if ctx.in_dm:
            raise Denied(Why.GAME_GONE)
        return
    if place == NOWHERE:  # Only its owner will find it.
        ctx.at_private_table = True
        return
    in_server = place.guild_id == interaction.guild_id
    if place.channel_id == interaction.channel_id or (in_server and only_from_outside):
        return
    if (row := await queries.game_by_id(ctx.tables, ctx.game_id or 0)) is None:
        raise Denied(Why.GAME_GONE)
    visit = await Visitor(interaction.client, interaction.user).visit(row)
    if isinstance(visit, Barrier):
        raise Denied(visit.value)
    ctx.begin_visit(visit)


async def next_game(ctx: InteractionContext) -> None:
    """The panel of the game whose turn is due soonest, in any server."""
    visitor, barriers = Visitor(ctx.interaction.client, ctx.interaction.user), []
    for row in await queries.games_awaiting(ctx.tables, ctx.person.id):
        visit = await visitor.visit(row)
        if isinstance(visit, Visit):
            ctx.begin_visit(visit)
            await playing.turn(ctx)
            return
        barriers.append(visit.value)
    lead = (NOTHING_WAITS, ONE_SHUT, SEVERAL_SHUT)[min(len(barriers), 2)]
    await ctx.show(Screen([*map(escape, [lead, *barriers[:1]])], rows=[[buttons.all_games()]]))


async def what_is_asked(ctx: InteractionContext) -> None:
    table = await ctx.table()
    giving_up = await queries.vote_is_on_giving_up(ctx.tables, table)
    screen = direct_message(table, ctx.person.id, "", "", giving_up=giving_up)
    screen.lines = screen.lines or ["Nothing here needs your answer now."]
    await ctx.show(screen)


async def turn(ctx: InteractionContext) -> None:
    """This channel's game; or in a direct message, the next one."""
    await (next_game(ctx) if ctx.in_dm else playing.turn(ctx))
