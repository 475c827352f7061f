"""What the commands share: the settings, naming a game, and giving up."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bot.logs import set_up_logging
from bot.settings import Settings, SettingsError, load_settings
from rules.catalogue import GAMES
from rules.core.game import AnyGame
from rules.core.packs.faults import PackError, unknown

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]


def fail(reason: object) -> NoReturn:
    typer.echo(f"slowdelve: {reason}", err=True)
    raise typer.Exit(1)


@contextmanager
def failing_on(*expected: type[Exception]) -> Iterator[None]:
    """One of these errors ends the command with its message, and no traceback."""
    try:
        yield
    except expected as error:
        fail(f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error)


def read_settings() -> Settings:
    with failing_on(SettingsError):
        settings = load_settings()
    set_up_logging(settings.log_level, settings.token)
    return settings


def game_named(name: str) -> type[AnyGame]:
    return GAMES.get(name.lower()) or fail(unknown("game", name.lower(), GAMES))


def game_with_pack(name: str, pack: Path | None) -> AnyGame:
    """`pack` is a file or a folder of them; None is the built-in pack."""
    if pack is None:
        return game_named(name).builtin()
    from bot.packs.files import load_game  # noqa: PLC0415

    with failing_on(PackError, OSError):
        return load_game(game_named(name), pack)
