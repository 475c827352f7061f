from typing import Annotated

import pytest
from msgspec import Meta

from rules.core.packs import Content, Entry, Id, PackError, parse_pack, read_pack


class Card(Entry, frozen=True):
    costs: tuple[int, ...] = ()


class Limits(Content, frozen=True):
    hand: int = 3


class Pack(Content, frozen=True):
    cards: Annotated[dict[Id, Card], Meta(min_length=2)]
    limits: Limits = Limits()

    def __post_init__(self):
        if self.limits.hand > len(self.cards) + 1:
            raise ValueError("too few cards for a hand")


def card(key, extra=""):
    return f'[cards.{key}]\nname = "A card"\nsource = "designed"\n{extra}\n'


def test_the_files_make_one_pack():
    pack = parse_pack(Pack, {"a.toml": card("axe", "costs = [1]"), "b.toml": card("bow")})
    assert {key: entry.costs for key, entry in pack.cards.items()} == {"axe": (1,), "bow": ()}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[cards.bow", r"^b\.toml: Expected '\]'"),
        ("cards = 3", r"^b\.toml: 'cards' should be a table"),
        (card("axe"), r"^b\.toml: cards\.axe is also defined"),
        (card("bow", 'costs = [1, "x"]'), r"^b\.toml: cards\.bow\.costs\[1\]: Expected `int`"),
        (card("bow", "cost = 1"), r"^b\.toml: cards\.bow: .*unknown field `cost`"),
        ('[cards.bow]\nname = "Bow"', r"^b\.toml: cards\.bow: .*missing required field `source`"),
        (card("bow").replace("designed", "made up"), r"^b\.toml: cards\.bow\.source: .*made up"),
        (card("Bow"), r"^b\.toml: cards\.Bow: .*matching regex"),
        (card("b" * 29), r"^b\.toml: cards\.b+: .*length <= 28"),
        (card("bow") + "[crads.x]", r"^b\.toml: 'crads' is not one of the sections cards, limits"),
        (card("bow") + "[limits]\nhand = true", r"^b\.toml: limits\.hand: Expected `int`"),
        (card("bow") + "[limits]\nhand = 9", "^too few cards for a hand"),
        ("", r"length >= 2.*cards"),
    ],
)
def test_an_error_says_where_and_why(text, message):
    with pytest.raises(PackError, match=message):
        parse_pack(Pack, {"a.toml": card("axe"), "b.toml": text})


def test_a_folder_is_read_in_name_order_and_only_its_toml(tmp_path):
    (tmp_path / "b.toml").write_text(card("axe"))
    (tmp_path / "a.toml").write_text(card("bow"))
    (tmp_path / "notes.txt").write_text("not [toml")
    assert list(read_pack(Pack, tmp_path).cards) == ["bow", "axe"]


def test_a_file_that_is_not_utf8_is_named(tmp_path):
    (tmp_path / "a.toml").write_bytes(b"# caf\xe9")
    with pytest.raises(PackError, match=r"^a\.toml: .*utf-8"):
        read_pack(Pack, tmp_path)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(PackError, match="absent is not a folder"):
        read_pack(Pack, tmp_path / "absent")
