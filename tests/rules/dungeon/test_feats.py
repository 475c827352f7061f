"""The effects that only the Heroes' own cards have."""

from itertools import product

import pytest

from rules.dungeon.model import events as ev
from rules.dungeon.model.dice import Odds, Pool, Roll
from rules.dungeon.model.terms import Deck
from rules.dungeon.play.consul.second_chance import SecondChance
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    actions,
    brew,
    chest,
    duel,
    last_roll,
    pet,
    potions,
    suffer,
    targets,
    trap,
    unique,
    wounds,
)
from tests.rules.dungeon.tricks import wear

ATTACK = {"offensive": True, "rolls": "str"}
PLAIN = {"boon": None}


def keys(game):
    return [choice.key for choice in game.prompt().choices]


def pile(game):
    return game.real.piles[Deck.TREASURE]


@pytest.mark.rule("SD-R79")
@pytest.mark.parametrize(("hurt", "held"), [(0, 1), (1, 0)])
def test_alchemy_takes_a_heart_that_nobody_needs_as_a_potion(hurt, held):
    game = duel({"perks": {"abilities": ["alchemy"], "dice": {"str": "2B"}}})
    suffer(game.model("H2"), wounds=hurt)

    game.activate().dice("b1 bh").use("melee")

    assert (potions(game)[0], wounds(game)[1]) == (held, 0)


@pytest.mark.rule("SD-R79")
def test_an_alchemist_who_asks_may_leave_a_friend_hurt():
    perks = {"abilities": ["alchemy"], "dice": {"str": "2B"}}
    game = duel({"perks": perks}, orders={0: {"gifts": "ask"}})
    suffer(game.model("H2"), wounds=1)

    game.activate().dice("b1 bh").use("melee").play("potion")

    assert (potions(game)[0], wounds(game)[1]) == (1, 1)


@pytest.mark.rule("SD-R79")
def test_a_potion_master_drinks_twice_and_no_more():
    game = given()
    brew(game, 1, tokens=3)
    game.hero(perks={"abilities": ["potion-master"]})

    game.activate().use("brew").use("brew")

    assert potions(game)[1] == 1
    assert "brew" not in actions(game)


@pytest.mark.rule("SD-R79")
def test_a_fleeting_boon_goes_with_the_first_roll():
    game = duel()
    brew(game, boon={"dice": {"str": "1G"}}, fleeting=True)

    game.activate().use("brew").dice("b0 g1").use("melee").dice("b1").use("melee")

    assert [rolled.dice for rolled in game.events(ev.Rolled)] == [("b0", "g1"), ("b1",)]


@pytest.mark.rule("SD-R80")
def test_a_borrowed_treasure_works_until_the_next_upkeep():
    game = given()
    brew(game, borrows=True, **PLAIN)
    game.stack("treasure", "hero-sword", "lord-gruff", "hourglass")

    game.activate(0, 1).use("brew")
    assert sorted(keys(game)) == ["hero-sword", "hourglass"]
    game.play("hourglass")

    assert (game.stats("H1").actions, pile(game).discards) == (4, [])
    assert "hero-sword" in pile(game).deck.cards
    assert (game.activate().stats("H1").actions, pile(game).discards) == (3, ["hourglass"])


def test_a_private_potion_is_not_shared():
    game = given()
    brew(game, 1, private=True)

    assert "brew" not in actions(game.activate())
    assert "brew" in actions(game.activate(1))


def attacked(order, strength=3):
    """The first Hero defends with two red dice, and has a potion that rerolls."""
    game = given(orders={0: {"emergency": order}})
    brew(game, at="1F6", emergency=True, rerolls=True, **PLAIN)
    game.real.heroes[0].gear = {"emerald": "tower-shield"}
    game.monster("1G6", solo={"actions": 1, "strength": strength, "range": 1})
    game.command("fight")
    return game


@pytest.mark.rule("SD-R81")
@pytest.mark.parametrize(("again", "taken"), [("r1", 0), ("r0", 1)])
def test_a_failed_defense_is_rerolled_but_for_its_good_dice(again, taken):
    game = attacked("first").dice(f"r2 r0 {again}").consul()

    assert last_roll(game).dice == ("r2", again)
    assert (wounds(game)[0], potions(game)[0]) == (taken, 0)


@pytest.mark.rule("SD-R81")
def test_a_reroll_is_offered_only_after_a_failure_that_it_could_mend():
    assert "brew" not in actions(attacked("ask").activate())
    for game in (attacked("ask").dice("r2 r1"), attacked("ask", 7).dice("r2 r1")):
        assert not isinstance(game.consul().prompt().question, SecondChance)

    game = attacked("ask").dice("r2 r0").consul()

    assert wounds(game)[0] == 0
    assert wounds(game.play("no"))[0] == 1


@pytest.mark.rule("SD-R81")
def test_steadfast_rerolls_a_starless_die_of_a_defense_and_thief_of_a_lock():
    game = duel({"perks": {"abilities": ["steadfast", "thief"]}})
    game.command("fight")
    chest(game, "1E6")

    assert wounds(game.dice("r0 r1").consul())[0] == 0
    assert last_roll(game.activate().dice("b0 b1 b2").use("pick-lock")).won


@pytest.mark.parametrize("dulled", [False, True])
def test_the_odds_with_one_reroll_are_those_of_every_throw(dulled):
    faces = given().game.pack.faces
    dice = Roll(faces, Odds(Pool(1, 0, 1), dulled, retry=True), [2])

    def stars(sides):
        return dice.throw(lambda die: die[next(sides)]).stars

    throws = [stars(iter(sides)) >= 2 for sides in product(range(6), repeat=3)]

    assert dice.chances() == [pytest.approx(sum(throws) / len(throws))]


