"""The monsters' attack, and the effects that linger."""

import pytest

from rules.amulet.model.events import Attacked, Changed, KnockedOut, Repaired
from rules.amulet.model.terms import Place, Wear
from rules.amulet.play.attacks import Break, Reveal
from rules.core.engine.zones import HIDDEN
from tests.rules.amulet.given import WIN, plain
from tests.rules.amulet.scenes import effect, next_night


def healths(game):
    return [player.health for player in game.world.players]


def attackers(game):
    return [attacked.monster for attacked in game.events(Attacked)]


@pytest.mark.rule("AM-28")
def test_night_abilities_come_in_turn_order_ahead_of_every_effect():
    game = plain(3)
    game.real.leader = 1
    game.monster("leech", at=Place.VILLAGE, effect=effect("coins", 3, "recurring"))
    game.monster("thief", effect=effect("coins", 3))
    for seat in range(3):
        game.teach(game.tile("tinker", "coin-repair", phase="night", amount=2), seat=seat)
        game.damaged(f"club-{seat}", seat=seat)

    told = game.night().events(Repaired | Attacked)

    assert [getattr(event, "seat", "monster") for event in told] == [1, 2, 0, "monster", "monster"]


@pytest.mark.rule("AM-29", "AM-R41")
def test_the_leader_turns_up_one_monster_at_a_time_and_each_resolves_first():
    game = plain(orders={1: {"reveal": "ask"}})
    game.real.leader = 1
    game.monster("rat", points=1, effect=effect())
    bat = game.monster("bat", points=2, effect=effect())
    hag = game.monster("hag", points=3, at=Place.ESTATE, effect=effect(amount=2))
    game.night()
    assert (game.awaited, len(game.keys(1, Reveal)), attackers(game)) == ((1,), 3, [])

    game.play(f"estate:{hag}", seat=1)
    assert (healths(game), len(game.keys(1, Reveal))) == ([4, 4], 2)

    game.play(f"lair:{bat}", seat=1)
    assert attackers(game) == ["hag", "bat", "rat"]


@pytest.mark.rule("AM-29", "AM-18")
def test_the_leader_chooses_without_seeing_a_face():
    game = plain(orders={0: {"reveal": "ask"}})
    game.monster("rat", points=1, effect=effect())
    game.monster("bat", points=2, effect=effect())

    game.night()

    assert [lurker.face for lurker in game.world.prowlers] == [None, None]
    assert [forecast.path for forecast in game.forecasts()] == [[], []]


@pytest.mark.rule("AM-R41")
def test_recurring_effects_come_first_and_oldest_first_and_each_fires_once():
    game = plain()
    game.monster("new", effect=effect(timing="recurring"))
    game.monster("old", at=Place.VILLAGE, effect=effect(timing="recurring"))
    game.monster("newer", at=Place.VILLAGE, effect=effect(timing="recurring"))

    assert attackers(game.night()) == ["old", "newer", "new"]
    assert healths(game) == [3, 3]


@pytest.mark.rule("AM-R41")
def test_players_are_hit_in_turn_order():
    game = plain(3)
    game.real.leader = 2
    game.monster("rat", effect=effect())

    assert [changed.seat for changed in game.night().events(Changed)] == [2, 0, 1]


@pytest.mark.rule("AM-R40")
def test_the_lair_and_the_estate_attack_and_the_legend_stays_unseen():
    game = plain()
    game.monster("rat")
    game.monster("hag", at=Place.ESTATE)
    game.legend("wyrm")

    assert attackers(game.night()) == ["rat", "hag"]
    assert game.world.dungeon.cards == [HIDDEN]


@pytest.mark.rule("AM-R40")
def test_the_last_night_is_played_before_scoring():
    game = plain()
    game.monster("rat", effect=effect())
    game.player().health = 1

    assert [(score.seat, score.total) for score in game.finish().outcome.scores] == [
        (1, 0),
        (0, -5),
    ]


