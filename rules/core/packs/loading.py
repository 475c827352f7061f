"""Reading a pack's files into the game's types."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec
from charset_normalizer import from_bytes

from rules.core.packs.entries import Content
from rules.core.packs.faults import Fault, PackError, brief, require
from rules.core.packs.limits import MOST_BYTES, check_size, check_values
from rules.core.packs.shapes import fitted_fields, located, shape_of
from rules.core.packs.syntax import TomlTable, read_toml, tidied

P = TypeVar("P")

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]

Files = Mapping[str, str]
"""TOML texts by file name, whose top-level tables together make one pack."""


class PackFiles:
    """The tables of several files as one, and the file that each entry came from."""

    def __init__(self, files: Files) -> None:
        self.tables: TomlTable = {}
        names = [brief(name) for name in files]
        self._all_names = ", ".join(names if len(names) <= 3 else [*names[:3], "…"])
        self._origins: dict[tuple[str, ...], str] = {}
        check_size(self._all_names, sum(map(len, files.values())), len(files))
        for name, text in zip(names, files.values(), strict=True):
            try:
                self._add(name, text)
            except Fault as fault:
                raise PackError(f"{name}: {fault}") from fault

    def _add(self, name: str, text: str) -> None:
        written = read_toml(text)
        check_values(written)
        for section, entries in tidied(written).items():
            problem = f"'{brief(section)}' should be a table of entries, or under a [heading]"
            require(isinstance(entries, dict), problem)
            self._origins.setdefault((section,), name)
            table = self.tables.setdefault(section, {})
            for key, entry in entries.items():
                where, other = f"{brief(section)}.{brief(key)}", self._origins.get((section, key))
                require(other is None, f"{where} is also defined in {other}")
                table[key], self._origins[section, key] = entry, name

    @contextmanager
    def naming_files(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            path = tuple(re.split(r"[.\[]", fault.where)[:2])
            file = self._origins.get(path) or self._origins.get(path[:1]) or self._all_names
            raise PackError(f"{file}: {fault}") from fault


def built(kind: type[P], tables: TomlTable) -> P:
    check_values(tables)
    try:
        pack = msgspec.convert(fitted_fields(tables, shape_of(kind)), kind)
    except msgspec.ValidationError as error:
        raise located(error) from error
    assert isinstance(pack, Content)
    pack.check_playable()
    return pack


def parse_pack(kind: type[P], files: Files) -> P:
    """A pack that stands by itself, as a built-in one does."""
    merged = PackFiles(files)
    with merged.naming_files():
        return built(kind, merged.tables)


def decode(raw: bytes) -> str | None:
    """A file as an editor saved it, with plain line ends and no byte order mark, if it is text."""
    # TOML and maps look like noise beside prose, hence the threshold. What is valid UTF-8 is that.
    readings = from_bytes(raw, cp_isolation=ENCODINGS, threshold=0.8)
    text = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if text is None else str(text).replace("\r\n", "\n").replace("\r", "\n")


def text_of(name: str, raw: bytes) -> str:
    check_size(brief(name), len(raw))
    if (text := decode(raw)) is None:
        raise PackError(f"{brief(name)}: this is not a text file; save it as UTF-8")
    return text


def read_files(path: Traversable) -> Files:
    """One file, or a folder's .toml files in the order of their names."""
    try:
        found = [path]
        if path.is_dir():
            # Hidden files are an editor's or a file manager's own.
            shown = (file for file in path.iterdir() if not file.name.startswith("."))
            found = [file for file in shown if file.name.lower().endswith(".toml")]
        if not found:
            raise PackError(f"{path}: this folder has no .toml file")
        texts, size = {}, 0
        for file in sorted(found, key=lambda file: file.name.lower()):
            with file.open("rb") as stream:
                raw = stream.read(MOST_BYTES + 1)
            check_size(str(path), size := size + len(raw), len(found))
            texts[file.name] = text_of(file.name, raw)
    except OSError as error:
        raise PackError(f"{error.filename or path}: {error.strerror}") from error
    return texts


def read_pack(kind: type[P], folder: Traversable) -> P:
    return parse_pack(kind, read_files(folder))
