"""What the rulebook states about the components. Designed numbers are free to change."""

from collections import defaultdict

import msgspec
import pytest

from rules.core.geometry.grid import Square, distance
from rules.gargoyles.game import Gargoyles
from rules.gargoyles.model.content import Mend, Minions, PrintedAttack, Scripted, Spawn, Villain
from rules.gargoyles.model.events import Declared
from rules.gargoyles.model.terms import Face, Gait
from tests.rules.gargoyles.given import given, new_game

GAME = Gargoyles.builtin()
PACK, CITY = GAME.pack, GAME.pack.city


def deck(scenario):
    cards = PACK.scenarios[scenario].cards
    return [PACK.villain_cards[card] for card, copies in cards.items() for _ in range(copies)]


@pytest.mark.rule("GA-01")
def test_there_are_four_scenarios_and_only_the_battle_has_a_villain_player():
    players = {name: scenario.villain_player for name, scenario in PACK.scenarios.items()}
    assert players == {
        "reawakening": None,
        "temptation": None,
        "information": None,
        "battle": "xanatos",
    }
    assert new_game(game=GAME).world.scenario == "reawakening"


@pytest.mark.rule("GA-08", "GA-R11", "GA-R24", "GA-46")
def test_six_heroes_have_ten_cards_a_day_effect_and_their_own_skills():
    heroes = PACK.heroes.values()
    assert [sum(hero.cards.values()) for hero in heroes] == [10] * 6
    assert all(hero.special and hero.day for hero in heroes)
    assert len({hero.token for hero in heroes}) == 6
    assert len({hero.special for hero in heroes}) == 6


@pytest.mark.rule("GA-21", "GA-R28")
def test_every_gargoyle_glides_further_than_he_moves_and_elisa_not_at_all():
    assert [name for name, hero in PACK.heroes.items() if hero.glide <= hero.move] == ["elisa"]
    assert PACK.heroes["elisa"].glide == 0


@pytest.mark.rule("GA-32")
def test_the_die_has_all_three_faces():
    assert set(PACK.table.die) == set(Face)


def test_there_are_five_buildings_and_only_the_studio_has_one_level():
    levels = defaultdict(set)
    for square, building in CITY.building.items():
        levels[building].add(CITY.height[square])
    assert sorted(map(len, levels.values())) == [1, 2, 2, 2, 2]
    assert len(levels["studio"]) == 1
    assert len(CITY.squares_of(PACK.table.home)) >= max(GAME.seat_counts)
    assert {CITY.building[Square.named(name)] for name in ("H1", "I1")} == {PACK.table.lair}


@pytest.mark.rule("GA-R14")
@pytest.mark.parametrize("scenario", PACK.scenarios)
def test_a_villain_deck_has_ten_cards_and_enough_moons_for_day(scenario):
    assert len(deck(scenario)) == 10
    assert sum(card.moon for card in deck(scenario)) >= 4


@pytest.mark.rule("GA-R14")
def test_there_are_four_spells_without_moons():
    spells = [card for card in deck("temptation") if Scripted("spell") in card.do]
    assert [card.moon for card in spells] == [False] * 4


@pytest.mark.parametrize(
    ("scenario", "life", "figures", "items"),
    [
        pytest.param(
            "reawakening",
            {"xanatos": 15, "demona": 10},
            {"coldstone"},
            [],
            marks=pytest.mark.rule("GA-78"),
        ),
        pytest.param(
            "temptation",
            {"demona": 10},
            {"enslaved", "biker"},
            ["grimorum"],
            marks=pytest.mark.rule("GA-88"),
        ),
        pytest.param(
            "information",
            {"xanatos": 5},
            {"steel-clan"},
            ["disk"] * 3,
            marks=pytest.mark.rule("GA-108"),
        ),
        pytest.param(
            "battle",
            {"xanatos": 20},
            {"steel-clan"},
            ["eye-of-odin"],
            marks=pytest.mark.rule("GA-119", "GA-R62"),
        ),
    ],
)
def test_a_scenario_has_the_rulebooks_pieces(scenario, life, figures, items):
    world = new_game(game=GAME, scenario=scenario).world
    assert {name: world.figures[name].life for name in life} == life
    assert {enemy.kind for enemy in world.enemies()} == figures | life.keys()
    assert [item.kind for item in world.items.values()] == items
    assert not any(enemy.turned for enemy in world.enemies())


@pytest.mark.parametrize(
    ("scenario", "day"),
    [
        pytest.param(
            "reawakening",
            (Villain("xanatos", 3, strength=4), Mend("demona", 4), Scripted("coldstone-at-day")),
            marks=pytest.mark.rule("GA-85", "GA-86", "GA-87", "GA-R46"),
        ),
        pytest.param(
            "temptation",
            (Scripted("steal-the-book"), Mend("demona", 5)),
            marks=pytest.mark.rule("GA-106", "GA-107"),
        ),
        pytest.param(
            "information",
            (Scripted("disk-run", 4), Spawn("steel-clan", "eyrie", 3)),
            marks=pytest.mark.rule("GA-117", "GA-118"),
        ),
        pytest.param(
            "battle",
            (Spawn("steel-clan", "eyrie", per_hero=True), Mend("xanatos", 3)),
            marks=pytest.mark.rule("GA-134", "GA-135"),
        ),
    ],
)
def test_a_scenario_has_the_rulebooks_day(scenario, day):
    assert PACK.scenarios[scenario].day == day


