"""/pack: a server manager downloads, uploads, lists and removes packs."""

import asyncio
from pathlib import PurePosixPath

import discord
from discord import app_commands

from bot.commands.context import InteractionContext, request_of
from bot.packs import files
from bot.table.lobby import server_packs
from bot.table.transaction.errors import Denied
from bot.table.transaction.tables import Tables
from bot.ui.setup import packs as screens
from rules.core.game import AnyGame
from rules.core.packs import PackError
from rules.core.packs.faults import brief
from rules.core.packs.limits import check_size
from rules.core.packs.loading import text_of


async def download(ctx: InteractionContext, kind: str, name: str | None) -> None:
    guild_id, game = ctx.managed_server(), ctx.tables.library.kind(kind)
    if not ctx.interaction.app_permissions.attach_files:
        raise Denied("I need the Attach Files permission in this channel to send a pack.")
    if name is None or name.casefold() == server_packs.BUILT_IN.casefold():
        await ctx.show(screens.builtin_screen(game, files.export(game)))
    else:
        pack, text = await server_packs.text_of(ctx.tables, guild_id, kind, name)
        await ctx.show(screens.download_screen(pack, text))


async def _read(kind: type[AnyGame], file: discord.Attachment) -> tuple[AnyGame, str]:
    check_size(brief(file.filename), file.size)
    try:
        text = text_of(file.filename, await file.read())
    except discord.HTTPException as error:
        raise Denied("Discord did not hand over that file. Upload it again.") from error
    return await asyncio.to_thread(files.game_from, kind, {file.filename: text}), text


async def upload(
    ctx: InteractionContext, kind: str, file: discord.Attachment, name: str | None
) -> None:
    guild_id, tables = ctx.managed_server(), ctx.tables
    name = server_packs.pack_name(name or PurePosixPath(file.filename).stem.replace("_", " "))
    server_packs.require_room(await server_packs.of_server(tables, guild_id), kind, name)
    with ctx.services.pack_checker.place_for(guild_id):
        try:
            game, text = await _read(tables.library.kind(kind), file)
            await ctx.confirm("The file reads well. Playing trial games; allow a minute or so…")
            tried = await ctx.services.pack_checker.check(game)
        except PackError as error:
            raise Denied(f"That pack cannot be used, so nothing was changed.\n{error}") from error
    replaced = await server_packs.put(tables, guild_id, game, name, text)
    await ctx.show(await screens.uploaded_screen(ctx.renderer, game, name, tried, replaced))


async def list_packs(ctx: InteractionContext) -> None:
    kept = await server_packs.of_server(ctx.tables, ctx.managed_server())
    await ctx.show(screens.list_screen(kept, ctx.tables.library.kinds))


async def remove(ctx: InteractionContext, kind: str, name: str) -> None:
    pack = await server_packs.remove(ctx.tables, ctx.managed_server(), kind, name)
    await ctx.confirm(f"“{pack.name}” is removed. Tables that have chosen it keep it.")


async def suggest(
    tables: Tables, interaction: discord.Interaction, text: str
) -> list[app_commands.Choice[str]]:
    kept = await server_packs.of_server(tables, request_of(interaction).place.guild_id)
    names = (pack.name for pack in kept if interaction.namespace.game in (None, pack.kind))
    fitting = (name for name in dict.fromkeys(names) if text.casefold() in name.casefold())
    return [app_commands.Choice(name=name, value=name) for name in fitting]
