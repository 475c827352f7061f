"""Two games that differ only in what a viewer cannot see must look the same to that viewer.

The twin is made here, without the core's masking, so that a fault in that cannot hide itself.
"""

from collections.abc import Callable, Collection, Iterator
from random import Random
from typing import Any

from msgspec import Struct

from rules.core.computer.playout import Decision
from rules.core.engine.chance import Chance
from rules.core.engine.events import Barrier
from rules.core.engine.options import complete
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import Question
from rules.core.engine.refusals import Illegal
from rules.core.engine.state import State
from rules.core.engine.steps import Position
from rules.core.engine.zones import Zone
from tests.rules.conformance.answers import legal_keys, some
from tests.rules.conformance.matches import Match, Table
from tests.rules.conformance.speech import all_said
from tests.rules.conformance.spy import Spy
from tests.rules.pieces import pieces_in

PREVIEWS = 3
TRIES = 4
"""Twins to try for one in which another seat's move is still legal."""


def _zones(value: object) -> Iterator[Zone]:
    if isinstance(value, Zone):
        yield value
    elif isinstance(value, Struct):
        for field in value.__struct_fields__:
            yield from _zones(getattr(value, field))
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _zones(part)


def _redeal(zones: list[Zone], random: Random) -> None:
    cards = [card for zone in zones for card in zone.cards]
    random.shuffle(cards)
    for zone in zones:
        zone.cards = [cards.pop() for _ in zone.cards]


def twin(
    table: Table, state: State[Any], seats: Collection[int | None], pool: str | None, random: Random
) -> State[Any]:
    """Change one pool of the cards that these seats cannot see, or else all that is hidden."""
    game = table.game
    other = game.codec.load(game.codec.dump(state))
    hidden = [zone for zone in _zones(other.world) if set(seats).isdisjoint(zone.seen_by)]
    for name in [pool] if pool else sorted({zone.pool for zone in hidden}):
        _redeal([zone for zone in hidden if zone.pool == name], random)
    if pool is None:
        other.chance = Chance.seeded(random.getrandbits(64))
    position = Position(other.world, game.pack)
    for ask in other.agenda + other.asides:
        if isinstance(ask, Question) and (pool is None or ask.secret):
            for seat in sorted(ask.sealed.keys() - set(seats)):
                choices = tuple(ask.choices(position, seat))
                prompt = Prompt(ask.serial, ask, seat, True, choices, ask.sealed[seat])
                ask.sealed[seat] = random.choice(legal_keys(table, other, prompt, random))
    return other


def _own_prompts(table: Table, state: State[Any], seat: int | None) -> list[Prompt]:
    return [prompt for prompt in table.game.prompts(state) if prompt.seat == seat]


def _offered(prompts: list[Prompt]) -> list[object]:
    return [(prompt.id, prompt.blocks, prompt.choices, prompt.default) for prompt in prompts]


def check_position(table: Table, decision: Decision, random: Random) -> None:
    game, state = table.game, decision.before
    for viewer in _viewers(table, decision, random):
        other = twin(table, state, [viewer], None, random)
        assert game.awaited(other) == game.awaited(state), "who is awaited tells a secret"
        view, other_view = game.view(state, viewer), game.view(other, viewer)
        assert other_view == view, "a view tells a secret"
        prompts, other_prompts = (_own_prompts(table, s, viewer) for s in (state, other))
        assert _offered(other_prompts) == _offered(prompts), "a question tells a secret"
        said = all_said(table, view, prompts)
        assert all_said(table, other_view, other_prompts) == said, "the text tells a secret"
        for prompt in prompts:
            keys = some(legal_keys(table, state, prompt, random), PREVIEWS, random)
            foreseen = game.forecasts(view, prompt, keys)
            assert game.forecasts(other_view, prompt, keys) == foreseen, "a preview tells a secret"


def _viewers(table: Table, decision: Decision, random: Random) -> list[int | None]:
    return [decision.seat, random.choice([v for v in table.viewers if v != decision.seat])]


def _witnessed(spy: Spy, viewer: int | None) -> Iterator[tuple[object, object]]:
    """What the viewer sees, in order, each with what they thereby learn by the rules."""
    for at in range(len(spy.records) + 1):
        for frame in spy.frames:
            if frame.records == at:
                yield (frame.label, spy.game.view(frame.state, viewer)), None
        for record in spy.records[at : at + 1]:
            if record.audience is None or viewer in record.audience:
                learned: object = None
                if isinstance(record.event, Barrier):
                    # Whoever looks at the viewer's cards may then act on their own.
                    known = at in spy.learned and spy.lookers.get(at, viewer) == viewer
                    learned = spy.learned[at] if known else object()
                yield record.event, learned
    yield spy.game.view(spy.state, viewer), None


def _compare(real: Spy, other: Spy, viewer: int | None) -> None:
    """They part only at a barrier where the viewer learns something different."""
    pairs = zip(_witnessed(real, viewer), _witnessed(other, viewer), strict=True)
    for (seen, learned), (other_seen, other_learned) in pairs:
        assert other_seen == seen, f"a move tells a secret to {viewer}"
        if other_learned != learned:
            return


def _pools(state: State[Any]) -> list[str]:
    return sorted({zone.pool for zone in _zones(state.world)})


def _spied(table: Table, state: State[Any], act: Callable[[Spy], None]) -> Spy:
    spy = Spy(table.game, state, table.orders)
    act(spy)
    return spy


def check_move(table: Table, decision: Decision, random: Random) -> None:
    """Changing one pool at a time lets the comparison go on past draws from the others."""
    state = decision.before

    def move(spy: Spy) -> None:
        spy.play(decision.seat, decision.answer)

    def twin_move(viewer: int | None, pool: str | None) -> Spy:
        for _ in range(TRIES):
            try:
                return _spied(table, twin(table, state, [viewer], pool, random), move)
            except Illegal:
                continue
        return _spied(table, twin(table, state, [viewer, decision.seat], pool, random), move)

    real = _spied(table, state, move)
    for viewer in _viewers(table, decision, random):
        for pool in (None, *_pools(state)):
            _compare(real, twin_move(viewer, pool), viewer)


def check_opening(match: Match, random: Random) -> None:
    table, game, chance = match.table, match.table.game, Chance.seeded(match.seed)
    options = complete(game.options(), table.options)
    world, first = game.begin([None] * table.players, options, chance)
    state = game.codec.new(world, chance)
    state.agenda.append(first)
    real = _spied(table, state, Spy.advance)
    for viewer in table.viewers:
        for pool in _pools(state):
            other = twin(table, state, [viewer], pool, random)
            _compare(real, _spied(table, other, Spy.advance), viewer)


def check_guess(table: Table, decision: Decision, random: Random) -> None:
    game, state = table.game, decision.before
    for viewer in _viewers(table, decision, random):
        view = game.view(state, viewer)
        guess = game.guess(view, random.getrandbits(32))
        assert game.view(guess, viewer) == view, "a guess disagrees with its view"
        assert pieces_in(game, guess.world) == pieces_in(game, state.world), (
            "a guess has other components"
        )


CHECKS = (check_position, check_move, check_guess)
