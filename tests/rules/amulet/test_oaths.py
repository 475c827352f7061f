"""Oaths: how they are dealt and discarded, and each of the built-in ones fulfilled."""

import pytest
from msgspec.structs import replace

from rules.amulet.game import Amulet
from rules.amulet.model.events import OathKept
from rules.amulet.model.terms import SPELL_PRICES, Bank, Deed, Gem, Phase, Place, Wear
from rules.amulet.play.oath_prices import PayOath
from rules.core.engine.refusals import BadAnswer
from tests.rules.amulet.scenes import asked, everyone, give_spell, go, idle, team

GAME = Amulet.builtin()
OATHS = GAME.pack.oaths
SLAIN = "club@1,1,0"


def sworn_to(key, mode="cooperative"):
    game = team(mode=mode)
    player = game.player()
    (player.oaths or player.secret_oaths.cards)[1] = game.define("oaths", key, OATHS[key])
    return game


def slay(game, number, grid="X.X/...", layout=SLAIN, **fields):
    game.arm("club")
    game.monster(f"imp-{number}", grid, **fields)
    go(game.start(), "lair").attack("club").play(layout)


def finish_a_quest(game, number):
    game.arm("club")
    game.quest(f"errand-{number}", "X.X/...")
    go(game.start(), "castle").play(SLAIN)


def buy_spells(game, number, prices=SPELL_PRICES):
    spells = game.game.pack.spells
    basket = [next(key for key in spells if spells[key].price == price) for price in prices]
    game.real.spells, game.player().coins = basket, 12
    go(game.start(), "shop").play("+".join(basket))


def banish(game, number):
    game.monster(f"imp-{number}", at=Place.VILLAGE)
    go(game.start(), "village")


def cross(game, number, bank=Bank.EAST, coins=1):
    places = game.game.pack.places
    places[Place.LAIR] = replace(places[Place.LAIR], bank=Bank.WEST)
    places[Place.ESTATE] = replace(places[Place.ESTATE], bank=bank)
    game.player().place, game.player().coins = Place.LAIR, coins
    game.start().play("estate")


DOING = {
    Deed.FLAWLESS: slay,
    Deed.COLOURS: lambda game, number: slay(game, number, gem=list(Gem)[number]),
    Deed.GREATER: lambda game, number: slay(game, number, level=2),
    Deed.QUESTS: finish_a_quest,
    Deed.FULL_BASKET: buy_spells,
    Deed.BANISHED: banish,
    Deed.CROSSINGS: cross,
}
NEAR_MISSES = {
    "a wound": (Deed.FLAWLESS, lambda game, n: slay(game, n, "X.X/1..")),
    "an unhurt retreat": (Deed.FLAWLESS, lambda game, n: slay(game, n, layout="")),
    "one colour": (Deed.COLOURS, slay),
    "level I": (Deed.GREATER, slay),
    "a retreat": (Deed.GREATER, lambda game, n: slay(game, n, layout="", level=2)),
    "two spells": (Deed.FULL_BASKET, lambda game, n: buy_spells(game, n, SPELL_PRICES[:2])),
    "one bank": (Deed.CROSSINGS, lambda game, n: cross(game, n, Bank.WEST)),
}


def provide(game, price):
    """Exactly the price, and the last point of health."""
    player = game.player()
    player.coins, player.health = price.coins, price.health + 1
    player.potions = ["riches"] * price.potions
    for _ in range(price.spells):
        give_spell(game)
    for number in range(price.trophies):
        game.monster(f"imp-{number}", at=None)
        player.trophies.append(f"imp-{number}")
    game.real.spells, game.real.potions = [], []


@pytest.mark.parametrize("key", [key for key, oath in OATHS.items() if oath.deed])
def test_an_oath_of_deeds_is_fulfilled_by_the_last_of_them(key):
    game, oath = sworn_to(key), OATHS[key]

    for number in range(oath.amount):
        assert not game.player().kept
        DOING[oath.deed](game, number)

    assert (game.events(OathKept), everyone(game, "kept")) == ([OathKept(0, key)], [True, False])


@pytest.mark.parametrize(("deed", "attempt"), NEAR_MISSES.values(), ids=list(NEAR_MISSES))
def test_a_near_miss_is_no_deed(deed, attempt):
    game = team()
    game.oath("vow", deed=deed, amount=2)

    for number in range(2):
        attempt(game, number)

    assert not game.player().kept


@pytest.mark.parametrize("mode", ["cooperative", "hidden"])
@pytest.mark.parametrize("key", [key for key, oath in OATHS.items() if oath.place])
def test_an_oath_with_a_price_is_fulfilled_by_paying_it_at_its_place(key, mode):
    game, oath = sworn_to(key, mode), OATHS[key]
    provide(game, oath.price)

    if oath.night:
        game.player().place = oath.place
        game.start(phase=Phase.NIGHT)
    else:
        game.start().play(oath.place).play(key, kind=PayOath)

    player = game.player()
    assert everyone(game, "kept") == [True, False]
    assert (player.coins, player.spells, player.potions, player.trophies) == (0, [], [], [])
    assert player.health == 1 or not oath.price.health
    assert (len(game.real.spells), len(game.real.potions)) == (
        oath.price.spells,
        oath.price.potions,
    )


