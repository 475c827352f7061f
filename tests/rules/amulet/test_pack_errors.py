"""Every mistake that a pack can hold is refused by name."""

import pytest

from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Place
from rules.core.packs.faults import PackError
from rules.core.packs.loading import parse_pack

MARKS = {1: 16, 2: 8, 3: 4, 4: 8, 5: 6}
ONCE = 'effect = { timing = "once", harm = "coins" }'
AMULET = r'grid = "r.b\n.5.\no.g"'
TREE = 'tiles = ["root", "crown"]'
IMP = rf'grid = "X1\nGX", level = 1, gem = "red", points = 3, {ONCE}'
OMEN = 'number = [1, 1, 1, 1, 1], story = "Woe."'
ENTRIES = {
    **{f"places.{place}": 'bank = "west"' for place in Place},
    **{
        f"characters.hero{n}": f'health = 6, rank = {n + 1}, about = "Brave.", '
        f'weapons = ["club{n}"], {TREE}, {AMULET}'
        for n in range(5)
    },
    "tiles.root": 'power = "armour", leads = ["crown"]',
    "tiles.crown": 'power = "bounty", cost = 2',
    **{f"weapons.club{n}": 'grid = "##"' for n in range(11)},
    "allies.warrior": 'grid = "##", place = "lair"',
    "allies.knight": 'grid = "##", place = "lair", upgraded = true',
    "allies.monk": 'grid = "##", place = "estate"',
    "allies.priest": 'grid = "##", place = "estate", upgraded = true',
    **{f"spells.spell{n}": f'grid = "##", price = {n}, copies = {7 - n}' for n in (3, 4, 5)},
    "potions.tonic": 'brew = "health", price = 3',
    **{
        f"monsters.imp{mark}-{n}": f"{IMP}, players = {mark}"
        for mark, cards in MARKS.items()
        for n in range(cards)
    },
    "legends.wyrm": r'grid = "X#\nXX"',
    "quests.errand": r'grid = "XG\n$X", gem = "blue"',
    **{f"omens.{x}{n}": f'letter = "{x}", rating = {n}, {OMEN}' for x in "abc" for n in range(3)},
    **{f"oaths.vow{n}": 'deed = "quests"' for n in range(10)},
    "stories.tale": 'opening = "Once.", parts = ["A.", "B.", "C."]',
}
"""A bare pack, with no more of anything than the rules need but for six spare weapons."""


def pack_of(entries):
    sections = {name.partition(".")[0]: [] for name in ENTRIES}
    for name, fields in entries.items():
        section, _, key = name.partition(".")
        sections[section].append(f'{key} = {{ name = "It", source = "designed", {fields} }}')
    files = {f"{name}.toml": "\n".join([f"[{name}]", *rows]) for name, rows in sections.items()}
    return parse_pack(Pack, files)


def edited(entry, right, wrong):
    assert ENTRIES[entry].count(right) == 1
    return ENTRIES | {entry: ENTRIES[entry].replace(right, wrong)}


def test_the_bare_pack_is_sound():
    assert len(pack_of(ENTRIES).monsters) == 42


@pytest.mark.parametrize(
    ("entry", "right", "wrong", "cause"),
    [
        ("weapons.club0", "##", r"##\n#", "rows of equal length"),
        ("weapons.club0", "##", " ", "rows of equal length"),
        ("weapons.club0", "##", "#X", "'x' is not one of the signs"),
        ("weapons.club0", "##", "..", "a token has 1 to 6 squares"),
        ("weapons.club0", "##", r"####\n###.", "a token has 1 to 6 squares"),
        ("weapons.club0", "##", "#####", "at most 4 squares long"),
        ("weapons.club0", '"##"', '"##", bonus = "luck"', "'luck'"),
        ("allies.monk", "##", "#?", "'\\?' is not one of the signs"),
        ("spells.spell3", "##", r"#\n#\n#\n#\n#", "at most 4 squares long"),
        ("potions.tonic", '"health"', '"tea"', "'tea'"),
        ("potions.tonic", "price", "prize", "no field 'prize'; did you mean 'price'"),
        ("tiles.crown", '"bounty"', '"weapon"', "a weapon tile names a weapon"),
        ("tiles.crown", "cost", 'weapon = "club5", cost', "a weapon tile names a weapon"),
        ("tiles.crown", '"bounty"', '"discount"', "local power names a place"),
        ("tiles.crown", "cost", 'place = "fair", cost', "local power names a place"),
        ("characters.hero0", AMULET, r'grid = "o.o\n.5.\nor."', "a gem set needs a coloured slot"),
        ("characters.hero0", ".5.", "...", "an Amulet has gem sets"),
        ("characters.hero0", AMULET, rf'grid = "{"r" * 9}\n5{"r" * 8}"', "16 slots at most"),
        ("characters.hero0", ".5.", r".5." + r"\n..." * 5, "7 rows of 11 signs at most"),
        ("characters.hero0", "r.b", "r.p", "'p' is not one of the signs"),
        ("characters.hero0", TREE, 'tiles = ["root"]', "at least 2 items"),
        ("monsters.imp1-0", r"X1\nGX", r".1\nG.", "a card needs a weak spot"),
        ("monsters.imp1-0", "X1", "XG", "one gem square at most"),
        ("monsters.imp1-0", r"X1\nGX", r"XX\nXX", "three weak spots at most"),
        ("monsters.imp1-0", r"X1\nGX", "X1GX", "2 to 5 rows and columns"),
        ("monsters.imp1-0", r"X1\nGX", r"X1....\nGX....", "2 to 5 rows and columns"),
        ("monsters.imp1-0", "X1", "X3", "'3' is not one of the signs"),
        ("monsters.imp1-0", "level = 1", "level = 3", "from 1 to 2"),
        ("legends.wyrm", r"X#\nXX", r".#\n..", "a card needs a weak spot"),
        ("quests.errand", "$X", "GX", "one gem square at most"),
        ("omens.a0", "1, 1, 1, 1, 1", "1, 1, 1, 1", "exactly 5 items"),
        ("oaths.vow0", 'deed = "quests"', "amount = 2", "a deed or a place"),
        ("oaths.vow0", "deed", 'place = "fair", deed', "a deed or a place"),
        ("oaths.vow0", 'deed = "quests"', 'place = "lair"', "a fight ends the turn there"),
    ],
)
def test_a_mistake_in_one_entry_is_named_with_its_file(entry, right, wrong, cause):
    with pytest.raises(PackError, match=f"^{entry.partition('.')[0]}.toml: {entry}.*{cause}"):
        pack_of(edited(entry, right, wrong))


