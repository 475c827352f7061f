"""Reviews of positions with one plain mistake, and of whole games."""

import pickle
import tomllib

import pytest
from msgspec import json
from msgspec.structs import replace

from benchmarks.review.games import moves_of
from rules.catalogue import GAMES
from rules.core.computer.playout import random_play
from rules.core.effort import ReviewEffort
from rules.core.review.decisions import beyond_noise
from rules.core.review.facts import Move, Review
from rules.core.review.jobs import luck
from rules.core.review.odds import WEIGHTS_FILE, chances, sides_of
from rules.core.review.reviewer import Reviewer
from tests.rules.amulet import given as amulet
from tests.rules.dungeon import given as dungeon
from tests.rules.gargoyles import given as gargoyles
from tests.rules.kingdom import given as kingdom
from tests.rules.kingdom.given import Has
from tests.toy.game import Toy

SMALL_EFFORT = ReviewEffort(screened=6, batch=4, suspects=2, guesses=2, repeats=2)


def review(game, moves, orders=None):
    """All the jobs at once, in this process."""
    reviewer = Reviewer(game, moves, orders)
    while (job := reviewer.next_job()) is not None:
        reviewer.accept(job())
    return reviewer.result()


def played(match, key):
    """The position, and then this one answer."""
    dump, seat = match.game.codec.dump, match.prompt().seat
    before = dump(match.state)
    match.answer(seat, match.prompt(), key)
    return [Move(1, before), Move(2, dump(match.state), before, seat, key)]


def reviewed(match, key):
    return review(match.game, played(match, key))


def mistake(match, key):
    (point,) = reviewed(match, key).turning_points
    assert (point.number, point.since, point.key) == (2, 1, key)
    return point


def gem_or_curse(rivals_hand="move1", actions="move1 " * 30):
    hands = Has(hand="move1"), Has(hand=rivals_hand)
    return kingdom.given("A gem . . B ... curse", *hands, day=2, actions=actions)


def test_walking_onto_a_curse_instead_of_a_gem_is_a_mistake():
    point = mistake(gem_or_curse(), "move1:ccw")
    assert point.better.key == "move1:cw"
    assert point.better.gain > 0.2
    assert point.after < point.before


def test_staying_by_a_villain_on_the_last_life_is_a_mistake():
    match = gargoyles.given("ann:D4:1 bob:G4 xanatos:E4:3 demona:gone", villains="jet " * 8)
    assert mistake(match, "end").better.gain > 0.05


def test_laying_no_weapon_on_a_monster_that_could_be_slain_is_a_mistake():
    match = amulet.plain()
    match.arm("club")
    match.monster("imp", "X.X/111", points=6)
    point = mistake(match.start(round=6).play("lair").attack("club"), "")
    assert "club@" in point.better.key
    assert point.better.gain > 0.1


def test_sparing_a_boss_that_is_one_blow_from_defeat_is_a_mistake():
    match = dungeon.given()
    match.hero(at="1F6").wounds = 4
    brute = {"actions": 3, "strength": 6, "range": 1}
    match.real.boss = boss = match.monster("1F7", rank="boss", solo=brute)
    match.real.twists.append("relentless")
    match.activate()
    blows = [choice.key for choice in match.action_choices(target=boss)]
    assert mistake(match, "end").better.key in blows


@pytest.mark.parametrize("key", ["move1:cw", "move1:ccw"])
def test_nothing_is_said_against_one_of_two_equal_moves(key):
    match = kingdom.given("A gem . . B ... gem", Has(hand="move1"), Has(hand="move1"), day=3)
    assert not any(point.better for point in reviewed(match, key).turning_points)


@pytest.mark.parametrize(
    ("gains", "named"),
    [
        pytest.param([0.1, 0.12] * 8, True, id="steady"),
        pytest.param([0.6, -0.38] * 8, False, id="as large, but noisy"),
        pytest.param([0.01] * 16, False, id="steady, but finer than the model"),
    ],
)
def test_a_gain_is_named_only_beyond_its_noise(gains, named):
    assert bool(beyond_noise("other", gains)) is named


def test_the_verdict_does_not_depend_on_cards_that_the_seat_could_not_see():
    one = mistake(gem_or_curse("move1", "sprint " + "move1 " * 30), "move1:ccw")
    other = mistake(gem_or_curse("sprint", "move1 " * 31), "move1:ccw")
    assert one.better == other.better
    assert one.after != other.after


