import pytest

from rules.core.computer.playout import random_play
from rules.kingdom.game import Kingdom
from rules.kingdom.model.world import Turn
from rules.kingdom.play.turns import PlayCard
from tests.rules.kingdom.given import LETTERS, A, B, Has, game_over, given, new_game


def reading(game, view, prompt):
    """Each choice's label and what it will do."""
    forecasts = game.forecasts(view, prompt, [choice.key for choice in prompt.choices])
    return {
        choice.key: (
            game.words.label(view, prompt, choice, LETTERS).text,
            game.words.forecast(view, forecast, LETTERS),
        )
        for choice, forecast in zip(prompt.choices, forecasts, strict=True)
    }


def early(match, seat):
    return match.game.suppose(match.view(seat))


def real(match):
    return reading(match.game, match.view(match.prompts[0].seat), match.prompts[0])


def test_an_early_choice_reads_the_same_when_its_turn_comes():
    match = given("A . . B thorns gem ...", Has(hand="nap"), Has(hand="move2 scoot"))
    before = reading(match.game, *early(match, B))
    assert "claim Gem (+3), take 1 wound" in before["move2:cw"][1]
    assert real(match.play("nap")) == before


def test_it_reads_differently_once_a_rival_has_taken_the_card():
    match = given("A gem B ...", Has(hand="move1"), Has(hand="move1"))
    before = reading(match.game, *early(match, B))
    assert real(match.play("move1:cw"))["move1:ccw"] != before["move1:ccw"]


@pytest.mark.parametrize("dungeon", list(Kingdom.builtin().pack.dungeons))
def test_every_turn_of_a_game_reads_as_it_would_have_a_turn_early(dungeon):
    game, turns = Kingdom.builtin(), 0
    for state, seat, _, _ in random_play(game, 3, {"dungeon": dungeon}, 0):
        prompt = game.prompts(state)[0]
        if isinstance(prompt.question, PlayCard):
            sooner, rival = game.codec.copy(state), state.world.left_of(seat)
            sooner.world.turn, sooner.agenda[-1].seat = Turn(rival), rival
            supposed = game.suppose(game.view(sooner, seat))
            assert reading(game, *supposed) == reading(game, game.view(state, seat), prompt)
            turns += 1
    assert turns > 20


def test_a_supposed_turn_offers_no_drink():
    view, _ = early(given(b=Has(pile="juice", wounds=2)), B)
    assert [type(question) for question in view.masked.open_questions()] == [PlayCard]


def test_none_is_offered_to_the_mover_a_spectator_or_an_empty_hand():
    match = given(b=Has(hand=""))
    assert [early(match, viewer) for viewer in (A, None, B)] == [None] * 3


def test_none_is_offered_in_the_middle_of_a_turn_or_outside_the_days():
    midway = given("A wall ... B", Has(pile="axe")).play("move2:cw")
    assert midway.asked == ("MaySkip", A)
    assert early(midway, B) is None
    for match in (new_game(tiles="chosen"), game_over(Has(coins=1))):
        assert [early(match, seat) for seat in (A, B)] == [None, None]
