"""What a roll is worth, and the hearts and potions in it."""

import pytest

from rules.dungeon.game import Dungeon
from rules.dungeon.model.dice import stars_on
from rules.dungeon.model.events import Healed, PotionGained, Rolled
from rules.dungeon.model.terms import Crystal
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    chest,
    duel,
    last_roll,
    pet,
    potions,
    suffer,
    trap,
    unique,
    wounds,
)

ASK = {0: {"gifts": "ask"}}


def armed(pool, abilities=(), orders=None, **foe):
    dice = dict.fromkeys(("str", "arm", "will", "dex"), pool)
    return duel({"perks": {"dice": dice, "abilities": abilities}}, orders, **foe)


@pytest.mark.rule("SD-042", "SD-049")
def test_the_dice_rise_in_strength_and_each_has_its_symbols():
    faces = Dungeon.builtin().pack.faces

    blue, red, green = (sum(map(stars_on, die)) for die in faces)

    assert blue < red < green
    assert [set("".join(die)) & set("hp") for die in faces] == [{"h"}, {"p"}, {"h", "p"}]


@pytest.mark.parametrize(
    ("pool", "faces", "stars"),
    [
        pytest.param("2B1R1G", "b1 b2 r3 g4", 10, marks=pytest.mark.rule("SD-042")),
        pytest.param("2B1R1G", "b0 bh rp ghp", 0, marks=pytest.mark.rule("SD-043")),
        pytest.param("1B+2", "b1", 3, marks=pytest.mark.rule("SD-046")),
        pytest.param("2", "", 2, marks=pytest.mark.rule("SD-046")),
    ],
)
def test_a_roll_is_the_stars_on_its_dice_and_in_its_attribute(pool, faces, stars):
    game = armed(pool)

    game.activate().dice(faces).use("melee")

    assert (last_roll(game).dice, last_roll(game).stars) == (tuple(faces.split()), stars)


@pytest.mark.rule("SD-048")
def test_bonus_dice_and_stars_join_the_roll():
    game = duel()
    unique(game, offensive=True, rolls="str", range=1, bonus="1G+1")
    game.define("gear", "club", slot="ruby", perks={"dice": {"str": "1R+2"}})
    game.real.heroes[0].gear[Crystal.RUBY] = "club"

    game.activate().dice("b1 r2 g4").use("trick")

    assert last_roll(game).stars == 10


@pytest.mark.rule("SD-X5", "SD-R16")
def test_the_dwarven_axe_adds_a_flat_star():
    game = armed("2B1R")
    game.real.heroes[0].gear[Crystal.RUBY] = "dwarven-axe"
    suffer(game.model("H1"), wounds=2)

    game.activate().dice("b1 bh r2").use("melee")

    assert (last_roll(game).stars, game.model("H1").wounds) == (4, 1)


@pytest.mark.rule("SD-050")
def test_each_heart_clears_a_wound_or_a_status_from_any_hero():
    game = armed("2B+1", orders=ASK)
    suffer(game.model("H2"), "slow", "ice", wounds=1)
    suffer(game.model("H3"), wounds=2)

    game.activate().dice("bh bh").use("melee")
    assert set(game.keys()) == {"H2:wound", "H2:slow", "H2:ice", "H3:wound"}
    game.play("H2:slow", "H3:wound")

    assert (wounds(game), game.model("H2").statuses) == ([0, 1, 1], ("ice",))


@pytest.mark.rule("SD-051")
def test_each_potion_gives_any_hero_a_token():
    game = armed("2R+1", orders=ASK)

    game.activate().dice("rp rp").use("melee").play("H3", "H2")

    assert potions(game) == [0, 1, 1]


@pytest.mark.rule("SD-050", "SD-051", "SD-R34")
@pytest.mark.parametrize(("armour", "paid"), [(0, 1), (1, 0)])
def test_symbols_pay_only_in_a_winning_roll(armour, paid):
    game = armed("1G+1", armour=armour)
    suffer(game.model("H1"), wounds=2)

    game.activate().dice("ghp").use("melee")

    assert (game.model("H1").wounds, sum(potions(game))) == (2 - paid, paid)


@pytest.mark.rule("SD-R34")
@pytest.mark.parametrize("action", [{"range": 1}, {"offensive": True, "area": "wave", "size": 1}])
def test_symbols_pay_for_a_support_roll_and_once_for_an_area_that_beat_anyone(action):
    game = duel()
    game.monster("1E6", hearts=2)
    game.monster("1E5", armour=5)
    unique(game, rolls="str", bonus="+1", **action)

    game.activate().dice("bp").play(game.action_choices("trick")[0].key)

    assert sum(potions(game)) == 1


@pytest.mark.rule("SD-R34")
def test_symbols_pay_for_a_pets_attack():
    game = duel()
    pet(game, "1G5")
    perks = {"dice": {"str": "1B+1"}, "actions": 1}
    game.define("models", "hound", rank="pet", attacks={"melee": 1}, perks=perks)

    game.activate().play("pet").dice("bp").use("melee")

    assert sum(potions(game)) == 1


