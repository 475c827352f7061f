"""A stored league. It is kept as JSON, so a new field needs a default.

Rounds name a player only by their index in `League.players`, which is fixed once it starts.
"""

from enum import StrEnum

from msgspec import Struct

from storage.facts import Who
from storage.rows import NOBODY


class Stage(StrEnum):
    DRAFT = "draft"
    """Only its organiser sees it, and its options can still change."""
    SIGN_UP = "sign-up"
    RUNNING = "running"
    CLOSED = "closed"


class Ending(StrEnum):
    PLAYED_OUT = "played-out"
    BY_ORGANISER = "by-organiser"
    NEVER_STARTED = "never-started"
    TOO_FEW = "too-few"
    NO_TABLES = "no-tables"
    """A round's tables could not be opened."""


class Presence(StrEnum):
    IN = "in"
    OUT = "out"
    """They are left out of further rounds, until they come back."""
    REMOVED = "removed"


class Player(Struct, omit_defaults=True):
    user_id: int
    name: str
    presence: Presence = Presence.IN


class Placing(Struct, frozen=True, omit_defaults=True):
    """How one player's game came out."""

    points: int = 0
    """In a cooperative league they are worked out from the whole round instead."""
    won: bool = False
    score: int = 0
    """The game's own. In a cooperative game, the team's."""
    forfeit: bool = False


class LeagueTable(Struct, omit_defaults=True):
    players: list[int]
    """In seat order."""
    game_id: int = 0
    """0 until it is opened."""
    placings: list[Placing] | None = None
    """One for each player, once the game has counted."""
    played_out: bool = False


class Round(Struct, omit_defaults=True):
    tables: list[LeagueTable]
    byes: list[int] = []
    layout: str | None = None
    """In a cooperative league: the seed of the set-up that its tables share, in hexadecimal."""
    warned: bool = False

    @property
    def unopened(self) -> list[LeagueTable]:
        return [table for table in self.tables if not table.game_id]

    @property
    def unfinished(self) -> list[LeagueTable]:
        return [table for table in self.tables if table.placings is None]


class Posts(Struct, omit_defaults=True):
    """What a league owes its channel. A post is worded from the league as it is by then."""

    owed: int = 0
    """The number of the latest post that it has come to owe."""
    sent: int = 0
    sign_up_id: int | None = None
    edit: bool = False
    """The sign-up post no longer says what is so."""
    due_at: float | None = None
    failures: int = 0


class Listed(Struct, frozen=True):
    id: int
    channel_id: int
    name: str
    stage: Stage


class League(Struct, omit_defaults=True):
    id: int
    guild_id: int
    channel_id: int
    kind: str
    name: str
    organiser: Who
    posts: Posts
    stage: Stage = Stage.DRAFT
    settings: dict[str, str] = {}
    """The league's own options."""
    options: dict[str, str] = {}
    """The game's."""
    rules: dict[str, str] = {}
    """The house rules of its tables."""
    pack: str | None = None
    """The name of the server's own pack, if it has chosen one."""
    pack_hash: str | None = None
    cooperative: bool = False
    players: list[Player] = []
    schedule: list[list[list[int]]] = []
    """Of a round robin: who meets at each table of each round."""
    rounds: list[Round] = []
    ending: Ending | None = None
    ends_at: float | None = None
    """When its draft, its sign-up or its round runs out of time."""
    step_at: float | None = None
    """When it next has something to do."""
    opened_at: float = 0
    """When it last opened a table."""
    untold: list[int] = []
    """The games that have yet to hear of the round's time limit, or of the league's end."""

    @property
    def active(self) -> list[int]:
        return [n for n, player in enumerate(self.players) if player.presence is Presence.IN]

    def index_of(self, user_id: int) -> int | None:
        found = (n for n, player in enumerate(self.players) if player.user_id == user_id != NOBODY)
        return next(found, None)

    @property
    def wake_at(self) -> float | None:
        return min(filter(None, (self.step_at, self.posts.due_at)), default=None)

    def owe_post(self, now: float) -> None:
        self.posts.owed += 1
        self.posts.due_at, self.posts.failures = now, 0

    def owe_edit(self, now: float) -> None:
        self.posts.edit, self.posts.due_at = True, self.posts.due_at or now
