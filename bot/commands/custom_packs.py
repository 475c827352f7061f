"""/pack: anyone downloads a built-in pack, and a server's own are for its managers."""

import asyncio
from pathlib import PurePosixPath

import discord
from discord import app_commands

from bot.commands.context import InteractionContext
from bot.commands.suggestions import Suggestions, Text
from bot.packs import files
from bot.table import queries
from bot.table.lobby import server_packs
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import LONGEST_NAME
from bot.ui.setup import packs as screens
from rules.core.game import AnyGame
from rules.core.packs.faults import PackError, brief
from rules.core.packs.limits import check_size
from rules.core.packs.loading import text_of

Name = app_commands.Range[str, 1, LONGEST_NAME]


async def download(ctx: InteractionContext, game: str, name: Text | None = None) -> None:
    kind = ctx.tables.library.kind(game)
    if not ctx.interaction.app_permissions.attach_files:
        raise Denied("I need the Attach Files permission in this channel to send a pack.")
    if name is None or name.casefold() == server_packs.BUILT_IN.casefold():
        await ctx.show(screens.builtin_screen(kind, files.export(kind), ctx.person.manager))
    else:
        pack, text = await server_packs.text_of(ctx.tables, ctx.managed_server(), game, name)
        await ctx.show(screens.download_screen(pack, text))


async def _read(kind: type[AnyGame], file: discord.Attachment) -> tuple[AnyGame, str]:
    check_size(brief(file.filename), file.size)
    try:
        text = text_of(file.filename, await file.read())
    except discord.HTTPException as error:
        raise Denied("Discord did not hand over that file. Upload it again.") from error
    return await asyncio.to_thread(files.game_from, kind, {file.filename: text}), text


async def upload(
    ctx: InteractionContext, game: str, file: discord.Attachment, name: Name | None = None
) -> None:
    guild_id, tables = ctx.managed_server(), ctx.tables
    name = server_packs.pack_name(name or PurePosixPath(file.filename).stem.replace("_", " "))
    server_packs.require_room(await queries.packs_of(tables, guild_id), game, name)
    with ctx.services.pack_checker.slot_for(guild_id):
        try:
            rules, text = await _read(tables.library.kind(game), file)
            await ctx.confirm("The file reads well. Playing trial games; allow a minute or so…")
            tried = await ctx.services.pack_checker.check(rules)
        except PackError as error:
            raise Denied(f"That pack cannot be used, so nothing was changed.\n{error}") from error
    replaced = await server_packs.put(tables, guild_id, rules, name, text)
    await ctx.show(await screens.uploaded_screen(ctx.renderer, rules, name, tried, replaced))


async def list_packs(ctx: InteractionContext) -> None:
    kept = await queries.packs_of(ctx.tables, ctx.managed_server())
    await ctx.show(screens.list_screen(kept, ctx.tables.library.kinds))


async def remove(ctx: InteractionContext, game: str, name: Text) -> None:
    pack = await server_packs.remove(ctx.tables, ctx.managed_server(), game, name)
    await ctx.confirm(f"“{pack.name}” is removed. Tables that have chosen it keep it.")


async def suggest(ctx: InteractionContext, text: str) -> Suggestions:
    kept = await queries.packs_of(ctx.tables, ctx.managed_server())
    names = (pack.name for pack in kept if ctx.interaction.namespace.game in (None, pack.kind))
    return [(name, name) for name in dict.fromkeys(names) if text.casefold() in name.casefold()]
