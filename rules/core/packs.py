"""A game's content as data: TOML files read into the game's typed pack."""

import tomllib
from collections.abc import Iterator
from enum import StrEnum
from importlib.resources.abc import Traversable
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from rules.core.words import listed

P = TypeVar("P")

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*\Z", max_length=28)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]


class PackError(ValueError):
    """The pack cannot be used; the message says where and why."""


def require(holds: object, problem: str) -> None:
    """For a pack's own checks: the loader adds the file and the entry."""
    if not holds:
        raise ValueError(problem)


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
    merged: dict[str, dict[str, Any]] = {}
    origins: dict[str, dict[str, str]] = {}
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
            origins.setdefault(section, {}).update(dict.fromkeys(entries, name))
    try:
        return msgspec.convert(merged, kind)
    except msgspec.ValidationError as error:
        raise PackError(next(_faults(kind, merged, origins), str(error))) from error


def _faults(
    kind: Any, merged: dict[str, dict[str, Any]], origins: dict[str, dict[str, str]]
) -> Iterator[str]:
    """What is wrong with each part by itself, since msgspec names neither file nor entry."""
    types = {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
    for section, entries in merged.items():
        files = ", ".join(dict.fromkeys(origins[section].values()))
        if section not in types:
            yield f"{files}: '{section}' is not one of the sections {', '.join(types)}"
            continue
        table = types[section]
        if get_origin(table) is Annotated:  # Its limits are on the whole table.
            table = get_args(table)[0]
        parts = [(f"{files}: {section}", entries)]
        if get_origin(table) is dict:
            parts = [(f"{origins[section][k]}: {section}.{k}", {k: v}) for k, v in entries.items()]
        for where, part in parts:
            try:
                msgspec.convert(part, table)
            except msgspec.ValidationError as error:
                problem, _, path = str(error).partition(" - at `")
                field = path.rstrip("`").partition("$")[2].removeprefix("[...]")
                yield f"{where}{field}: {problem}"


def read_pack(kind: type[P], folder: Traversable) -> P:
    if not folder.is_dir():
        raise PackError(f"{folder} is not a folder")
    texts = {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            try:
                texts[file.name] = file.read_text(encoding="utf-8")
            except (OSError, UnicodeDecodeError) as error:
                raise PackError(f"{file.name}: {error}") from error
    return parse_pack(kind, texts)


def provenance(entry: Entry) -> str:
    """Which of an entry's numbers are ours, for its card text."""
    origin = {
        Source.RULEBOOK: "From the rulebook",
        Source.REPORTED: "From published descriptions of the game",
        Source.DESIGNED: "Our own design",
    }[entry.source]
    return f"{origin}; our design: {listed(entry.ours)}." if entry.ours else f"{origin}."
