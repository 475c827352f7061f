"""What the commands share: the settings, naming a game, and giving up."""

from typing import Annotated, NoReturn

import typer

from bot.logs import set_up_logging
from bot.settings import Settings, SettingsError, load_settings
from rules.catalogue import GAMES
from rules.core.game import AnyGame
from rules.core.packs.faults import unknown

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]


def fail(reason: object) -> NoReturn:
    typer.echo(f"slowdelve: {reason}", err=True)
    raise typer.Exit(1)


def read_settings() -> Settings:
    try:
        settings = load_settings()
    except SettingsError as error:
        fail(error)
    set_up_logging(settings.log_level, settings.token)
    return settings


def game_named(name: str) -> type[AnyGame]:
    return GAMES.get(name.lower()) or fail(unknown("game", name.lower(), GAMES))
