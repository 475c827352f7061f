"""The slash commands: their names, options and help texts."""

from bot.commands.slash import around, game, managing, packs, turns
from bot.commands.slash.registry import CommandRegistry


def add_commands(desk: CommandRegistry) -> None:
    for group in (game, turns, around, managing, packs):
        group.declare(desk)
