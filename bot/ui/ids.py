"""The ids of buttons and menus.

An id holds all that its press needs, so every control works after a restart. Ids live on in old
messages: add verbs, but never change what one means.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

PREFIX = "sd"
KEEP = "keep"
"""The key of a control that leaves its own private message as it is."""


class Verb(StrEnum):
    """A word for the id, and then the fields of `Control` that are its numbers, in order."""

    numbers: tuple[str, ...]

    def __new__(cls, word: str, *numbers: str) -> Self:
        verb = str.__new__(cls, word)
        verb._value_, verb.numbers = word, numbers
        return verb

    NEW = "new", "in_thread"
    JOIN = "join"
    JOIN_INSTEAD = "instead", "instead_of"
    WISH = "wish", "menu"
    WITHDRAW = "withdraw"
    HOST = "host"
    HOST_EDIT = "hosting", "menu"
    INVITE = "invite"
    RECLAIM = "reclaim"
    TAKE_UP = "unshelve"
    EXTRA_SEAT = "seat"
    LEAVE = "leave"
    START = "start"
    OPTION = "option", "menu"
    ROLE = "role"
    TURN = "turn"
    NEXT_GAME = "next"
    ASKED = "asked"
    FOCUS = "focus", "seat", "prompt", "page"
    PICK = "pick", "seat", "prompt", "menu"
    EDIT = "edit", "seat", "prompt", "revision", "menu"
    FINISH = "finish", "seat", "prompt", "revision"
    HAND = "hand", "about_seat"
    MORE = "more", "page"
    BOARD = "board"
    CARD = "card", "menu"
    ORDERS = "orders", "about_seat", "page"
    SET_ORDER = "order", "seat", "page"
    HELP = "help"
    RULES = "rules", "page"
    RESIGN = "resign"
    REMATCH = "rematch"
    UNDO = "undo", "move"
    PLAN = "queue", "seat", "version", "menu"
    PLAN_BEST = "planbest", "seat", "version"
    UNPLAN = "unqueue", "seat"
    PLANS_FINISH = "windup", "seat", "aye"
    PROPOSE = "propose", "seat", "prompt", "menu"
    NOTES = "notes"
    SAVE_NOTES = "note"
    ASK_TO_END = "end"
    MOTION = "motion", "about_seat"
    PACE = "pace"
    BALLOT = "ballot", "vote", "aye"
    COMPUTER = "computer"
    HINT = "hint", "seat", "prompt"
    FOLLOW_HINT = "heed", "seat", "prompt"
    STAND_IN = "standin", "seat"
    ROTATION = "rotation"
    CALL_FIRST = "call", "seat"
    SNOOZE = "snooze"
    WATCH = "watch"
    FOLLOW = "follow"
    UNFOLLOW = "unfollow"
    HISTORY = "history", "turn", "page"
    DETAILS = "details", "since", "through", "first", "last", "page"
    RECAP = "recap", "seat", "since"
    REPLAY = "replay"
    SCORES = "scores"
    EXPORT = "export"
    GAMES = "games", "page"
    PAST_GAME = "past", "page"
    MOVE_HERE = "move"
    END_AS_MODERATOR = "modend"
    SERVER = "server"
    SETTING = "setting"
    FORGET = "forget"
    LEAGUE_OPTION = "lgoption", "league", "menu"
    OPEN_LEAGUE = "lgopen", "league"
    JOIN_LEAGUE = "lgjoin", "league"
    LEAVE_LEAGUE = "lgleave", "league"
    START_LEAGUE = "lgstart", "league"
    STANDINGS = "standings", "league", "page"
    STANDINGS_FILE = "csv", "league"
    ORGANISE = "organise", "league", "page"
    REMOVE_FROM_LEAGUE = "lgremove", "league", "page"
    END_ROUND = "lground", "league", "round"
    CLOSE_LEAGUE = "lgclose", "league"
    LEARN = "learn"
    LEARN_AFRESH = "relearn"
    PLAY_COMPUTER = "solo"
    PLAY_PEOPLE = "people"
    REVIEW = "review", "page"
    TRY_FROM = "try", "move"
    ACTION = "action"
    """A menu whose values are the ids of other controls."""


class Control(Struct, frozen=True):
    """`sd:verb:game:numbers:key`, with the numbers joined by dots, and any era after `sd`.

    The id leaves out a number that is None.
    """

    verb: Verb
    game_id: int = 0
    key: str = ""
    era: str = ""
    """That of the database when the control was sent: see `Tables.era`."""
    seat: int = 0
    prompt: int = 0
    revision: int = 0
    """Of a form's draft."""
    version: int = 0
    """Of the game."""
    vote: int = 0
    aye: int = 0
    league: int = 0
    round: int = 0
    since: int = 0
    through: int = 0
    first: int = 0
    last: int = 0
    """These four say which turns a post told, as in `TurnEnded`."""
    about_seat: int | None = None
    in_thread: int | None = None
    instead_of: int | None = None
    """The id of a lobby to leave."""
    move: int | None = None
    turn: int | None = None
    page: int | None = None
    menu: int | None = None
    """Only tells apart the menus of one message, which Discord needs."""

    def sent_in(self, era: str) -> str:
        return str(replace(self, era=era))

    def __str__(self) -> str:
        numbers = (getattr(self, name) for name in self.verb.numbers)
        joined = ".".join(f"{number:d}" for number in numbers if number is not None)
        return f"{PREFIX}{self.era}:{self.verb}:{self.game_id}:{joined}:{self.key}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        try:
            prefix, word, game_id, joined, key = text.split(":", 4)
            verb, numbers = Verb(word), [int(number) for number in joined.split(".") if number]
            named = dict(zip(verb.numbers, numbers, strict=False))
            parsed = cls(verb, int(game_id), key, prefix.removeprefix(PREFIX), **named)
        except ValueError:
            return None
        # With a wrong prefix, or too few or too many numbers, it would be written differently.
        return parsed if str(parsed) == text else None


class Press(Control, frozen=True):
    values: Sequence[str] = ()
    """What was picked in a menu, or typed in a form."""

    @property
    def value(self) -> str:
        """What was picked; or for a button, its key."""
        return self.values[0] if self.values else self.key
