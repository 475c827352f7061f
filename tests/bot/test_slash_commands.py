"""The slash commands as Discord is told of them."""

from discord.app_commands import Command

import bot


def test_every_option_has_its_own_description():
    tree = bot.create_bot(bot.Settings()).tree
    commands = [each for each in tree.walk_commands() if isinstance(each, Command)]
    described = {(c.qualified_name, p.name): p.description for c in commands for p in c.parameters}
    assert described["game new", "game"] == "Which game to play"
    assert "…" not in described.values()
