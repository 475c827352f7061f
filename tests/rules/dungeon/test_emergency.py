"""The standing orders that keep the Consul turn from waiting."""

import pytest

from rules.dungeon.model.events import Discarded, HeroesBegan
from rules.dungeon.model.terms import Crystal, Deck
from rules.dungeon.play import orders
from tests.rules.dungeon import spoils
from tests.rules.dungeon.consul_side import knows, line, obey, party_at, uses, wounds
from tests.rules.dungeon.given import given

BRACE = {"cost": 1, "emergency": True, "affects": "augment", "boon": {"dice": {"arm": "+5"}}}
PARTY = {"1F6": "questing-knight", "1H6": "princess-emerald", "1F8": "thundervale-huntress"}
FOES = {"1B2": "trent", "1J2": "succubus-vandella", "1C8": "ser-snapjaw", "1K9": "wisp"}


def beset(setting=None, attacks=5, owner=0, **monster):
    """A Hero of 5 hearts who fails every defense until it drinks, and then fails none."""
    game = party_at(orders={0: {"emergency": setting}} if setting else None)
    game.define("actions", "brace", **BRACE)
    game.hero(owner, potions=["brace"], perks={"capacity": 2})
    game.hero(at="1G6", potions=["brace"], perks={"dice": {"arm": "0"}, "capacity": 2})
    game.real.heroes[owner].potions = 2
    game.monster("1F6", solo=line(attacks), **monster)
    return game


def rotting(setting=None, cursed=False):
    game = party_at("1G6", orders={0: {"strip": setting}} if setting else None)
    game.define("gear", "sword", slot="citrine", perks={"dice": {"str": "2G"}})
    game.define("gear", "stick", slot="ruby", cursed=cursed, perks={"dice": {"str": "1B"}})
    game.real.heroes[0].gear = {Crystal.CITRINE: "sword", Crystal.RUBY: "stick"}
    game.monster("1F6", perks=knows(game, rot={"offensive": True, "strips": True}))
    return game


def drinks(game):
    return [user for user, action, *_ in uses(game) if action == "brace"]


def finished(game):
    return bool(game.events(HeroesBegan))


def test_every_setting_is_covered_here():
    assert [s.key for s in orders.EMERGENCY.settings] == ["fatal", "hurt", "first", "never", "ask"]
    assert [s.key for s in orders.STRIP.settings] == ["weakest", "ask"]


@pytest.mark.parametrize(("setting", "taken"), [(None, 4), ("fatal", 4), ("hurt", 2), ("first", 0)])
def test_the_order_says_before_which_attack_the_potion_is_drunk(setting, taken):
    game = obey(beset(setting), "fight")

    assert (wounds(game, "H1"), drinks(game), game.world.heroes[0].potions) == ([taken], ["H1"], 1)
    assert finished(game)


@pytest.mark.parametrize(("setting", "attacks"), [("fatal", 4), ("hurt", 2)])
def test_the_potion_is_kept_if_its_moment_does_not_come(setting, attacks):
    assert not drinks(obey(beset(setting, attacks), "fight"))


def test_never_means_not_even_to_survive():
    game = obey(beset("never"), "fight")

    assert (drinks(game), game.model("H1")) == ([], None)


def test_an_attack_of_two_wounds_is_fatal_sooner():
    game = beset(attacks=1, perks={"abilities": ["massive-damage"]})
    game.hero().wounds = 3

    assert wounds(obey(game, "fight"), "H1") == [3]


def test_hurt_also_covers_a_fatal_attack_on_a_hero_with_fewer_than_two_wounds():
    game = beset("hurt", attacks=1)
    game.hero(hearts=1, potions=["brace"], perks={"dice": {"arm": "0"}})

    assert drinks(obey(game, "fight")) == ["H1"]


def test_an_order_does_not_waste_a_potion_whose_effect_the_hero_still_has():
    game = obey(beset("first"), "fight")

    assert not drinks(obey(game, "fight"))


