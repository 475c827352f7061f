"""The abilities that the rulebook does not describe, on tiles drawn here."""

import pytest
from msgspec.structs import replace

from rules.amulet.model.content import Tile
from rules.amulet.model.events import Moved
from rules.amulet.model.refusals import BadToken, Fault
from rules.amulet.model.terms import Ability, Bank, Phase, Place, Wear
from tests.rules.amulet.given import position
from tests.rules.amulet.scenes import curse, draw_amulets, everyone, give_spell

WINNING = "club@1,1,0"


def gifted(power, amount=1, **fields):
    game = position()
    tile = Tile(name="Gift", source="designed", power=power, amount=amount, **fields)
    game.teach(game.define("tiles", "gift", tile))
    game.real.potions = []
    return game


def test_a_weapon_tile_adds_its_weapon_ready():
    game = position()
    game.arm("pick")
    game.arm("club", "#")
    del game.player().weapons["pick"]
    tiles = game.game.pack.tiles
    first, second = game.game.pack.characters["cleric"].tiles[:2]
    game.teach(game.define("tiles", first, replace(tiles[first], leads=(second,))))
    tile = Tile(name="Gift", source="designed", power=Ability.WEAPON, weapon="pick", cost=1)
    game.define("tiles", second, tile)
    game.quest("errand")

    game.start().play("castle", "club@1,1,0")

    assert game.player().having(Wear.READY) == ["pick"]


@pytest.mark.parametrize(
    ("home", "visited", "ready"),
    [
        (Place.MONASTERY, Place.MONASTERY, 2),
        (Place.VILLAGE, Place.VILLAGE, 3),
        (Place.MONASTERY, Place.VILLAGE, 1),
    ],
)
def test_repairs_at_one_location_add_to_its_own(home, visited, ready):
    game = gifted(Ability.REPAIR_AT, 2, place=home)
    for weapon in ("club", "pick", "axe", "saw"):
        game.arm(weapon, wear=Wear.DAMAGED)

    game.start().play(visited)
    game.play(game.prompt().default)

    assert len(game.player().having(Wear.READY)) == ready


def test_coins_at_a_location_come_in_time_to_spend_there():
    game = gifted(Ability.COINS_AT, 2, place=Place.MONASTERY)
    game.real.potions = ["consciousness"]

    game.start().play("monastery", "consciousness").play("monastery", seat=1)

    assert (everyone(game, "coins"), game.player().potions) == ([0, 3], ["consciousness"])


def test_coins_at_a_location_come_nowhere_else():
    game = gifted(Ability.COINS_AT, 2, place=Place.MONASTERY)

    assert game.start().play("fair").player().coins == 3


@pytest.mark.parametrize(
    ("place", "health", "blocked", "after"),
    [
        ("castle", 1, False, 4),
        ("castle", 5, False, 6),
        ("fair", 1, False, 1),
        ("castle", 1, True, 1),
    ],
)
def test_healing_at_one_location(place, health, blocked, after):
    game = gifted(Ability.HEAL_AT, 3, place=Place.CASTLE)
    game.player().health = health
    if blocked:
        curse(game, "no-healing")

    assert game.start().play(place).player().health == after


@pytest.mark.parametrize(
    ("home", "upgraded", "paid"),
    [(Place.SHOP, [], 1), (Place.SHOP, [Place.SHOP], 0), (Place.SHACK, [], 3)],
)
def test_a_discount_holds_at_its_location_on_top_of_the_upgrade(home, upgraded, paid):
    game = gifted(Ability.DISCOUNT, 2, place=home)
    give_spell(game)
    game.real.spells, game.player().spells, game.real.upgraded = ["dart"], [], upgraded

    assert game.start().play("shop", "dart").player().coins == 3 - paid


@pytest.mark.parametrize("coins", [0, 3])
def test_a_free_crossing_costs_neither_coin_nor_health(coins):
    game = gifted(Ability.FREE_CROSSING)
    places = game.game.pack.places
    places[Place.LAIR] = replace(places[Place.LAIR], bank=Bank.WEST)
    places[Place.FAIR] = replace(places[Place.FAIR], bank=Bank.EAST)
    for player in game.real.players:
        player.place = Place.LAIR
    game.player().coins = coins

    game.start().play("fair").play("fair", seat=1)

    assert [(moved.coins, moved.health) for moved in game.events(Moved)] == [(0, 0), (1, 0)]
    assert (game.player().coins, game.player().health) == (coins, 6)


@pytest.mark.parametrize(("grid", "health"), [("X.X/21.", 3), ("X.X/1..", 4), ("X.X/...", 4)])
def test_armour_takes_wounds_off_a_fight_and_never_heals(grid, health):
    game = gifted(Ability.ARMOUR, 2)
    game.player().health = 4
    game.monster("imp", grid)

    assert game.start().fight("lair", layout="").player().health == health


def test_armour_stops_neither_a_seals_price_nor_an_attack_at_night():
    game = gifted(Ability.ARMOUR, 2)
    game.teach("martyr")
    game.monster("imp")
    game.monster("elf", effect={"timing": "once", "harm": "health"})

    assert game.start().fight("lair", layout="blood-seal@1,1,0").player().health == 4
    assert game.start(phase=Phase.NIGHT).player().health == 3


