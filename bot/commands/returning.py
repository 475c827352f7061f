"""Whatever someone first does after an absence gets its own answer, and then the return screen."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable

from bot.commands.context import UNDELIVERED, InteractionContext, Reply
from bot.discord_api.visits import Visit, Visitor
from bot.table import queries
from bot.table.deadlines import absence
from bot.ui.lookup.return_screen import MissedGame, Section, missed_game, return_screen
from bot.ui.screen import Screen
from storage.values import Unseen

log = logging.getLogger(__name__)

Action = Callable[[InteractionContext], Awaitable[None]]
ON_THE_PANEL = (Section.PLAYED, Section.WAITING, Section.SHELVED)
"""A game's own panel tells these."""


async def _screen(ctx: InteractionContext, missed: list[Unseen]) -> Screen | None:
    """None if it would say no more than the game that the person has just opened."""
    interaction, library = ctx.interaction, ctx.tables.library
    found = [(await queries.table_by_id(ctx.tables, each.game_id), each) for each in missed]
    told = [item for table, each in found if table and (item := missed_game(library, table, each))]
    visitor = Visitor(interaction.client, interaction.user)
    visits = await visitor.visit_all(item.table.row for item in told)
    items: list[MissedGame] = []
    servers: dict[int, str] = {}
    for item in told:
        if isinstance(visit := visits[item.table.id], Visit):
            items.append(item)
            if visit.member.guild.id != interaction.guild_id:
                servers[visit.member.guild.id] = visit.member.guild.name
    if all(item.table.id == ctx.game_id and item.section in ON_THE_PANEL for item in items):
        return None
    return return_screen(library, items, interaction.user.id, servers)


async def _welcome_back(ctx: InteractionContext) -> None:
    missed = await absence.come_back(ctx.services.tables, ctx.interaction.user.id)
    if missed and (screen := await _screen(ctx, missed)):
        await InteractionContext(ctx.services, ctx.interaction, Reply.BESIDE).show(screen)


def with_return_screen(action: Action) -> Action:
    async def both(ctx: InteractionContext) -> None:
        await ctx.guarded(action)
        if ctx.reply is Reply.FORM:
            return
        try:
            await _welcome_back(ctx)
        except (sqlite3.OperationalError, *UNDELIVERED) as error:  # They have had their answer.
            log.warning("a return screen could not be shown (%s)", error)

    return both
