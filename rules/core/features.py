"""What a game tells the review about a position, for working out the chances of winning."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Features(Struct, frozen=True):
    model: str
    """The table of the game's `odds.toml` that holds a weight for each name."""
    sides: Sequence[Mapping[str, float]]
    """For each team, or else each seat: a few general numbers by name. One left out is 0."""
    rivals: bool
    """Exactly one side wins. Otherwise each wins or loses by itself."""
