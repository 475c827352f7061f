"""A game's past: its history, a post's details, its replay, its chart and its export."""

from bot.commands import game_lookup
from bot.commands.context import InteractionContext
from bot.commands.suggestions import Text
from bot.table.history import exports, recap
from bot.table.review import stored
from bot.table.transaction.errors import Denied
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Press, Verb
from bot.ui.lookup import game_history
from bot.ui.play.side_screens import status_lines
from bot.ui.screen import Button, Picture, Screen
from bot.ui.story import for_export


def _largest_file(ctx: InteractionContext) -> int:
    """In bytes, with a margin for the rest of the request."""
    return ctx.interaction.filesize_limit * 9 // 10


def _onward(ctx: InteractionContext, table: Table) -> Button:
    here = table.row.place.channel_id == ctx.interaction.channel_id
    if here or table.row.is_private or (table.running and table.seats_of(ctx.person)):
        return buttons.more(table.id)
    if table.running:
        return buttons.go_to(table.row, "Go to the game")
    return Button("About this game", Control(Verb.PAST_GAME, table.id))


async def history(
    ctx: InteractionContext, game: Text | None = None, index: int | None = None, page: int = 0
) -> None:
    table = await game_lookup.to_look_back_on(ctx, game)
    story = await recap.whole_story(ctx.tables, table)
    if not story:
        raise Denied("No turn has been finished yet.")
    seat = table.active_seat(ctx.person)
    index = len(story) if index is None else index
    review = await stored.review_of(ctx.tables, table)
    turning_points = [moment.point.number for moment in review.moments] if review else []
    screen = await game_history.history_screen(
        ctx.renderer, table, story, seat, index, page, _onward(ctx, table), turning_points
    )
    await ctx.show(screen)


async def details(ctx: InteractionContext, press: Press) -> None:
    table = await ctx.table()
    through = min(press.through, table.row.version)
    told = await recap.story(ctx.tables, table, max(press.since, 0), through)
    if not (chapters := told[press.first : press.last + 1]):
        raise Denied("That turn is no longer part of the game. /history has those that are.")
    seat = table.active_seat(ctx.person)
    await ctx.show(game_history.details_screen(table, chapters, seat, press))


async def replay(ctx: InteractionContext, game: Text | None = None) -> None:
    table = await game_lookup.to_look_back_on(ctx, game)
    story = await recap.whole_story(ctx.tables, table)
    limit = min(game_history.UPLOAD_LIMIT, _largest_file(ctx))
    picture = await game_history.replay(ctx.renderer, table, story, limit) if story else None
    if not picture:
        raise Denied("I could not make a replay of this game. /history has every turn.")
    row = [buttons.chart(table), _onward(ctx, table)]
    await ctx.show(Screen(["**Replay**"], picture, rows=[row]))


async def scores(ctx: InteractionContext) -> None:
    table = await game_lookup.to_look_back_on(ctx)
    story = await recap.whole_story(ctx.tables, table)
    picture = await game_history.chart(ctx.renderer, table, story) if story else None
    if not picture:
        raise Denied("I could not make a chart of this game. /history has every turn.")
    row = [buttons.replay(table.id), _onward(ctx, table)]
    title = f"**{table.game.tally_name}, turn by turn**"
    await ctx.show(Screen([title, *status_lines(table)], picture, rows=[row]))


async def export(ctx: InteractionContext) -> None:
    if not ctx.may_attach:
        raise Denied("I need the Attach Files permission in this channel to send the game.")
    limit = _largest_file(ctx)
    await game_lookup.to_look_back_on(ctx, finished=True)
    workers = ctx.services.workers
    name, body = await exports.for_a_player(ctx.tables, workers, ctx.request, for_export, limit)
    file = Picture(name, "The game's story and moves", body)
    await ctx.show(Screen(["The whole game: its story comes first, then every move."], file))
