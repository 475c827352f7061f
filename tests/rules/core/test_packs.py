"""Reading packs: their errors, their limits, and packs that hold only changes."""

from enum import StrEnum
from typing import Annotated

import pytest
from msgspec import Meta

from rules.core.packs.changes import change_pack
from rules.core.packs.entries import Content, Entry, Id, provenance
from rules.core.packs.faults import PackError, known
from rules.core.packs.loading import decode, parse_pack, read_pack


class Suit(StrEnum):
    SWORDS = "swords"
    CUPS = "cups"


class Hit(Content, frozen=True, tag_field="effect", tag="hit"):
    count: int
    twice: bool = False


class Heal(Content, frozen=True, tag_field="effect", tag="heal"):
    hearts: int = 1


class Card(Entry, frozen=True):
    costs: tuple[Annotated[int, Meta(ge=1, le=9)], ...] = ()
    suit: Suit = Suit.SWORDS
    does: Hit | Heal | None = None
    after: Id | None = None
    story: str = ""


class Limits(Content, frozen=True):
    hand: int = 3


class Pack(Content, frozen=True):
    cards: Annotated[dict[Id, Card], Meta(min_length=2)]
    limits: Limits = Limits()

    def __post_init__(self):
        if self.limits.hand > len(self.cards) + 1:
            raise ValueError("too few cards for a hand")
        for key, card in self.cards.items():
            known(f"cards.{key}.after", [card.after], self.cards, "card")


def card(key, extra=""):
    return f'[cards.{key}]\nname = "A card"\nsource = "designed"\n{extra}\n'


CLEAN = '''\
[cards.axe]
name = "Hache d’été"
source = "rulebook"
ours = ["its cost"]
costs = [2]
suit = "cups"
does = { effect = "hit", count = 2, twice = true }
story = """
True, it's "sharp" # [[[[[[[[[[[[
"""

[cards.bow]
name = "Bow"
source = "reported"
after = "axe"

[cards.club]
name = "Club"
source = "designed"
'''
BASE = parse_pack(Pack, {"base.toml": CLEAN})


def changed(text):
    return change_pack(BASE, {"mine.toml": text}, "duel", ["help", "anvil"])


def test_the_files_make_one_pack():
    pack = parse_pack(Pack, {"a.toml": card("axe", "costs = [1]"), "b.toml": card("bow")})
    assert {key: entry.costs for key, entry in pack.cards.items()} == {"axe": (1,), "bow": ()}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n[cards.bow", r"line 2: '\[cards\.bow' is not valid TOML"),
        ("cards = 3", "'cards' should be a table"),
        (card("axe"), r"cards\.axe is also defined in a\.toml"),
        (card("bow") + card("Bow"), r"cards\.bow\.name: it is given twice"),
        (card("bow", 'costs = [1, "x"]'), r"cards\.bow\.costs\[1\]: expected a whole number"),
        (card("bow", "costs = [1.5]"), r"cards\.bow\.costs\[0\]: expected a whole number, not 1"),
        (card("bow", "costs = [10]"), r"cards\.bow\.costs\[0\]: .* from 1 to 9, not 10"),
        (card("bow", "costs = 1"), r"cards\.bow\.costs: expected a list"),
        (card("bow", "cost = 1"), r"cards\.bow: there is no field 'cost'; did you mean 'costs'"),
        ('[cards.bow]\nname = "Bow"', r"cards\.bow: the field 'source' is missing"),
        (card("bow", 'suit = "sword"'), r"cards\.bow\.suit: .*did you mean 'swords'"),
        (card("bow", 'suit = "hearts"'), r"cards\.bow\.suit: .*use swords or cups"),
        (card("bow", 'does.effect = "heel"'), r"cards\.bow\.does\.effect: .*mean 'heal'"),
        (card("bow", 'does.efect = "heal"'), r"cards\.bow\.does: .*mean 'effect'"),
        (card("bow", "does.count = 1"), r"cards\.bow\.does: the field 'effect' is missing"),
        (card("bow", 'after = "ax"'), r"cards\.bow\.after: there is no card 'ax'; .* 'axe'"),
        (card('"long bow"'), r"cards\.long bow: expected an id"),
        (card("b" * 29), r"cards\.b+: may have 28 characters at most"),
        (card("bow").replace("A card", " - "), r"cards\.bow\.name: expected a name"),
        (card("bow", r'story = "\u202e"'), r"cards\.bow\.story: .*invisible character, U\+202E"),
        (card("bow", r'"\u001b[2J" = 1'), r"cards\.bow: there is no field '\?\[2j'"),
        (card("bow") + "[crads.x]", "crads: there is no section 'crads'; did you mean 'cards'"),
        (card("bow") + "[limits]\nhand = true", r"limits\.hand: expected a whole number"),
    ],
)
def test_an_error_says_where_and_why(text, message):
    with pytest.raises(PackError, match=rf"^b\.toml: {message}"):
        parse_pack(Pack, {"a.toml": card("axe"), "b.toml": text})