@pytest.mark.rule("AM-30")
@pytest.mark.parametrize(
    ("harm", "after"), [("coins", (1, 6, 3)), ("health", (3, 4, 3)), ("weapon", (3, 6, 1))]
)
def test_an_effect_takes_coins_or_health_or_damages_weapons(harm, after):
    game = plain()
    game.monster("rat", effect=effect(harm, 2))
    for weapon in "abc":
        game.arm(weapon)

    player = game.night().player()

    assert (player.coins, player.health, len(player.having(Wear.READY))) == after


@pytest.mark.rule("AM-30")
@pytest.mark.parametrize(
    ("victims", "after"), [("west", [5, 6, 6]), ("east", [6, 5, 6]), ("most-trophies", [6, 5, 5])]
)
def test_an_effect_hits_only_those_that_it_names(victims, after):
    game = plain(3)
    game.east(Place.FAIR)
    game.monster("rat", effect=effect(victims=victims))
    game.player(0).place, game.player(1).place = Place.LAIR, Place.FAIR
    game.player(1).trophies = game.player(2).trophies = ["rat"]

    assert healths(game.night()) == after


@pytest.mark.rule("AM-35")
@pytest.mark.parametrize(
    ("timing", "health"),
    [
        pytest.param("once", 5, marks=pytest.mark.rule("AM-31")),
        pytest.param("recurring", 3, marks=pytest.mark.rule("AM-32")),
        pytest.param("lasting", 6, marks=pytest.mark.rule("AM-33")),
    ],
)
def test_a_monster_goes_to_the_village_and_only_a_recurring_one_fires_again(timing, health):
    game = plain()
    game.monster("rat", effect=effect(timing=timing, place="fair"))

    next_night(next_night(game.night()))

    assert (game.world.village, healths(game)) == (["rat"], [health, health])


@pytest.mark.rule("AM-34", "AM-R42")
def test_a_returning_monster_fires_once_a_night_and_goes_where_it_names():
    game = plain()
    game.monster("bat", effect=effect(timing="returning", place="estate"))

    world = game.night().world

    assert [(each.place, each.face) for each in world.lurkers if each.face] == [("estate", "bat")]
    assert (world.village, healths(game)) == ([], [5, 5])
    assert healths(next_night(game)) == [4, 4]


@pytest.mark.rule("AM-R42")
def test_a_monster_that_has_returned_shows_only_its_back():
    """Its shield would keep the club off one weak spot, but no preview may tell."""
    game = plain()
    game.monster("bat", "X#X/#X#", effect=effect(timing="returning", place="estate"), level=2)
    game.arm("club", seat=1)

    game.night().play("estate", seat=1)

    assert not game.forecast("estate:bat:club", seat=1).harmful
    assert "bat" not in game.game.words.in_sight(game.view(1))


@pytest.mark.rule("AM-34")
def test_a_monster_that_has_returned_can_be_fought_there():
    game = plain()
    game.monster("bat", effect=effect(timing="returning", place="estate"))
    game.arm("club", seat=1)

    game.night().play("estate", seat=1).attack("club", seat=1, foe="bat").play(WIN, seat=1)

    assert game.player(1).trophies == ["bat"]


@pytest.mark.rule("AM-R43")
@pytest.mark.parametrize(("harm", "coins", "ready"), [("coins", 0, ["club"]), ("weapon", 3, [])])
def test_a_loss_takes_what_there_is_and_nothing_in_its_place(harm, coins, ready):
    game = plain()
    game.monster("rat", effect=effect(harm, 5))
    game.arm("club")

    player = game.night().player()

    assert (player.coins, player.having(Wear.READY), player.health) == (coins, ready, 6)


@pytest.mark.rule("AM-R43")
def test_the_owner_picks_the_ready_weapon_to_damage():
    game = plain(orders={1: {"breakage": "ask"}})
    game.monster("rust", effect=effect("weapon"))
    game.arm("club", seat=1)
    game.arm("pin", "#", seat=1)
    game.damaged("broken", seat=1)
    game.night()
    assert (game.awaited, set(game.keys(1, Break))) == ((1,), {"club", "pin"})

    game.play("club", seat=1)

    assert game.player(1).having(Wear.READY) == ["pin"]


