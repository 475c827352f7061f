"""Following games, looking back over them, and the statistics."""

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.access import can_see, inherited, place_of
from bot.commands import game_lookup
from bot.commands.context import InteractionContext
from bot.delivery.postbox import refused
from bot.permissions import LOCKED, NOT_INVITED, lacking
from bot.table.history import exports, recap
from bot.table.seats import watching
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person, clean_name
from bot.ui import buttons, retrospect
from bot.ui.listing import title_of
from bot.ui.markup import bold
from bot.ui.more import FOLLOWING, STOP, watch_screen
from bot.ui.screen import Picture, Screen
from bot.ui.stats import stats_screen
from storage import results
from storage.rows import GameRow
from storage.watchers import BY_DM, Mode

Feed = AppCommandChannel | AppCommandThread
FEED_TYPES = (
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.public_thread,
    discord.ChannelType.private_thread,
    discord.ChannelType.news_thread,
)
NOT_A_MANAGER = "A feed needs the Manage Channel, or Manage Threads, permission there."


async def offer_watch(visit: InteractionContext) -> None:
    await visit.show(watch_screen(await visit.table()))


async def _check_feed(visit: InteractionContext, feed: Feed, *, stopping: bool) -> None:
    client, guild = visit.interaction.client, visit.interaction.guild
    user = visit.interaction.user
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


async def _greet(visit: InteractionContext, row: GameRow, mode: Mode) -> None:
    """Finds out now, while there is a way to say so, whether direct messages get through."""
    title = bold(title_of(visit.tables.library, row))
    text = f"You are following {title} in <#{row.place.channel_id}>: {FOLLOWING[mode].lower()}."
    try:
        await visit.interaction.user.send(text, silent=True)
    except Exception as error:
        await watching.unfollow(visit.tables, row.id, visit.person.id, BY_DM)
        if not (isinstance(error, discord.HTTPException) and refused(error)):
            raise
        raise Denied(
            "I cannot send you direct messages. Allow them from this server, then try again."
        ) from error


async def watch(
    visit: InteractionContext, named: str | None, how: str, feed: Feed | None = None
) -> None:
    row = await game_lookup.reach(visit, named)
    channel_id = feed.id if feed else BY_DM
    if feed:
        await _check_feed(visit, feed, stopping=how == STOP)
    if how == STOP:
        await watching.unfollow(visit.tables, row.id, visit.person.id, channel_id)
        await visit.confirm("That feed has stopped." if feed else "You no longer follow that game.")
        return
    if not await can_see(visit.interaction.client, visit.interaction.user, row.place):
        raise Denied(game_lookup.UNKNOWN)
    await watching.follow(visit.tables, visit.request, channel_id, Mode(how))
    if not feed:
        await _greet(visit, row, Mode(how))
    where = f"in <#{feed.id}>" if feed else "by direct message"
    await visit.show(Screen([f"Following that game {where}: {FOLLOWING[Mode(how)].lower()}."]))


async def unfollow(visit: InteractionContext) -> None:
    await watching.unfollow(visit.tables, visit.game_id or 0, visit.interaction.user.id, BY_DM)
    await visit.confirm("You no longer follow that game.")


async def history(visit: InteractionContext, index: int | None = None, page: int = 0) -> None:
    table = await visit.table()
    story = await recap.whole_story(visit.tables.database, table)
    if not story:
        raise Denied("No turn has been finished yet.")
    seat, index = table.active_seat(visit.person), len(story) if index is None else index
    await visit.show(await retrospect.history_screen(visit.artist, table, story, seat, index, page))


async def replay(visit: InteractionContext) -> None:
    table = await visit.table()
    story = await recap.whole_story(visit.tables.database, table)
    limit = min(retrospect.UPLOAD_LIMIT, visit.interaction.filesize_limit * 9 // 10)
    pictures = await retrospect.replay(visit.artist, table, story, limit) if story else []
    if not pictures:
        raise Denied("I could not make a replay of this game. /history has every turn.")
    pictures += await retrospect.chart(visit.artist, table, story)
    await visit.show(Screen(["**Replay**"], pictures, rows=[[buttons.more(table.id)]]))


async def export(visit: InteractionContext) -> None:
    if not visit.interaction.app_permissions.attach_files:
        raise Denied("I need the Attach Files permission in this channel to send the game.")
    limit = visit.interaction.filesize_limit * 9 // 10
    name, body = await exports.for_a_player(visit.tables, visit.workers, visit.request, limit)
    file = Picture(name, "The game's story and moves", body)
    await visit.show(Screen(["The whole game: its story comes first, then every move."], [file]))


async def stats(
    visit: InteractionContext, player: discord.abc.User | None, kind: str | None
) -> None:
    library, guild_id = visit.tables.library, visit.request.place.guild_id
    here = await visit.tables.find(visit.request)
    kind = library.kind(kind or (here.row.kind if here else next(iter(library.kinds)))).id
    person = Person(player.id, clean_name(player.display_name)) if player else visit.person
    async with visit.tables.database.reading() as db:
        played = await results.of_user(db, guild_id, person.id)
        ratings = await results.ratings(db, guild_id, kind)
    titles = {name: game.title for name, game in library.kinds.items()}
    await visit.show(stats_screen(person.id, person.name, played, titles, kind, ratings))
