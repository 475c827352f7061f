"""Packs as the files that people download, edit and hand back."""

from pathlib import Path

from render.kit.icons import known_icons
from rules.core.game import AnyGame
from rules.core.packs.changes import change_pack
from rules.core.packs.loading import Files, read_files

_OPENING = """\
# {title}: the built-in pack.
# Edit it here; or keep only what you change, and delete the line whole = true.

[pack]
game = "{id}"
whole = true
"""


def export(kind: type[AnyGame]) -> str:
    """The built-in pack as one file, with its comments."""
    files = read_files(kind.folder() / "pack")
    parts = (f"# ---- {name.removesuffix('.toml')} ----\n\n{text}" for name, text in files.items())
    return "\n".join([_OPENING.format(title=kind.title, id=kind.id), *parts])


def game_from(kind: type[AnyGame], files: Files) -> AnyGame:
    """The game with this pack, whole or partial; or else PackError."""
    return kind(change_pack(kind.builtin().pack, files, kind.id, known_icons()))


def load_game(kind: type[AnyGame], path: Path) -> AnyGame:
    """The same from a file, or from a folder of .toml files."""
    return game_from(kind, read_files(path))
