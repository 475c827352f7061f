import pytest

from rules.core.engine.refusals import BadAnswer, NotAsked
from rules.kingdom.model.events import DayBegan, DayEnded, DeckRanOut, Played, Refilled, Reshuffled
from tests.rules.kingdom.given import A, B, C, Has, day_over, given, new_game
from tests.rules.kingdom.small_pack import small_game


@pytest.mark.rule("AK-12", "AK-31", "AK-34", "AK-R8")
def test_a_turn_plays_one_card_claims_and_refills():
    game = given("A . gem ... B", Has(hand="move2 move2 move1")).play("move2:cw")
    assert (game.hand(A), game.world.discards) == (["move1", "move2"], ["move2"])
    assert game.a.pile == ["gem"]
    assert game.ring == "fresh . A . . . . . B"


@pytest.mark.rule("AK-12", "AK-R15")
@pytest.mark.parametrize("key", ["move2:cw", "pass", ""])
def test_only_a_card_in_hand_may_be_played(key):
    game = given(a=Has(hand="move1"))
    assert set(game.keys()) == {"move1:cw", "move1:ccw"}
    game.refuses(key, rule="AK-12", reason=BadAnswer.NOT_A_CHOICE)


def test_even_a_last_card_with_one_use_is_asked_for():
    assert given(a=Has(hand="left2")).asked == ("PlayCard", A)


@pytest.mark.rule("AK-20", "AK-R3")
def test_play_passes_to_the_next_seat_wherever_the_heroes_stand():
    game = given("A C B ...").play("nap", "nap", "nap")
    assert [event.seat for event in game.events(Played)] == [A, B, C]
    assert game.asked == ("PlayCard", A)


@pytest.mark.rule("AK-20")
def test_acting_out_of_turn_is_refused():
    game = given()
    with pytest.raises(NotAsked) as refused:
        game.answer(B, game.prompt(), "move1:cw")
    assert (refused.value.rule, refused.value.reason) == ("AK-20", BadAnswer.SOMEONE_ELSES)


@pytest.mark.rule("AK-33", "AK-34", "AK-R13")
def test_every_gap_is_refilled_from_the_lowest_tile_up():
    game = given(". . . A ... B", deck="gem imp tip wall").play("snatch:ccw")
    assert game.ring == "A gem imp tip . . . . B"


@pytest.mark.rule("AK-R12")
def test_exactly_enough_cards_keep_the_game_going():
    assert given(deck="gem gem").play("twice:cw").asked == ("PlayCard", B)


@pytest.mark.rule("AK-35", "AK-R12")
def test_too_few_cards_end_the_game_at_once():
    game = given("A gem gem ... B", Has(pile="debt"), deck="gem").play("twice:cw")
    assert game.events(DeckRanOut | Refilled | DayEnded) == [DeckRanOut()]
    assert game.totals == [6, 0]


@pytest.mark.rule("AK-41", "AK-42")
def test_the_day_ends_when_the_next_player_has_no_card():
    game = given(a=Has(hand="move1"), b=Has(hand="move1")).play("move1:cw")
    assert game.world.day == 1
    assert game.play("move1:ccw").world.day == 2


@pytest.mark.rule("AK-41", "AK-R9")
def test_cards_left_at_the_end_of_a_day_are_discarded():
    game = given(a=Has(hand="nap whirl"), b=Has(hand="")).play("nap")
    assert (game.world.day, game.world.discards) == (2, ["nap", "whirl"])
    assert game.hand(A) == ["move1"] * 3


@pytest.mark.rule("AK-43", "AK-44")
def test_a_new_day_has_new_hands_and_the_next_first_player():
    game = day_over(Has(), Has(), Has())
    assert (game.world.first, game.asked) == (B, ("PlayCard", B))
    assert [len(game.hand(seat)) for seat in (A, B, C)] == [3, 3, 3]


@pytest.mark.rule("AK-R10")
def test_the_table_carries_over_to_the_next_day():
    game = day_over(Has(pile="gem", coins=2, wounds=3))
    assert (game.world.day, game.ring) == (2, "A B . . . . . . .")
    assert (game.a.pile, game.a.coins, game.a.wounds) == (["gem"], 2, 3)


@pytest.mark.rule("AK-02", "AK-42", "AK-43", "AK-R11")
def test_a_game_for_two_is_three_days_of_three_turns_each():
    game = new_game(game=small_game(actions=["move1", "move2", "left2"]), seating="joined")
    while not game.outcome:
        game.play(game.prompts[0].default)
    assert game.events(DayBegan) == [DayBegan(1, A), DayBegan(2, B), DayBegan(3, A)]
    turns = [event.seat for event in game.events(Played)]
    assert turns == [A, B] * 3 + [B, A] * 3 + [A, B] * 3


@pytest.mark.rule("AK-R8")
def test_discards_are_shuffled_in_only_when_a_draw_finds_no_card():
    game = day_over(actions="nap " * 6, discards="whirl " * 4)
    assert (game.events(Reshuffled), len(game.world.discards)) == ([], 4)
    game = day_over(actions="nap " * 4, discards="whirl " * 4)
    assert (game.hand(B), game.hand(A)) == (["nap"] * 3, ["nap", "whirl", "whirl"])
    assert (game.world.discards, len(game.world.actions)) == ([], 2)


@pytest.mark.rule("AK-R8")
def test_the_new_action_deck_is_shuffled():
    games = [day_over(actions="", discards="nap whirl " * 4, seed=seed) for seed in range(6)]
    assert len({tuple(game.hand(B)) for game in games}) > 1


@pytest.mark.rule("AK-38", "AK-R14")
def test_tokens_have_no_cap_and_wounds_stop_nobody():
    game = given("A pit tip ... B", Has(coins=200, wounds=200)).play("twice:cw", "nap")
    assert (game.a.coins, game.a.wounds, game.asked) == (201, 202, ("PlayCard", A))
