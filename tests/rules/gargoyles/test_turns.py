import pytest

from rules.core.engine.refusals import BadAnswer, NotAsked
from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import given

DECK = "rest " * 6


@pytest.mark.rule("GA-10")
def test_a_turn_is_hero_phase_villain_phase_recovery():
    game = given("ann:D4 bob:A1", decks={"ann": DECK}).play("d5", "end")
    phases = [ev.Moved, ev.VillainCardPlayed, ev.Drew]
    assert game.order_of(*phases) == phases


@pytest.mark.rule("GA-11")
def test_turns_go_round_in_seat_order():
    game = given("ann:D4 bob:A1 cat:A2")
    assert [game.play("end").asked[1] for _ in range(4)] == ["bob", "cat", "ann", "bob"]


@pytest.mark.rule("GA-11")
def test_only_the_active_hero_acts():
    game = given("ann:D4 bob:A1").play("show", by="bob")
    with pytest.raises(NotAsked) as refusal:
        game.answer(game.seat("bob"), game.prompt(), "end")
    assert refusal.value.args == (BadAnswer.SOMEONE_ELSES, "GA-11")


@pytest.mark.rule("GA-12", "GA-R27")
def test_the_shield_gives_the_actions_and_unspent_ones_are_lost():
    game = given("ann:D4 eve:A1")
    assert [game.actions, game.play("end").actions, game.play("end").actions] == [3, 4, 3]


@pytest.mark.rule("GA-12", "GA-13", "GA-14")
def test_basic_actions_repeat_in_any_order_until_none_is_left():
    game = given("ann:D4 bob:A1 xanatos:E4")
    assert game.play("attack:xanatos:d4").actions == 2
    assert game.play("d5").actions == 1
    assert game.play("attack:xanatos:d5").asked == ("FirstAct", "bob")


@pytest.mark.rule("GA-72")
@pytest.mark.parametrize(("held", "after"), [(0, 3), (2, 3), (3, 3)])
def test_only_the_active_hero_recovers_and_up_to_three(held, after):
    game = given("ann:D4 bob:A1", hands={"ann": "rest " * held}, decks={"ann": DECK, "bob": DECK})
    game.play("end")
    assert (len(game.player("ann").hand), game.hand("bob")) == (after, "")


@pytest.mark.rule("GA-73", "GA-R16")
def test_an_empty_deck_is_not_refilled_at_night():
    game = given(
        "ann:D4 bob:A1", hands={"ann": "study"}, decks={"ann": "mend"}, discards={"ann": DECK}
    )
    assert game.play("play:study").hand("ann") == "mend"
    assert game.play("end").hand("ann") == "mend"


@pytest.mark.rule("GA-74")
def test_a_hand_has_no_limit():
    game = given("ann:D4 bob:A1", hands={"ann": "study rest rest rest"}, decks={"ann": DECK})
    assert len(game.play("play:study", "end").player("ann").hand) == 5


@pytest.mark.rule("GA-22")
def test_a_card_costs_its_printed_actions_which_must_be_there():
    game = given("ann:D4 bob:A1", hands={"ann": "smash smash"}).play("play:smash")
    assert game.actions == 1
    game.refuses("play:smash", rule="GA-12", reason=BadAnswer.NOT_A_CHOICE)


@pytest.mark.rule("GA-23")
def test_a_card_is_shown_resolved_and_then_discarded():
    game = given("ann:D4 bob:A1", hands={"ann": "lunge"}).play("play:lunge")
    assert (game.events(ev.Played), game.world.players[0].discards) == ([ev.Played(0, "lunge")], [])
    game.play("d6")
    assert (game.hand("ann"), game.world.players[0].discards) == ("", ["lunge"])


@pytest.mark.rule("GA-24", "GA-25")
@pytest.mark.parametrize("keys", [["raid:xanatos:"], ["play:raid", "f4"]])
def test_a_card_moves_then_attacks_then_does_the_rest(keys):
    game = given("ann:D4 bob:A1 xanatos:G4", hands={"ann": "raid"}).play(*keys)
    parts = [ev.Moved, ev.Rolled, ev.Gained]
    assert (game.order_of(*parts), game.actions) == (parts, 2)


@pytest.mark.rule("GA-R27", "GA-R29")
def test_a_card_may_stay_put_and_with_no_target_does_the_rest():
    game = given("ann:D4 bob:D5", hands={"ann": "raid"}).play("play:raid", "d4")
    assert (game.at("ann"), game.attacks, game.player("ann").tokens) == ("D4", [], 1)


@pytest.mark.rule("GA-R30")
@pytest.mark.parametrize(("start", "end", "dice"), [("H8", "g7", 4), ("G7", "h8", 2)])
def test_the_roof_bonus_depends_on_where_the_card_is_played(start, end, dice):
    game = given(f"ann:{start} bob:A1 xanatos:H7", hands={"ann": "lunge"})
    assert game.play("play:lunge", end).rolls == [dice]


def test_each_attack_of_a_card_picks_its_own_target():
    game = given("ann:D4 bob:A1 xanatos:E4 demona:C4", hands={"ann": "flurry"})
    assert game.play("flurry:xanatos:d4", "demona").attacks == ["ann>xanatos", "ann>demona"]


@pytest.mark.rule("GA-R19")
def test_a_hand_is_hidden_until_shown_and_never_shown_to_xanatos():
    game = given(
        "ann:D4 bob:A1", scenario="battle", hands={"ann": "study"}, decks={"ann": "mend soar"}
    )

    def seen():
        return [game.view(seat).world.players[0].hand.cards for seat in (1, 2, None)]

    assert seen() == [["?"]] * 3
    game.play("show", by="ann").play("play:study")
    assert seen() == [["mend", "soar"], ["?", "?"], ["?", "?"]]
