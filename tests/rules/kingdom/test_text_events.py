import pytest

from rules.core.engine.events import Record
from rules.kingdom.model.events import Coins, Drew, SawHand, Wounds
from tests.rules.kingdom.given import A, B, given

NAMES = "Di", "Bo"


def told(*events, viewer=None):
    match = given()
    return match.game.words.events(match.view(viewer), [*map(Record, events)], NAMES)


@pytest.mark.parametrize(("viewer", "who"), [(A, "You"), (B, "Di"), (None, "Di")])
def test_a_private_event_says_you_only_to_its_own_seat(viewer, who):
    lines = told(Drew(A, ("nap",)), SawHand(A, B, ("whirl",)), viewer=viewer)
    assert lines == [f"{who} drew Nap.", f"{who} saw Whirl."]


def test_like_changes_from_one_card_are_summed():
    assert told(Coins(A, 1, "charm"), Coins(A, 1, "charm")) == ["Charm: Di gained 2 coins."]
    theft = Coins(B, -1, "thief"), Coins(A, 1, "thief")
    assert told(*theft, *theft) == ["Thief: Bo lost 2 coins and Di gained 2 coins."]


def test_unlike_changes_are_kept_apart():
    events = Coins(A, -2, "pot"), Coins(A, 2, "pot"), Wounds(A, 1, "pot"), Wounds(B, 1, "pot")
    assert told(*events, Wounds(B, 1, "imp")) == [
        "Pot: Di lost 2 coins, gained 2 coins, took 1 wound and Bo took 1 wound.",
        "Imp: Bo took 1 wound.",
    ]
