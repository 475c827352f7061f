"""Standing orders: every setting, and that the defaults leave only real decisions to wait for."""

import pytest

from rules.amulet.model.events import Attacked, Drank
from rules.amulet.model.terms import Gem, Phase, Place, Wear
from rules.amulet.play import orders
from rules.amulet.play.gems import ChooseGem
from rules.amulet.play.locations.engaging import Hunt
from rules.amulet.play.night import NightQuest
from rules.core.engine.events import Ordered
from tests.rules.amulet.given import position
from tests.rules.amulet.scenes import (
    asked,
    curse,
    draw_amulets,
    effect,
    everyone,
    gems,
    give_spell,
    holding,
    knowing,
    team,
)


def night(game):
    return game.start(phase=Phase.NIGHT)


def given(order, setting):
    """For seat 0; with no setting, the default."""
    return {0: {order: setting} if setting else {}}


def new_gem(setting, gem="red"):
    game = position(orders=given("gems", setting))
    draw_amulets(game, "r.o.r/.1.9./o.o.o")
    game.monster("imp", at=Place.VILLAGE, gem=gem)
    return game.start().play("village")


def breakage(setting):
    game = position(orders=given("breakage", setting))
    for weapon, grid in {"club": "##", "pick": "#", "axe": "####", "saw": "###"}.items():
        game.arm(weapon, grid)
    game.monster("imp", effect=effect("weapon"))
    return night(game)


def fainting(setting):
    game = holding("consciousness", orders=given("consciousness", setting))
    game.monster("imp", effect=effect("health", 6))
    return night(game)


def anothers_gem(setting, gem="red"):
    game = holding("alchemy", orders=given("alchemy", setting))
    draw_amulets(game)
    game.monster("imp", at=Place.VILLAGE, gem=gem)
    return game.start(1).play("village", seat=1)


def ambush(setting, harm=None, coins=3):
    game = holding("stealth", orders=given("stealth", setting))
    game.player().coins = coins
    game.monster("imp", effect=harm or effect("coins"))
    return night(game)


def thirst(setting, health=3, wounds=1, *, cursed=False):
    game = holding("vampire", orders=given("vampire", setting))
    game.player().health = health
    if wounds:
        game.monster("imp", effect=effect("health", wounds))
    if cursed:
        curse(game, "no-healing")
    return night(game)


def night_repair(setting, tile="whetstone", ready=1, health=6):
    game = knowing(tile, orders=given("repair", setting))
    game.player().health = health
    game.arm("pick", "#", wear=Wear.DAMAGED)
    game.arm("axe", "####", wear=Wear.DAMAGED)
    for weapon in ("club", "saw")[:ready]:
        game.arm(weapon)
    return night(game)


def unarmed_hunt(setting):
    game = knowing("night-stalker", orders=given("unarmed", setting))
    game.monster("imp")
    return night(game)


def two_attackers(setting):
    game = position(orders=given("reveal", setting))
    game.monster("imp", gem="green")
    game.monster("elf", at=Place.ESTATE, gem="blue")
    return night(game)


def vigil(setting):
    game = team(orders=given("vigil", setting))
    game.oath("watch", place="shack", night=True, price={"coins": 1})
    game.player().place = Place.SHACK
    return night(game)


def gift(setting, draft="give:2"):
    game = team(orders=given("gifts", setting))
    game.player().place = Place.FAIR
    return game.start(1).play("fair", "trade:0", draft, seat=1)


def offering(setting):
    game = team(orders=given("offering", setting))
    game.oath("alms", place="fair", price={"spells": 1})
    game.player().spells = ["spark", "beam"]
    return game.start().play("fair", "alms")


def omen_met(setting):
    game = team(orders=given("omen", setting))
    game.omen("a", 1)
    game.monster("imp", at=Place.VILLAGE)
    return game.start().play("village")


def visitor(setting):
    game = team(orders=given("trades", setting))
    game.player().place = Place.FAIR
    return game.start(1).play("fair", seat=1)


SCENES = {
    "gems": new_gem,
    "breakage": breakage,
    "consciousness": fainting,
    "alchemy": anothers_gem,
    "stealth": ambush,
    "vampire": thirst,
    "repair": night_repair,
    "unarmed": unarmed_hunt,
    "reveal": two_attackers,
    "vigil": vigil,
    "offering": offering,
    "omen": omen_met,
    "gifts": gift,
    "trades": visitor,
}


def ordered_questions(game):
    return [
        (prompt.seat, prompt.question.order) for prompt in game.prompts if prompt.question.order
    ]


@pytest.mark.parametrize("order", orders.ALL, ids=lambda order: order.key)
def test_only_ask_me_puts_the_question(order):
    for setting in order.settings:
        game = SCENES[order.key](setting.key)

        assert ordered_questions(game) == [(0, order.key)] * (setting.key == "ask")


