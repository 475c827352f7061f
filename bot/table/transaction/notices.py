"""The facts that a notice can tell. They are stored, so a tag, field or value never changes."""

from enum import StrEnum

from msgspec import Struct

from storage.facts import SavedState, Who, Worded
from storage.rows import Motion


class TableSnapshot(SavedState, tag="snapshot"):
    people: list[Who]
    """By seat."""


class What(StrEnum):
    LOBBY_EXPIRED = "lobby-expired"
    LOBBY_EXPIRING = "lobby-expiring"
    INVITED = "invited"
    WISH_SEATED = "wish-seated"
    WISHES_AGREED = "wishes-agreed"
    TURNED_OUT = "turned-out"
    ENOUGH_PLAYERS = "enough-players"
    PICK_HEROES = "pick-heroes"
    CANNOT_START = "cannot-start"
    CLOSED_LOBBY = "closed-lobby"
    TERMS_CHANGED = "terms-changed"
    OTHER_SIZE = "other-size"
    LIVE_START = "live-start"
    LEAGUE_TABLE = "league-table"
    ROUND_ENDING = "round-ending"
    ROUND_ENDED = "round-ended"
    LEAGUE_OVER = "league-over"
    RESIGNED = "resigned"
    MISSED_DEADLINES = "missed-deadlines"
    LEFT_SERVER = "left-server"
    FORGOTTEN = "forgotten"
    REMOVED = "removed"
    REPLACED = "replaced"
    GAVE_SEAT = "gave-seat"
    TOOK_OVER = "took-over"
    CAME_BACK = "came-back"
    CALLED_STAND_IN = "called-stand-in"
    TIME_RAN_OUT = "time-ran-out"
    PAUSED = "paused"
    RESUMED = "resumed"
    SHELVED = "shelved"
    TAKEN_UP = "taken-up"
    ENDED = "ended"
    STOPPED_COMPUTERS = "stopped-computers"
    ALL_LEFT = "all-left"
    MOVED = "moved"
    THREAD_REPLACED = "thread-replaced"
    COMPUTER_STUCK = "computer-stuck"
    PROPOSAL_LOST = "proposal-lost"
    CHANNEL_REGAINED = "channel-regained"
    RESTORED_GAME = "restored-game"
    RESTORED_LOBBY = "restored-lobby"
    RESTORED_WITHOUT_GAME = "restored-without-game"
    REMOVAL_HOLDS = "removal-holds"
    PAUSE_HOLDS = "pause-holds"


class Happened(Struct, tag="happened", omit_defaults=True):
    what: What
    by: Who | None = None
    to: list[Who] = []
    moderator: bool = False
    """It was done with a moderator's powers."""


class VoteResult(StrEnum):
    CARRIED = "carried"
    FAILED = "failed"
    CALLERS_LEFT = "callers-left"
    HOLDER_MOVED = "holder-moved"
    GAME_PAUSED = "game-paused"
    NOT_AWAITED = "not-awaited"
    OVERTAKEN = "overtaken"
    """Something else settled the matter, and had a post of its own."""


class VoteEnded(Struct, tag="vote-ended"):
    result: VoteResult
    motion: Motion
    holder: Who | None
    """Of the seat that it was to free."""
    ayes: int
    noes: int
    sole_voter: Who | None = None
    pace: str | None = None


class Rewound(Struct, tag="rewound"):
    by: Who
    to: TableSnapshot


class MidTurn(Struct, tag="mid-turn"):
    """Someone else is awaited inside a turn."""

    table: TableSnapshot
    records: str
    """Of what a computer has just answered, since nobody was there to say it."""


class Proposal(Struct, tag="proposal"):
    table: TableSnapshot
    seat: int
    prompt: int
    key: str
    by: int | None = None
    """The seat of whoever made it, which may be a teammate's. None is `seat`."""


Fact = Happened | VoteEnded | Rewound | MidTurn | Proposal | Worded
