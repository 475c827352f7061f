"""/moderate and /server."""

import asyncio
from collections.abc import AsyncIterator, Sequence

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.commands import game_lookup, post_status
from bot.commands.context import InteractionContext, request_of
from bot.commands.suggestions import SUGGESTED_TURN, stamped, unstamped
from bot.discord_api.access import can_see, find_member
from bot.discord_api.permissions import require_entry
from bot.table.house_rules import SERVER_DEFAULTS
from bot.table.lobby import server_rules
from bot.table.management import moderation
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.people import Person, clean_name
from bot.table.transaction.tables import Tables
from bot.table.turns import undo
from bot.ui.ids import Control, Verb
from bot.ui.markup import clip, escape
from bot.ui.refusals import explain
from bot.ui.screen import MOST_ITEMS, Button, Screen, Style
from bot.ui.setup.settings import server_screen
from rules.core.engine.options import find_option
from rules.core.text.grammar import listed
from storage import guilds
from storage.rows import GameRow, Motion

DONE = "Done, and announced in the game's channel."
ENDED_UNSEEN = (
    "Done. The game's channel is gone, so only players who chose direct messages are told: "
    "please tell the others."
)
WOULD_END = "Freeing the seat would end the game for good. Name a substitute instead, or end it?"


async def _moderated(ctx: InteractionContext, named: str | None) -> GameRow:
    row = await game_lookup.reach(ctx, named)
    if not await game_lookup.moderates(ctx.interaction, row):
        raise Denied("That needs the Manage Messages permission in the game's channel.")
    return row


async def decide(ctx: InteractionContext, named: str | None, motion: Motion) -> None:
    await _moderated(ctx, named)
    await moderation.decide(ctx.tables, ctx.request, motion)
    nothing_owed = motion is Motion.END and not await post_status.trouble(ctx)
    if nothing_owed and (await ctx.table()).row.table_state.channel_lost:
        await ctx.confirm(ENDED_UNSEEN)
        return
    await post_status.confirm(ctx, "Done.", posted=DONE)


async def stand_in(ctx: InteractionContext, named: str | None) -> None:
    await _moderated(ctx, named)
    await moderation.call_stand_in(ctx.tables, ctx.request)
    await post_status.confirm(ctx, "Done.", posted=DONE)


async def replace_player(
    ctx: InteractionContext,
    named: str | None,
    player: discord.abc.Snowflake,
    by: discord.Member | None,
) -> None:
    row = await _moderated(ctx, named)
    if by and (by.bot or not await can_see(ctx.interaction.client, by, row.place)):
        raise Denied("The substitute has to be a person who can see the game's channel.")
    substitute = Person(by.id, clean_name(by.display_name)) if by else None
    try:
        await moderation.replace(ctx.tables, ctx.request, player.id, substitute)
    except moderation.WouldEnd as alone:
        end = Button("End the game", Control(Verb.END_AS_MODERATOR, row.id), Style.danger)
        await ctx.show(Screen([escape(f"{explain(alone)} {WOULD_END}")], rows=[[end]]))
        return
    await post_status.confirm(ctx, "Done.", posted=DONE)


async def _turns(
    tables: Tables, interaction: discord.Interaction, row: GameRow
) -> AsyncIterator[tuple[int, str]]:
    """The turns that the game can go back to, the latest first, each with a label of its own."""
    table = await tables.get(replace(request_of(interaction, row.id), cleared=True))
    async with tables.database.reading() as db:
        frames = await undo.stops(db, table)
    for frame in frames:
        await asyncio.sleep(0)  # A long game takes a while to read.
        state = table.read_state(frame.format, frame.snapshot)
        if undo.starts_a_turn(state):
            view = table.game.view(state, None)
            names = listed([table.names[seat] for seat in view.awaited], "or")
            label = f"Move {frame.move}: {table.game.words.headline(view)} ({names})"
            yield frame.move, clip(label, 100)


async def suggest_turns(
    tables: Tables, interaction: discord.Interaction, text: str
) -> list[app_commands.Choice[str]]:
    row, found = await game_lookup.find(tables, interaction, interaction.namespace.game), []
    async for move, label in _turns(tables, interaction, row):
        if text.casefold() in label.casefold():
            found.append(app_commands.Choice(name=label, value=stamped(f"move {move}", tables.era)))
        if len(found) == MOST_ITEMS:
            break
    return found


async def rewind(ctx: InteractionContext, named: str | None, to: str) -> None:
    row = await _moderated(ctx, named)
    to = unstamped(to, ctx.tables.era, SUGGESTED_TURN)
    async for move, label in _turns(ctx.tables, ctx.interaction, row):
        if to in (f"move {move}", label):
            await moderation.rewind(ctx.tables, ctx.request, move)
            await post_status.confirm(ctx, "Done.", posted=DONE)
            return
    raise Denied(Why.NO_SUCH_TURN)


async def _require_all_can_follow(ctx: InteractionContext, row: GameRow) -> None:
    """Someone who cannot see a game hears nothing of it, and loses their seat."""
    client, guild, shut_out = ctx.interaction.client, ctx.interaction.guild, []
    for user_id, name in row.named(row.players).items():
        member = guild and user_id != ctx.person.id and await find_member(guild, user_id)
        if member and not await can_see(client, member, ctx.request.place):
            shut_out.append(name)
    if shut_out:
        raise Denied(
            f"{listed(shut_out)} cannot see this channel, so the game was not moved. "
            "Use one that every player can see."
        )


async def move_here(ctx: InteractionContext, named: str) -> None:
    row = await game_lookup.reach(ctx, named)
    if not (row.table_state.channel_lost and ctx.person.id in row.players):
        await _moderated(ctx, named)
    await require_entry(ctx.interaction)
    async with ctx.tables.database.reading() as db:
        server_rules.require_allowed_place(ctx.request, await guilds.get(db, row.place.guild_id))
    await _require_all_can_follow(ctx, row)
    await moderation.move_here(ctx.tables, ctx.request)
    await post_status.confirm(ctx, "The game goes on in this channel.")


async def server_settings(
    ctx: InteractionContext, field: str = "", picked: Sequence[str] = ()
) -> None:
    guild_id = ctx.managed_server()
    async with ctx.tables.database.writing() as db:
        server = await guilds.get(db, guild_id)
        if field == "defaults":
            key, _, setting = picked[0].partition("=")
            chosen = find_option(SERVER_DEFAULTS, key).find(setting).key
            server = replace(server, defaults={**server.defaults, key: chosen})
        elif field == "ping":
            server = replace(server, ping_role=int(picked[0]) if picked else None)
        elif field in ("channels", "openers"):
            server = replace(server, **{field: tuple(map(int, picked))})
        await guilds.put(db, guild_id, server)
    await ctx.show(server_screen(server))