def test_every_part_of_a_mixed_price_is_paid():
    game = team()
    game.oath("alms", place="fair", price={"coins": 2, "spells": 1, "potions": 1, "trophies": 1})
    provide(game, game.game.pack.oaths["alms"].price)

    player = game.start().play("fair", "alms").player()

    assert (player.coins, player.spells, player.potions, player.trophies) == (0, [], [], [])


@pytest.mark.parametrize("short", ["coins", "health", "spells", "potions", "trophies"])
def test_a_price_is_paid_in_full_and_never_with_the_last_health(short):
    game = team()
    game.oath("alms", place="fair", price={short: 2})
    price = game.game.pack.oaths["alms"].price
    provide(game, replace(price, **{short: 1}))

    assert not asked(game.start().play("fair"))


@pytest.mark.rule("AM-169", "AM-R59")
@pytest.mark.parametrize(("mode", "players"), [("cooperative", 5), ("solo", 1)])
def test_each_player_is_dealt_two_oaths_face_up(mode, players):
    state = GAME.setup([None] * players, {"mode": mode}, 0).state

    dealt = [player.oaths for player in GAME.view(state, None).world.players]

    assert [len(oaths) for oaths in dealt] == [2] * players
    assert len({oath for oaths in dealt for oath in oaths} & set(OATHS)) == 2 * players


@pytest.mark.rule("AM-169", "AM-R59")
@pytest.mark.parametrize("chosen", ["alms", "dues"])
def test_fulfilling_either_oath_discards_both(chosen):
    game = team()
    game.oath("alms", place="fair", price={"coins": 1})
    game.player().oaths.reverse()
    game.oath("dues", place="fair", price={"coins": 1})

    game.start().play("fair", chosen)
    assert (game.events(OathKept), game.player().kept) == ([OathKept(0, chosen)], True)

    assert not asked(go(idle(game, 1), "fair"))


@pytest.mark.rule("AM-170")
def test_nobody_pays_anothers_price_or_does_their_deed():
    game = team()
    game.oath("alms", seat=1, place="village", price={"coins": 1})
    game.player(1).oaths.reverse()
    game.oath("vow", seat=1, deed="banished")

    banish(game, 0)

    assert (asked(game), everyone(game, "kept")) == ([], [False, False])


@pytest.mark.rule("AM-171")
def test_an_oaths_action_comes_on_top_of_the_locations():
    game = team()
    game.oath("alms", place="fair", price={"coins": 2})
    game.arm("club", wear=Wear.DAMAGED)

    game.start().play("fair", "alms")

    player = game.player()
    assert (player.kept, player.coins, player.weapons) == (True, 1, {"club": Wear.READY})


@pytest.mark.rule("AM-171")
@pytest.mark.parametrize("night", [False, True])
def test_an_oaths_action_is_offered_only_at_its_place_and_time(night):
    game = team(orders={0: {"vigil": "ask"}})
    game.oath("alms", place="fair", price={"coins": 1}, night=night)

    assert not asked(game.start().play("village"))
    assert bool(asked(go(game.start(), "fair"))) is not night
    assert (game.start(phase=Phase.NIGHT).real.round == 1) is night


def test_an_oaths_action_may_be_left_for_later():
    game = team()
    game.oath("alms", place="fair", price={"coins": 1})

    game.start().play("fair").refuses("second-0", rule="AM-171", reason=BadAnswer.NOT_A_CHOICE)
    game.play("pass")

    assert (game.player().kept, game.player().coins, game.awaited) == (False, 3, (1,))


@pytest.mark.rule("AM-169")
@pytest.mark.parametrize("turn", ["fight", "knockout"])
def test_a_crossing_fulfils_its_oath_at_once_however_the_turn_goes_on(turn):
    game = team()
    game.oath("vow", deed="crossings")
    if turn == "fight":
        game.monster("imp", at=Place.ESTATE)
        cross(game, 0)
    else:
        game.player().health = 1
        cross(game, 0, coins=0)
        game.play("go")

    assert game.player().kept


@pytest.mark.rule("AM-171")
@pytest.mark.parametrize(
    ("orders", "picks", "left"),
    [
        (None, [], (["beam"], ["orc"])),
        ({0: {"offering": "ask"}}, ["beam", "orc", "imp"], (["spark"], ["elf"])),
    ],
)
def test_the_owner_picks_what_pays_for_an_oath_or_else_gives_the_cheapest(orders, picks, left):
    game = team(orders=orders)
    game.oath("alms", place="fair", price={"spells": 1, "trophies": 2})
    for points, key in enumerate(("imp", "elf", "orc"), 1):
        game.monster(key, at=None, points=points)
    game.player().spells, game.player().trophies = ["beam", "spark"], ["orc", "elf", "imp"]

    player = game.start().play("fair", "alms", *picks).player()

    assert (player.kept, game.mover, (player.spells, player.trophies)) == (True, 1, left)