@pytest.mark.parametrize(
    ("setting", "gem", "slotted", "loose"),
    [("best", "red", [2], []), ("best", "green", [], ["green"]), ("loose", "red", [], ["red"])],
)
def test_new_gems(setting, gem, slotted, loose):
    player = new_gem(setting, gem).player()

    assert (player.slotted, player.loose) == (slotted, loose)


@pytest.mark.parametrize(("last_round", "slotted"), [(7, [1]), (8, [])])
def test_a_last_gem_that_would_charge_nothing_keeps_its_point(last_round, slotted):
    game = position()
    draw_amulets(game, "r.b/.9./o.o")
    game.monster("imp", at=Place.VILLAGE)

    game.start(phase=Phase.EVENING, round=last_round).play("village")

    assert (game.player().slotted, gems(game)) == (slotted, ["red"])


def test_a_gem_left_to_its_owner_holds_up_nobody_else():
    assert new_gem("ask").awaited == (1,)


@pytest.mark.parametrize(("setting", "damaged"), [("smallest", "pick"), ("largest", "axe")])
def test_the_weapon_that_a_monster_damages(setting, damaged):
    assert breakage(setting).player().having(Wear.DAMAGED) == [damaged]


@pytest.mark.parametrize(
    ("setting", "knockouts", "left"), [("always", 0, []), ("never", 1, ["consciousness"])]
)
def test_consciousness(setting, knockouts, left):
    player = fainting(setting).player()

    assert (player.knockouts, player.potions) == (knockouts, left)


@pytest.mark.parametrize(
    ("setting", "gem", "copied"),
    [("useful", "red", 1), ("useful", "green", 0), ("always", "green", 1), ("never", "red", 0)],
)
def test_alchemy(setting, gem, copied):
    assert gems(anothers_gem(setting, gem)) == [gem] * copied


@pytest.mark.parametrize(
    ("setting", "harm", "coins", "drunk"),
    [
        ("harmful", effect("coins"), 3, True),
        ("harmful", effect("coins"), 0, False),
        ("harmful", effect("weapon"), 3, False),
        ("harmful", effect("health", victims="west"), 3, False),
        ("harmful", effect("close", timing="lasting", place="fair"), 3, True),
        ("always", effect("coins"), 0, True),
        ("never", effect("health", 6), 3, False),
    ],
)
def test_stealth(setting, harm, coins, drunk):
    assert bool(ambush(setting, harm, coins).events(Drank)) is drunk


@pytest.mark.parametrize(
    ("setting", "health", "wounds", "drunk"),
    [
        ("dire", 3, 3, True),
        ("dire", 3, 2, False),
        ("dire", 3, 6, False),
        ("dire", 1, 0, False),
        ("wounded", 2, 0, True),
        ("wounded", 3, 0, False),
        ("wounded", 3, 1, True),
        ("wounded", 4, 4, True),
        ("never", 1, 1, False),
    ],
)
def test_vampire_blood(setting, health, wounds, drunk):
    assert bool(thirst(setting, health, wounds).events(Drank)) is drunk


@pytest.mark.parametrize("setting", ["dire", "wounded"])
def test_no_order_drinks_vampire_blood_that_cannot_heal(setting):
    assert not thirst(setting, 1, 1, cursed=True).events(Drank)


@pytest.mark.parametrize(
    ("setting", "tile", "ready", "health", "repaired"),
    [
        ("short", "whetstone", 1, 1, True),
        ("short", "whetstone", 2, 6, False),
        ("short", "penance", 1, 5, True),
        ("short", "penance", 1, 4, False),
        ("always", "whetstone", 2, 6, True),
        ("always", "penance", 2, 3, True),
        ("never", "whetstone", 0, 6, False),
    ],
)
def test_paying_for_a_repair_at_night(setting, tile, ready, health, repaired):
    damaged = night_repair(setting, tile, ready, health).player().having(Wear.DAMAGED)

    assert damaged == (["pick"] if repaired else ["pick", "axe"])


def test_an_unarmed_hunt_is_skipped_unless_its_player_wants_to_be_asked():
    assert unarmed_hunt("never").real.village == ["imp"]
    assert unarmed_hunt("ask").attack().player().fight.monster == "imp"


def test_monsters_attack_as_dealt_unless_the_leader_picks():
    picked = two_attackers("ask")
    picked.play(picked.keys(0)[1])

    assert two_attackers("dealt").events(Attacked) == [Attacked("imp"), Attacked("elf")]
    assert picked.events(Attacked) == [Attacked("elf"), Attacked("imp")]


@pytest.mark.parametrize(("setting", "kept", "coins"), [("always", True, 2), ("never", False, 3)])
def test_an_oath_at_night(setting, kept, coins):
    player = vigil(setting).player()

    assert (player.kept, player.coins) == (kept, coins)


@pytest.mark.parametrize(("setting", "coins"), [("always", [5, 1]), ("never", [3, 3])])
def test_gifts(setting, coins):
    assert everyone(gift(setting), "coins") == coins


