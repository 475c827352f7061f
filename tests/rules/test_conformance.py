"""Every game in the catalogue keeps the contract, in every mode and at every player count."""

from itertools import cycle, product
from random import Random
from zlib import crc32

import pytest

from rules.catalogue import GAMES
from rules.core.computer.playout import MOST_DECISIONS, random_play
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.options import complete
from rules.core.engine.orders import ASK_ME
from rules.core.engine.prompts import Answer
from rules.core.engine.questions import Question
from rules.core.engine.refusals import BadSetup
from tests.rules.conformance.depth import FULL
from tests.rules.conformance.matches import Table, any_orders, ask_me, modes
from tests.rules.conformance.slow_play import check_stand_in
from tests.rules.conformance.speech import check_reference
from tests.rules.conformance.suite import check_sample, check_table, checked_match
from tests.rules.kit import refused
from tests.toy.game import Toy

ALL = [kind.builtin() for kind in (*GAMES.values(), Toy)]
MOST_MODES = 30
"""A game with more is sampled more thinly, to keep CI quick, except in `make soak`."""
MOVES_PER_TABLE = 3
MIXED_DECISIONS = 4000
CHECKS_PER_TRAIT = 4

every_game = pytest.mark.parametrize("game", ALL, ids=lambda game: game.id)


def has_many_modes(game):
    return not FULL and len(list(modes(game))) > MOST_MODES


def tables():
    for game in ALL:
        many = has_many_modes(game)
        for turn, options in enumerate(modes(game)):
            seatings = list(product(game.seats_for(options), ("default", "ask")))
            if len(options) > 1:  # The lesser options take turns at the tables.
                seatings = [seatings[turn % (2 if many else len(seatings))]]
            elif many:
                seatings = [seatings[2 * n + (n + turn) % 2] for n in range(len(seatings) // 2)]
            for players, name in seatings:
                mode = ",".join(f"{key}={setting}" for key, setting in options.items())
                label = f"{game.id}-{mode}-{players}-{name}"
                table = Table(
                    game, players, options, ask_me(game, players) if name == "ask" else {}
                )
                yield pytest.param(table, crc32(label.encode()), id=label)


@pytest.mark.parametrize(("table", "seed"), list(tables()))
def test_a_random_game_keeps_the_contract(table, seed):
    if len(table.options) > 1 and has_many_modes(table.game):
        checked_match(table, seed)
    else:
        check_table(table, seed, MOVES_PER_TABLE)


@every_game
def test_rare_questions_and_events_keep_the_contract_under_any_orders(game):
    random, share = Random(0), 2 if has_many_modes(game) else 1
    seatings = [(n, options) for options in modes(game) for n in game.seats_for(options)]
    random.shuffle(seatings)

    def matches():
        decisions = 0
        for seed, (players, options) in enumerate(cycle(seatings)):
            orders = any_orders(game, players, random)
            yield (match := checked_match(Table(game, players, options, orders), seed))
            if (decisions := decisions + len(match.decisions)) >= MIXED_DECISIONS // share:
                return

    check_sample(matches(), each=CHECKS_PER_TRAIT // share, most=CHECKS_PER_TRAIT, random=random)


@every_game
def test_stand_ins_can_play_a_whole_game_by_themselves(game):
    plain = [options for options in modes(game) if len(options) <= 1]
    for seed, options in enumerate(plain):
        counts = game.seats_for(options)
        players = counts[0 if has_many_modes(game) else seed % len(counts)]
        state, orders = game.setup([None] * players, options, seed).state, ask_me(game, players)
        for _ in range(MOST_DECISIONS):
            if state.over:
                break
            prompt = game.prompts(state)[0]
            key = choose(game, game.view(state, prompt.seat), prompt, seed)
            state = game.apply(state, prompt.seat, Answer(prompt.id, key), orders).state
        assert state.over


@every_game
def test_hidden_cards_and_the_secret_seed_never_change_a_strong_choice(game):
    """The suite above checks the quick player at every table."""
    table, random = Table(game, game.seats_for({})[-1], {}, {}), Random(0)
    for decision in random.sample(list(random_play(game, table.players, {}, 0)), 3):
        check_stand_in(table, decision, random, Strength.STRONG)


@every_game
def test_the_seed_alone_decides_the_opening(game):
    roles = [None] * game.seats_for({})[0]
    assert game.setup(roles, {}, 1) == game.setup(roles, {}, 1)
    assert game.setup(roles, {}, 1).state.world != game.setup(roles, {}, 2).state.world


@every_game
def test_every_role_on_offer_can_be_picked(game):
    for options in modes(game):
        others = [None] * (game.seats_for(options)[-1] - 1)
        for role in game.roles(complete(game.options(), options)):
            assert game.awaited(game.setup([role.key, *others], options, 0).state)
            if others and game.unique_roles:
                with pytest.raises(BadSetup):
                    game.setup([role.key, role.key, *others[1:]], options, 0)
        with pytest.raises(BadSetup):
            game.setup(["no such role", *others], options, 0)


@every_game
def test_a_table_that_makes_no_game_is_refused(game):
    for players in (game.seat_counts[0] - 1, game.seat_counts[-1] + 1):
        with refused(game, "players"):
            game.setup([None] * players, {}, 0)
    for key in ("no such option", *(option.key for option in game.options())):
        with refused(game, "no such"):
            game.setup([None] * game.seat_counts[0], {key: "no such setting"}, 0)


@every_game
def test_help_stories_and_cards_have_text(game):
    check_reference(game, [complete(game.options(), options) for options in modes(game)])


@every_game
def test_the_rules_that_refusals_quote_are_in_the_rulebook(game):
    if not game.rulebook():
        pytest.skip(f"{game.id} has an empty rules.md")
    quoted = {
        game.turn_rule,
        *(step.rule for step in game.codec.steps if issubclass(step, Question)),
    }
    assert quoted - {None} <= game.rulebook().keys()


@every_game
def test_each_order_answers_a_question_and_offers_ask_me_but_not_by_default(game):
    used = {step.order for step in game.codec.steps if issubclass(step, Question)} - {None}
    assert sorted(used) == sorted(order.key for order in game.standing_orders)
    for order in game.standing_orders:
        assert ASK_ME in order.settings[1:]


@pytest.mark.parametrize("game", [game for game in ALL if game.public_orders], ids=lambda g: g.id)
def test_orders_that_are_called_public_answer_alike_on_a_guess(game):
    guessing, players = type(game)(game.pack), game.seat_counts[-1]
    guessing.public_orders = False
    for seed in range(4):
        orders = any_orders(game, players, Random(seed))
        games = (random_play(each, players, {}, seed, orders) for each in (game, guessing))
        for one, other in zip(*games, strict=True):
            assert game.codec.dump(one.result.state) == game.codec.dump(other.result.state)
            assert one.result.records == other.result.records
