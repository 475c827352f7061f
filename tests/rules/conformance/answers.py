"""All that is offered is accepted, and all else is refused without a trace."""

from collections.abc import Iterator
from random import Random
from typing import Any

from rules.core.computer.playout import Decision
from rules.core.engine.chance import Chance
from rules.core.engine.choices import LONGEST_KEY
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Answer, Prompt
from rules.core.engine.refusals import GameOver, Illegal, NotAsked, Refusal, Stale
from rules.core.engine.runner import Runner
from rules.core.engine.state import State
from rules.core.engine.steps import Position
from tests.rules.conformance.matches import Match, Table

MOST_TRIED, SAMPLED = 150, 50
"""Only of a longer list than the first is a sample tried."""
SAMPLES = 4
EDITS = 12
MOST_ROWS, MENU_SIZE, BUTTONS = 4, 25, 5


def refusal(table: Table, state: State[Any], seat: int, answer: Answer) -> type[Refusal] | None:
    """How an answer is refused, if it is, by `apply` and by the in-place step alike."""
    game = table.game
    try:
        game.apply(state, seat, answer, table.orders)
    except Refusal as refused:
        kind, reason = type(refused), refused.reason
    else:
        return None
    assert game.words.refusal(reason), "a refusal gives no reason"
    run = Runner(game, game.codec.copy(state), table.orders)
    try:
        run.play(seat, answer)
    except kind:
        assert run.state == state, "a refused answer changed the state"
    return kind


def drafts(table: Table, state: State[Any], prompt: Prompt, random: Random) -> Iterator[str]:
    """The drafts that a player reaches by pressing a form's controls at random."""
    position, draft = Position(state.world, table.game.pack), ""
    for _ in range(EDITS):
        yield draft
        edits = [
            edit for row in prompt.question.rows(position, prompt.seat, draft) for edit in row.edits
        ]
        usable = [edit.draft for edit in edits if edit.draft is not None]
        assert usable, "a form has no usable control"
        draft = random.choice(usable)


def legal_keys(table: Table, state: State[Any], prompt: Prompt, random: Random) -> list[str]:
    if not isinstance(prompt.question, Form):
        return [choice.key for choice in prompt.choices]
    position, chance = Position(state.world, table.game.pack), Chance.seeded(random.getrandbits(32))
    return [
        prompt.default,
        *(prompt.question.sample(position, prompt.seat, chance) for _ in range(SAMPLES)),
    ]


def some(items: list[Any], most: int, random: Random) -> list[Any]:
    return random.sample(items, min(most, len(items)))


def check_accepted(table: Table, decision: Decision, random: Random) -> None:
    state = decision.before
    for prompt in table.game.prompts(state):
        keys = legal_keys(table, state, prompt, random)
        for key in some(keys, MOST_TRIED if len(keys) <= MOST_TRIED else SAMPLED, random):
            refused = refusal(table, state, prompt.seat, Answer(prompt.id, key))
            assert refused is None, f"an offered choice was refused: {key}"


def check_refused(table: Table, decision: Decision, random: Random) -> None:
    state = decision.before
    prompts = table.game.prompts(state)
    asked = {(prompt.id, prompt.seat) for prompt in prompts}
    closed = sorted(set(range(state.serial + 2)) - {prompt.id for prompt in prompts})
    for prompt in prompts:
        keys = {choice.key for choice in prompt.choices}
        wrong = {"no such key", f"{prompt.default}~"}
        if keys:
            wrong |= {"", prompt.default.swapcase(), *(other.default for other in prompts)} - keys
        for key in sorted(wrong):
            refused = refusal(table, state, prompt.seat, Answer(prompt.id, key))
            assert refused is Illegal, f"a wrong key was not refused as illegal: {key}"
        for seat in range(-1, table.players + 1):
            if (prompt.id, seat) not in asked:
                refused = refusal(table, state, seat, Answer(prompt.id, prompt.default))
                expected = Stale if seat in prompt.question.sealed else NotAsked
                assert refused is expected, "the wrong seat was not refused"
        for old in {closed[0], *closed[-2:]}:
            refused = refusal(table, state, prompt.seat, Answer(old, prompt.default))
            assert refused is Stale, "an old id was not refused as stale"
    after = decision.result.state
    again = refusal(table, after, decision.seat, decision.answer)
    assert again is (GameOver if after.over else Stale), "a double press was not refused"


def check_forms(table: Table, decision: Decision, random: Random) -> None:
    state = decision.before
    position = Position(state.world, table.game.pack)
    for prompt in table.game.prompts(state):
        if not isinstance(prompt.question, Form):
            continue
        for draft in drafts(table, state, prompt, random):
            rows = prompt.question.rows(position, prompt.seat, draft)
            assert len(rows) <= MOST_ROWS, "a form does not fit in a panel"
            for row in rows:
                room = MENU_SIZE if row.menu else BUTTONS
                assert 0 < len(row.edits) <= room, "a form does not fit in a panel"
            keys = [edit.key for row in rows for edit in row.edits]
            assert len(set(keys)) == len(keys), "two controls share a key"
            assert all(0 < len(key) <= LONGEST_KEY for key in keys), "a key is too long or empty"
            refused = refusal(table, state, prompt.seat, Answer(prompt.id, draft))
            assert refused in (None, Illegal), "a draft was not refused as illegal"


def check_resuming(table: Table, decision: Decision, random: Random) -> None:
    game = table.game
    loaded = game.codec.load(game.codec.dump(decision.before))
    result = game.apply(loaded, decision.seat, decision.answer, table.orders)
    assert result == decision.result, "a saved game went on differently"


def check_after_the_end(match: Match) -> None:
    last = match.decisions[-1]
    for seat in range(match.table.players):
        refused = refusal(match.table, last.result.state, seat, last.answer)
        assert refused is GameOver, "an answer after the end was not refused"


CHECKS = (check_accepted, check_refused, check_forms, check_resuming)
