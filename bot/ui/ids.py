"""The ids of buttons and menus.

An id holds all that its press needs, so every control works after a restart. Ids live on in old
messages: add verbs, but never change what one means.
"""

from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

PREFIX = "sd"


class Verb(StrEnum):
    NEW = "new"
    JOIN = "join"
    EXTRA_SEAT = "seat"
    LEAVE = "leave"
    START = "start"
    OPTION = "option"
    ROLE = "role"
    TURN = "turn"
    FOCUS = "focus"
    PICK = "pick"
    EDIT = "edit"
    FINISH = "finish"
    HAND = "hand"
    MORE = "more"
    BOARD = "board"
    CARD = "card"
    ORDERS = "orders"
    SET_ORDER = "order"
    HELP = "help"
    RULES = "rules"
    RESIGN = "resign"
    REMATCH = "rematch"
    UNDO = "undo"
    QUEUE = "queue"
    UNQUEUE = "unqueue"
    PROPOSE = "propose"
    NOTES = "notes"
    SAVE_NOTES = "note"
    ASK_TO_END = "end"
    MOTION = "motion"
    BALLOT = "ballot"
    COMPUTER = "computer"
    HINT = "hint"
    FOLLOW_HINT = "heed"
    STAND_IN = "standin"
    SNOOZE = "snooze"
    WATCH = "watch"
    FOLLOW = "follow"
    UNFOLLOW = "unfollow"
    HISTORY = "history"
    REPLAY = "replay"
    EXPORT = "export"
    GAMES = "games"
    MOVE_HERE = "move"
    END_AS_MODERATOR = "modend"
    SERVER = "server"
    SETTING = "setting"
    FORGET = "forget"
    ACTION = "action"
    """A menu whose values are the ids of other controls."""


class Control(Struct, frozen=True):
    """`sd:verb:game:numbers:key`, with the numbers joined by dots, and any era after `sd`."""

    verb: Verb
    game_id: int = 0
    numbers: tuple[int, ...] = ()
    key: str = ""
    era: str = ""
    """That of the database when the control was sent: see `Tables.era`."""

    def sent_in(self, era: str) -> str:
        return str(replace(self, era=era))

    def __str__(self) -> str:
        numbers = ".".join(map(str, self.numbers))
        return f"{PREFIX}{self.era}:{self.verb}:{self.game_id}:{numbers}:{self.key}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        try:
            prefix, verb, game_id, numbers, key = text.split(":", 4)
            read = tuple(int(n) for n in numbers.split(".") if n)
            parsed = cls(Verb(verb), int(game_id), read, key, prefix.removeprefix(PREFIX))
        except ValueError:
            return None
        return parsed if prefix.startswith(PREFIX) else None