def test_no_order_agrees_to_a_trade_that_takes_something():
    assert gift("always", "give:3 take:1").awaited == (0,)


def test_only_its_owner_is_told_that_an_order_answered():
    game = fainting(None)

    assert game.events(Ordered, 0) == [Ordered(0, "consciousness")]
    assert game.events(Ordered, 1) == game.events(Ordered) == []


def test_by_default_a_crowded_night_waits_for_nobody():
    game = team(5, lifted="a")
    game.oath("watch", seat=4, place="shack", night=True, price={"coins": 1})
    game.player(4).place = Place.SHACK
    tiles = ["vespers", "night-errand", "night-stalker", "penance", "whetstone"]
    potions = ["consciousness", "alchemy", "stealth", "vampire", "durability"]
    for seat, player in enumerate(game.real.players):
        player.tiles, player.potions = [tiles[seat]], [potions[seat], "health"]
    for seat in (0, 3, 4):
        for weapon in ("club", "pick", "axe"):
            game.arm(f"{weapon}{seat}", seat=seat, wear=Wear.READY if seat < 4 else Wear.DAMAGED)
    game.monster("imp", at=Place.VILLAGE, effect=effect("weapon", timing="recurring"))
    game.monster("elf", gem="blue", effect=effect("coins"))
    game.monster("orc", at=Place.ESTATE, effect=effect("health", 6))

    night(game)

    assert (game.real.round, [prompt.seat for prompt in game.prompts]) == (2, [1])
    assert {drank.potion for drank in game.events(Drank)} >= {"consciousness", "alchemy", "stealth"}


def test_even_ask_me_waits_for_nobody_who_has_no_choice():
    everything = {order.key: "ask" for order in orders.ALL}
    game = knowing("penance", "whetstone", orders={0: everything, 1: everything})
    game.arm("club")
    game.monster("imp", at=Place.VILLAGE, effect=effect("health", 6, "recurring"))
    game.monster("elf", effect=effect("weapon"))

    assert (night(game).real.round, game.player().weapons) == (2, {"club": Wear.DAMAGED})


@pytest.mark.parametrize(
    ("tile", "arms", "question"),
    [
        ("night-stalker", "weapon", Hunt),
        ("night-stalker", "spell", Hunt),
        ("night-errand", "weapon", NightQuest),
    ],
)
def test_a_real_decision_at_night_is_waited_for(tile, arms, question):
    game = knowing(tile)
    if arms == "weapon":
        game.arm("club")
    else:
        give_spell(game)
    game.monster("imp")
    game.quest("errand")

    assert (asked(night(game)), game.awaited) == ([question], (0,))


def test_by_default_a_fights_rewards_wait_for_nobody():
    game = holding("alchemy", players=3)
    draw_amulets(game)
    game.monster("imp", "X.X/$G.")
    game.arm("saw", bonus="gem", seat=1)

    game.start(1).fight("lair", "saw", layout="saw@1,1,0", seat=1)

    assert everyone(game, "slotted") == [[1], [1], []]
    assert [prompt.seat for prompt in game.prompts] == [2]


def test_the_colour_of_a_legends_gem_is_asked_while_the_next_player_moves():
    game = position()
    game.legend("wyrm", "X.X/...")
    game.arm("club", bonus="gem")

    game.start().fight("dungeon", "club", layout="club@1,1,0")

    assert (asked(game), set(game.awaited)) == ([ChooseGem], {0, 1})


@pytest.mark.parametrize(("last_round", "left"), [(7, []), (8, ["stealth"])])
def test_stealth_is_kept_when_no_day_is_left_for_a_lasting_effect(last_round, left):
    game = holding("stealth")
    game.monster("imp", effect=effect("coins", 1, "lasting", place="fair"))

    game.start(phase=Phase.NIGHT, round=last_round)

    assert game.player().potions == left


@pytest.mark.parametrize(("waiting", "left"), [([], []), (["red"], ["alchemy"])])
def test_alchemy_is_kept_when_a_gem_already_waits_for_the_only_slot(waiting, left):
    game = holding("alchemy")
    draw_amulets(game, "r.b/.9./o.o")
    game.monster("imp", at=Place.VILLAGE, gem="red")
    game.player().fresh = [Gem(gem) for gem in waiting]

    game.start(1).play("village", seat=1)

    assert game.player().potions == left


@pytest.mark.parametrize(
    ("mode", "rounds_left", "tiles", "repaired"),
    [
        ("cooperative", 0, (), False),
        ("cooperative", 0, ("night-stalker",), True),
        ("cooperative", 1, (), True),
        ("competitive", 0, (), True),
    ],
)
def test_a_team_pays_for_no_repair_that_comes_too_late(mode, rounds_left, tiles, repaired):
    game = knowing("whetstone", *tiles, mode=mode)
    game.arm("axe", wear=Wear.DAMAGED)

    game.start(phase=Phase.NIGHT, round=game.real.rounds - rounds_left)

    assert game.player().having(Wear.READY) == (["axe"] if repaired else [])
