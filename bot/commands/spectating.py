"""Following games, and the statistics."""

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.commands import game_lookup
from bot.commands.context import InteractionContext
from bot.commands.suggestions import Text
from bot.delivery.poster import refused
from bot.discord_api.access import can_see, inherited, place_of
from bot.discord_api.permissions import LOCKED, NOT_INVITED, lacking
from bot.table import queries
from bot.table.seats import watching
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person, clean_name
from bot.ui.lookup.game_list import title_of
from bot.ui.lookup.stats import stats_screen
from bot.ui.markup import bold
from bot.ui.play.more import FOLLOWING, STOP, watch_screen
from bot.ui.screen import Screen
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
