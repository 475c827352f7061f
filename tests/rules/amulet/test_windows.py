"""When the optional things are offered, and what waits for them."""

import pytest

from rules.amulet.attacks import DrinkBlood
from rules.amulet.engaging import Hunt
from rules.amulet.gems import CopyGem
from rules.amulet.rites import Rite
from rules.amulet.terms import Letter, Phase, Place
from rules.amulet.travel import TakeTurn
from tests.rules.amulet.position import position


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

    game.start().play("village").play("gift", kind=Rite)

    assert game.outcome.winners == (0,)


def test_an_oath_declined_on_arrival_is_not_asked_about_again():
    game = position(mode="cooperative")
    game.oath("gift", place="fair", price={"coins": 2})

    game.start().play("fair").play("pass", kind=Rite)

    assert game.awaited == (1,)


def test_a_player_who_wants_to_be_asked_about_alchemy_holds_up_only_their_own_turn():
    game = position(3, orders={2: {"alchemy": "ask"}})
    game.player(2).potions = ["alchemy"]
    game.monster("imp", at=Place.VILLAGE)

    game.start().play("village")
    assert [type(prompt.ask) for prompt in game.prompts] == [TakeTurn, CopyGem]

    game.play("fair", seat=1)
    assert [type(prompt.ask) for prompt in game.prompts] == [CopyGem]


@pytest.mark.rule("AM-R53")
def test_vampire_blood_can_be_drunk_between_two_players_night_abilities():
    game = position(orders={1: {"vampire": "ask"}})
    game.player(1).potions = ["vampire"]
    game.teach("whetstone")
    game.teach("night-stalker", seat=1)
    game.arm("club", seat=1)
    game.monster("imp")

    game.start(phase=Phase.NIGHT).play("pass", "drink", seat=1, kind=DrinkBlood)

    assert isinstance(game.prompt(1).ask, Hunt)
