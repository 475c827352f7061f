"""Suggestions for typed options. Those that name a moment of a game must not outlast a restore."""

import re

from discord import app_commands

from bot.table.transaction.errors import Denied
from bot.ui.refusals import BEFORE_RESTORE

LONGEST_TEXT = 200
Text = app_commands.Range[str, 1, LONGEST_TEXT]
Suggestions = list[tuple[str, str]]
"""Each is a label and a value."""

STAMP = re.compile(r"(?:([A-Za-z0-9]+)~)?(.*)", re.DOTALL)
SUGGESTED_MOVE = re.compile(r"\d+\.\d+:.+")
SUGGESTED_TURN = re.compile(r"move \d+")


def stamped(value: str, era: str) -> str:
    return f"{era}~{value}" if era else value


def unstamped(text: str, era: str, suggested: re.Pattern[str]) -> str:
    """The value of a picked suggestion, which has the form `suggested`; any other text as it is."""
    found = STAMP.fullmatch(text.strip())
    if not found or not suggested.fullmatch(found[2]):
        return text
    if (found[1] or "") != era:
        raise Denied(BEFORE_RESTORE)
    return found[2]
