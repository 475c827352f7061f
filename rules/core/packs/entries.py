"""What every game's pack is made of."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.core.packs.faults import require
from rules.core.text.grammar import listed

SPELLING, READER, WORDS = "spelling", "reader", "words"
LONGEST_FLAVOUR = 120
_QUOTES = '"“”„«'


def spelt(tidy: Callable[[str], str]) -> Meta:
    """Marks a text that the loader first brings into one spelling, such as lower case."""
    return Meta(extra={SPELLING: tidy})


def read_by(reader: Callable[[str], object]) -> Meta:
    """Marks a text, such as a drawing, that the loader refuses if this raises a ValueError."""
    return Meta(extra={READER: reader})


def one_of(words: type[StrEnum]) -> Meta:
    """Marks, for the reference, a text that the pack itself checks to be one of these words."""
    return Meta(extra={WORDS: words})


def _one_line(text: str) -> str:
    return " ".join(text.split())


Id = Annotated[
    str,
    Meta(
        pattern=r"^[a-z0-9][a-z0-9-]*\Z",
        max_length=28,
        description="an id: letters a to z, digits and hyphens",
    ),
]
Name = Annotated[
    str,
    Meta(pattern=r"[^\W_]", max_length=40, description="a name with a letter or digit in it"),
    spelt(_one_line),
]
Icon = Annotated[str, spelt(str.lower)]
"""A glyph of the RPG Awesome font."""


class Source(StrEnum):
    """Where an entry's numbers come from, as its card text says."""

    RULEBOOK = "rulebook"
    """The rulebook states them."""
    REPORTED = "reported"
    """Published descriptions of the game give them."""
    DESIGNED = "designed"
    """They are our own design."""
    CHANGED = "changed"
    """The entry differs from the built-in one."""
    ADDED = "added"
    """The built-in pack has no such entry."""


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    """Any part of a pack."""

    def check_playable(self) -> None:
        """For a pack read from files: what a whole game needs, but one position does not."""


class Entry(Content, frozen=True, kw_only=True):
    """What every named card, hero or place has."""

    name: Name
    """What players see it called."""
    source: Source
    """Where its numbers come from. The bot sets this, whatever your file says."""
    ours: tuple[str, ...] = ()
    """What that source leaves open, and so is our design. The bot sets this too."""
    icon: Icon = "help"
    """Its picture: a name from the RPG Awesome font, without `ra-`."""
    flavour: Annotated[str, Meta(max_length=LONGEST_FLAVOUR), spelt(_one_line)] = ""
    """A line of story under its rules, which has no effect on play."""

    @property
    def quote(self) -> str:
        """Its flavour text in quotation marks, so that nobody takes it for a rule."""
        bare = self.flavour and self.flavour[0] not in _QUOTES
        return f"“{self.flavour}”" if bare else self.flavour

    def flavoured(self, text: str) -> str:
        """Its rules, and any flavour text on a line below them."""
        return "\n".join(filter(None, [text, self.quote]))


def sections_of(pack: Any) -> dict[str, dict[str, Entry]]:
    """The sections that hold named entries."""
    tables = {section: getattr(pack, section) for section in pack.__struct_fields__}
    return {
        section: table
        for section, table in tables.items()
        if isinstance(table, dict) and any(isinstance(entry, Entry) for entry in table.values())
    }


class BasePack(Content, frozen=True, dict=True):
    """A whole pack. Its fields are its sections, and no two entries in them share an id."""

    def __post_init__(self) -> None:
        seen: dict[str, str] = {}
        for section, entries in sections_of(self).items():
            for key in entries:
                first = seen.setdefault(key, section)
                problem = f"the id '{key}' is used twice, here and in {first}"
                require(first == section, problem, f"{section}.{key}")

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {key: entry for table in sections_of(self).values() for key, entry in table.items()}

    def name(self, key: str) -> str:
        return self.entries[key].name


def provenance(entry: Entry) -> str:
    """Which of an entry's numbers are ours, for its card text."""
    origin = {
        Source.RULEBOOK: "From the rulebook",
        Source.REPORTED: "From published descriptions of the game",
        Source.DESIGNED: "Designed for this bot, so your box may differ",
        Source.CHANGED: "Changed by this pack",
        Source.ADDED: "Added by this pack",
    }[entry.source]
    return f"{origin}; our design: {listed(entry.ours)}." if entry.ours else f"{origin}."


def footer(entry: Entry) -> list[str]:
    """The lines under a card's rules: any flavour text, then its provenance."""
    return [*filter(None, [entry.quote]), provenance(entry)]
