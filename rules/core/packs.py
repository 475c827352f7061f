"""A game's content as data: TOML files read into the game's typed pack."""

import tomllib
from enum import StrEnum
from importlib.resources.abc import Traversable
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

P = TypeVar("P")

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*\Z", max_length=28)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]


class PackError(ValueError):
    """The pack cannot be used; the message says where and why."""


class Source(StrEnum):
    RULEBOOK = "rulebook"
    REPORTED = "reported"
    DESIGNED = "designed"


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    """Any part of a pack."""


class Entry(Content, frozen=True, kw_only=True):
    """A named card, hero or place."""

    name: Name
    source: Source
    ours: tuple[str, ...] = ()
    """What the source leaves open about this entry, and so is our design."""
    icon: str = "help"
    """A glyph of the RPG Awesome font."""


def parse_pack(kind: type[P], files: dict[str, str]) -> P:
    """Read TOML texts, by file name, whose top-level tables together make one pack."""
    merged: dict[str, Any] = {}
    for name, text in files.items():
        try:
            tables = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise PackError(f"{name}: {error}") from error
        for section, entries in tables.items():
            if not isinstance(entries, dict):
                raise PackError(f"{name}: '{section}' should be a table of entries")
            known = merged.setdefault(section, {})
            if twice := sorted(known.keys() & entries.keys()):
                raise PackError(f"{name}: {section}.{twice[0]} is also defined in another file")
            known.update(entries)
    try:
        return msgspec.convert(merged, kind)
    except msgspec.ValidationError as error:
        raise PackError(str(error)) from error


def read_pack(kind: type[P], folder: Traversable) -> P:
    files = sorted((f for f in folder.iterdir() if f.name.endswith(".toml")), key=lambda f: f.name)
    return parse_pack(kind, {file.name: file.read_text(encoding="utf-8") for file in files})