@pytest.mark.rule("SD-R82")
def test_a_pounce_lands_beside_its_target_for_no_movement():
    game = given()
    game.tile(chasm=" ".join(f"D{row}" for row in range(1, 12)))
    unique(game, "1A6", move=0, range=5, leap="pounce", **ATTACK)
    near, _ = game.monster("1F6", hearts=3), game.monster("1G9")
    trap(game, "1E4")

    assert targets(game.activate(), "trick") == {near}
    game.dice("b1").use("trick")

    assert (game.where("H1"), game.model(near).wounds, game.real.turn.moved) == ("1E6", 1, 0)


@pytest.mark.rule("SD-R82")
def test_a_player_who_asks_picks_where_a_pounce_lands():
    game = given(orders={0: {"footwork": "ask"}})
    unique(game, "1B6", range=5, leap="pounce", **ATTACK)
    game.monster("1F6", hearts=3)

    assert len(keys(game.activate().use("trick"))) == 8
    assert game.dice("b1").play("1G7").where("H1") == "1G7"


@pytest.mark.rule("SD-R82")
@pytest.mark.parametrize(
    ("leap", "offered", "barred"), [("teleport", "1k1", "1l1"), ("join", "1d11", "1a2")]
)
def test_a_jump_goes_where_its_card_allows(leap, offered, barred):
    game = given()
    unique(game, "1A1", affects="augment", leap=leap)

    assert barred not in keys(game.activate().use("trick"))
    assert game.play(offered).where("H1") == offered.upper()


@pytest.mark.rule("SD-R82")
def test_each_hero_dashes_as_its_own_player_wishes():
    game = given(4, orders={2: {"footwork": "still"}, 3: {"footwork": "ask"}})
    brew(game, at="1A1", affects="party", dash=3, **PLAIN)
    game.monster("1C6")

    assert "1e1" not in keys(game.activate().use("brew"))
    game.play("1D1").play("1L12", seat=3)

    assert [game.where(f"H{n}") for n in (1, 2, 3, 4)] == ["1D1", "1C9", "1E12", "1L12"]
    assert game.real.turn.moved == 0


@pytest.mark.rule("SD-R83")
def test_a_treasure_hunter_puts_one_card_of_a_chest_back():
    game = given()
    game.hero(at="1F6", perks={"abilities": ["treasure-hunter"]})
    chest(game, "1G6")
    game.stack("treasure", "hero-sword", "hourglass")

    game.activate().use("smash").play("hero-sword")

    assert (game.world.backpack, game.world.chests, pile(game).discards) == (["hourglass"], {}, [])
    assert "hero-sword" in pile(game).deck.cards


@pytest.mark.rule("SD-R83")
@pytest.mark.parametrize(("hearts", "die", "loot"), [(3, "b1", 1), (1, "b1", 1), (3, "b0", 0)])
def test_a_plundering_hit_earns_one_loot_card_kill_or_not(hearts, die, loot):
    game = duel(hearts=hearts)
    unique(game, plunders=True, **ATTACK)

    game.activate().dice(die).use("trick")

    assert game.world.tally.kills == loot


@pytest.mark.rule("SD-R83")
def test_a_hero_takes_over_as_many_wounds_as_it_likes():
    game = given()
    unique(game, range=8, affects="augment", absorbs=True)
    suffer(game.model("H2"), wounds=4)

    game.activate().use("trick", "H2")
    assert [choice.wounds for choice in game.prompt().choices] == [2, 1, 3, 4]

    assert wounds(game.play(keys(game)[2])) == [3, 1, 0]


@pytest.mark.rule("SD-R84")
def test_a_pet_urges_its_master_to_one_basic_attack_on_the_spot():
    game = duel()
    game.monster("1H9")
    pet(game, "1A1")
    game.define("actions", "urge", cost=1, affects="augment", urges=True)
    perks = {"actions": 1, "uniques": ["urge"]}
    game.define("models", "hound", rank="pet", move=6, perks=perks)

    game.activate().play("pet").use("urge")
    assert (len(keys(game)), targets(game, "melee")) == (2, {"M1"})
    game.dice("b1").use("melee")

    assert (game.model("M1").wounds, game.real.turn.model) == (1, "P1")
    assert (game.play("end").real.turn.model, game.real.turn.acted) == ("H1", 0)


@pytest.mark.rule("SD-R84")
@pytest.mark.parametrize("by_ability", [False, True])
def test_a_pinned_monster_stays_put_for_one_consul_turn(by_ability):
    game = given()
    unique(game, range=6, rolls="str", binds=True)
    if by_ability:
        game.hero(attacks={"melee": 6}, perks={"abilities": ["binding"]})
    game.monster("1L6", hearts=3)
    game.command("move")
    game.command("move")

    game.activate().dice("b1").use("melee" if by_ability else "trick").play("end")

    assert game.where("M1") == "1L6"
    assert game.consul().where("M1") != "1L6"


@pytest.mark.rule("SD-052")
def test_a_potion_does_not_reroll_the_die_that_steadfast_has_rerolled():
    game = attacked("first")
    wear(game, perks={"abilities": ["steadfast"]})

    game.dice("r0 r0 r0 r3").consul()

    assert (last_roll(game).dice, wounds(game)[0]) == (("r0", "r3"), 0)


@pytest.mark.rule("SD-052")
def test_steadfast_does_not_reroll_what_lucky_has_rerolled():
    game = duel({"perks": {"abilities": ["steadfast", "lucky"]}})
    game.command("fight")

    assert wounds(game.dice("r0 r0").consul())[0] == 1
