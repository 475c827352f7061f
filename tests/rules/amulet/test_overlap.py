"""Fights that are still open while later turns are played."""

import pytest

from rules.amulet.model.events import Attacked, Upgraded
from rules.amulet.model.refusals import BadDraft
from rules.amulet.model.terms import Phase, Place, Result, Wear
from rules.amulet.play.gems import ChooseGem, PlaceGem
from rules.amulet.play.learning import Learn
from rules.amulet.play.locations.fights import FightForm
from rules.core.engine.refusals import BadAnswer, NotAsked, Stale
from tests.rules.amulet.given import WIN, plain, rejected


def arranged(players=3, card="X.X/$G1", seat=0, bonus=None, **settings):
    game = plain(players, **settings)
    game.monster("rat", card)
    game.arm("club", seat=seat, bonus=bonus)
    return game


def engage(game, seat=0, phase=Phase.MORNING):
    return game.start(seat, phase).play("lair", seat=seat).attack("club", seat=seat)


def studious(game):
    """One XP unlocks either the pike or the mail."""
    game.arm("pike")
    del game.player().weapons["pike"]
    root = game.tile("root", "free-crossing", leads=["piker", "mail"])
    game.tree(root, game.tile("piker", "weapon", weapon="pike", cost=1), game.tile("mail", cost=1))
    return game


@pytest.mark.rule("AM-26")
def test_the_turn_passes_when_weapons_are_chosen_and_not_before():
    game = arranged().start().play("lair")
    assert game.awaited == (0,)

    game.attack("club")

    assert (game.mover, set(game.awaited)) == (1, {0, 1})


@pytest.mark.rule("AM-26")
@pytest.mark.parametrize("place", ["castle", "shop", "monastery", "shack", "fair"])
def test_anywhere_else_the_turn_passes_only_when_it_is_finished(place):
    game = arranged()
    game.quest("errand")
    game.player().loose, game.player().coins = ["red"], 9

    game.start().play(place)

    assert (game.awaited, game.mover) == ((0,), None)


@pytest.mark.rule("AM-26", "AM-R5")
def test_later_turns_go_on_until_the_fighters_own_comes_round():
    game = engage(arranged())

    assert game.idle(2) == [1, 2]
    assert (game.world.phase, game.awaited, game.mover) == (Phase.EVENING, (0,), None)
    assert game.play(WIN).mover == 0


@pytest.mark.rule("AM-R5")
def test_a_fight_from_the_morning_does_not_hold_up_the_evening_of_others():
    game = engage(arranged(seat=2), seat=2)

    assert game.idle(2) == [0, 1]
    assert (game.awaited, game.mover) == ((2,), None)


@pytest.mark.rule("AM-R5")
def test_handing_in_a_fight_leaves_the_present_turn_as_it_was():
    game = engage(arranged())
    waiting = game.prompt(1)

    game.play(WIN)

    assert game.prompts == [waiting]


@pytest.mark.rule("AM-R5")
def test_only_the_fighter_hands_in_the_fight_and_only_once():
    game = engage(arranged())
    strike = game.prompt(0, FightForm)

    with rejected(NotAsked, BadAnswer.SOMEONE_ELSES, "AM-21"):
        game.answer(1, strike, WIN)
    game.play(WIN)
    with rejected(Stale, BadAnswer.ALREADY_ANSWERED):
        game.answer(0, strike, WIN)


@pytest.mark.rule("AM-R5")
def test_the_monster_is_claimed_as_weapons_are_committed():
    game = engage(arranged())

    game.play("lair", seat=1)

    assert (game.player(1).fight, game.mover) == (None, 2)


@pytest.mark.rule("AM-R5")
def test_nothing_is_won_lost_or_spent_until_the_fight_is_handed_in():
    game = engage(arranged())
    game.idle()

    def standing():
        player = game.player()
        return player.health, player.coins, player.trophies, player.weapons["club"]

    assert standing() == (6, 3, [], Wear.READY)
    game.play(WIN)
    assert standing() == (5, 4, ["rat"], Wear.DAMAGED)


@pytest.mark.rule("AM-R5", "AM-79")
@pytest.mark.parametrize(("handed_in", "on_sale"), [(False, False), (True, True)])
def test_a_spell_is_back_on_sale_only_once_its_fight_is_handed_in(handed_in, on_sale):
    game = arranged()
    game.real.spells, game.player().spells = [game.spell("hex")], [game.spell("zap")]
    engage(game).play("shop", seat=1)

    game.play(*[f"{WIN} zap@1,2,0"] * handed_in)

    assert ("zap" in game.keys(1)) == on_sale


@pytest.mark.rule("AM-13", "AM-26", "AM-23")
@pytest.mark.parametrize(("place", "ally"), [(Place.LAIR, "warrior"), (Place.ESTATE, "monk")])
def test_two_fights_at_one_place_each_have_an_ally_and_end_in_any_order(place, ally):
    game = plain(3)
    game.monster("rat", "X./..", at=place)
    game.monster("bat", "X./..", at=place)
    game.start().play(place).play(place, seat=1)
    assert set(game.awaited) == {0, 1, 2}

    game.play(f"{ally}@1,1,0", seat=1).play(f"{ally}@1,1,0")

    assert [player.trophies for player in game.world.players] == [["rat"], ["bat"], []]
    assert game.awaited == (2,)


