"""What holds all through a game. These checks are cheap enough for every move."""

from msgspec.structs import replace

from rules.core.engine.choices import LONGEST_KEY
from rules.core.engine.events import Ordered
from rules.core.engine.forms import Form
from rules.core.engine.orders import ASK_ME
from rules.core.engine.questions import Question
from rules.core.engine.runner import FINAL
from tests.rules.conformance.matches import Match
from tests.rules.pieces import pieces_in


def check_ending(match: Match) -> None:
    game, seats = match.table.game, set(range(match.table.players))
    *running, last = (transition.state for transition in match.transitions)
    assert last.over, "the game never ended"
    assert not any(game.outcome(state) for state in running), "an outcome came before the end"
    assert not game.prompts(last), "a question outlived the game"
    assert not game.awaited(last), "a question outlived the game"
    outcome = game.outcome(last)
    assert outcome is not None, "the game has no outcome"
    assert set(outcome.winners) <= seats, "a winner has no seat"
    assert sorted(score.seat for score in outcome.scores) == sorted(seats), "a seat has no score"
    members = sorted(seat for team in outcome.teams for seat in team)
    assert not outcome.teams or members == sorted(seats), "a seat is not in exactly one team"
    totals = [score.total for score in sorted(outcome.scores, key=lambda score: score.seat)]
    if not outcome.teams or any(score.lines for score in outcome.scores):  # Teams may not score.
        tallies = game.tallies(game.view(last, None))
        assert tallies == totals, "the last tallies are not the scores"


def check_prompts(match: Match) -> None:
    game, orders = match.table.game, match.table.orders
    for decision in match.decisions:
        prompts = game.prompts(decision.before)
        blocking = [prompt for prompt in prompts if prompt.blocks]
        assert blocking, "nobody is awaited"
        assert prompts[: len(blocking)] == blocking, "an optional question comes first"
        awaited = game.awaited(decision.before)
        asked = tuple(dict.fromkeys(prompt.seat for prompt in blocking))
        assert asked == awaited, "an awaited seat has no question"
        for prompt in blocking:
            if order := prompt.question.order:
                setting = orders.get(prompt.seat, {}).get(order)
                assert setting == ASK_ME.key, "play waited despite a standing order"
        for prompt in prompts:
            keys = [choice.key for choice in prompt.choices]
            assert len(set(keys)) == len(keys), "two choices share a key"
            assert all(0 < len(key) <= LONGEST_KEY for key in keys), "a key is too long or empty"
            assert isinstance(prompt.question, Form) or prompt.default in keys, (
                "no default is on offer"
            )


def check_orders(match: Match) -> None:
    game, orders = match.table.game, match.table.orders
    for decision in match.decisions:
        for record in decision.result.records:
            if isinstance(event := record.event, Ordered):
                setting = orders.get(event.seat, {}).get(event.order)
                assert setting != ASK_ME.key, "an order answered for a seat that wants to be asked"
                shown = game.orders_for(game.view(decision.before, event.seat))
                assert game.order(event.order) in shown, "an order that matters cannot be set"


def _question(ask: Question) -> Question:
    return replace(ask, serial=0, sealed={})


def check_prompt_ids(match: Match) -> None:
    game, used, answered = match.table.game, set(), set()
    for before, seat, answer, result in match.decisions:
        pending = {
            step.serial for step in before.agenda + before.asides if isinstance(step, Question)
        }
        used |= pending
        answered.add((answer.prompt, seat))
        earlier = before.open_questions()
        for prompt in game.prompts(result.state):
            assert prompt.id > 0, "a question has no id"
            assert prompt.id not in used - pending, "an id came back"
            assert (prompt.id, prompt.seat) not in answered, "an id came back"
            same = [
                ask.serial
                for ask in earlier
                if _question(ask) == _question(prompt.question)
                and (ask.serial != answer.prompt or (ask.each and len(game.awaited(before)) > 1))
            ]
            if same and prompt.seat != seat:
                assert prompt.id in same, "another seat's move changed a question's id"


def check_frames(match: Match) -> None:
    for transition in match.transitions:
        marks = [frame.records for frame in transition.frames] + [len(transition.records)]
        assert marks == sorted(marks), "frames are out of order"
        final = [frame for frame in transition.frames if frame.label == FINAL or frame.state.over]
        if transition.state.over:
            assert [frame.state for frame in final] == [transition.state], "no single last frame"
        else:
            assert not final, "a frame shows the end too early"


def check_pieces(match: Match) -> None:
    game = match.table.game
    moves = ((*(frame.state for frame in each.frames), each.state) for each in match.transitions)
    counts = (pieces_in(game, state.world) for states in moves for state in states)
    # A game has none while its players are still picking them.
    box = next(filter(None, counts), None)
    assert box, "the game counts no components"
    assert all(count == box for count in counts), "components are not conserved"


def check_usage(match: Match) -> None:
    usable = match.table.game.usable(match.opening.state.world)
    for transition in match.transitions:
        assert set(transition.used) <= usable.keys(), "the rules used something that is not usable"


def check_saving(match: Match) -> None:
    codec = match.table.game.codec
    for transition in match.transitions:
        for state in (transition.state, *(frame.state for frame in transition.frames)):
            assert codec.load(codec.dump(state)) == state, "saving changed the state"
        saved = codec.dump(transition.records)
        assert codec.load_records(saved) == transition.records, "saving changed the records"


CHECKS = (
    check_ending,
    check_prompts,
    check_orders,
    check_prompt_ids,
    check_frames,
    check_pieces,
    check_usage,
    check_saving,
)