@pytest.mark.rule("AM-127", "AM-R51")
@pytest.mark.parametrize(
    ("health", "layout", "coins"),
    [(6, WINNING, 6), (6, f"{WINNING} riches=yes", 9), (6, "", 3), (1, WINNING, 1)],
)
def test_a_bounty_is_paid_on_a_victory_alone_and_riches_doubles_it(health, layout, coins):
    game = gifted(Ability.BOUNTY, 2)
    game.player().health, game.player().potions = health, ["riches"]
    game.monster("imp", "X.X/1$.")
    game.arm("club")

    assert game.start().fight("lair", "club", layout=layout).player().coins == coins


@pytest.mark.parametrize(
    ("power", "extra"), [(Ability.TROPHY_RENOWN, 6), (Ability.AMULET_RENOWN, 2)]
)
def test_renown_scores_for_each_trophy_or_charged_section(power, extra):
    game = gifted(power, 2)
    draw_amulets(game)
    for seat, player in enumerate(game.real.players):
        player.slotted, player.trophies = [2], [f"imp-{seat}-{n}" for n in range(3)]
        for key in player.trophies:
            game.monster(key, at=None, points=1)

    game.start(phase=Phase.NIGHT, round=8)

    assert [(score.seat, score.total) for score in game.outcome.scores] == [
        (0, 12 + extra),
        (1, 12),
    ]


def test_the_weakest_of_the_banished_is_kept_as_a_trophy():
    game = gifted(Ability.BANISHED_TROPHY)
    game.monster("orc", at=Place.VILLAGE, points=6)
    game.monster("imp", at=Place.VILLAGE, points=3)
    assert "keep the weakest as a trophy" in game.start().says("village")

    game.play("village")

    assert (game.player().trophies, game.real.gone, game.gems()) == (["imp"], ["orc"], ["red"])


@pytest.mark.parametrize(("keys", "gems"), [(["riches", "green"], ["green"]), (["pass"], [])])
def test_a_potion_bought_brings_a_gem_of_any_colour(keys, gems):
    game = gifted(Ability.POTION_GEM)
    game.real.potions = ["riches"]
    assert "choose a gem" in game.start().play("monastery").says("riches")

    assert (game.play(*keys).gems(), game.mover) == (gems, 1)


@pytest.mark.parametrize(
    ("place", "grid", "health"),
    [("lair", "X.X/221", 4), ("lair", "X.X/1..", 5), ("dungeon", "X.X/221", 1)],
)
def test_a_limit_on_wounds_holds_against_monsters_but_not_legends(place, grid, health):
    game = gifted(Ability.WOUND_LIMIT, 2)
    game.monster("imp", grid)
    game.legend("wyrm", grid)

    assert game.start().fight(place, layout="").player().health == health


def test_spells_may_cover_shields_where_weapons_still_may_not():
    game = gifted(Ability.SPELLS_PIERCE)
    game.player().spells = ["bolt"]
    game.arm("club")
    game.monster("imp", "X#X/...")
    game.start().play("lair").attack("club")

    game.refuses(WINNING, rule="AM-68", reason=BadToken("club", Fault.ON_A_SHIELD))
    assert game.play("bolt@1,1,0").player().trophies == ["imp"]


@pytest.mark.parametrize(("first", "kept"), [("bolt@1,1,0", ["spark"]), ("bolt@1,0,1", [])])
def test_one_copy_of_the_cheapest_spell_laid_is_kept_after_a_victory(first, kept):
    game = gifted(Ability.KEEP_SPELL)
    game.player().spells = ["bolt", "spark", "spark"]
    game.monster("imp", "X.X/.../...")

    game.start().fight("lair", layout=f"{first} spark@2,2,0 spark.2@2,3,0")

    assert game.player().spells == kept


def test_the_gems_won_in_a_fight_are_of_any_colour():
    game = gifted(Ability.CHOSEN_GEMS)
    game.arm("club", bonus="gem")
    game.monster("imp", "X.X/G..")
    assert "+1 gem of your choice" in game.start().play("lair").attack("club").says(WINNING)

    assert game.play(WINNING, "blue").gems() == ["blue"]


@pytest.mark.parametrize(("held", "after"), [([], ["spark"]), (["bolt"], ["bolt"])])
def test_a_night_without_a_spell_brings_the_cheapest_on_sale(held, after):
    game = gifted(Ability.NIGHT_SPELL)
    game.player().spells, game.real.spells = [*held], ["beam", "spark"]

    assert (game.night().player().spells, game.player().coins) == (after, 3)
    assert ("spark" in game.real.spells) == bool(held)


@pytest.mark.rule("AM-R44")
def test_no_spell_comes_at_night_from_a_closed_shop():
    game = gifted(Ability.NIGHT_SPELL)
    game.real.spells = ["spark"]
    curse(game, "close", Place.SHOP)

    assert game.night().player().spells == []


@pytest.mark.parametrize(
    ("grid", "wear"),
    [("X.X/1..", Wear.READY), ("X.X/2..", Wear.DAMAGED), ("X.X/X..", Wear.DAMAGED)],
)
def test_a_victory_with_few_wounds_leaves_the_weapons_ready(grid, wear):
    game = gifted(Ability.CLEAN_VICTORY)
    game.arm("club")
    game.monster("imp", grid)
    said = game.start().play("lair").attack("club").says(WINNING)

    assert game.play(WINNING).player().weapons == {"club": wear}
    assert ("Club kept ready" in said) == (wear is Wear.READY)


def test_the_shack_sells_one_gem_a_visit_and_a_discount_counts():
    game = gifted(Ability.BUY_GEM, 4)
    game.teach("old-friends")
    game.player().coins = 9
    assert "any gem for 2 coins" in game.start().says("shack")

    game.play("shack", "gem", "black")

    assert (game.gems(), game.player().coins, game.mover) == (["black"], 7, 1)
