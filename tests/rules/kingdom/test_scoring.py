import pytest

from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import BadAnswer, GameOver, Stale
from rules.core.engine.zones import HIDDEN
from rules.kingdom.model.events import Threw, Tied
from rules.kingdom.play.scoring import running_score
from tests.rules.kingdom.given import A, B, C, D, Has, game_over, given

PUZZLES = "puzzle puzzle puzzle"


def duel(players):
    return game_over(*[Has()] * players, orders={seat: {"throw": "ask"} for seat in (A, B, C, D)})


@pytest.mark.rule("AK-32", "AK-36", "AK-37", "AK-45")
def test_a_score_is_cards_plus_coins_minus_wounds():
    game = game_over(Has(pile="gem gem curse imp", coins=4, wounds=2))
    lines = [(line.label, line.points) for line in game.outcome.scores[0].lines]
    assert lines == [("Gem ×2", 6), ("Imp", 2), ("Curse", -3), ("Coins", 4), ("Wounds", -2)]


@pytest.mark.rule("AK-01", "AK-R14")
def test_the_highest_total_wins_even_below_zero():
    game = game_over(Has(coins=5, wounds=9), Has(pile="curse"), Has(wounds=7))
    assert (game.totals, game.outcome.winners) == ([-4, -3, -7], (B,))
    assert [score.seat for score in game.outcome.scores] == [B, A, C]


def test_there_is_an_outcome_only_at_the_end_and_then_no_move():
    assert given().outcome is None
    game = game_over(Has(coins=1))
    with pytest.raises(GameOver) as refused:
        game.game.apply(game.state, A, Answer(1, "nap"))
    assert refused.value.reason is BadAnswer.GAME_OVER


@pytest.mark.rule("AK-45", "AK-40")
def test_a_modifier_changes_its_holders_cards_of_one_type():
    assert game_over(Has(pile="crown curse wall gem"), Has(pile="curse")).totals == [-4, -3]


@pytest.mark.rule("AK-49")
def test_three_puzzles_in_one_pile_revalue_everyones_traps():
    game = game_over(Has(pile=PUZZLES), Has(pile="curse gem"), dungeon="maze")
    assert game.totals == [6, 2 + 3]


@pytest.mark.rule("AK-49", "AK-R45")
def test_puzzles_in_different_piles_do_not_add_up():
    two = Has(pile="puzzle puzzle curse")
    assert game_over(two, two, dungeon="maze").totals == [-3, -3]


@pytest.mark.rule("AK-02")
def test_a_location_rule_applies_only_in_its_dungeon():
    assert game_over(Has(pile=f"{PUZZLES} imp", coins=1), dungeon="bare").totals == [3, 0]


@pytest.mark.rule("AK-50", "AK-R42", "AK-R43")
@pytest.mark.parametrize("hero", [None, "flipper"])
def test_traps_are_revalued_before_modifiers_whoever_holds_them(hero):
    game = game_over(Has(hero, "curse jinx"), Has(pile=PUZZLES), dungeon="maze")
    assert game.totals[A] == 2 - 5


@pytest.mark.rule("AK-51")
def test_everyone_tied_for_most_coins_gets_the_bonus():
    game = game_over(Has(coins=4), Has(coins=3), Has(coins=4), dungeon="hoard")
    assert game.totals == [7, 3, 7]


@pytest.mark.rule("AK-R51")
def test_with_no_coins_at_all_everyone_gets_the_bonus():
    assert game_over(dungeon="hoard").totals == [3, 3]


@pytest.mark.rule("AK-R4")
def test_everyone_tied_for_most_monsters_gets_the_bonus():
    two = Has(pile="blob ogre")
    assert game_over(two, Has(pile="ghost wall wall"), two, dungeon="den").totals == [3, 9, 3]


@pytest.mark.rule("AK-R7")
def test_every_location_of_a_dungeon_applies():
    game = game_over(Has(pile=f"{PUZZLES} blob", coins=1), dungeon="every")
    assert game.totals == [6 + 1 + 3 + 3, 0]


@pytest.mark.rule("AK-R43")
def test_the_running_score_leaves_out_the_final_awards():
    game = given(a=Has(pile="fiddle", coins=1), b=Has(pile="ghost"), dungeon="hoard")
    assert running_score(game.game.position(game.view()), A) == 2


@pytest.mark.rule("AK-46")
def test_a_tie_goes_to_more_coins():
    game = game_over(Has(pile="gem"), Has(coins=5, wounds=2))
    assert (game.outcome.winners, game.events(Tied)) == ((B,), [])


@pytest.mark.rule("AK-47")
def test_then_to_fewer_wounds():
    game = game_over(Has(pile="gem", coins=1, wounds=3), Has(coins=1))
    assert (game.outcome.winners, game.events(Tied)) == ((B,), [])


@pytest.mark.rule("AK-48")
@pytest.mark.parametrize(
    ("winning", "losing"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
)
def test_then_to_rock_paper_scissors(winning, losing):
    assert duel(2).play(winning, losing).outcome.winners == (A,)
    assert duel(2).play(losing, winning).outcome.winners == (B,)


@pytest.mark.rule("AK-48")
def test_only_those_tied_for_the_win_throw():
    game = game_over(Has(coins=1), Has(), Has(coins=1), Has())
    assert game.events(Tied) == [Tied((A, C))]
    assert game.outcome.winners in [(A,), (C,)]


@pytest.mark.rule("AK-R59")
def test_a_throw_is_sealed_and_final():
    game = duel(2)
    prompt = game.prompts[0].id
    game.play("rock", seat=B)
    assert (game.view(A).masked.open_questions()[0].sealed, game.events(Threw)) == ({B: HIDDEN}, [])
    with pytest.raises(Stale) as refused:
        game.game.apply(game.state, B, Answer(prompt, "paper"))
    assert refused.value.reason is BadAnswer.ALREADY_ANSWERED


@pytest.mark.rule("AK-R59")
@pytest.mark.parametrize(
    ("throws", "left"),
    [
        ("rock rock rock", (A, B, C)),
        ("rock paper scissors", (A, B, C)),
        ("paper rock paper", (A, C)),
    ],
)
def test_losers_drop_out_only_when_two_signs_appear(throws, left):
    assert duel(3).play(*throws.split()).view().awaited == left


def test_whoever_lasts_longer_in_the_duel_ranks_higher():
    game = duel(3).play("rock", "paper", "paper", "rock", "paper")
    assert [score.seat for score in game.outcome.scores] == [C, B, A]


def test_tallies_count_a_locations_award_only_once_the_game_is_over():
    a, b = Has("knight", pile="gem", coins=2), Has(wounds=1)
    running, over = given(a=a, b=b, dungeon="hoard"), game_over(a, b, dungeon="hoard")
    assert [match.game.tallies(match.view()) for match in (running, over)] == [[5, -1], [8, -1]]
    assert [over.game.role_name(over.view(), seat) for seat in (0, 1)] == ["Knight", "Plain1"]
