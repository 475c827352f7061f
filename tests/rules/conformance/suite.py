"""Which checks run where: the cheap ones on every move, the costly ones on a varied sample."""

from collections import Counter
from collections.abc import Hashable, Iterable
from random import Random

from rules.core.computer.playout import Decision
from rules.core.engine.events import Barrier, Ordered
from tests.rules.conformance import (
    answers,
    course,
    foresight,
    hindsight,
    secrecy,
    slow_play,
    speech,
)
from tests.rules.conformance.matches import Match, Table, play

COSTLY = (
    *answers.CHECKS,
    *secrecy.CHECKS,
    *foresight.CHECKS,
    *speech.CHECKS,
    *slow_play.CHECKS,
    *hindsight.CHECKS,
)


def _traits(decision: Decision) -> set[Hashable]:
    """What a move exercises: its question, the next one, and the kinds of its events."""
    before, after = decision.before, decision.result.state
    ask = next(ask for ask in before.open_questions() if ask.serial == decision.answer.prompt)
    traits: set[Hashable] = {(type(ask), len(ask.sealed)), *map(type, after.open_questions())}
    for record in decision.result.records:
        event = record.event
        traits.add(event.order if isinstance(event, Ordered) else type(event))
        if isinstance(event, Barrier):
            traits.add((event.learned, record.audience is None))
    return traits


def check_sample(matches: Iterable[Match], each: int, most: int, random: Random) -> None:
    """Run the costly checks on up to `most` moves of a game, until each trait has had `each`."""
    checked: Counter[Hashable] = Counter()
    for match in matches:
        left = most
        for decision in random.sample(match.decisions, len(match.decisions)):
            traits = _traits(decision)
            if left and any(checked[trait] < each for trait in traits):
                checked.update(traits)
                left -= 1
                _check_move(match, decision, random)


def _check_move(match: Match, decision: Decision, random: Random) -> None:
    table = match.table
    saved = table.game.codec.dump(decision.before)
    try:
        for check in COSTLY:
            check(table, decision, random)
        assert table.game.codec.dump(decision.before) == saved, "a call changed its input"
    except Exception as error:
        error.add_note(f"{table[1:]}, seed {match.seed}: seat {decision.seat}, {decision.answer}")
        raise


def checked_match(table: Table, seed: int) -> Match:
    try:
        match = play(table, seed)
        for check in course.CHECKS:
            check(match)
        answers.check_after_the_end(match)
    except Exception as error:
        error.add_note(f"{table[1:]}, seed {seed}")
        raise
    return match


def check_table(table: Table, seed: int, moves: int) -> None:
    """Every check on one game, the costly ones on `moves` of its moves."""
    random, match = Random(seed), checked_match(table, seed)
    secrecy.check_opening(match, random)
    speech.check_whole_story(match)
    check_sample([match], each=moves, most=moves, random=random)
