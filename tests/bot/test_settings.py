"""Settings from the environment and from .env files as people save them."""

import re
from pathlib import Path

import pytest

from bot.settings import NAMES, Settings, SettingsError, load_settings

EXAMPLE = Path(__file__).parents[2] / ".env.example"
CLEAN = "DISCORD_TOKEN=abc.def\nSLOWDELVE_DB=données.db\n"


def load(tmp_path, raw=b"", **environment):
    (tmp_path / ".env").write_bytes(raw)
    return load_settings(environment, tmp_path / ".env")


def test_the_example_lists_every_setting_with_its_default():
    assert tuple(re.findall(r"^(\w+)=", EXAMPLE.read_text(), re.MULTILINE)) == NAMES
    assert load_settings({}, EXAMPLE) == Settings()


@pytest.mark.parametrize(
    "raw",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.lower().encode(),
        "export DISCORD_TOKEN = 'Bot abc.def' # mine\n\nSLOWDELVE_DB=\"données.db\"".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, raw):
    assert load(tmp_path, raw) == Settings(Path("données.db"), "abc.def")


def test_a_file_that_is_not_text_is_refused(tmp_path):
    with pytest.raises(SettingsError, match="save it as UTF-8"):
        load(tmp_path, b"\x89PNG\x81")


def test_the_environment_wins_unless_it_is_empty(tmp_path):
    settings = load(tmp_path, CLEAN.encode(), DISCORD_TOKEN="", SLOWDELVE_DB="other.db")
    assert settings == Settings(Path("other.db"), "abc.def")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("SLOWDELVE_LOG_LEVEL=loud", "SLOWDELVE_LOG_LEVEL must be one of DEBUG"),
        ("SLOWDELVE_DEMO_PORT=70000", "SLOWDELVE_DEMO_PORT must be a port"),
        ("SLOWDELVE_APPLICATION_ID=mine", "SLOWDELVE_APPLICATION_ID must be"),
        ("DISCORD_TOKN=secret", "did you mean DISCORD_TOKEN"),
        ("DISCORD_TOKEN=secret secret", "DISCORD_TOKEN has a space"),
        ("# token\n\nDISCORD_TOKEN: secret", "line 3: expected NAME=value"),
        ("secret.secret", "line 1: expected NAME=value"),
    ],
)
def test_a_bad_setting_is_named_without_showing_the_token(tmp_path, text, named):
    with pytest.raises(SettingsError, match=named) as caught:
        load(tmp_path, text.encode())
    assert "secret" not in str(caught.value)


def test_the_token_is_not_in_the_repr():
    assert "secret" not in repr(Settings(token="secret"))
