"""The slash commands: their names, options and help texts."""

from bot.commands.slash import game, general, moderators, packs, turns
from bot.commands.slash.registry import CommandRegistry


def add_commands(registry: CommandRegistry) -> None:
    for group in (game, turns, general, moderators, packs):
        group.declare(registry)
