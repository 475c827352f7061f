"""What every command does first, and how it gives up."""

from typing import NoReturn

import typer

from bot.logs import set_up_logging
from bot.settings import Settings, SettingsError, load_settings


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
