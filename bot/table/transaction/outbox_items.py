"""What the outbox can owe. These are stored, so a tag, field or value never changes.

They hold facts, and are turned into words only as they are sent.
"""

import json
from enum import StrEnum

import msgspec
from msgspec import Struct

from bot.table.transaction.notices import Fact, Happened, Proposal, TableSnapshot, VoteEnded
from storage.facts import Who, Worded
from storage.outbox import NEWS, OWN, TEAMS
from storage.rows import NOBODY


class News(StrEnum):
    """What a post can change for a person, who is then told of it."""

    SEAT_FREED = "seat-freed"
    SEAT_TAKEN = "seat-taken"
    SEAT_GIVEN = "seat-given"
    STAND_IN = "stand-in"
    TERMS = "terms"
    INVITED = "invited"
    SEATED = "seated"
    TURNED_OUT = "turned-out"
    CAN_START = "can-start"
    LOBBY_EXPIRING = "lobby-expiring"
    LOBBY_CLOSED = "lobby-closed"
    REMATCH = "rematch"
    LEAGUE_TABLE = "league-table"
    ROUND_ENDING = "round-ending"
    LEAGUE_OVER = "league-over"
    VOTE_OPENED = "vote-opened"
    VOTE_FAILED = "vote-failed"
    PACE = "pace"
    PAUSED = "paused"
    RESUMED = "resumed"
    SHELVED = "shelved"
    TAKEN_UP = "taken-up"
    REWOUND = "rewound"
    RESTORED = "restored"
    MOVED = "moved"
    STUCK = "stuck"
    SUMMARY_OFF = "summary-off"
    NOT_IN_SUMMARY = "not-in-summary"
    NOT_POSTED = "not-posted"
    OVER = "over"


OF_LEAGUES = (News.LEAGUE_TABLE, News.ROUND_ENDING, News.LEAGUE_OVER)


class WaitingFor(Struct):
    """Whom play waits for."""

    seats: list[int]
    newly: list[int]
    """The seats to ping. With none, the post is silent."""
    tasks: TableSnapshot | Worded
    """Where to read what each seat has to do. If worded, it has a line for each."""


class LobbyChanged(Struct, tag="lobby"):
    """Post the lobby, or bring its message up to date."""

    closed_by: Happened | None = None


class TurnEnded(Struct, tag="turn"):
    """Of the frames in the moves after `since` and up to `through`, tell `first` to `last`."""

    since: int
    through: int
    first: int
    last: int
    call: WaitingFor | None = None


class Notice(Struct, tag="notice"):
    fact: Fact
    news: News | None = None
    """None only if nobody's seat, game, vote or result is changed."""
    call: WaitingFor | None = None
    vacancy: bool = False
    terms: str | None = None
    """It asks for these terms to be accepted."""
    concerns: dict[int, str] = {}
    """Those who are told the news: each name, by user id."""
    followed: bool = False
    """Another post comes right after it, and says whom the game waits for."""


class WaitChanged(Struct, tag="wait"):
    """Make the channel's newest post true again."""

    announced: int
    """The last move that had a post. A later post makes this item needless."""


class Reminder(Struct, tag="reminder"):
    """Dropped if the seat has answered by the time that it can be sent."""

    seat: int
    prompt: int
    call_others: bool = False
    """The deadline has just passed, and the other players may call a stand-in."""
    ping_others: bool = True
    """Not if they have just been pinged about someone else who is late."""
    spared: list[int] = []
    """The seats whose players are away, and so are not pinged."""


class PersonalNews(Struct, tag="telling"):
    """News that a post could not ping its reader with: they were unreachable, or chose messages."""

    user_id: int
    name: str
    news: list[News]
    calls: bool = False
    """It is also their ping for a turn or a vote, so it goes with the channel's own posts."""


class MovedAway(Struct, tag="moved-away"):
    """For the channel that the game has left."""

    channel_id: int
    lobby_message_id: int | None = None
    """Of a lobby that had yet to start."""


class VoteOpened(Struct, tag="vote"):
    number: int
    seats: list[int] | None = None
    """Only these are pinged: those who could not be when it opened."""


class VoteClosed(Struct, tag="vote-closed"):
    """Put the outcome in place of the vote's buttons."""

    number: int
    outcome: VoteEnded


class Probe(Struct, tag="probe"):
    """Finds out whether a lost channel is open again, if no other item will."""


class TeamsChanged(Struct, tag="teams"):
    """Open the teams' private threads, or bring their members up to date."""

    leaving: list[int] = []
    """User ids to take out of them, of whom the game keeps no other record."""
    retired: list[int] = []
    """Threads whose members can no longer be trusted to be one team."""


class TeamNotice(Struct, tag="team-notice"):
    thread_id: int
    fact: Proposal | Worded
    seat: int | None = None


class WatcherPost(Struct, tag="relay"):
    """The moves after `since` and up to `through`, for a watcher."""

    user_id: int
    channel_id: int
    since: int
    through: int
    notices: list[Notice] = []
    """What else has happened to the game in that time."""


AnyOutboxItem = (
    LobbyChanged
    | TurnEnded
    | Notice
    | WaitChanged
    | Reminder
    | PersonalNews
    | MovedAway
    | VoteOpened
    | VoteClosed
    | Probe
    | TeamsChanged
    | TeamNotice
    | WatcherPost
)


def encode(item: AnyOutboxItem) -> str:
    return msgspec.json.encode(item).decode()


def decode(payload: str) -> AnyOutboxItem:
    item: AnyOutboxItem = msgspec.json.decode(payload, type=AnyOutboxItem)
    return item


def without(payload: str, user_id: int, name: str) -> str:
    """The stored item with that person's id taken out, and `name` in place of theirs."""

    def cleared(fields: dict[str, object]) -> dict[str, object]:
        is_theirs = fields.keys() == set(Who.__struct_fields__) and fields["user_id"] == user_id
        return {"user_id": NOBODY, "name": name} if is_theirs else fields

    item = decode(json.dumps(json.loads(payload, object_hook=cleared)))
    if isinstance(item, Notice):
        item.concerns.pop(user_id, None)
    return encode(item)


def news_lane(user_id: int) -> str:
    return f"{NEWS}{user_id}"


def lane(item: AnyOutboxItem) -> str:
    if isinstance(item, PersonalNews):
        return OWN if item.calls else news_lane(item.user_id)
    if isinstance(item, MovedAway):
        return f"{NOBODY}:{item.channel_id}"
    if isinstance(item, TeamsChanged | TeamNotice):
        return TEAMS
    return f"{item.user_id}:{item.channel_id}" if isinstance(item, WatcherPost) else OWN