@pytest.mark.rule("SD-R34")
@pytest.mark.parametrize("action", ["bandage", "vigor", "pick-lock", "disarm"])
def test_symbols_never_pay_in_a_roll_against_a_number(action):
    game = armed("1G+5")
    suffer(game.model("H1"), "slow", wounds=1)
    suffer(game.model("H2"), wounds=3)
    chest(game, "1E6")
    trap(game, "1F4")
    game.stack("treasure", "dwarven-axe", "dwarven-axe")

    game.activate().dice("ghp").use(action)

    assert last_roll(game).won
    assert (game.model("H2").wounds, sum(potions(game))) == (3, 0)


@pytest.mark.rule("SD-R34")
def test_symbols_never_pay_on_defense():
    game = armed("1G+5")
    suffer(game.model("H1"), wounds=1)
    game.command("fight")

    game.dice("ghp").consul()

    assert last_roll(game).won
    assert not game.events((Healed, PotionGained))


@pytest.mark.parametrize(
    ("orders", "healed", "given"),
    [(None, "H3", 2), ({0: {"gifts": "needy"}}, "H3", 2), ({0: {"gifts": "me"}}, "H1", 0)],
)
def test_a_standing_order_hands_out_the_symbols(orders, healed, given):
    game = armed("1G+1", orders=orders)
    suffer(game.model("H1"), wounds=1)
    suffer(game.model("H3"), wounds=4)

    game.activate().dice("ghp").use("melee")

    assert game.events((Healed, PotionGained)) == [Healed(healed, 1), PotionGained(given)]


def test_a_hero_who_comes_first_passes_on_what_it_cannot_use():
    game = armed("1G+1", orders={0: {"gifts": "me"}})
    game.real.heroes[0].potions = 1
    suffer(game.model("H2"), wounds=1)
    suffer(game.model("H3"), wounds=4)

    game.activate().dice("ghp").use("melee")

    assert (wounds(game), potions(game)) == ([0, 1, 3], [1, 0, 1])


@pytest.mark.rule("SD-052")
def test_a_rerolled_blank_stays_blank():
    game = armed("2B", ["lucky"])

    game.activate().dice("b0 b0 b0 b2").use("melee")

    assert last_roll(game).dice == ("b0", "b2")


@pytest.mark.rule("SD-052", "SD-053")
@pytest.mark.parametrize(
    ("pool", "faces", "kept"),
    [("1B", "b0", ("b0",)), ("2B", "b0 b2 b3 b0", ("b3", "b0"))],
)
def test_rerolls_by_both_sides_cancel_only_on_the_same_die(pool, faces, kept):
    game = armed(pool, ["lucky"], perks={"abilities": ["jinx"]})

    game.activate().dice(faces).use("melee")

    assert last_roll(game).dice == kept


@pytest.mark.rule("SD-R35")
@pytest.mark.parametrize("status", ["hex", "bane"])
@pytest.mark.parametrize(
    ("pool", "faces", "kept", "stars"),
    [
        ("3B", "b2 b1 b2", ["b1", "b2"], 3),
        ("2B+2", "bh b0", ["bh"], 2),
        ("1B+2", "b3", [], 2),
        ("2", "", [], 1),
    ],
)
def test_hex_on_offense_and_bane_on_defense_drop_the_best_die(status, pool, faces, kept, stars):
    game = armed(pool, armour=9)
    suffer(game.model("H1"), status)
    game.command("fight")

    game.dice(faces)
    if status == "hex":
        game.activate().use("melee")
    else:
        game.consul()

    assert (sorted(last_roll(game).dice), last_roll(game).stars) == (kept, stars)


@pytest.mark.rule("SD-R35")
def test_bane_takes_a_monsters_armour_no_lower_than_nothing():
    game = duel(armour=0)
    suffer(game.model("M1"), "bane")

    game.activate().dice("b0").use("melee")

    assert game.model("M1").wounds == 0


@pytest.mark.rule("SD-R15")
@pytest.mark.parametrize(
    ("card", "strength", "dice"),
    [({}, 2, 0), ({"defends": ["arm", "dex"]}, 2, 0), ({"defends": ["arm", "dex"]}, 3, 1)],
)
def test_a_hero_defends_with_the_listed_attribute_likeliest_to_hold(card, strength, dice):
    game = given()
    game.hero(at="1F6", perks={"dice": {"arm": "2", "dex": "1G", "will": "9"}}, **card)
    game.monster("1G6", solo={"actions": 1, "strength": strength, "range": 1})
    game.command("fight")

    game.dice("g2" if dice else "").consul()

    assert [(len(rolled.dice), rolled.stars) for rolled in game.events(Rolled)] == [(dice, 2)]
