"""Settings, from the environment or a .env file."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from rules.core.packs.loading import decode

TOKEN = "DISCORD_TOKEN"  # noqa: S105
DATABASE = "SLOWDELVE_DB"
LOG_LEVEL = "SLOWDELVE_LOG_LEVEL"
APPLICATION_ID = "SLOWDELVE_APPLICATION_ID"
DEMO_PORT = "SLOWDELVE_DEMO_PORT"
BACKUPS = "SLOWDELVE_BACKUPS"
KEEP_DAYS = "SLOWDELVE_KEEP_DAYS"
HEALTH_PORT = "SLOWDELVE_HEALTH_PORT"
HEALTH_HOST = "SLOWDELVE_HEALTH_HOST"
NAMES = (
    *(TOKEN, DATABASE, LOG_LEVEL, APPLICATION_ID, DEMO_PORT),
    *(BACKUPS, KEEP_DAYS, HEALTH_PORT, HEALTH_HOST),
)

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


class SettingsError(Exception):
    """A setting is wrong; the message names it."""


@dataclass(frozen=True)
class Settings:
    database: Path | str = Path("slowdelve.db")
    token: str | None = field(default=None, repr=False)
    log_level: str = "INFO"
    application_id: int | None = None
    demo_port: int = 0
    """0 takes any free port."""
    backups: int = 7
    """Daily ones to keep."""
    keep_days: int = 180
    """For a game that is over; 0 is for ever."""
    health_port: int | None = None
    health_host: str = "127.0.0.1"


def _read_file(path: Path) -> dict[str, str]:
    try:
        text = decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from error
    if text is None:
        raise SettingsError(f"Cannot read {path}: save it as UTF-8 text.")
    values = {}
    for line in parse_stream(StringIO(text.replace("\N{NO-BREAK SPACE}", " "))):
        if line.error or (line.key and line.value is None):
            written = line.original.string
            number = line.original.line + written[: -len(written.lstrip())].count("\n")
            # The line itself is not shown, since it may hold the token.
            raise SettingsError(f"{path}, line {number}: expected NAME=value.")
        if line.key and line.value:
            values[line.key.upper()] = line.value
    return values


def _number(values: Mapping[str, str], name: str, most: int, what: str, default: int = 0) -> int:
    text = values.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) <= 20 and int(text) <= most):
        raise SettingsError(f"{name} must be {what}.")
    return int(text)


def load_settings(
    environment: Mapping[str, str] = os.environ, file: Path = Path(".env")
) -> Settings:
    """The environment wins over the file, and an empty value counts as none."""
    written = _read_file(file)
    given = {name: value for name, value in environment.items() if name.startswith("SLOWDELVE_")}
    for name in (written | given).keys() - NAMES:
        if meant := get_close_matches(name, NAMES, n=1, cutoff=0.78):
            raise SettingsError(f"There is no setting {name}; did you mean {meant[0]}?")
    values = {
        name: value
        for name in NAMES
        if (value := environment.get(name, "").strip() or written.get(name, "").strip())
    }
    level = values.get(LOG_LEVEL, Settings.log_level).upper()
    if level not in LOG_LEVELS:
        raise SettingsError(f"{LOG_LEVEL} must be one of {', '.join(LOG_LEVELS)}.")
    token = values.get(TOKEN, "").strip("\"'“”‘’").removeprefix("Bot ").strip()  # noqa: RUF001
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise SettingsError(f"{TOKEN} has a space or another character that no token has.")
    backups, days = "a number of backups from 0 to 1000", "a number of days from 0 to 36500"
    application_id = _number(values, APPLICATION_ID, 2**64, "the application's id, in digits")
    return Settings(
        database=Path(os.path.expanduser(values.get(DATABASE, Settings.database))),  # noqa: PTH111
        token=token or None,
        log_level=level,
        application_id=application_id or None,
        demo_port=_number(values, DEMO_PORT, 65535, "a port number from 0 to 65535"),
        backups=_number(values, BACKUPS, 1000, backups, Settings.backups),
        keep_days=_number(values, KEEP_DAYS, 36_500, days, Settings.keep_days),
        health_port=_number(values, HEALTH_PORT, 65535, "a port number from 1 to 65535") or None,
        health_host=values.get(HEALTH_HOST, Settings.health_host),
    )