@pytest.mark.parametrize(
    ("potion", "drunk"),
    [
        ({"boon": {"dice": {"arm": "1B"}}}, ["H1"]),
        ({"boon": {"dice": {"dex": "+5"}}}, []),
        ({"boon": {"abilities": ["lucky", "backlash"]}}, []),
        ({"boon": {"hearts": 1}}, ["H1"]),
        ({"boon": None, "heal": 1}, ["H1"]),
    ],
    ids=["armour", "another attribute", "rerolls of no dice", "a heart", "healing"],
)
def test_an_order_keeps_a_potion_that_cannot_help_against_the_attack(potion, drunk):
    game = beset()
    game.define("actions", "brace", **BRACE | potion)

    assert drinks(obey(game, "fight")) == drunk


def test_an_order_keeps_a_potion_when_the_defense_cannot_fail():
    game = beset(attacks=1)
    game.hero(at="1G6", potions=["brace"], perks={"dice": {"arm": "+1"}}).wounds = 4

    assert (drinks(obey(game, "fight")), wounds(game, "H1")) == ([], [4])


@pytest.mark.parametrize(("hurt", "tokens_left"), [(0, 1), (1, 0)])
def test_a_healing_potion_is_lent_by_default_only_to_heal_someone(hurt, tokens_left):
    game = given()
    game.define("actions", "tonic", cost=1, affects="augment", heal=2)
    game.hero(1, potions=["tonic"])
    game.real.heroes[1].potions, game.hero().wounds = 1, hurt

    game.activate().use("tonic")

    assert (game.world.heroes[1].potions, wounds(game, "H1")) == (tokens_left, [0])


def test_an_order_borrows_a_friends_potion():
    game = obey(beset(owner=1), "fight")

    assert (drinks(game), game.world.heroes[1].potions, finished(game)) == (["H1"], 1, True)


def test_ask_waits_before_each_attack_until_one_potion_is_drunk():
    game = obey(beset("ask"), "fight")
    assert ([prompt.seat for prompt in game.prompts], wounds(game, "H1")) == ([0], [0])

    game.play("no").use("brace")

    assert (wounds(game, "H1"), finished(game)) == ([1], True)


def test_ask_does_not_wait_if_there_is_nothing_to_drink():
    game = beset("ask", attacks=2)
    game.real.heroes[0].potions = 0

    assert finished(obey(game, "fight"))


@pytest.mark.parametrize("setting", [None, "weakest"])
def test_a_hero_loses_its_weakest_equipment_by_order(setting):
    game = obey(rotting(setting), "unique")

    assert (game.events(Discarded), finished(game)) == ([Discarded(("stick",), 0)], True)
    assert game.real.piles[Deck.LOOT].discards == ["stick"]


def test_ask_lets_the_owner_choose_what_to_lose():
    game = obey(rotting("ask"), "unique")
    assert (set(game.keys(0)), finished(game)) == ({"sword", "stick"}, False)

    game.play("sword")

    assert (game.world.heroes[0].gear, finished(game)) == ({Crystal.RUBY: "stick"}, True)


@pytest.mark.parametrize("setting", ["weakest", "ask"])
def test_a_cursed_card_is_never_the_one_lost(setting):
    game = obey(rotting(setting, cursed=True), "unique")

    assert (game.world.heroes[0].gear, finished(game)) == ({Crystal.RUBY: "stick"}, True)


@pytest.mark.parametrize("seed", range(6))
def test_with_default_orders_no_consul_turn_waits_on_anybody(seed):
    game = given(seed=seed)
    for seat, (at, kind) in enumerate(PARTY.items()):
        game.hero(seat, at, kind).wounds = 2
        hero = game.real.heroes[seat]
        hero.potions, hero.wrath = 1, (2, 2, 1)[seat]
        hero.gear = {Crystal.RUBY: "dwarven-axe", Crystal.EMERALD: "chainmail"}
    for at, kind in FOES.items():
        game.monster(at, kind)
    game.stack("command", "combo")

    game.consul()

    assert uses(game)
    assert finished(game) or game.outcome


@pytest.mark.rule("SD-R46")
def test_the_order_keeps_a_weak_card_without_which_the_hero_would_fall():
    game = party_at("1G6")
    spoils.card(game, "locket", "sapphire", worn_by=0, perks={"hearts": 1})
    spoils.card(game, "mace", worn_by=0, perks={"dice": {"str": "2R"}})
    game.hero().wounds = game.stats("H1").hearts - 2
    game.monster("1F6", solo=line(strength=9), perks={"abilities": ["grind"]})

    assert spoils.worn(obey(game, "fight"))[0] == ["locket"]
