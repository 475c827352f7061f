"""Telling Discord about the commands, but only when they have changed."""

import json
import logging
from hashlib import sha256

import discord
from discord import app_commands

from storage import meta
from storage.database import Database

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree[discord.Client], store: Database) -> None:
    commands = tree.get_commands()
    described = json.dumps([command.to_dict(tree) for command in commands], sort_keys=True)
    digest = sha256(described.encode()).hexdigest()
    key = f"commands:{tree.client.application_id}"
    async with store.reading() as db:
        unchanged = await meta.get(db, key) == digest
    # Something else may have replaced the application's commands since the digest was stored.
    if unchanged and {c.name for c in await tree.fetch_commands()} == {c.name for c in commands}:
        return
    await tree.sync()
    async with store.writing() as db:
        await meta.put(db, key, digest)
    log.info("synced %d commands", len(commands))
