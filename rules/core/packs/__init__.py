"""A game's content as data: TOML files read into the game's typed pack."""

from rules.core.packs.changes import change_pack
from rules.core.packs.entries import (
    Content,
    Entry,
    Icon,
    Id,
    Name,
    Source,
    provenance,
    sections_of,
    spelt,
)
from rules.core.packs.faults import Fault, PackError, in_field, known, require, unique_ids
from rules.core.packs.loading import parse_pack, read_pack

__all__ = [
    "Content",
    "Entry",
    "Fault",
    "Icon",
    "Id",
    "Name",
    "PackError",
    "Source",
    "change_pack",
    "in_field",
    "known",
    "parse_pack",
    "provenance",
    "read_pack",
    "require",
    "sections_of",
    "spelt",
    "unique_ids",
]
