"""Extra Action cards and extra turns, which only a pack's own cards give."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.packs.files import game_from
from rules.core.computer.playout import random_play
from rules.core.computer.search import choose
from rules.core.packs.faults import PackError
from rules.kingdom.game import Kingdom
from rules.kingdom.model import effects as fx
from rules.kingdom.model.actions import Move, Rest
from rules.kingdom.model.events import DayBegan, Drew, Played
from rules.kingdom.model.terms import Who
from tests.rules.conformance.foresight import check_forecasts
from tests.rules.conformance.matches import Table
from tests.rules.kingdom import given as positions
from tests.rules.kingdom.given import A, B, Has
from tests.rules.kingdom.reading import story
from tests.rules.kingdom.small_pack import ACTIONS, CARDS, small_game, when


def card(*abilities):
    return replace(CARDS["gem"], abilities=abilities)


def action(does, *effects):
    arrows = ACTIONS["move1"].arrows if isinstance(does, Move) else ()
    return replace(ACTIONS["move1"], does=does, arrows=arrows, abilities=(when("play", *effects),))


GAME = small_game(
    {
        "scroll": card(when("land", fx.Draw(2))),
        "boots": card(when("land", fx.ExtraTurn())),
        "gift": card(when("land", fx.Draw(who=Who.RIVALS))),
        "diary": card(when("day-end", fx.Draw())),
        "spur": card(when("claim", fx.ExtraTurn())),
    },
    {
        "dash": action(Move(1), fx.ExtraTurn(), fx.Draw()),
        "idle": action(Rest(1, 1), fx.Draw(3), fx.ExtraTurn()),
        "tithe": action(Move(1), fx.LoseCoins(1)),
    },
)
EXTRA_CARDS = "scroll", "boots", "gift", "diary", "spur"
TWO_STEPS = Has(hand="move1 move1")


def given(ring, a=TWO_STEPS, b=TWO_STEPS, **rest):
    return positions.given(ring, a, b, game=GAME, **rest)


def test_extra_cards_are_drawn_as_the_turn_ends_and_only_their_owner_sees_them():
    match = given("A scroll ... B", actions="hunt nap move1").play("move1:cw")

    assert (match.hand(A), match.awaited) == (["hunt", "move1", "nap"], (B,))
    assert match.events(Drew, A) == [Drew(A, ("hunt", "nap"))]
    assert match.events(Drew, B) == []
    assert "Red landed on Scroll and got 2 extra Action cards" in story(match)[1]


def test_a_forecast_has_the_cards_and_all_that_follows_them():
    said = given("A scroll ... B").says("move1:cw")
    assert said == "Score +3: claim Scroll (+3), draw 2 cards."


def test_rivals_can_be_the_ones_who_draw():
    match = given("A gift ... B")
    assert "Blue draws 1 card" in match.says("move1:cw")
    assert len(match.play("move1:cw").hand(B)) == 3


def test_a_card_earned_as_a_day_ends_joins_the_next_days_hand():
    match = positions.day_over(Has(pile="diary"), game=GAME)
    assert [len(match.hand(seat)) for seat in (A, B)] == [4, 3]


def test_an_extra_turn_comes_after_the_refill_and_play_then_goes_on():
    match = given("A boots ... B")
    assert match.says("move1:cw") == "Score +3: claim Boots (+3), take another turn."

    match.play("move1:cw")
    assert (match.awaited, match.ring.split()[0]) == ((A,), "fresh")
    assert "Red landed on Boots and earned another turn" in story(match)[1]

    assert match.play("move1:cw").awaited == (B,)


def test_two_extra_turns_earned_at_once_are_one():
    match = given("A boots ... B", Has(pile="spur", hand="move1 nap nap")).play("move1:cw", "nap")
    assert match.awaited == (B,)


def test_with_no_card_left_the_extra_turn_is_lost_and_the_day_goes_on():
    match = given("A boots ... B", Has(hand="move1"))
    assert "another turn" not in match.says("move1:cw")

    match.play("move1:cw")

    assert (match.awaited, match.world.day) == ((B,), 1)
    assert "Red had no Action card left for another turn." in story(match)


def test_a_hero_who_is_made_to_claim_out_of_turn_earns_nobody_a_turn():
    match = given("A B gem ...", Has(hand="shove move1"), Has(pile="spur", hand="nap nap"))
    match.play("shove:cw:seat2")
    assert (match.b.pile, match.awaited) == (["spur", "gem"], (B,))
    assert match.play("nap").awaited == (A,)


def test_a_card_drawn_in_the_same_turn_serves_for_the_extra_one():
    match = given("A ... B", Has(hand="dash"), actions="nap")
    assert match.says("dash:cw").endswith("draw 1 card, take another turn.")

    match.play("dash:cw")

    assert (match.awaited, match.hand(A)) == ((A,), ["nap"])
    assert "Dash: Red earned another turn and got 1 extra Action card." in story(match)


def test_an_action_cards_own_ability_follows_its_landing():
    assert given("A tip ... B", Has(hand="tithe")).play("tithe:cw").a.coins == 0


def test_cards_that_draw_and_go_again_without_end_stop_after_three_a_day():
    match = given("A ... B", Has(hand="idle"), Has(hand=""), actions="idle " * 30)
    match.play(*["idle"] * 4)
    assert [day.day for day in match.events(DayBegan)] == [2]
    assert "could draw no more extra cards today" in " ".join(story(match))

    match.play(*["idle"] * 6)
    assert [played.seat for played in match.events(Played)] == [A] * 4 + [B] * 6
    assert match.awaited == (A,)


def test_random_games_of_only_such_cards_end_and_bear_out_their_forecasts():
    game = small_game(
        {f"{key}-{n}": GAME.pack.cards[key] for key in EXTRA_CARDS for n in range(8)},
        {
            f"{key}-{n}": GAME.pack.actions[key]
            for key in ("dash", "idle", "hunt")
            for n in range(3)
        },
    )
    moves, random = list(random_play(game, 3, {}, seed=0)), Random(0)
    assert moves[-1].result.state.over
    assert 3 * 9 < moves[-1].result.state.world.turns_taken <= 3 * 18
    for decision in random.sample(moves, 15):
        check_forecasts(Table(game, 3, {}, {}), decision, random)


def test_the_headline_gives_no_total_of_turns():
    assert GAME.words.headline(given("A ... B").view()) == "Day 1 of 3, turn 1"


@pytest.mark.parametrize("better", ["scroll", "boots"])
@pytest.mark.parametrize("way", ["cw", "ccw"])
def test_a_computer_prefers_the_card_that_gives_more_than_its_points(better, way):
    first, last = (better, "gem") if way == "cw" else ("gem", better)
    match = given(f"A {first} ... B {last}")
    assert choose(GAME, match.view(A), match.prompt(), seed=0) == f"move1:{way}"


def test_the_cards_say_what_they_do():
    assert GAME.words.cards["scroll"].brief == "When you land on it: draw two Action cards."
    dash = "Move 1 either way. Then take another turn and draw an Action card."
    assert GAME.words.cards["dash"].brief.startswith(dash)


@pytest.mark.parametrize(
    ("ability", "problem"),
    [
        ('on = ["jumped"], do = [{ effect = "extra-turn" }]', "only for you, and in your own turn"),
        ('on = ["land"], do = [{ effect = "extra-turn", who = "rivals" }]', "only for you"),
        ('on = ["land"], do = [{ effect = "draw", count = 4 }]', "from 1 to 3, not 4"),
        ('on = ["play"], do = [{ effect = "draw" }]', "only an Action card has the play trigger"),
        ('on = ["play", "jump"], do = [{ effect = "draw" }]', "needs an ability of its own"),
    ],
)
def test_a_pack_is_told_where_they_cannot_work(ability, problem):
    with pytest.raises(PackError, match=problem):
        game_from(Kingdom, {"mine.toml": f"cards.mumble.abilities = [{{ {ability} }}]"})
