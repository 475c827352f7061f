"""Somebody's own pack: a whole one, or only what differs from the built-in one."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as mi
from msgspec.structs import asdict

from rules.core.packs.entries import Content, Entry, Id, Source, sections_of
from rules.core.packs.faults import Fault, brief, known, require, unknown
from rules.core.packs.loading import Files, PackFiles, built
from rules.core.packs.shapes import fitted, plain, shape_of
from rules.core.packs.syntax import TomlTable

P = TypeVar("P")

HEADER = "pack"
_INCIDENTAL = ("source", "ours", "icon", "flavour")


class Header(Content, frozen=True):
    """The optional `[pack]` table, which says how to read the file."""

    game: Id | None = None
    """The game that the file is for, so that it is not read as another's."""
    whole: bool = False
    """Nothing is taken from the built-in pack, so deleting a line deletes what it said."""
    remove: tuple[str, ...] = ()
    """Entries and fields of the built-in pack to leave out, as in `"cards.rat"`."""


def change_pack(base: P, files: Files, game: str, icons: Collection[str]) -> P:
    """The pack that these files make of `base`, which is `game`'s built-in one."""
    merged, kind = PackFiles(files), type(base)
    with merged.naming_files():
        written = fitted(merged.tables.pop(HEADER, {}), shape_of(Header), HEADER)
        header, shape = msgspec.convert(written, Header), shape_of(kind)
        require(header.game in (None, game), f"this pack is for {header.game}, not {game}", HEADER)
        require(merged.tables or header.remove, "there is nothing in this pack")
        sections = [field.encode_name for field in shape.fields]
        for section in merged.tables:
            known(brief(section), [section], [*sections, HEADER], "section")
        if header.whole and (missing := [s for s in sections if s not in merged.tables]):
            hint = "if the file holds only your changes, delete the line whole = true"
            raise Fault(HEADER, f"the section '{missing[0]}' is missing; {hint}")
        tables = merged.tables if header.whole else tables_of(base)
        for path in header.remove:
            _remove(tables, path)
        if not header.whole:
            _check_new_entries(base, merged.tables)
            tables = _merged(tables, merged.tables, shape)
        with _blaming(header.remove):
            pack = _credited(base, tables)
        _check_icons(tables, icons)
        return pack


def with_changes(base: P, changes: TomlTable) -> P:
    """For changes that ship with the game, as a lesson's do."""
    return _credited(base, _merged(tables_of(base), deepcopy(changes), shape_of(type(base))))


@contextmanager
def _blaming(removed: Collection[str]) -> Iterator[None]:
    """A name that was removed on purpose is no slip of the pen."""
    try:
        yield
    except Fault as fault:
        for key in (path.strip().lower().partition(".")[2] for path in removed):
            if re.search(rf"there is no [^']* '{re.escape(key)}'", str(fault)):
                problem = f"it still names '{key}', which you removed; take that out here too"
                raise Fault(fault.where, problem) from fault
        raise


def tables_of(pack: Any) -> TomlTable:
    """As if read from TOML, which has no null."""

    def written(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: written(part) for key, part in value.items() if part is not None}
        return list(map(written, value)) if isinstance(value, list | tuple) else value

    tables: TomlTable = written(msgspec.to_builtins(pack))
    return tables


def _remove(tables: TomlTable, path: str) -> None:
    where, table = f"{HEADER}.remove", tables
    *parents, last = path.strip().lower().split(".")
    require(parents, f"write '{brief(path)}' with its section, as in section.id", where)
    for depth, key in enumerate([*parents, last]):
        within = ".".join(parents[:depth])
        require(isinstance(table, dict), f"{within} can only be removed as a whole", where)
        known(where, [key], table, f"{within} entry" if within else "section")
        table = table[key] if depth < len(parents) else table
    del table[last]


def _check_new_entries(base: Any, tables: TomlTable) -> None:
    """A new entry without a name is more likely an old one with a slip in its id."""
    for section, entries in sections_of(base).items():
        for key, entry in tables.get(section, {}).items():
            if isinstance(entry, dict) and "name" not in entry and key not in entries:
                problem = f"a new entry needs a name, and {unknown('built-in entry', key, entries)}"
                raise Fault(f"{section}.{brief(key)}", problem)


def _merged(old: Any, new: Any, shape: mi.Type | None) -> Any:
    """Tables merge key by key. Anything else is replaced, as is an effect by another kind."""
    if not (isinstance(old, dict) and isinstance(new, dict)) or shape is None:
        return new
    shape = plain(shape)
    kinds = shape.types if isinstance(shape, mi.UnionType) else (shape,)
    parts: dict[str, mi.Type] = {}
    for kind in map(plain, kinds):
        if isinstance(kind, mi.DictType):
            parts = dict.fromkeys(new, kind.value_type)
        elif isinstance(kind, mi.StructType) and old.get(tag := kind.tag_field) == kind.tag:
            if tag and str(new.get(tag, kind.tag)).strip().lower() != kind.tag:
                return new
            parts = {field.encode_name: field.type for field in kind.fields}
    return old | {key: _merged(old.get(key), part, parts.get(key)) for key, part in new.items()}


def _substance(entry: Entry) -> TomlTable:
    return {name: part for name, part in asdict(entry).items() if name not in _INCIDENTAL}


def _credited(base: P, tables: TomlTable) -> P:
    """Whatever a file claims, only an entry that equals the built-in one keeps its source."""
    originals = sections_of(base)
    for section in originals:
        for entry in tables.get(section, {}).values():
            if isinstance(entry, dict):
                entry.update(source=Source.ADDED.value, ours=[])
    for section, entries in sections_of(built(type(base), tables)).items():
        for key, entry in entries.items():
            if original := originals.get(section, {}).get(key):
                same = _substance(original) == _substance(entry)
                tables[section][key].update(
                    source=(original.source if same else Source.CHANGED).value,
                    ours=list(original.ours) if same else [],
                )
    return built(type(base), tables)


def _check_icons(tables: TomlTable, icons: Collection[str]) -> None:
    for section, entries in tables.items():
        for key, entry in entries.items():
            if isinstance(entry, dict) and isinstance(icon := entry.get("icon"), str):
                known(f"{section}.{key}.icon", [icon.lower()], icons, "icon")
