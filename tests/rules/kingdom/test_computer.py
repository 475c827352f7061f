import pytest

from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.chance import Chance
from rules.core.engine.prompts import Answer
from rules.kingdom.game import Kingdom
from tests.rules.kingdom.given import A, B, Has, day_over, game_over, given, new_game
from tests.rules.kingdom.small_pack import SMALL

ONE_STEP = Has(hand="move1")


def pick(match, seed, prompt=None):
    prompt = prompt or match.prompts[0]
    return choose(match.game, match.view(prompt.seat), prompt, seed)


def picks(match):
    return {pick(match, seed) for seed in range(12)}


@pytest.mark.parametrize(
    ("ring", "a", "best"),
    [
        pytest.param("A gem B ... curse", ONE_STEP, "move1:cw", id="points"),
        pytest.param("A imp aura B ... tip", ONE_STEP, "move1:ccw", id="fewer wounds"),
        pytest.param("A . B ... quake", ONE_STEP, "move1:ccw", id="a rival's loss"),
        pytest.param("A . B ... axe", ONE_STEP, "move1:ccw", id="a lasting power"),
        pytest.param("A . B ... opal", ONE_STEP, "move1:cw", id="a lasting curse"),
        pytest.param("A . B ... debt", ONE_STEP, "move1:cw", id="a daily wound"),
        pytest.param("A . B ... charm", ONE_STEP, "move1:ccw", id="a lasting income"),
        pytest.param(
            "A wall wall gem B ... imp", Has(hand="move1", pile="axe"), "move1:cw", id="two skips"
        ),
        pytest.param(
            "A mask8 B ... curse", Has(hand="move1 nap", pile="opal"), "nap", id="a rival steers"
        ),
    ],
)
def test_it_plays_the_plainly_best_card(ring, a, best):
    assert picks(given(ring, a)) == {best}


def test_it_keeps_the_better_card_when_both_do_the_same():
    assert picks(given(a=Has(hand="move1 sprint"))) == {"move1:cw", "move1:ccw"}


def test_it_steers_a_rival_onto_the_worse_card():
    match = given("A gem B ... curse", Has(pile="opal"), orders={B: {"steer": "ask"}})
    assert picks(match.play("move1")) == {"ccw"}


def test_it_trades_up():
    peeker, orders = Has("peeker", hand="left2"), {B: {"trade": "ask"}}
    match = given("A B ...", Has(hand="move1 move2 sprint"), peeker, orders=orders)
    assert picks(match.play("move1:cw")) == {"left2:sprint"}


@pytest.mark.parametrize(("hero", "best"), [("plain0", "juice"), ("brute", "keep:")])
def test_it_takes_the_last_drink_only_for_a_gain(hero, best):
    match = game_over(Has(hero, pile="juice", wounds=3), orders={A: {"juice": "ask"}})
    assert picks(match) == {best}


def tie():
    return game_over(orders={seat: {"throw": "ask"} for seat in (A, B)})


def test_its_throw_cannot_be_predicted_nor_does_it_see_the_rivals():
    after_rock, after_paper = (tie().play(sign, seat=B) for sign in ("rock", "paper"))
    throws = [pick(after_rock, seed) for seed in range(90)]
    assert throws == [pick(after_paper, seed) for seed in range(90)]
    assert min(map(throws.count, ("rock", "paper", "scissors"))) >= 20


def test_two_stand_ins_with_one_seed_settle_a_tie():
    match = tie()
    for _ in range(40):
        if not match.outcome:
            match.play(pick(match, 0), seat=match.prompts[0].seat)
    assert match.outcome


class Watched(Kingdom):
    """Notes how far the table has got in each world that is judged."""

    def __init__(self):
        super().__init__(SMALL.pack)
        self.judged = set()

    def evaluate(self, world, seat):
        self.judged.add((world.day, world.dealt))
        return super().evaluate(world, seat)


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(lambda game: given(game=game), id="a turn"),
        pytest.param(lambda game: new_game(game=game, tiles="chosen"), id="the last tile"),
        pytest.param(
            lambda game: day_over(
                Has(pile="debt nurse"), game=game, orders={A: {"sequence": "ask"}}
            ),
            id="a day's end",
        ),
    ],
)
def test_it_looks_at_no_card_dealt_after_the_turn(position):
    match = position(Watched())
    pick(match, 0)
    assert match.game.judged == {(1, match.world.dealt)}


def test_it_beats_a_random_player_in_most_games():
    game, wins = Kingdom.builtin(), 0
    dungeons = list(game.pack.dungeons)
    for seed in range(40):
        state = game.setup([None, None], {"dungeon": dungeons[seed % len(dungeons)]}, seed).state
        whim = Chance.seeded(~seed)
        while not state.over:
            prompt = game.prompts(state)[0]
            if prompt.seat == A:
                key = choose(game, game.view(state, A), prompt, seed)
            else:
                key = whim.pick(prompt.choices).key
            state = game.apply(state, prompt.seat, Answer(prompt.id, key)).state
        wins += game.outcome(state).winners == (A,)
    assert wins >= 30


def test_a_strong_player_sees_that_its_next_card_must_land_somewhere():
    """The gem is worth more than the imp, but after it the last card ends on a curse."""
    match = given("A gem . curse . . . imp B", Has(hand="move1 left2"), Has(hand="nap nap"), day=3)
    assert picks(match) == {"move1:cw"}
    assert "move1:cw" not in strong_picks(match)


def strong_picks(match):
    view, prompt = match.view(A), match.prompts[0]
    return {choose(match.game, view, prompt, seed, Strength.STRONG) for seed in range(2)}


def test_a_strong_player_takes_less_rather_than_put_a_prize_in_the_rivals_reach():
    """Once the gem's tile takes no step, the rival's two steps end on the mask."""
    rival = {"b": Has(hand="left2"), "actions": "left2 " * 9, "day": 3}
    match = given("A gem mask8 . . . . tip B", Has(hand="move1"), **rival)
    assert picks(match) == {"move1:cw"}
    assert strong_picks(match) == {"move1:ccw"}


def test_a_strong_player_prizes_a_card_that_can_be_swapped_for_the_rivals_best():
    match = given("A marbles . . B ... gem", ONE_STEP, Has(pile="mask8", hand="nap"))
    assert picks(match) == {"move1:ccw"}
    assert strong_picks(match) == {"move1:cw"}


def test_a_strong_player_does_not_count_on_a_majority_that_there_is_time_to_lose():
    """The imp is the first Monster, and the den's bonus is for the most of them."""
    early, last = (
        given("A imp . . B ... gem", ONE_STEP, Has(hand=hand), dungeon="den", day=day)
        for day, hand in ((1, "nap"), (3, ""))
    )
    assert picks(early) == strong_picks(last) == {"move1:cw"}
    assert strong_picks(early) == {"move1:ccw"}


@pytest.mark.parametrize(("hero", "best"), [("plain0", "juice"), ("brute", "keep:")])
def test_a_strong_player_too_takes_the_last_drink_only_for_a_gain(hero, best):
    match = game_over(Has(hero, pile="juice", wounds=3), orders={A: {"juice": "ask"}})
    assert strong_picks(match) == {best}
