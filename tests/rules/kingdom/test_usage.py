"""What a simulation counts as used, and how it tells the endings apart."""

import pytest

from rules.kingdom.game import Kingdom
from tests.rules.kingdom.given import Has, game_over, given, new_game


def used(match, key):
    names = match.game.usable(match.real)
    return {names[thing] for thing in match.play(key).used}


def test_a_game_could_use_its_own_decks_heroes_and_location():
    roles = ["junkventor", "prestidigimancer"]
    game = new_game(game=Kingdom.builtin(), roles=roles, dungeon="mines", heroes="chosen")
    usable = set(game.game.usable(game.real).values())
    assert usable >= {
        *("bloop", "bloop: ability", "Trudge (left)", "Trudge (right)", "Mines of Murray"),
        *("Junkventor: power", "Prestidigimancer: ability"),
    }
    assert usable.isdisjoint({"The Button", "Rockaneer: ability", "Tower of Hateskull"})


@pytest.mark.parametrize(
    ("ring", "a", "key", "labels"),
    [
        ("A thorns gem ... B", Has(), "move2:cw", {"Move2", "Thorns: ability", "Gem"}),
        ("A toll gem ... B", Has(), "move2:cw", {"Move2", "Gem"}),
        ("A imp B ...", Has(), "whirl", {"Whirl", "Imp", "Blank"}),
        ("A ghost ... B", Has(), "move1:cw", {"Move1", "Ghost: ability"}),
        ("A bait imp ... B", Has(), "move1:cw", {"Move1", "Bait", "Bait: ability", "Imp"}),
        ("A bait ... B", Has(), "move1:cw", {"Move1", "Bait"}),
        ("A gem roller ... B", Has(), "move1:cw", {"Move1", "Gem", "Roller: power"}),
        ("A ... B", Has("scout"), "left2:cw", {"Left2 (left)", "Blank"}),
        ("A ... B", Has("scout"), "left2:ccw", {"Left2 (left)", "Blank", "Scout: power"}),
        ("A ... B", Has("strider"), "move1:cw:raised", {"Move1", "Blank", "Strider: power"}),
        ("A ... B", Has(pile="opal"), "move1", {"Move1", "Blank", "Opal: power"}),
        (
            "A blob ... B",
            Has(pile="law"),
            "move1:cw",
            {"Move1", "Blob", "Blob: ability", "Law: power"},
        ),
        ("A ... B", Has(pile="glass"), "whirl", {"Whirl", "Blank", "Glass: power"}),
        ("A roller ... B", Has(pile="armor"), "move2:cw", {"Move2", "Roller", "Armor: power"}),
    ],
)
def test_a_move_uses_only_what_it_plays_claims_or_sets_off(ring, a, key, labels):
    assert used(given(ring, a), key) == labels


@pytest.mark.parametrize(
    ("hero", "pile", "labels"),
    [
        ("flipper", "gem crown mask8", set()),
        ("flipper", "curse", {"Flipper: power"}),
        ("plain0", "mask8 mask4", {"Mask8: power", "Mask4: power"}),
        ("plain0", "curse fiddle", {"Fiddle: power"}),
        ("plain0", "puzzle puzzle puzzle", {"Maze"}),
    ],
)
@pytest.mark.parametrize("day", [2, 3])
def test_a_scoring_power_counts_if_it_changes_the_final_score(hero, pile, labels, day):
    match = given(a=Has(hero, pile, hand="nap"), b=Has(hand=""), day=day, dungeon="maze")
    assert used(match, "nap") == {"Nap", *(labels if day == 3 else ())}


def test_a_game_cut_short_is_told_from_one_played_out():
    short, whole = given(deck="").play("move1:cw"), game_over(Has(coins=1), deck="")
    assert (short.outcome.reason, whole.outcome.reason) == ("empty deck", "played out")
