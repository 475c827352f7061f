"""What the outbox can owe. These are stored, so a tag or field is never renamed.

They name seats rather than people, and are turned into words only as they are sent. Where text
is stored, every name in it is a signature, which `decode` turns back into the plain name.
"""

import msgspec
from msgspec import Struct

from bot.table.signatures import plain
from storage.outbox import OWN, TEAMS


class Call(Struct):
    """Whom play waits for."""

    seats: list[int]
    newly: list[int]
    """The seats to ping. With none, the post is silent."""
    task: str
    deadline: float | None
    beside: "list[Call]" = []
    """Those with other tasks, such as a fight that overlaps this turn. They add no ping."""


class LobbyChanged(Struct, tag="lobby"):
    """Post the lobby, or bring its message up to date."""


class TurnEnded(Struct, tag="turn"):
    """Of the frames in the moves after `since` and up to `through`, tell `first` to `last`."""

    since: int
    through: int
    first: int
    last: int
    call: Call | None = None


class Notice(Struct, tag="notice"):
    """A few plain lines."""

    title: str
    lines: list[str] = []
    call: Call | None = None
    vacancy: bool = False
    ending: bool = False


class Reminder(Struct, tag="reminder"):
    """Dropped if the seat has answered by the time that it can be sent."""

    seat: int
    prompt: int
    call_others: bool = False
    """The deadline has just passed, and the other players may call a stand-in."""
    ping_others: bool = True
    """Not if they have just been pinged about someone else who is late."""


class VoteOpened(Struct, tag="vote"):
    number: int
    seats: list[int] | None = None
    """Only these are pinged: those who could not be when it opened."""


class Probe(Struct, tag="probe"):
    """Finds out whether a stranded game's channel is open again, if no other letter will."""


class TeamsChanged(Struct, tag="teams"):
    """Open the teams' private threads, or bring their members up to date."""


class TeamNotice(Struct, tag="team-notice"):
    thread_id: int
    title: str
    lines: list[str]


class Relay(Struct, tag="relay"):
    """The moves after `since` and up to `through`, for a watcher."""

    user_id: int
    channel_id: int
    since: int
    through: int


AnyLetter = (
    LobbyChanged
    | TurnEnded
    | Notice
    | Reminder
    | VoteOpened
    | Probe
    | TeamsChanged
    | TeamNotice
    | Relay
)

_decoder = msgspec.json.Decoder(AnyLetter)


def encode(letter: AnyLetter) -> str:
    return msgspec.json.encode(letter).decode()


def decode(payload: str) -> AnyLetter:
    letter: AnyLetter = _decoder.decode(plain(payload))
    return letter


def lane(letter: AnyLetter) -> str:
    if isinstance(letter, TeamsChanged | TeamNotice):
        return TEAMS
    return f"{letter.user_id}:{letter.channel_id}" if isinstance(letter, Relay) else OWN