@pytest.mark.parametrize(("dice", "sign"), [("HHH", 1), ("---", -1)])
def test_dice_are_luck(dice, sign):
    match = gargoyles.given("ann:D4:3 bob:G4:3 xanatos:E4:2 demona:A12:6", dice=dice)
    _, attack = played(match, "attack:xanatos:d4")
    assert sign * luck(match.game, attack, side=0, orders={}) > 0.02


def test_a_last_move_that_leaves_nothing_to_chance_has_no_luck():
    hands = Has(hand="move1"), Has(hand="")
    point = mistake(kingdom.given("A gem . . B ... curse", *hands, day=3), "move1:ccw")
    assert (point.after, point.luck, point.better.gain) == (0, 0, 1)


TABLES = [
    (Toy, 2, {}),
    (GAMES["kingdom"], 2, {}),
    (GAMES["gargoyles"], 3, {"scenario": "battle"}),
    (GAMES["amulet"], 2, {"mode": "hidden"}),
    (GAMES["dungeon"], 3, {"set-up": "chosen", "difficulty": "brutal"}),
]


@pytest.mark.parametrize(("kind", "seats", "options"), TABLES, ids=[t[0].id for t in TABLES])
def test_a_whole_game_is_reviewed_in_jobs_for_another_process(kind, seats, options, monkeypatch):
    monkeypatch.setattr(kind, "review_effort", SMALL_EFFORT)
    game = kind.builtin()
    decisions = list(random_play(game, seats, options, seed=1))
    reviewer, progress = Reviewer(game, moves_of(decisions)), []
    while job := reviewer.next_job():
        reviewer.accept(pickle.loads(pickle.dumps(job))())
        progress.append(reviewer.progress)

    result, winners = reviewer.result(), game.outcome(decisions[-1].result.state).winners
    assert progress == sorted(progress)
    assert progress[-1] == 1
    assert [point.number for point in result.points] == [*range(len(decisions) + 1)]
    assert result.points[-1].chances == tuple(side[0] in winners for side in result.sides)
    assert json.decode(json.encode(result), type=Review) == result


def test_positions_without_their_decisions_are_charted_but_not_judged():
    game = GAMES["kingdom"].builtin()
    moves = moves_of(list(random_play(game, 2, {}, seed=0)))
    result = review(game, [Move(move.number, move.after) for move in moves[::2]])
    assert len(result.turning_points) == 3
    for point in result.turning_points:
        assert (point.seat, point.key, point.luck, point.better) == (None,) * 4
        assert point.since == point.number - 2


def test_an_answer_that_the_rules_no_longer_take_is_a_plain_position():
    match = gem_or_curse()
    before = match.game.codec.dump(match.state)
    after = match.game.codec.dump(match.play("move1:ccw").state)
    moves = [Move(1, before), Move(2, after, before, 0, "gone")]
    (point,) = review(match.game, moves).turning_points
    assert (point.key, point.luck, point.better) == (None, None, None)


def test_a_very_long_game_takes_no_more_jobs_than_a_long_one(monkeypatch):
    monkeypatch.setattr(Toy, "review_effort", SMALL_EFFORT)
    game = Toy.builtin()
    opening, *moves = moves_of(list(random_play(game, 2, {}, seed=1)))
    endless = [replace(move, number=number) for number, move in enumerate(moves * 200, 1)]
    reviewer, jobs = Reviewer(game, [opening, *endless]), 0
    while job := reviewer.next_job():
        reviewer.accept(job())
        jobs += 1
    assert jobs < 25


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_every_mode_has_a_fitted_weight_for_each_feature(kind):
    game, (mode, *_) = kind.builtin(), kind.builtin().options()
    models = tomllib.loads((kind.folder() / WEIGHTS_FILE).read_text(encoding="utf-8"))
    for options in ({mode.key: setting.key} for setting in mode.settings):
        state = game.setup([None] * game.seats_for(options)[-1], options, seed=0).state
        features = game.win_features(state)
        assert {*features.sides[0]} <= {*models[features.model]}
        assert len(chances(game, state)) == len(sides_of(game, state))
