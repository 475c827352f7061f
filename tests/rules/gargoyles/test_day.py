import pytest

from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import DAWN, asking, given


def day(pieces="ann:D4 bob:A1", **rest):
    return given(pieces, night=DAWN, **rest).play("end")


@pytest.mark.rule("GA-48")
@pytest.mark.parametrize(("moons", "happens"), [(3, ev.VillainCardPlayed), (4, ev.Dawn)])
def test_four_moons_bring_day_instead_of_a_card(moons, happens):
    game = given("ann:D4 bob:A1", night="moon " * moons).play("end")
    assert game.order_of(ev.VillainCardPlayed, ev.Dawn) == [happens]


@pytest.mark.rule("GA-R21")
def test_day_comes_a_turn_after_the_fourth_moon_and_lasts_one_phase():
    game = given("ann:D4 bob:A1", night="moon " * 3, villains="moon").play("end")
    assert (game.world.days, game.asked) == (0, ("FirstAct", "bob"))
    assert game.play("end").world.days == 1
    assert game.play("end").order_of(ev.VillainCardPlayed, ev.Dawn)[-2:] == [
        ev.Dawn,
        ev.VillainCardPlayed,
    ]


@pytest.mark.rule("GA-69", "GA-R22")
def test_the_scenario_comes_first_and_then_the_heroes_from_the_active_one():
    game = given("dan:A1 cat:A2:5 demona:L2:1", night="moon " * 3, villains="moon")
    events = game.play("end", "end").events(ev.Healed | ev.Gained)
    assert [getattr(event, "figure", "dan") for event in events] == ["demona", "cat", "dan"]


@pytest.mark.rule("GA-69")
def test_a_hero_who_falls_at_day_is_not_saved_by_a_day_effect():
    assert day("cat:D4:1 bob:A1 xanatos:E4", dice="H").ending == ("hero-fell", [])


@pytest.mark.rule("GA-70", "GA-R20")
def test_discards_and_moons_are_shuffled_back():
    game = day(
        villains="jet",
        villain_discards="calm",
        hands={"bob": "rest rest rest"},
        discards={"bob": "mend study"},
    )
    world = game.state.world
    assert sorted(world.villain_side.deck.cards) == ["calm", "jet", *DAWN.split()]
    assert sorted(world.players[1].deck.cards) == ["mend", "study"]
    assert (world.night, world.villain_side.discards, world.players[1].discards) == ([], [], [])


@pytest.mark.rule("GA-70")
def test_the_returned_cards_are_mixed_in():
    deck = day(
        villains="calm " * 12, villain_discards="jet " * 12
    ).state.world.villain_side.deck.cards
    assert set(deck[:12]) > {"calm"}


@pytest.mark.rule("GA-71")
def test_any_hero_discards_any_cards_and_draws_up_to_three():
    game = day(
        hands={"bob": "mend soar study"}, decks={"bob": "rest " * 7}, orders=asking("tidy", "bob")
    )
    assert (game.asked, game.choices()) == (
        ("DiscardAtDay", "bob"),
        {"keep:", "mend", "soar", "study"},
    )
    game.play("mend", "soar", "keep:")
    assert [event.card for event in game.events(ev.Discarded)] == ["mend", "soar"]
    assert game.events(ev.Drew) == [ev.Drew(1, 2)]
    assert "study" in game.hand("bob")


@pytest.mark.rule("GA-R22")
def test_a_card_discarded_at_day_is_in_the_reshuffle():
    game = day(hands={"bob": "mend"}, orders=asking("tidy", "bob")).play("mend")
    assert (game.hand("bob"), game.player("bob").discards) == ("mend", [])


@pytest.mark.rule("GA-R23")
def test_a_big_hand_is_kept_and_draws_nothing():
    game = day(hands={"bob": "rest " * 5}, decks={"bob": "mend"})
    assert game.hand("bob").split() == ["rest"] * 5


@pytest.mark.rule("GA-R24", "GA-R42")
def test_day_does_only_what_the_shields_say_and_leaves_stuns():
    game = day("ann:A1:5 cat:A2:5 robot-1:F6:stunned")
    assert (game.life("ann", "cat"), game.figure("robot-1").stunned) == ((5, 7), True)


@pytest.mark.rule("GA-R21")
def test_recovery_follows_day():
    game = day("ann:D4 bob:A1 grimorum:ann", decks={"ann": "rest " * 6})
    assert game.events(ev.Drew) == [ev.Drew(0, 3), ev.Drew(0, 1)]
