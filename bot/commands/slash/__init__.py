"""The slash commands: their names, options and help texts."""

from bot.commands.slash import around, game, managing, packs, turns
from bot.commands.slash.desk import Desk


def add_commands(desk: Desk) -> None:
    for group in (game, turns, around, managing, packs):
        group.declare(desk)