@pytest.mark.parametrize(
    ("timing", "harm", "place", "cause"),
    [
        ("lasting", "weapon", "fair", "a lasting effect damages no weapon"),
        ("lasting", "close", None, "this effect needs a place"),
        ("lasting", "coins", None, "this effect needs a place"),
        ("lasting", "close", "village", "nothing could banish a monster that closes the Village"),
        ("once", "close", "fair", "this harm has to be lasting"),
        ("recurring", "no-healing", None, "this harm has to be lasting"),
        ("returning", "coins", None, "a monster returns to the lair or the estate"),
        ("returning", "coins", "dungeon", "a monster returns to the lair or the estate"),
    ],
)
def test_an_effect_that_cannot_work_is_named(timing, harm, place, cause):
    where = f', place = "{place}"' if place else ""
    effect = f'effect = {{ timing = "{timing}", harm = "{harm}"{where} }}'
    with pytest.raises(PackError, match=f"monsters.imp1-0.effect: {cause}"):
        pack_of(edited("monsters.imp1-0", ONCE, effect))


@pytest.mark.parametrize(
    ("entry", "right", "wrong", "cause"),
    [
        ("characters.hero1", '"club1"', '"club0"', "each weapon belongs to one character"),
        ("characters.hero1", '"club1"', '"sling"', "hero1.weapons: there is no weapon 'sling'"),
        (
            "characters.hero1",
            '"club1"',
            ", ".join(f'"club{n}"' for n in (1, *range(5, 11))),
            "hero1.weapons: 6 weapons at most",
        ),
        ("characters.hero1", '"crown"', '"crown", "twig"', "hero1.tiles: there is no tile 'twig'"),
        ("tiles.crown", '"bounty"', '"weapon", weapon = "sling"', "there is no weapon 'sling'"),
        ("tiles.crown", "cost", 'leads = ["root"], cost', "'crown' may lead only to tiles listed"),
        ("tiles.root", '"crown"', '"twig"', "root.leads: there is no tile 'twig'"),
        ("tiles.root", "leads", "cost = 1, leads", "cost: of hero0's tiles the first is free"),
        ("tiles.crown", "cost = 2", "cost = 0", "cost: of hero0's tiles the first is free"),
        ("tiles.root", '"crown"', "", "root.leads: a first tile has to lead on"),
        ("omens.b1", "rating = 1", "rating = 2", "each Omen letter needs ratings 0, 1 and 2"),
        ("allies.knight", "true", "false", "each need an ally and its upgrade"),
        ("allies.monk", "estate", "dungeon", "each need an ally and its upgrade"),
        ("spells.spell3", "copies = 4", "copies = 3", "there must be 4 spells at 3 coins"),
        ("spells.spell5", "price = 5", "price = 6", "there must be 2 spells at 5 coins"),
        ("monsters.imp4-0", "players = 4", "players = 3", "3 players need 28 monsters, not 29"),
    ],
)
def test_entries_that_do_not_fit_together_are_named(entry, right, wrong, cause):
    with pytest.raises(PackError, match=cause):
        pack_of(edited(entry, right, wrong))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("places.shack", "places needs all of .*shack"),
        ("characters.hero4", "there must be 5 characters"),
        ("oaths.vow9", "there must be 10 oaths"),
        ("quests.errand", "a deck is empty"),
        ("legends.wyrm", "a deck is empty"),
        ("stories.tale", "a deck is empty"),
        ("omens.c2", "each Omen letter needs ratings 0, 1 and 2"),
        ("monsters.imp5-0", "5 players need 42 monsters, not 41"),
    ],
)
def test_a_missing_entry_is_named(entry, cause):
    with pytest.raises(PackError, match=cause):
        pack_of({name: fields for name, fields in ENTRIES.items() if name != entry})


def test_an_id_names_one_thing():
    with pytest.raises(PackError, match="the id 'wyrm' is used twice"):
        pack_of(ENTRIES | {"weapons.wyrm": 'grid = "#"'})


def test_a_weapon_whose_id_would_not_fit_in_a_choice_is_named():
    with pytest.raises(PackError, match=r"weapons\.quarterstaff.*10 characters at most"):
        pack_of(ENTRIES | {"weapons.quarterstaff": 'grid = "#"'})