@pytest.mark.rule("AM-R5")
def test_night_waits_for_every_open_fight():
    game = arranged(2)
    game.monster("bat", at=Place.ESTATE, points=4)
    game.monster("hag", at=Place.ESTATE, points=4)
    engage(game, phase=Phase.EVENING).play("estate", seat=1)
    assert set(game.awaited) == {0, 1}

    game.play("", seat=1)
    assert (game.awaited, game.world.phase, game.events(Attacked)) == ((0,), Phase.EVENING, [])

    game.play(WIN)
    assert game.events(Attacked) == [Attacked("hag")]


@pytest.mark.rule("AM-R5", "AM-155")
def test_the_last_fight_of_the_game_counts():
    game = arranged(2, seat=1)
    game.start(1, Phase.EVENING, round=8).play("lair", seat=1).attack("club", seat=1)
    assert game.outcome is None

    game.play(WIN, seat=1)

    assert game.outcome.winners == (1,)


@pytest.mark.rule("AM-R5", "AM-45")
@pytest.mark.parametrize(("phase", "after"), [("morning", (6, 6)), ("evening", (5, 4))])
def test_a_fight_is_settled_under_the_phase_in_which_it_began(phase, after):
    game = arranged(seat=2)
    game.teach(game.tile("mail", "armour", phase=phase), seat=2)
    game.teach(game.tile("fee", "bounty", amount=2, phase=phase), seat=2)
    engage(game, seat=2)
    assert game.world.phase is Phase.EVENING

    game.play(WIN, seat=2)

    assert (game.player(2).health, game.player(2).coins) == after


@pytest.mark.rule("AM-R5", "AM-47")
def test_a_knockout_in_a_late_fight_costs_nobody_a_turn():
    game = arranged()
    game.player().health = 1
    engage(game).idle()

    game.play(WIN)

    assert (game.results, game.player().place) == ([Result.ERADICATION], Place.TAVERN)
    assert game.idle(2) == [2, 0]


@pytest.mark.rule("AM-R28", "AM-R5")
def test_an_upgrade_does_not_reach_a_fight_that_has_begun():
    game = arranged()
    game.quest("errand", "X.X/...")
    game.arm("pike", seat=1)
    game.real.upgrades.cards = ["lair"]

    engage(game).play("castle", "pike@1,1,0", seat=1)

    assert game.events(Upgraded) == [Upgraded(Place.LAIR)]
    game.refuses(f"{WIN} knight@3,2,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER)
    assert game.play(f"{WIN} warrior@3,2,0").gems() == []


@pytest.mark.rule("AM-42")
def test_xp_from_a_fight_is_placed_while_the_next_player_moves():
    game = engage(studious(arranged())).play(WIN)
    assert (game.mover, game.asked(Learn)) == (1, True)

    game.play("mail+1")

    assert (game.awaited, game.player().tiles) == ((1,), ["root", "mail"])


@pytest.mark.rule("AM-42", "AM-37")
def test_the_next_players_turn_does_not_end_until_the_xp_is_placed():
    game = engage(studious(arranged())).play(WIN)

    game.idle()

    assert (game.awaited, game.mover) == ((0,), None)
    assert game.play("mail+1").mover == 2


@pytest.mark.rule("AM-42", "AM-R5")
def test_xp_from_a_later_finish_holds_up_only_the_end_of_that_turn():
    game = engage(studious(arranged(4)))
    game.idle()

    game.play(WIN)

    assert game.idle() == [2]
    assert (game.awaited, game.play("mail+1").mover) == ((0,), 3)


@pytest.mark.rule("AM-R36", "AM-43")
def test_xp_from_the_latest_finish_is_placed_before_the_fighter_moves_again():
    game = studious(arranged(2))
    game.monster("bat", at=Place.ESTATE)
    engage(game).idle()

    game.play(WIN)
    assert (game.asked(Learn), game.mover) == (True, None)

    game.play("piker+1", "estate").attack("pike").play("pike@1,1,0")
    assert game.results == [Result.VICTORY] * 2


@pytest.mark.rule("AM-42", "AM-R5")
def test_night_waits_for_the_xp_of_the_evenings_last_fight():
    game = studious(arranged(2))
    game.real.leader = 1

    engage(game, phase=Phase.EVENING).play(WIN)

    assert (game.awaited, game.world.phase) == ((0,), Phase.EVENING)
    assert game.play("mail+1").world.round == 2


@pytest.mark.rule("AM-49", "AM-R5")
def test_a_gem_from_the_latest_finish_is_placed_before_the_fighter_moves_again():
    game = arranged(2, bonus="gem", orders={0: {"gems": "ask"}})
    game.amulet("r./.3")
    engage(game).idle()

    game.play(WIN)

    assert (game.keys(0, PlaceGem), game.mover) == (["red-1", "red-loose"], None)
    assert game.play("red-1").mover == 0


@pytest.mark.rule("AM-75", "AM-R5")
def test_a_legends_gem_is_chosen_without_interrupting_the_next_player():
    game = plain(3)
    game.legend("wyrm", "X.X/...")
    game.arm("club", bonus="gem")

    game.start().fight("dungeon", "club", layout=WIN)

    assert (game.asked(ChooseGem), game.mover) == (True, 1)
    assert game.play("red").awaited == (1,)