def test_an_error_of_no_one_entry_names_the_files():
    with pytest.raises(PackError, match=r"^a\.toml, b\.toml: too few cards for a hand"):
        parse_pack(Pack, {"a.toml": CLEAN, "b.toml": "[limits]\nhand = 9"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 300_000, "256 KiB at most"),
        ("x = " + "[" * 100_000, "line 1: .* nest 10 deep"),
        ("\nx = " + "{a=" * 50_000, "line 2: .* nest 10 deep"),
        ("a." * 100_000 + "a = 1", "nest 10 deep"),
        ("[" + '"a".' * 50_000 + "a]", "nest 10 deep"),
        ("x = '''a''''\ny = " + "[" * 5000, "line 2: .* nest 10 deep"),
        ("[a.b.c.d.e.f]\ng.h.i.j.k.l = 1", "nest 10 deep"),
        ("x = " + "9" * 5000, "999 at most"),
        ("x = 0x" + "f" * 50_000, "999 at most"),
        ("[limits]\nhand = -1000", r"limits\.hand: .* 999 at most"),
        ("".join(map(card, range(201))), "cards: .* 200 entries at most"),
        (card("bow", f"costs = {[1] * 31}"), r"bow\.costs: .* 30 items at most"),
        (card("bow", f"story = '{'a' * 1001}'"), r"bow\.story: .* 1000 characters at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_pack_past_a_limit_is_refused(text, message):
    with pytest.raises(PackError, match=message):
        parse_pack(Pack, {"a.toml": text})


def test_the_limits_count_a_folder_whole(tmp_path):
    for number in range(3):
        (tmp_path / f"{number}.toml").write_text("#" * 100_000)
    with pytest.raises(PackError, match="256 KiB at most"):
        read_pack(Pack, tmp_path)
    for number in range(51):
        (tmp_path / f"{number}.toml").write_text("")
    with pytest.raises(PackError, match="50 files at most"):
        read_pack(Pack, tmp_path)


def shouted(text):
    for word in ("cards.axe", "suit", "cups", "effect", "hit", "= true", '"axe"', "rulebook"):
        text = text.replace(word, word.upper())
    return text


@pytest.mark.parametrize(
    "raw",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        shouted(CLEAN).encode(),
        CLEAN.replace('"Bow"', "“Bow”").encode(),
        CLEAN.replace(" = ", "\N{NO-BREAK SPACE}= ").encode(),
        CLEAN.replace("é", "e\N{COMBINING ACUTE ACCENT}").encode(),
    ],
    ids=range(10),
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, raw):
    (tmp_path / "PACK.TOML").write_bytes(raw)
    assert read_pack(Pack, tmp_path) == BASE
    assert BASE.cards["axe"].story == 'True, it\'s "sharp" # [[[[[[[[[[[[\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["A\N{ZERO WIDTH SPACE}B", "€5 ½", "Zoë", "龍🐉", ". # . b"])
def test_a_very_short_file_is_not_taken_for_another_encoding(encoding, name):
    text = f'[cards.rat]\nname = "{name}"\n'
    assert decode(text.encode(encoding)) == text


def test_a_folder_is_read_in_name_order_and_only_its_toml(tmp_path):
    (tmp_path / "b.toml").write_text(card("axe"))
    (tmp_path / "a.toml").write_text(card("bow"))
    (tmp_path / "notes.txt").write_text("not [toml")
    (tmp_path / "._a.toml").write_bytes(b"\0\5\26\7")
    assert list(read_pack(Pack, tmp_path).cards) == ["bow", "axe"]


def test_what_cannot_be_read_is_named(tmp_path):
    with pytest.raises(PackError, match="absent: No such file"):
        read_pack(Pack, tmp_path / "absent")
    with pytest.raises(PackError, match=r"has no \.toml file"):
        read_pack(Pack, tmp_path)
    (tmp_path / "a.toml").write_bytes(b"\x89PNG\x81")
    with pytest.raises(PackError, match=r"^a\.toml: this is not a text file"):
        read_pack(Pack, tmp_path)


def test_a_change_leaves_the_rest_of_its_entry_and_pack():
    pack = changed("[cards.axe]\ndoes.count = 5\ncosts = [1, 1]")
    axe = pack.cards["axe"]
    assert (axe.does, axe.costs, axe.suit) == (Hit(5, twice=True), (1, 1), Suit.CUPS)
    assert pack.cards["bow"] == BASE.cards["bow"]
    assert BASE.cards["axe"].does.count == 2


def test_another_kind_of_effect_replaces_the_old_one_whole():
    assert changed('[cards.axe]\ndoes.effect = "Heal"').cards["axe"].does == Heal()
    assert changed('[cards.axe]\ndoes.effect = "Hit"').cards["axe"].does == Hit(2, twice=True)


def test_entries_and_fields_are_added_and_removed():
    pack = changed('[pack]\nremove = ["Cards.Club", "cards.axe.does"]\n[cards.dart]\nname = "Dart"')
    assert list(pack.cards) == ["axe", "bow", "dart"]
    assert pack.cards["axe"].does is None


def test_a_whole_pack_takes_nothing_from_the_built_in_one():
    text = CLEAN.replace('suit = "cups"', "").partition("[cards.club]")[0] + "[limits]"
    whole = changed(f"[pack]\nwhole = true\n{text}")
    assert (list(whole.cards), whole.cards["axe"].suit) == (["axe", "bow"], Suit.SWORDS)
    assert changed(text) == BASE


@pytest.mark.parametrize(
    ("text", "key", "said"),
    [
        ("[cards.axe]\ncosts = [3]", "axe", "Changed by this pack."),
        (CLEAN.replace("[2]", "[3]"), "axe", "Changed by this pack."),
        ('[pack]\nremove = ["cards.axe.suit"]', "axe", "Changed by this pack."),
        ('[cards.dart]\nname = "Dart"\nsource = "rulebook"', "dart", "Added by this pack."),
        (
            '[cards.club]\nsource = "rulebook"',
            "club",
            "Designed for this bot, so your box may differ.",
        ),
        ('[cards.axe]\nicon = "Anvil"', "axe", "From the rulebook; our design: its cost."),
    ],
)
def test_only_an_unchanged_entry_keeps_its_source(text, key, said):
    assert provenance(changed(text).cards[key]) == said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# To do", "there is nothing in this pack"),
        ('[pack]\ngame = "chess"', "pack: this pack is for chess, not duel"),
        ('[pakc]\ngame = "duel"', "pakc: .*did you mean 'pack'"),
        ("[pack]\nremoves = []", "pack: .*did you mean 'remove'"),
        ("[pack]\nwhole = true\n[cards]", "pack: .*'limits' is missing; .*delete the line whole"),
        ('[pack]\nremove = ["cards.clubb"]', r"pack\.remove: .*did you mean 'club'"),
        ('[pack]\nremove = ["club"]', r"pack\.remove: write 'club' with its section"),
        ('[pack]\nremove = ["cards.axe.costs.0"]', r"pack\.remove: cards\.axe\.costs can only"),
        ('[pack]\nremove = ["cards.axe"]', r"cards\.bow\.after: it still names 'axe'"),
        ("[cards.axes]\ncosts = [1]", r"cards\.axes: a new entry needs a name, .*mean 'axe'"),
        ('[cards.axe]\nicon = "anvill"', r"cards\.axe\.icon: .*did you mean 'anvil'"),
        ("[cards]\naxe = 3", r"cards\.axe: expected a table, not 3"),
        ("".join(map(card, range(199))), "cards: .* 200 entries at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistaken_change_is_named(text, message):
    with pytest.raises(PackError, match=rf"^mine\.toml: {message}"):
        changed(text)
