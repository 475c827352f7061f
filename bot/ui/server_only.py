"""Which commands a direct message offers, and a note for text there that names any other."""

import re

from msgspec.structs import replace

from bot.ui.markup import small
from bot.ui.screen import Screen
from rules.core.text.grammar import listed

IN_DIRECT_MESSAGES = ("turn", "games", "settings", "learn", "help", "rules", "forget-me")
COMMAND = re.compile(r"(?<![^\s`(])/(game [a-z]+|[a-z][a-z-]+)")
SAYS_SO = "a server"


def _named(screen: Screen) -> list[str]:
    texts = [*screen.lines]
    if screen.embed:
        texts += [screen.embed.text, *(passage.text for passage in screen.embed.passages)]
    lines = (line for text in texts for line in text.splitlines() if SAYS_SO not in line)
    names = dict.fromkeys(name for line in lines for name in COMMAND.findall(line))
    return [f"/{name}" for name in names if name not in IN_DIRECT_MESSAGES]


def with_note(screen: Screen) -> Screen:
    if not (commands := _named(screen)):
        return screen
    note = small(f"Use {listed(commands)} in a server. Here, /turn and /games open your games.")
    return replace(screen, lines=[*screen.lines, note])
