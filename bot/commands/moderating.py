"""/moderate and /server."""

import asyncio
from collections.abc import AsyncIterator, Sequence

import discord
from msgspec.structs import replace

from bot.commands import game_lookup, taking_up
from bot.commands.context import InteractionContext
from bot.commands.suggestions import SUGGESTED_TURN, Suggestions, Text, stamped, unstamped
from bot.discord_api.access import can_see, find_member
from bot.discord_api.permissions import require_entry
from bot.table import queries
from bot.table.house_rules import SERVER_DEFAULTS
from bot.table.lobby import game_limits
from bot.table.management import moderation
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.people import Person, clean_name
from bot.table.turns import undo
from bot.ui.ids import Control, Verb
from bot.ui.markup import clip, escape
from bot.ui.refusals import explain
from bot.ui.screen import MOST_ITEMS, Button, Screen, Style
from bot.ui.setup.settings import server_screen
from rules.core.engine.options import find_option
from rules.core.text.grammar import listed
from storage.rows import GameRow, Motion
from storage.values import GuildSettings

ENDED_UNSEEN = (
    "Done. The game's channel is gone, so only players who chose direct messages are told: "
    "please tell the others."
)
WOULD_END = "Freeing the seat would end the game for good. Name a substitute instead, or end it?"


async def _moderated(ctx: InteractionContext, named: str | None) -> GameRow:
    row = await game_lookup.select_game(ctx, named)
    if not await game_lookup.moderates(ctx.interaction, row):
        raise Denied("That needs the Manage Messages permission in the game's channel.")
    return row


async def _announced(ctx: InteractionContext) -> None:
    await ctx.confirm_post("Done.", posted="Done, and announced in the game's channel.")


async def decide(ctx: InteractionContext, game: Text | None = None, *, motion: Motion) -> None:
    row = await _moderated(ctx, game)
    if row.shelved and motion is Motion.RESUME:
        await taking_up.take_up(ctx)
        return
    if row.shelved and motion is Motion.END:
        await moderation.end_shelved(ctx.tables, ctx.request)
    else:
        await moderation.decide(ctx.tables, ctx.request, motion)
    nothing_owed = motion is Motion.END and not await ctx.post_failure()
    if nothing_owed and (await ctx.table()).row.table_state.channel_lost:
        await ctx.confirm(ENDED_UNSEEN)
    else:
        await _announced(ctx)


async def stand_in(ctx: InteractionContext, game: Text | None = None) -> None:
    await _moderated(ctx, game)
    await moderation.call_stand_in(ctx.tables, ctx.request)
    await _announced(ctx)


async def replace_player(
    ctx: InteractionContext,
    player: discord.User,
    substitute: discord.Member | None = None,
    game: Text | None = None,
) -> None:
    row, person = await _moderated(ctx, game), None
    if substitute:
        if substitute.bot or not await can_see(ctx.interaction.client, substitute, row.place):
            raise Denied("The substitute has to be a person who can see the game's channel.")
        person = Person(substitute.id, clean_name(substitute.display_name))
    try:
        await moderation.replace(ctx.tables, ctx.request, player.id, person)
    except moderation.WouldEnd as alone:
        end = Button("End the game", Control(Verb.END_AS_MODERATOR, row.id), Style.danger)
        await ctx.show(Screen([escape(f"{explain(alone)} {WOULD_END}")], rows=[[end]]))
    else:
        await _announced(ctx)


async def _turns(ctx: InteractionContext) -> AsyncIterator[tuple[int, str]]:
    """The turns that the game can go back to, the latest first, each with a label of its own."""
    table = await ctx.table()
    for frame in await queries.stops(ctx.tables, table):
        await asyncio.sleep(0)  # A long game takes a while to read.
        state = table.read_state(frame.format, frame.snapshot)
        if undo.starts_a_turn(state):
            view = table.game.view(state, None)
            names = listed([table.names[seat] for seat in view.awaited], "or")
            label = f"Move {frame.move}: {table.game.words.headline(view)} ({names})"
            yield frame.move, clip(label, 100)


async def suggest_turns(ctx: InteractionContext, text: str) -> Suggestions:
    await game_lookup.select_game(ctx, ctx.interaction.namespace.game)
    found = []
    async for move, label in _turns(ctx):
        if text.casefold() in label.casefold():
            found.append((label, stamped(f"move {move}", ctx.tables.era)))
        if len(found) == MOST_ITEMS:
            break
    return found


async def rewind(ctx: InteractionContext, to: Text, game: Text | None = None) -> None:
    await _moderated(ctx, game)
    to = unstamped(to, ctx.tables.era, SUGGESTED_TURN)
    async for move, label in _turns(ctx):
        if to in (f"move {move}", label):
            await moderation.rewind(ctx.tables, ctx.request, move)
            await _announced(ctx)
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


async def move_here(ctx: InteractionContext, game: Text) -> None:
    row = await game_lookup.select_game(ctx, game)
    moderator = row.shelved and await taking_up.require_right(ctx, row)
    if not (row.shelved or (row.table_state.channel_lost and ctx.person.id in row.players)):
        await _moderated(ctx, game)
    await require_entry(ctx.interaction)
    server = await queries.server_settings(ctx.tables, row.place.guild_id)
    game_limits.require_allowed_place(ctx.request, server)
    await _require_all_can_follow(ctx, row)
    if row.shelved:
        await taking_up.take_up_in(ctx, row, ctx.request.place, moderator=moderator)
        return
    await moderation.move_here(ctx.tables, ctx.request)
    await ctx.confirm_post("The game goes on in this channel.")


async def server_settings(ctx: InteractionContext) -> None:
    await ctx.show(server_screen(await queries.server_settings(ctx.tables, ctx.managed_server())))


async def change_server(ctx: InteractionContext, field: str, picked: Sequence[str]) -> None:
    def edit(server: GuildSettings) -> GuildSettings:
        if field == "defaults":
            key, _, setting = picked[0].partition("=")
            chosen = find_option(SERVER_DEFAULTS, key).find(setting).key
            return replace(server, defaults={**server.defaults, key: chosen})
        if field == "ping":
            return replace(server, ping_role=int(picked[0]) if picked else None)
        if field in ("channels", "openers"):
            return replace(server, **{field: tuple(map(int, picked))})
        return server

    await ctx.show(
        server_screen(
            await moderation.change_server_settings(ctx.tables, ctx.managed_server(), edit)
        )
    )