@pytest.mark.rule("GA-39", "GA-139", "GA-83")
def test_the_eighteen_minion_tiles():
    minions = {name: (e.tiles, e.life) for name, e in PACK.enemies.items() if not e.villain}
    assert minions == {
        "steel-clan": (8, 2),
        "biker": (8, 2),
        "coldstone": (1, 0),
        "enslaved": (1, 0),
    }
    robot = PACK.enemies["steel-clan"]
    assert (robot.move, robot.strength, robot.range) == (3, 2, 1)


@pytest.mark.rule("GA-82", "GA-95", "GA-115", "GA-130")
def test_who_flies_and_who_keeps_to_the_streets():
    gaits = [PACK.enemies[name].gait for name in ("xanatos", "coldstone", "steel-clan", "biker")]
    assert gaits == [Gait.FLIES, Gait.FLIES, Gait.FLIES, Gait.STREETS]


@pytest.mark.rule("GA-92", "GA-111", "GA-132")
def test_the_items():
    items = {name: (item.portable, item.hand, item.energy) for name, item in PACK.items.items()}
    assert items == {"grimorum": (True, 1, 0), "eye-of-odin": (True, 0, 1), "disk": (False, 0, 0)}


@pytest.mark.rule("GA-137", "GA-138")
def test_the_two_cards_that_the_rulebook_shows():
    lunge, strike = PACK.cards["air-lunge"], PACK.villain_cards["steel-clan-strike"]
    assert (lunge.cost, lunge.move, lunge.attack) == (1, 2, PrintedAttack(2, from_roof=2))
    assert "air-lunge" in PACK.heroes["hudson"].cards
    assert (strike.do, strike.moon) == ((Minions("steel-clan"),), False)


@pytest.mark.rule("GA-90", "GA-93")
def test_the_demona_of_temptation_has_the_book_and_moves_only_to_named_squares():
    lines = [deed for card in deck("temptation") for deed in card.do if isinstance(deed, Villain)]
    assert lines
    assert all(deed.to and not deed.move for deed in lines)
    assert new_game(game=GAME, scenario="temptation").at("grimorum") == "demona"


def attackers(card):
    named = [deed.figure for deed in card.do if isinstance(deed, Villain) and deed.strength]
    return ["demona"] if Scripted("spell") in card.do else named


@pytest.mark.rule("GA-64", "GA-93", "GA-116", "GA-R46")
@pytest.mark.parametrize("scenario", ["reawakening", "temptation", "information"])
def test_every_villain_card_attacks_one_hero_and_the_nearest(scenario):
    """Wherever a card sends its villain, Elisa is nearer than Broadway, who has more life."""
    for card in PACK.scenarios[scenario].cards:
        for villain in attackers(PACK.villain_cards[card]):
            where = {"game": GAME, "scenario": scenario, "villains": card}
            start = given(f"elisa:E6 broadway:E7 {villain}:F6", **where).play("end").at(villain)
            here = Square.named(start)
            near, far = (
                next(s for s in sorted(CITY.height) if distance(s, here) == gap) for gap in (1, 2)
            )
            game = given(f"elisa:{near.name}:5 broadway:{far.name} {villain}:{start}", **where)
            attacks = game.play("end").events(Declared)
            assert [a.target for a in attacks if a.attacker == villain] == ["elisa"], card


@pytest.mark.rule("GA-R56")
def test_some_cards_move_disks():
    assert any(isinstance(deed, Scripted) for card in deck("information") for deed in card.do)


@pytest.mark.rule("GA-126")
def test_each_battle_card_activates_xanatos_or_the_steel_clan():
    counts = {sum(isinstance(d, Villain | Minions) for d in card.do) for card in deck("battle")}
    assert counts == {1}


@pytest.mark.rule("GA-R61")
def test_the_battles_enemies_start_three_moves_from_the_police_building():
    squares = [enemy.square for enemy in new_game(game=GAME, scenario="battle").world.enemies()]
    gaps = [CITY.gap(PACK.table.home, square)[0] for square in squares]
    assert min(gaps) > 2 * PACK.enemies["steel-clan"].move


def shape(value):
    """What is left without names, squares and numbers, except whether a number is at its least."""
    if isinstance(value, msgspec.Struct):
        ignored = {"name", "source", "ours", "icon", "cost", "moon", "count", "strength", "within"}
        fields = {key: getattr(value, key) for key in value.__struct_fields__ if key not in ignored}
        fields |= {key: fields[key] > 1 for key in ("range", "times") if fields.get(key)}
        fields |= {key: bool(fields[key]) for key in ("to", "at") if key in fields}
        script = value.name if isinstance(value, Scripted) else None
        return type(value), script, *map(shape, fields.values())
    if isinstance(value, tuple):
        return frozenset(map(shape, value))
    return bool(value) if isinstance(value, int) else value


@pytest.mark.parametrize("scenario", [None, *PACK.scenarios])
def test_no_card_is_another_with_a_new_name_or_new_numbers(scenario):
    alike = defaultdict(set)
    for card in deck(scenario) if scenario else PACK.cards.values():
        alike[shape(card)].add(card.name)
    assert [names for names in alike.values() if len(names) > 1] == []


def test_no_villain_card_comes_back_renamed_in_another_scenario():
    assert len({card.do for card in PACK.villain_cards.values()}) == len(PACK.villain_cards)


def test_no_two_heroes_move_and_fight_alike():
    ways = {(h.actions, h.move, h.glide, h.strength, h.range) for h in PACK.heroes.values()}
    assert len(ways) == len(PACK.heroes)
