"""Following games, looking back over them, and the statistics."""

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.commands import game_lookup
from bot.commands.context import InteractionContext
from bot.commands.suggestions import Text
from bot.delivery.poster import refused
from bot.discord_api.access import can_see, inherited, place_of
from bot.discord_api.permissions import LOCKED, NOT_INVITED, lacking
from bot.table import queries
from bot.table.history import exports, recap
from bot.table.review import stored
from bot.table.seats import watching
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person, clean_name
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Press, Verb
from bot.ui.lookup import game_history
from bot.ui.lookup.game_list import title_of
from bot.ui.lookup.stats import stats_screen
from bot.ui.markup import bold
from bot.ui.play.more import FOLLOWING, STOP, watch_screen
from bot.ui.play.side_screens import status_lines
from bot.ui.screen import Button, Picture, Screen
from bot.ui.story import for_export
from storage.rows import GameRow
from storage.values import BY_DM, Mode

Feed = AppCommandChannel | AppCommandThread
FEED_TYPES = (
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.public_thread,
    discord.ChannelType.private_thread,
    discord.ChannelType.news_thread,
)
NOT_A_MANAGER = "A feed needs the Manage Channel, or Manage Threads, permission there."


async def offer_watch(ctx: InteractionContext) -> None:
    await ctx.show(watch_screen(await ctx.table()))


async def _check_feed(ctx: InteractionContext, feed: Feed, *, stopping: bool) -> None:
    client, guild = ctx.interaction.client, ctx.interaction.guild
    user = ctx.interaction.user
    if feed.type not in FEED_TYPES or guild is None or not isinstance(user, discord.Member):
        raise Denied("A feed needs a text channel or a thread.")
    place = place_of(guild.id, feed.id, feed)
    theirs = inherited(guild, user, place)
    if theirs is None:
        if stopping:
            return
        raise Denied("I cannot see that channel. Ask a server manager to give me View Channel.")
    if not (theirs.manage_channels or (place.parent_id and theirs.manage_threads)):
        raise Denied(NOT_A_MANAGER)
    if stopping:
        return
    mine = inherited(guild, guild.me, place) or discord.Permissions.none()
    if missing := lacking(mine, thread=place.parent_id is not None):
        raise Denied(f"I need {missing} there. Ask a server manager.")
    if isinstance(feed, AppCommandThread) and feed.locked and not mine.manage_threads:
        raise Denied(LOCKED)
    if not await can_see(client, guild.me, place):
        raise Denied(NOT_INVITED)
    if not await can_see(client, user, place):
        raise Denied(NOT_A_MANAGER)


async def _greet(ctx: InteractionContext, row: GameRow, mode: Mode) -> None:
    """Finds out now, while there is a way to say so, whether direct messages get through."""
    title = bold(title_of(ctx.tables.library, row))
    text = f"You are following {title} in <#{row.place.channel_id}>: {FOLLOWING[mode].lower()}."
    try:
        await ctx.interaction.user.send(text, silent=True)
    except Exception as error:
        await watching.unfollow(ctx.tables, row.id, ctx.person.id, BY_DM)
        if not (isinstance(error, discord.HTTPException) and refused(error)):
            raise
        raise Denied(
            "I cannot send you direct messages. Allow them from this server, then try again."
        ) from error


async def watch(
    ctx: InteractionContext,
    how: str = Mode.TURNS.value,
    game: Text | None = None,
    feed: Feed | None = None,
) -> None:
    row = await game_lookup.select_game(ctx, game)
    channel_id = feed.id if feed else BY_DM
    if feed:
        await _check_feed(ctx, feed, stopping=how == STOP)
    if how == STOP:
        await watching.unfollow(ctx.tables, row.id, ctx.person.id, channel_id)
        await ctx.confirm("That feed has stopped." if feed else "You no longer follow that game.")
        return
    if not await can_see(ctx.interaction.client, ctx.interaction.user, row.place):
        raise Denied(game_lookup.UNKNOWN)
    # Not through `ctx.tables`: a failed greeting takes it back, and must not be called saved.
    await watching.follow(ctx.services.tables, ctx.request, channel_id, Mode(how))
    if not feed:
        await _greet(ctx, row, Mode(how))
    where = f"in <#{feed.id}>" if feed else "by direct message"
    await ctx.show(Screen([f"Following that game {where}: {FOLLOWING[Mode(how)].lower()}."]))


async def unfollow(ctx: InteractionContext) -> None:
    await watching.unfollow(ctx.tables, ctx.game_id or 0, ctx.interaction.user.id, BY_DM)
    await ctx.confirm("You no longer follow that game.")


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
    limit = min(game_history.UPLOAD_LIMIT, ctx.interaction.filesize_limit * 9 // 10)
    picture = await game_history.replay(ctx.renderer, table, story, limit) if story else None
    if not picture:
        raise Denied("I could not make a replay of this game. /history has every turn.")
    _, scores = buttons.looking_back(table)
    await ctx.show(Screen(["**Replay**"], picture, rows=[[scores, _onward(ctx, table)]]))


async def scores(ctx: InteractionContext) -> None:
    table = await game_lookup.to_look_back_on(ctx)
    story = await recap.whole_story(ctx.tables, table)
    picture = await game_history.chart(ctx.renderer, table, story) if story else None
    if not picture:
        raise Denied("I could not make a chart of this game. /history has every turn.")
    replay, _ = buttons.looking_back(table)
    row = [replay, _onward(ctx, table)]
    title = f"**{table.game.tally_name}, turn by turn**"
    await ctx.show(Screen([title, *status_lines(table)], picture, rows=[row]))


async def export(ctx: InteractionContext) -> None:
    if not ctx.may_attach:
        raise Denied("I need the Attach Files permission in this channel to send the game.")
    limit = ctx.interaction.filesize_limit * 9 // 10
    await game_lookup.to_look_back_on(ctx, finished=True)
    workers = ctx.services.workers
    name, body = await exports.for_a_player(ctx.tables, workers, ctx.request, for_export, limit)
    file = Picture(name, "The game's story and moves", body)
    await ctx.show(Screen(["The whole game: its story comes first, then every move."], file))


async def stats(
    ctx: InteractionContext, player: discord.User | None = None, game: str | None = None
) -> None:
    library, guild_id = ctx.tables.library, ctx.request.place.guild_id
    here = await ctx.tables.find(ctx.request)
    kind = library.kind(game or (here.row.kind if here else next(iter(library.kinds)))).id
    person = Person(player.id, clean_name(player.display_name)) if player else ctx.person
    played = await queries.results_of(ctx.tables, guild_id, person.id)
    ratings = await queries.ratings(ctx.tables, guild_id, kind)
    titles = {name: each.title for name, each in library.kinds.items()}
    await ctx.show(stats_screen(person.id, person.name, played, titles, kind, ratings))
