"""When the optional things are offered, and what waits for them."""

import pytest

from rules.amulet.model.terms import Letter, Phase, Place
from rules.amulet.play.attacks import DrinkBlood
from rules.amulet.play.gems import CopyGem
from rules.amulet.play.locations.engaging import Hunt
from rules.amulet.play.locations.travel import Risk, TakeTurn
from rules.amulet.play.oath_prices import PayOath
from tests.rules.amulet.given import position


@pytest.mark.rule("AM-171", "AM-R68")
def test_an_oath_is_offered_before_an_action_that_would_end_the_game():
    game = position(mode="hidden")
    game.oath("gift", place="village", price={"coins": 2})
    game.real.lifted = [Letter.B]
    game.omen("a", 1)
    amulet = game.game.pack.characters["cleric"].amulet
    last, *others = amulet.sections[1].slots
    game.player().slotted = others
    game.monster("imp", at=Place.VILLAGE, gem=amulet.slots[last].gem)

    game.start().play("village").play("gift", kind=PayOath)

    assert game.outcome.winners == (0,)


def test_an_oath_declined_on_arrival_is_not_asked_about_again():
    game = position(mode="cooperative")
    game.oath("gift", place="fair", price={"coins": 2})

    game.start().play("fair").play("pass", kind=PayOath)

    assert game.awaited == (1,)


def test_a_player_who_wants_to_be_asked_about_alchemy_holds_up_only_their_own_turn():
    game = position(3, orders={2: {"alchemy": "ask"}})
    game.player(2).potions = ["alchemy"]
    game.monster("imp", at=Place.VILLAGE)

    game.start().play("village")
    assert [type(prompt.question) for prompt in game.prompts] == [TakeTurn, CopyGem]

    game.play("fair", seat=1)
    assert [type(prompt.question) for prompt in game.prompts] == [CopyGem]


@pytest.mark.rule("AM-R53")
def test_vampire_blood_can_be_drunk_between_two_players_night_abilities():
    game = position(orders={1: {"vampire": "ask"}})
    game.player(1).potions = ["vampire"]
    game.teach("whetstone")
    game.teach("night-stalker", seat=1)
    game.arm("club", seat=1)
    game.monster("imp")

    game.start(phase=Phase.NIGHT).play("pass", "drink", seat=1, kind=DrinkBlood)

    assert isinstance(game.prompt(1).question, Hunt)


def test_a_move_that_leaves_the_estate_to_fall_is_asked_about_again():
    game = position(mode="cooperative")
    game.monster("imp", at=Place.ESTATE)
    game.start(1, Phase.EVENING).answer(1, game.prompt(1), "fair")

    assert isinstance(game.prompt(1).question, Risk)
    assert game.play("back", seat=1).player(1).place is Place.TAVERN


@pytest.mark.rule("AM-R5", "AM-R65")
@pytest.mark.parametrize(("health", "winners"), [(6, (0, 1)), (1, ())])
def test_a_win_waits_for_a_fight_that_is_still_open(health, winners):
    game = position(mode="cooperative")
    game.real.lifted, game.player(0).kept, game.player(1).kept = [Letter.A], True, True
    game.omen("b", 1)
    game.omen("c", 1)
    game.monster("imp", "X.X/1..")
    game.legend("wyrm", "X.X/...")
    game.arm("club", seat=1)
    game.player().health = health
    game.start().play("lair").attack()

    game.fight("dungeon", "club", layout="club@1,1,0", seat=1)
    assert (game.outcome, game.awaited) == (None, (0,))

    assert game.play("").outcome.winners == winners


@pytest.mark.parametrize(("gems", "slotted"), [(2, 2), (1, 0)])
def test_gems_from_the_last_evening_are_slotted_only_if_together_they_score(gems, slotted):
    game = position()
    amulet = game.game.pack.characters["cleric"].amulet
    pair = next(section.slots for section in amulet.sections if len(section.slots) == 2)
    game.player().fresh = [amulet.slots[slot].gem for slot in sorted(pair)][:gems]

    game.start(phase=Phase.NIGHT, round=8)

    assert (len(game.player().slotted), len(game.player().loose)) == (slotted, gems - slotted)


@pytest.mark.parametrize(("mode", "drunk"), [("competitive", True), ("cooperative", False)])
def test_vampire_blood_is_not_drunk_by_default_at_a_teammates_peril(mode, drunk):
    game = position(mode=mode)
    game.monster("imp", effect={"timing": "once", "harm": "health"})
    game.player().potions, game.player().health, game.player(1).health = ["vampire"], 1, 2

    game.start(phase=Phase.NIGHT)

    assert (game.player().potions == []) == drunk
