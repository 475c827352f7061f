"""What the rulebook states about the components, and what their design has to guarantee.

Designed numbers and shapes are free to change within that. Claims on shapes are proved by search.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product
from statistics import mean

import pytest

from render.kit.icons import DEFAULT, known_icons
from rules.amulet.game import Amulet
from rules.amulet.model.shapes import EDGE, GUARD, fits, turned
from rules.amulet.model.terms import (
    HAUNTS,
    LOCATIONS,
    ROUNDS,
    SPELL_PRICES,
    SPELL_STOCK,
    Ability,
    Bank,
    Bonus,
    Brew,
    Deed,
    Gem,
    Harm,
    Letter,
    Phase,
    Place,
    Timing,
    Victims,
)
from rules.amulet.play.puzzle.solver import Piece, Problem, solve
from rules.core.packs.entries import Source
from tests.rules.amulet.given import Given

GAME = Amulet.builtin()
PACK = GAME.pack
PLAYER_COUNTS = range(1, 6)
ALLIES = [PACK.ally(place, upgraded=False) for place in HAUNTS]
SHELVES = [[k for k, s in PACK.spells.items() if s.price == price] for price in SPELL_PRICES]
BASKETS = list(product(*SHELVES))
"""What one visit to the Magic Shop can buy."""

every_character = pytest.mark.parametrize("character", PACK.characters)


def deck(players):
    return [monster for monster in PACK.monsters.values() if monster.players <= players]


def level(number):
    return [monster for monster in PACK.monsters.values() if monster.level == number]


def tree(character):
    return [PACK.tiles[tile] for tile in PACK.characters[character].tiles]


def starting_pairs(character):
    return list(combinations(PACK.characters[character].weapons, 2))


def omen(letter, rating):
    return PACK.omens[PACK.omen(letter, rating)]


def _solved(card, items, values, heart):
    pieces = [
        Piece(n, heart * (token.bonus is Bonus.HEART), [*fits(token.shape, card, False).values()])
        for n, token in enumerate(PACK.tokens[item] for item in items)
    ]
    return solve(Problem(pieces, [1] * len(pieces), values, card.weak))


def covers(card, items):
    return _solved(card, items, {}, 0) is not None


def health_lost(card, items, *, hearts=True):
    """The least that covering every weak spot with these tokens costs; None if they cannot."""
    best = _solved(card, items, {card.single: 1, card.double: 2}, int(hearts))
    return None if best is None else card.wounds(card.area) - best.worth


def survives(character, card, items):
    lost = health_lost(card, items)
    return lost is not None and lost < PACK.characters[character].health


@pytest.mark.rule("AM-02", "AM-05")
def test_the_box_is_full():
    sections = "characters", "weapons", "tiles", "monsters", "legends", "quests", "omens", "oaths"
    assert [len(getattr(PACK, name)) for name in sections] == [5, 30, 55, 42, 6, 9, 9, 12]
    assert sum(spell.copies for spell in PACK.spells.values()) == 13
    assert sum(potion.copies for potion in PACK.potions.values()) == 10
    assert len(PACK.stories) == 3


def test_every_icon_is_a_known_glyph():
    assert {entry.icon for entry in PACK.entries.values()} - (
        known_icons().keys() - {DEFAULT}
    ) == set()


def test_no_two_things_share_a_name():
    names = Counter(entry.name for entry in PACK.entries.values())
    assert [name for name, times in names.items() if times > 1] == []


def test_every_shape_and_grid_is_credited_as_our_design():
    drawn = [entry for entry in PACK.entries.values() if hasattr(entry, "grid")]
    assert [
        each.name for each in drawn if each.source is not Source.DESIGNED and not each.ours
    ] == []


@pytest.mark.rule("AM-25")
def test_the_river_splits_the_locations_and_the_tavern_is_on_the_bridge():
    banks = {place: location.bank for place, location in PACK.places.items()}
    assert [place for place, bank in banks.items() if bank is None] == [Place.TAVERN]
    assert sorted(Counter(banks[place] for place in LOCATIONS).values()) == [4, 5]
    assert {banks[place] for place in HAUNTS} == set(Bank)


@pytest.mark.rule("AM-55", "AM-93", "AM-95", "AM-106", "AM-107", "AM-R31")
def test_three_locations_repair_for_free():
    repairs = {place: each.repairs for place, each in PACK.places.items() if any(each.repairs)}
    assert repairs == {Place.FAIR: (3, 6), Place.VILLAGE: (1, 2), Place.SHOP: (1, 1)}


@pytest.mark.rule("AM-06", "AM-X2")
def test_the_marks_make_a_deck_for_each_player_count_with_half_of_each_level():
    for number in (1, 2):
        marks = Counter(monster.players for monster in level(number))
        assert [2 * marks[players] for players in PLAYER_COUNTS] == [16, 8, 4, 8, 6]


@pytest.mark.rule("AM-64")
def test_a_monster_has_a_gem_square_damage_and_weak_spots_by_its_level():
    for monster in PACK.monsters.values():
        card = monster.card
        assert (card.weak.bit_count(), card.gem.bit_count()) == (monster.level + 1, 1), monster.name
        assert card.wounds(card.area), monster.name


def test_level_two_is_worth_more_and_hits_harder():
    assert max(m.points for m in level(1)) < min(m.points for m in level(2))
    assert max(m.points for m in level(2)) < min(each.points for each in PACK.legends.values())
    first, second = ([m.card.wounds(m.card.area) for m in level(n)] for n in (1, 2))
    assert mean(first) + 1 <= mean(second)
    assert min(first) < min(second)
    first, second = ([m.effect.amount for m in level(n)] for n in (1, 2))
    assert mean(first) < mean(second)


@pytest.mark.rule("AM-30")
def test_every_kind_of_effect_occurs():
    effects = [monster.effect for monster in PACK.monsters.values()]
    assert {effect.harm for effect in effects} == set(Harm)
    assert {effect.victims for effect in effects} == set(Victims)
    assert {e.place for e in effects if e.timing is Timing.RETURNING} == set(HAUNTS)
    lasting = {effect.harm for effect in effects if effect.timing is Timing.LASTING}
    assert lasting == set(Harm) - {Harm.WEAPON}


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_every_deck_has_all_four_timings_and_all_five_gems(players):
    assert {monster.effect.timing for monster in deck(players)} == set(Timing)
    assert {monster.gem for monster in deck(players)} == set(Gem)


@pytest.mark.rule("AM-R15")
@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_back_never_gives_away_its_face(players):
    faces = {}
    for monster in deck(players):
        faces.setdefault(monster.back.id, set()).add(monster.card)
    assert [back for back, cards in faces.items() if len(cards) < 2] == []


@every_character
def test_any_two_starting_weapons_and_either_ally_cover_any_monster(character):
    cases = product(PACK.monsters.items(), starting_pairs(character), ALLIES)
    assert [(k, pair, a) for (k, m), pair, a in cases if not covers(m.card, (*pair, a))] == []


@every_character
def test_any_monster_can_be_beaten_from_full_health_with_what_a_character_starts_with(character):
    pairs = starting_pairs(character)
    for (key, monster), ally in product(PACK.monsters.items(), ALLIES):
        assert any(survives(character, monster.card, (*pair, ally)) for pair in pairs), (key, ally)


@pytest.mark.rule("AM-101", "AM-64", "AM-R19")
def test_a_legend_has_twelve_power_three_weak_spots_two_shields_and_the_most_wounds():
    heaviest = max(monster.card.wounds(monster.card.area) for monster in PACK.monsters.values())
    for legend in PACK.legends.values():
        card = legend.card
        counts = [squares.bit_count() for squares in (card.weak, card.shields, card.gem)]
        assert (legend.points, *counts) == (12, 3, 2, 0), legend.name
        assert card.wounds(card.area) > heaviest, legend.name


@every_character
def test_no_legend_falls_to_two_weapons_without_a_knockout(character):
    cases = product(PACK.legends.items(), combinations(PACK.arsenal(character), 2))
    assert [(k, pair) for (k, foe), pair in cases if survives(character, foe.card, pair)] == []


@every_character
def test_any_two_starting_weapons_and_any_one_spell_cover_any_legend(character):
    cases = product(PACK.legends.items(), starting_pairs(character), PACK.spells)
    assert [(k, pair, s) for (k, foe), pair, s in cases if not covers(foe.card, (*pair, s))] == []


@every_character
def test_any_two_starting_weapons_and_one_basket_of_spells_beat_any_legend(character):
    for (key, legend), pair in product(PACK.legends.items(), starting_pairs(character)):
        beaten = (survives(character, legend.card, (*pair, *basket)) for basket in BASKETS)
        assert any(beaten), (key, pair)


@pytest.mark.rule("AM-R24")
def test_a_quest_has_coins_and_a_gem_but_no_wounds_or_shields():
    for quest in PACK.quests.values():
        card = quest.card
        assert all((card.coins, card.gem)), quest.name
        assert not any((card.single, card.double, card.shields)), quest.name
    assert {quest.gem for quest in PACK.quests.values()} == set(Gem)


def test_no_single_weapon_completes_a_quest():
    cases = product(PACK.quests.items(), PACK.weapons)
    assert [(key, weapon) for (key, quest), weapon in cases if covers(quest.card, [weapon])] == []


@every_character
def test_two_of_a_characters_starting_weapons_complete_any_quest(character):
    for key, quest in PACK.quests.items():
        assert any(covers(quest.card, pair) for pair in starting_pairs(character)), key


@pytest.mark.rule("AM-162", "AM-R39")
def test_the_characters_break_ties_in_the_books_order_and_share_thirty_health():
    ranked = sorted(PACK.characters, key=lambda key: PACK.characters[key].rank)
    assert ranked == ["cleric", "paladin", "hunter", "mage", "rogue"]
    assert len({character.rank for character in PACK.characters.values()}) == 5
    assert sum(character.health for character in PACK.characters.values()) <= 30


@pytest.mark.rule("AM-12")
@every_character
def test_a_character_starts_with_four_of_six_different_weapons(character):
    weapons = [PACK.weapons[weapon] for weapon in PACK.arsenal(character)]
    assert (len(PACK.characters[character].weapons), len(weapons)) == (4, 6)
    assert len({(min(turned(w.shape, n) for n in range(4)), w.bonus) for w in weapons}) == 6
    assert Bonus.GEM in {weapon.bonus for weapon in weapons[:4]}


def test_the_weapons_allow_the_books_examples():
    weapons = PACK.weapons.values()
    assert {weapon.bonus for weapon in weapons} >= set(Bonus)
    assert {sign for weapon in weapons for _, sign in weapon.shape} >= {GUARD, EDGE}
    icons = {key: [PACK.weapons[w].bonus for w in PACK.arsenal(key)] for key in PACK.characters}
    assert icons["mage"].count(Bonus.GEM) >= 2
    assert any(own.count(Bonus.HEART) >= 2 for own in icons.values())


def test_every_token_is_in_one_piece():
    for key, token in PACK.tokens.items():
        left = {square for square, _ in token.shape}
        reached = [left.pop()]
        for x, y in reached:
            reached += (beside := left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
            left -= beside
        assert not left, key


@pytest.mark.rule("AM-97", "AM-99")
@pytest.mark.parametrize(("place", "icon"), [(Place.LAIR, Bonus.GEM), (Place.ESTATE, Bonus.HEART)])
def test_an_upgraded_ally_keeps_its_shape_and_gains_an_icon(place, icon):
    plain, upgraded = (PACK.allies[PACK.ally(place, upgraded=side)] for side in (False, True))
    assert (plain.bonus, upgraded.bonus, upgraded.shape) == (None, icon, plain.shape)


@pytest.mark.rule("AM-115")
def test_a_spell_has_one_square_fewer_than_its_price():
    spells = {(spell.price, len(spell.shape), spell.bonus) for spell in PACK.spells.values()}
    assert spells == {(3, 2, None), (4, 3, None), (5, 4, None)}


@pytest.mark.rule("AM-121", "AM-123", "AM-124", "AM-125", "AM-126", "AM-127", "AM-128", "AM-129")
@pytest.mark.rule("AM-130", "AM-R45")
def test_the_potions_are_the_books():
    assert {p.brew: (p.price, p.gem, p.heals, p.copies) for p in PACK.potions.values()} == {
        Brew.RESOURCEFULNESS: (3, None, 0, 1),
        Brew.ALCHEMY: (2, None, 0, 1),
        Brew.DURABILITY: (4, Gem.RED, 0, 1),
        Brew.CONSCIOUSNESS: (5, None, 0, 1),
        Brew.STEALTH: (2, None, 0, 1),
        Brew.RICHES: (1, None, 0, 1),
        Brew.AGILITY: (4, Gem.BLUE, 0, 1),
        Brew.VAMPIRE: (5, Gem.BLACK, 4, 1),
        Brew.HEALTH: (3, None, 3, 2),
    }


BOOK_ABILITIES = {
    "cleric": {
        Ability.BLOOD_SEAL: {"name": "Martyr", "amount": 2},
        Ability.BLESSING: {"name": "Vespers", "amount": 1, "coins": 2, "phase": Phase.NIGHT},
        Ability.WORN_QUEST: {"name": "Humble Work"},
        Ability.DUNGEON_PRIEST: {"name": "Exorcist"},
    },
    "mage": {
        Ability.WEAPON_SEAL: {"name": "Unmaking"},
        Ability.SECOND_QUEST_WEAPON: {"name": "Twin Casting"},
        Ability.MEND: {"name": "Recall", "phase": Phase.EVENING},
        Ability.PIERCE_LEGENDS: {"name": "Dispel"},
    },
    "hunter": {
        Ability.COIN_SEAL: {"name": "Bait", "amount": 2, "phase": Phase.EVENING},
        Ability.NIGHT_HUNT: {"name": "Night Stalker", "phase": Phase.NIGHT},
        Ability.QUEST_CARE: {"name": "Fieldcraft"},
        Ability.SHOW_TROPHIES: {"name": "Pelts"},
        Ability.PIERCE: {"name": "True Shot"},
    },
    "paladin": {
        Ability.BATTLE_GEM: {"name": "Sunrise", "gem": Gem.YELLOW, "phase": Phase.MORNING},
        Ability.NIGHT_QUEST: {"name": "Night Errand", "phase": Phase.NIGHT},
        Ability.BLOOD_REPAIR: {"name": "Penance", "amount": 2},
        Ability.ELITE_ALLIES: {"name": "Retinue"},
        Ability.THIRD_WEAPON: {"name": "Armoury"},
    },
    "rogue": {
        Ability.COIN_REPAIR: {"name": "Whetstone", "amount": 2, "phase": Phase.NIGHT},
        Ability.ANY_GEM: {"name": "Heist", "amount": 1},
        Ability.DISCOUNT: {"name": "Old Friends", "amount": 2, "place": Place.SHACK},
        Ability.SEEK_LEGEND: {"name": "Lockpick"},
        Ability.PIERCE: {"name": "Backstab", "phase": Phase.EVENING},
        Ability.UNTOUCHABLE: {"name": "Shadow"},
    },
}
"""The 24 that the rulebook explains, under the names that rules.md gives them."""


@every_character
def test_a_character_has_the_books_abilities_and_no_other_tile_claims_to_be(character):
    printed = [tile for tile in tree(character) if tile.source is Source.RULEBOOK]
    assert sorted(tile.power for tile in printed) == sorted(BOOK_ABILITIES[character])
    for tile in printed:
        stated = {"phase": None} | BOOK_ABILITIES[character][tile.power]
        assert {field: getattr(tile, field) for field in stated} == stated
        assert any(tile.name in rule.text for rule in GAME.rulebook().values())


@pytest.mark.rule("AM-38")
@every_character
def test_a_tree_has_eleven_tiles_of_which_three_are_open_and_all_can_be_reached(character):
    keys, tiles = PACK.characters[character].tiles, tree(character)
    assert (len(set(keys)), len(set(tiles[0].leads))) == (11, 3)
    assert {above for tile in tiles for above in tile.leads} == set(keys[1:])


@every_character
def test_every_character_has_an_ability_that_repairs(character):
    repairing = {Ability.MEND, Ability.BLOOD_REPAIR, Ability.COIN_REPAIR, Ability.REPAIR_AT}
    assert repairing & {tile.power for tile in tree(character)}


def test_every_power_is_on_some_tile():
    assert {tile.power for key in PACK.characters for tile in tree(key)} == set(Ability)


@every_character
def test_a_whole_tree_takes_well_over_one_xp_a_turn_in_the_longest_game(character):
    assert sum(tile.cost for tile in tree(character)) >= 1.25 * 2 * max(ROUNDS.values())


@every_character
def test_an_amulet_has_every_colour_gray_slots_and_gems_that_serve_two_sections(character):
    amulet = PACK.characters[character].amulet
    served = Counter(slot for section in amulet.sections for slot in section.slots)
    assert {slot.gem for slot in amulet.slots.values()} == set(Gem)
    assert amulet.gray
    assert served.keys() == amulet.slots.keys()
    assert max(served.values()) > 1


@every_character
def test_a_section_outscores_its_gems_kept_loose_and_an_amulet_is_worth_two_legends(character):
    sections = PACK.characters[character].amulet.sections
    assert all(section.points > len(section.slots) for section in sections)
    assert sum(section.points for section in sections) >= 24


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_higher_rating_makes_a_harder_omen(players):
    a, b, c = ([omen(x, n).number[players - 1] for n in range(3)] for x in Letter)
    assert a[0] < a[1] < a[2]
    assert b[0] < b[1] < b[2]
    assert c[0] > c[1] > c[2]


@pytest.mark.rule("AM-R62")
def test_omen_c_loses_on_the_fourth_third_or_second_knockout():
    assert [set(omen(Letter.C, rating).number) for rating in range(3)] == [{4}, {3}, {2}]


@pytest.mark.rule("AM-R63")
def test_the_hardest_omen_b_leaves_a_team_two_legends_to_add():
    assert max(omen(Letter.B, 2).number[1:]) + 2 <= len(PACK.legends)


@cache
def cheapest_gems(character, sections):
    """Each way to charge this many sections with the fewest gems."""
    amulet = PACK.characters[character].amulet
    ways = [
        set().union(*(s.slots for s in some)) for some in combinations(amulet.sections, sections)
    ]
    fewest = min(map(len, ways))
    return [[amulet.slots[slot].gem for slot in way] for way in ways if len(way) == fewest]


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_any_team_can_meet_omen_a_with_two_gems_in_three_turns_from_monsters_and_quests(players):
    needed = omen(Letter.A, 2).number[players - 1]
    shares = [(needed + seat) // players for seat in range(players)]
    supply = Counter(monster.gem for monster in deck(players))
    supply.update(quest.gem for quest in PACK.quests.values())
    turns = 2 * players * ROUNDS[players]
    for team in combinations(PACK.characters, players):
        plans = product(*map(cheapest_gems, team, shares))
        wanted = (Counter(gem for gems in plan for gem in gems) for plan in plans)
        assert any(g <= supply and 3 * g.total() <= 2 * turns for g in wanted), team


def test_the_oaths_are_of_all_three_kinds_and_count_every_deed():
    oaths = PACK.oaths.values()
    assert {oath.deed for oath in oaths if oath.deed} == set(Deed)
    assert {oath.night for oath in oaths if oath.place} == {False, True}


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_one_players_share_of_a_game_is_enough_for_any_oath(players):
    rounds, monsters = ROUNDS[players], deck(players)
    share = len(monsters) // players
    most = {
        Deed.FLAWLESS: share,
        Deed.COLOURS: min(share, len({monster.gem for monster in monsters})),
        Deed.QUESTS: rounds // 2,
        Deed.FULL_BASKET: min(SPELL_STOCK[players]),
        Deed.BANISHED: share,
        Deed.GREATER: sum(monster.level == 2 for monster in monsters) // players,
        Deed.CROSSINGS: 2 * rounds - 1,
    }
    coins = sum(monster.card.coins.bit_count() for monster in monsters) // players
    for key, oath in PACK.oaths.items():
        assert not oath.deed or oath.amount <= most[oath.deed], key
        assert oath.price.trophies <= share, key
        assert oath.price.spells <= sum(SPELL_STOCK[players]), key
        assert oath.price.coins <= coins, key


@every_character
def test_enough_solo_monsters_can_be_beaten_unwounded_with_one_cheap_spell(character):
    needed = max(oath.amount for oath in PACK.oaths.values() if oath.deed is Deed.FLAWLESS)
    pairs, spell = starting_pairs(character), SHELVES[0][0]
    for ally in ALLIES:
        flawless = [
            monster
            for monster in deck(1)
            if any(health_lost(monster.card, (*p, ally, spell), hearts=False) == 0 for p in pairs)
        ]
        assert len(flawless) >= 2 * needed, ally


@every_character
@pytest.mark.parametrize("key", [key for key, oath in PACK.oaths.items() if oath.place])
def test_any_character_alone_can_pay_an_oaths_price(character, key):
    game = Given(GAME, GAME.setup([character], {"mode": "solo"}, 0).state, [])
    oath, world, player = PACK.oaths[key], game.real, game.player()
    world.lurkers, world.quest, player.oaths, player.coins = [], None, [key], oath.price.coins
    player.spells = [world.spells.pop() for _ in range(oath.price.spells)]
    player.potions = [world.potions.pop() for _ in range(oath.price.potions)]
    player.trophies = list(PACK.monsters)[: oath.price.trophies]

    game.start(phase=Phase.EVENING).play(oath.place)
    while not game.player().kept and game.real.round == 1:
        offered = game.keys()
        game.play(key if key in offered else offered[-1])

    assert (game.player().kept, game.player().coins, game.player().knockouts) == (True, 0, 0)
