"""What the outbox can owe a channel. These are stored, so a tag or field is never renamed."""

import msgspec
from msgspec import Struct


class LobbyChanged(Struct, tag="lobby"):
    """Post the lobby, or bring its message up to date."""


class TurnEnded(Struct, tag="turn"):
    """Tell of the moves after `since`, with pictures of `move`'s frames `first` to `last`."""

    since: int
    move: int
    first: int
    last: int
    awaited: list[int]
    """User ids; only the move's last post has them."""
    task: str
    notify: bool


class Notice(Struct, tag="notice"):
    """A few plain lines that ping these users."""

    title: str
    lines: list[str] = []
    awaited: list[int] = []
    task: str = ""


AnyLetter = LobbyChanged | TurnEnded | Notice

encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(AnyLetter).decode
