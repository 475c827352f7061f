"""Expected reasons for saying no. `bot.ui.refusals` puts them into words."""

from enum import Enum, auto

from msgspec import Struct

from rules.core.engine.refusals import Refusal
from rules.core.game import AnyGame


class Denied(Exception):
    """Nothing was changed. Only commands and parsers give their reason as a sentence."""

    def __init__(self, reason: Enum | Struct | str) -> None:
        super().__init__(reason)
        self.reason = reason


class Unreadable(Denied):
    def __init__(self) -> None:
        super().__init__(Why.UNREADABLE)


class Why(Enum):
    # Finding a game
    NO_GAME_HERE = auto()
    GAME_GONE = auto()
    NO_SUCH_GAME_NUMBER = auto()
    UNREADABLE = auto()
    NOT_STARTED = auto()
    LOBBY_CLOSED = auto()
    GAME_OVER = auto()
    PAUSED = auto()
    PAUSED_BY_MODERATOR = auto()
    # Opening a lobby
    CHANNEL_IN_USE = auto()
    CHANNEL_NOT_ALLOWED = auto()
    NOT_AN_OPENER = auto()
    TOO_MANY_GAMES = auto()
    TOO_MANY_COMPUTER_GAMES = auto()
    TOO_MANY_EMPTY_LOBBIES = auto()
    REMATCH_TOO_SOON = auto()
    # Wishes
    TOO_MANY_WISHES = auto()
    TOO_MANY_WISHES_HERE = auto()
    WISH_OUTDATED = auto()
    # In a lobby
    ALREADY_STARTED = auto()
    JOIN_FIRST = auto()
    ALREADY_JOINED = auto()
    NO_SEAT_TO_LEAVE = auto()
    TABLE_FULL = auto()
    FULL_FOR_THESE_OPTIONS = auto()
    SEATS_KEPT = auto()
    NO_COMPUTER_SEATED = auto()
    OTHERS_SEATED = auto()
    ROLE_NOT_OFFERED = auto()
    ROLE_TAKEN = auto()
    ENDLESS_SETUP = auto()
    TOO_LATE_TO_CLOSE = auto()
    NOT_FIRST_IN_LOBBY = auto()
    NOT_THE_HOST = auto()
    SIZE_NOT_OFFERED = auto()
    TOO_MANY_INVITED = auto()
    GUEST_TURNED_OUT = auto()
    NOT_INVITED = auto()
    TURNED_OUT = auto()
    NOBODY_SEATED = auto()
    NO_SUBSTITUTES_YET = auto()
    # Leagues
    NO_LEAGUE = auto()
    NO_SUCH_LEAGUE = auto()
    LEAGUE_GONE = auto()
    LEAGUE_OVER = auto()
    TOO_MANY_LEAGUES = auto()
    TOO_MANY_OWN_LEAGUES = auto()
    LEAGUE_OPTIONS_FIXED = auto()
    SIGN_UP_CLOSED = auto()
    LEAGUE_FULL = auto()
    ALREADY_IN_LEAGUE = auto()
    NOT_IN_LEAGUE = auto()
    NO_LONGER_IN_LEAGUE = auto()
    REMOVED_FROM_LEAGUE = auto()
    NOT_THE_ORGANISER = auto()
    ORGANISER_GONE = auto()
    LEAGUE_STARTED = auto()
    TOO_FEW_FOR_LEAGUE = auto()
    ROUND_OVER = auto()
    ROUND_OPENING = auto()
    # Packs
    PACK_GONE = auto()
    PACK_NEEDS_NAME = auto()
    TOO_MANY_PACKS = auto()
    # Moving
    ONLY_WATCHING = auto()
    NOT_YOUR_SEAT = auto()
    ALREADY_ANSWERED = auto()
    ENDLESS_MOVE = auto()
    DRAFT_CHANGED = auto()
    EDIT_UNAVAILABLE = auto()
    PREVIEW_OUTDATED = auto()
    NO_PLAN = auto()
    PLAN_FULL = auto()
    THREAD_NOT_OPEN = auto()
    HINTS_OFF = auto()
    HINT_UNDER_WAY = auto()
    HINT_OUTDATED = auto()
    NOBODY_TO_CALL = auto()
    NOTHING_TO_SNOOZE = auto()
    # Lessons
    NO_LESSON = auto()
    WRONG_CHOICE = auto()
    LESSON_CHANGED = auto()
    # Reviews
    TOO_SOON_TO_REVIEW = auto()
    PRIVATE_SO_NO_REVIEW = auto()
    NOTHING_TO_REVIEW = auto()
    UNREADABLE_SO_NO_REVIEW = auto()
    TOO_MANY_OWN_REVIEWS = auto()
    TOO_MANY_REVIEWS = auto()
    NO_SUCH_TURNING_POINT = auto()
    # Going back
    NOTHING_TO_UNDO = auto()
    OTHERS_MOVE = auto()
    PREDECESSORS_MOVE = auto()
    STAND_INS_MOVE = auto()
    UNDO_OUTDATED = auto()
    NO_SUCH_TURN = auto()
    # Seats of a running game
    NOTHING_TO_RESIGN = auto()
    OWN_TURN = auto()
    NOT_LATE = auto()
    NO_VACANCY = auto()
    ALREADY_SEATED = auto()
    BARRED = auto()
    KNOWS_SECRETS = auto()
    # Votes
    NOT_RUNNING = auto()
    NOT_PAUSED = auto()
    NOT_HOLDING_UP = auto()
    SAME_PACE = auto()
    VOTE_JUST_FAILED = auto()
    VOTE_CLOSED = auto()
    NOT_ONLY_COMPUTERS = auto()
    # Shelved games
    SHELVED = auto()
    NOT_SHELVED = auto()
    NOT_YOURS_TO_TAKE_UP = auto()
    NOT_AN_OPENER_ELSEWHERE = auto()
    PLAYER_HAS_NO_ROOM = auto()
    # Moderating
    NOT_A_PLAYER = auto()
    ALREADY_VACANT = auto()
    LAST_PERSON = auto()
    SEATING_ONESELF = auto()
    HAS_THAT_SEAT = auto()
    COMPUTER_AWAITED = auto()
    OVER_SO_NOT_MOVED = auto()
    DESTINATION_IN_USE = auto()
    # Following and exporting
    OVER_SO_NOT_FOLLOWED = auto()
    OWN_CHANNEL = auto()
    TOO_MANY_WATCHERS = auto()
    NOT_YOURS_TO_EXPORT = auto()
    TOO_SOON_TO_EXPORT = auto()
    NOTHING_TO_EXPORT = auto()
    EXPORT_FAILED = auto()


class About(Struct, frozen=True):
    """A reason that comes with a person's name, or with a number such as a limit."""

    why: Why
    subject: str | int


class AgainstRules(Struct, frozen=True):
    game: AnyGame
    refusal: Refusal


class UnknownGame(Struct, frozen=True):
    name: str
    known: list[str]


class UnknownPack(Struct, frozen=True):
    name: str
    known: list[str]


class SeatLimit(Struct, frozen=True):
    most: int


class WrongTableSize(Struct, frozen=True):
    title: str
    fewest: int
    most: int


class TooFewPlayers(Struct, frozen=True):
    title: str
    short: int
