"""What the outbox can owe. These are stored, so a tag or field is never renamed.

They name seats rather than people, and are turned into words only as they are sent.
"""

import msgspec
from msgspec import Struct


class Call(Struct):
    """Whom play waits for."""

    seats: list[int]
    newly: list[int]
    """The seats to ping. With none, the post is silent."""
    task: str
    deadline: float | None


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
    """A few plain lines. Unlike other letters it can hold names."""

    title: str
    lines: list[str] = []
    call: Call | None = None
    user_id: int | None = None
    """Whom it names, if they may have no seat."""
    vacancy: bool = False
    ending: bool = False


class Reminder(Struct, tag="reminder"):
    """Dropped if the seat has answered by the time that it can be sent."""

    seat: int
    prompt: int
    call_others: bool = False
    """The deadline has just passed, and the other players may call a stand-in."""


class VoteOpened(Struct, tag="vote"):
    number: int


class Relay(Struct, tag="relay"):
    """The moves after `since` and up to `through`, for a watcher."""

    user_id: int
    channel_id: int
    since: int
    through: int


AnyLetter = LobbyChanged | TurnEnded | Notice | Reminder | VoteOpened | Relay

decode = msgspec.json.Decoder(AnyLetter).decode


def encode(letter: AnyLetter) -> str:
    return msgspec.json.encode(letter).decode()