@pytest.mark.rule("AM-R6", "AM-46")
def test_a_knockout_at_night_is_settled_before_the_next_effect():
    game = plain()
    game.monster("ogre", effect=effect(amount=5))
    game.monster("rat", effect=effect(amount=2))
    game.player().health, game.player().place = 1, Place.FAIR

    player = game.night().player()

    assert (player.knockouts, player.health, player.place) == (1, 4, Place.TAVERN)


@pytest.mark.rule("AM-R6")
def test_two_knockouts_in_a_night_cost_no_turn_weapon_or_item():
    game = plain()
    game.monster("ogre", effect=effect(amount=6))
    game.monster("troll", effect=effect(amount=6))
    game.arm("club")
    player = game.player()
    player.coins, player.spells, player.potions = 8, [game.spell("zap")], [game.potion("gold")]

    player = game.night().player()

    assert [event.coins for event in game.events(KnockedOut) if event.seat == 0] == [4, 2]
    assert (player.knockouts, player.weapons) == (2, {"club": Wear.READY})
    assert (player.spells, player.potions, game.idle(2)) == (["zap"], ["gold"], [1, 0])


@pytest.mark.rule("AM-30", "AM-33", "AM-R1", "AM-R44")
def test_a_closed_location_cannot_be_entered_but_may_be_left_and_monsters_still_come():
    game = plain()
    game.curse("ghost", "close", Place.LAIR, at=Place.ESTATE)
    game.player(1).place = Place.LAIR

    game.night().play("fair", seat=1)

    assert "lair" not in game.keys(0)
    assert len(game.world.lurking(Place.LAIR)) == 2


@pytest.mark.rule("AM-33")
def test_a_lasting_effect_does_nothing_while_its_card_is_face_down():
    game = plain()
    game.curse("ghost", "close", Place.FAIR, at=Place.LAIR)

    assert "fair" in game.start().keys(0)


@pytest.mark.rule("AM-R44")
def test_a_closed_castle_takes_no_quest_action_from_the_shack():
    game = plain()
    game.curse("ghost", "close", Place.CASTLE)
    game.quest("errand")
    game.arm("club")
    game.player().health = 1

    assert game.start().play("shack").keys() == ["heal", "done"]


@pytest.mark.rule("AM-R44", "AM-44")
@pytest.mark.parametrize(
    ("power", "place"), [("night-quest", Place.CASTLE), ("night-hunt", Place.LAIR)]
)
@pytest.mark.parametrize("closed", [False, True])
def test_no_night_ability_reaches_a_closed_location(power, place, closed):
    game = plain()
    game.curse("ghost", "close", place if closed else Place.FAIR)
    game.teach(game.tile("owl", power, phase="night"))
    game.quest("errand")
    game.monster("rat")
    game.arm("club")

    assert game.night().world.round == (2 if closed else 1)


def plagued(health):
    game = plain()
    game.curse("plague", "no-healing")
    game.monster("rat", "X.X/1..")
    game.arm("club", bonus="heart")
    game.player().health = health
    return game


@pytest.mark.rule("AM-33", "AM-44")
def test_a_healing_block_stops_the_monastery_and_hearts():
    assert plagued(3).start().play("monastery").player().health == 3
    assert plagued(3).start().fight("lair", "club", layout=WIN).player().health == 2


@pytest.mark.rule("AM-R44")
@pytest.mark.parametrize(("held", "after"), [(0, (6, 1)), (1, (1, 0))])
def test_a_healing_block_stops_neither_the_refill_nor_consciousness(held, after):
    game = plagued(1)
    game.player().potions = [game.potion("salts", "consciousness")] * held

    player = game.start().fight("lair", "club", layout=WIN).player()

    assert (player.health, player.knockouts) == after
