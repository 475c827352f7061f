"""What is stored beside a game's row: its moves, watchers, settings, results and so on."""

from enum import StrEnum

from msgspec import Struct, field

from storage.facts import Who
from storage.rows import Place

BY_DM = 0
LOBBY = 0
"""In place of a vote's number."""


class Mode(StrEnum):
    TURNS = "turns"
    DAILY = "daily"
    END = "end"


class Watcher(Struct, frozen=True):
    user_id: int
    channel_id: int
    mode: Mode


class Sent(Struct, frozen=True):
    """A message in the game's channel."""

    channel_id: int
    message_id: int
    fingerprint: str
    """Of what it shows."""
    pinged: list[int]
    """Seats."""


class OpenPost(Struct, frozen=True):
    channel_id: int
    message_id: int
    vote: int


class Draft(Struct, frozen=True):
    revision: int = 0
    body: str = ""


class Preferences(Struct, frozen=True, omit_defaults=True):
    zone: str | None = None
    quiet: tuple[int, int] | None = None
    """Minutes after local midnight, from the first up to but not including the second."""
    away_until: float | None = None
    by_dm: bool = False
    turns_by_dm: bool = False
    """The ping for a new turn is a direct message too."""
    summary_hour: int | None = None
    """The local hour of the daily summary, for someone who has that in place of pings."""


class GuildSettings(Struct, frozen=True, omit_defaults=True):
    channels: tuple[int, ...] = ()
    """Where games may be opened; anywhere if empty."""
    openers: tuple[int, ...] = ()
    """The roles that may open games; anyone if empty."""
    ping_role: int | None = None
    defaults: dict[str, str] = {}


class Wanted(Struct, frozen=True, omit_defaults=True):
    """A kind of table. What is None may be anything."""

    kind: str | None = None
    players: int | None = None
    pace: str | None = None


class Wish(Struct, frozen=True):
    who: Who
    place: Place
    """Where it was made."""
    wanted: Wanted
    terms: dict[str, str]
    """Those that its maker was shown."""
    made_at: float


class StoredWish(Struct, frozen=True):
    id: int
    wish: Wish
    expires_at: float

    @property
    def user_id(self) -> int:
        return self.wish.who.user_id


class Departure(Struct, frozen=True):
    """A player whose seat someone else has taken."""

    seat: int
    user_id: int
    substitute: bool
    name: str
    excused: bool


class Unseen(Struct):
    """What has happened to a person in one game since they last used the bot."""

    user_id: int
    game_id: int
    last_move: int
    """Their last before it."""
    missed_at: float | None = None
    """When they first let a deadline pass."""
    stand_ins: int = 0
    """How often one has been called for them."""
    away: bool = False
    """It shows by itself that they are away."""
    pinged_at: float | None = None


class Result(Struct, frozen=True):
    kind: str
    user_id: int
    role: str
    won: bool
    turn_seconds: float | None


class VisiblePlaces(Struct):
    """Where in a server a person can see games."""

    guild_id: int
    user_id: int
    places: list[int] = []
    """Channels and threads."""
    public_threads_of: list[int] = []
    all_threads_of: list[int] = []


class Ended(Struct, frozen=True):
    game_id: int
    at: float


class Rating(Struct, frozen=True):
    user_id: int
    mu: float
    sigma: float
    games: int
    name: str


class ServerPack(Struct, frozen=True):
    id: int
    kind: str
    name: str
    digest: str = field(name="hash")


class Outages(Struct):
    """The shards that are cut off from Discord. Stored, since a crash may come before they end."""

    shard_count: int = 1
    since: dict[int, float] = {}


class Author(StrEnum):
    SETUP = "setup"
    PLAYER = "player"
    PLAN = "queue"
    STAND_IN = "stand-in"
    COMPUTER = "computer"
    UNDO = "undo"
    REWIND = "rewind"


class MoveRow(Struct, frozen=True):
    number: int
    author: Author
    seat: int | None
    answer: str | None
    format: int
    records: bytes
    made_at: float
    before: bytes | None = None


class FrameRow(Struct, frozen=True):
    move: int
    position: int
    label: str
    records: int
    format: int
    snapshot: bytes
