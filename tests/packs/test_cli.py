"""`slowdelve pack`."""

import re

import msgspec
import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from bot.packs.files import export, game_from, load_game
from render.catalogue import PAINTERS
from render.kit.colours import GOLD
from render.kit.sheet import CARD_WIDTH, GAP, draw_card
from rules.catalogue import GAMES


def pack(*arguments):
    return CliRunner().invoke(app, ["pack", *map(str, arguments)])


@pytest.mark.parametrize("name", GAMES)
def test_an_export_reads_back_as_the_built_in_pack(name, tmp_path):
    assert pack("export", name.upper(), "-o", tmp_path / "all.toml").exit_code == 0
    loaded = load_game(GAMES[name], tmp_path / "all.toml")
    assert msgspec.json.encode(loaded.pack) == msgspec.json.encode(GAMES[name].builtin().pack)


@pytest.mark.parametrize("name", GAMES)
def test_letter_case_matters_only_in_names_and_stories(name):
    texts = r"\b(?:name|story|about|opening|gang|sign) = (?:\"{3}(?s:.*?)\"{3}|\".*?\")"
    prose = rf"{texts}|parts = \[(?s:.*?)\]|'''[^']*'''"
    swapped = re.sub(rf"({prose})|\w+", lambda m: m[1] or m[0].swapcase(), export(GAMES[name]))
    loaded = game_from(GAMES[name], {"all.toml": swapped})
    assert msgspec.json.encode(loaded.pack) == msgspec.json.encode(GAMES[name].builtin().pack)


def test_an_export_never_overwrites_a_file(tmp_path):
    (mine := tmp_path / "mine.toml").write_text("# An evening's work")
    result = pack("export", "kingdom", "-o", mine)
    assert (result.exit_code, mine.read_text()) == (1, "# An evening's work")
    assert "mine.toml: File exists" in result.stderr


def test_a_check_says_what_is_wrong_and_fails(tmp_path):
    (mine := tmp_path / "mine.toml").write_text("[cards.mumble]\nvaleu = 3")
    result = pack("check", "kingdom", mine)
    assert result.exit_code == 1
    assert "mine.toml: cards.mumble: there is no field 'valeu'; did you mean" in result.stderr
    assert "did you mean 'kingdom'" in pack("check", "kingdon", mine).stderr


def test_a_sheet_of_the_changes_has_just_those_cards_in_gold(tmp_path):
    (mine := tmp_path / "mine.toml").write_text("cards.mumble.value = 98\ncards.bloop.value = 99")
    result = pack("sheet", "kingdom", mine, "--changed", "-o", tmp_path / "cards.png")
    assert "Drew 2 cards" in result.stdout
    with Image.open(tmp_path / "cards.png") as sheet:
        assert sheet.width == 2 * CARD_WIDTH + 3 * GAP
        head = sheet.convert("RGB").getpixel((CARD_WIDTH, 110))
    assert head == pytest.approx(GOLD, abs=8)


@pytest.mark.parametrize(
    ("name", "section", "drawing"),
    [("amulet", "legends", "grid"), ("amulet", "weapons", "grid"), ("dungeon", "tiles", "front")],
)
def test_a_card_shows_its_drawing(name, section, drawing):
    kind = GAMES[name]
    (key, entry), *_, (_, other) = getattr(kind.builtin().pack, section).items()
    faces = []
    for model in (entry, other):
        text = f"[{section}.{key}]\nname = 'It'\n{drawing} = '''\n{getattr(model, drawing)}'''"
        faces.append(draw_card(PAINTERS[name](game_from(kind, {"mine.toml": text})), key))
    assert faces[0] != faces[1]
