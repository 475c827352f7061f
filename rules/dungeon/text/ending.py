"""Who won, how, and what the party achieved."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.engine.events import Record, events_of
from rules.core.engine.outcome import Outcome
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.dungeon.model import events as ev
from rules.dungeon.model.bound import Position
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.terms import Ability, Rank
from rules.dungeon.model.world import PARTY, Piece, index_of, piece_of
from rules.dungeon.text import naming
from rules.dungeon.text.naming import sentence
from rules.dungeon.text.teller import Teller


def _wounds(records: Sequence[Record]) -> Iterator[ev.Wounded]:
    """Backlash is put down to whoever has it, where the record says."""
    for record in records:
        if isinstance(event := record.event, ev.Wounded):
            owner = record.cause.actor if event.cause == Ability.BACKLASH else ""
            yield replace(event, cause=owner or event.cause)


def _how(teller: Teller, wounds: Sequence[ev.Wounded], *, won: bool) -> str:
    """The blow that ended it."""
    world, when = teller.position.world, f"in round {teller.position.world.round}"
    if won:
        last = next((each for each in reversed(wounds) if each.model == world.boss), None)
        slayer = teller.who(last.cause) if last else "the party"
        boss = teller.pack.name(world.roster[world.boss])
        return f"{slayer} destroyed the boss, {boss}, {when}"
    last = next((each for each in reversed(wounds) if piece_of(each.model) is Piece.HERO), None)
    if last is None:
        return f"the last Hero fell {when}"
    return f"{teller.who(last.cause)} felled the last Hero, {teller.who(last.model)}, {when}"


def _achieved(position: Position, destroyed: Sequence[ev.Destroyed]) -> str:
    world = position.world
    ranks = Counter(naming.rank_of(position, each.model) for each in destroyed)
    points = sum(piece_of(tag) is Piece.POINT for tag in world.roster)
    feats = []
    if fallen := points - len(world.points):
        every = "both" if points == 2 else f"all {points}"
        share = f"{fallen} of {points}" if world.points else every
        feats.append(f"{share} spawning points" if points > 1 else "the spawning point")
    if minis := ranks[Rank.MINI_BOSS]:
        feats.append("1 mini-boss" if minis == 1 else f"{minis} mini-bosses")
    if others := ranks[Rank.CREEP] + ranks[Rank.ELITE] + ranks[Rank.MINION]:
        feats.append(count(others, "other monster" if minis else "monster"))
    text = f"the party brought down {listed(feats)}" if feats else "the party destroyed nothing"
    if boss := world.models.get(world.boss):
        return f"{text}; the boss had {count(hearts_left(position, boss), 'heart')} left"
    return text


def _best(teller: Teller, wounds: Sequence[ev.Wounded]) -> str:
    """A pet's wounds count for its master."""
    dealt: Counter[int] = Counter()
    for each in wounds:
        if piece_of(each.cause) in PARTY and piece_of(each.model) not in PARTY:
            dealt[index_of(each.cause)] += each.wounds
    if not dealt:
        return ""
    most = max(dealt.values())
    best = [Piece.HERO.tag(seat) for seat in sorted(dealt) if dealt[seat] == most]
    return f"{teller.all_of(best)} dealt the most wounds: {most}"


def ending(
    position: Position, outcome: Outcome, records: Sequence[Record], names: Names
) -> list[str]:
    teller, won, wounds = Teller(position, names), bool(outcome.winners), list(_wounds(records))
    destroyed = [event for event in events_of(records) if isinstance(event, ev.Destroyed)]
    winners = listed([names[seat] for seat in outcome.winners])
    verdict = f"{winners} win!" if won else "The monsters win. Every Hero has fallen."
    lines = _how(teller, wounds, won=won), _achieved(position, destroyed), _best(teller, wounds)
    return [verdict, *(sentence([line]) for line in lines if line)]
