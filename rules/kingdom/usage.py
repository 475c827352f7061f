"""Which cards and abilities a game has, and which of them a move used, for simulation.

A card is used when it is played or claimed. An ability or a lasting power is listed apart from
its card or hero, and is used only when it changes something.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.engine.events import Event
from rules.kingdom.model import effects as fx
from rules.kingdom.model import events as ev
from rules.kingdom.model import powers as pw
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import DAYS
from rules.kingdom.model.world import Table
from rules.kingdom.play.scoring import awards, halved, shrugged
from rules.kingdom.play.worth import Why, appraise, revaluations


def _card(pack: Pack, card: str) -> str:
    """Action cards that differ only in their arrow have the same name."""
    arrows = pack.actions[card].arrows if card in pack.actions else ()
    return pack.name(card) + (f" ({arrows[0]})" if len(arrows) == 1 else "")


def _ability(pack: Pack, source: str) -> str:
    return f"{pack.name(source)}: ability"


def _power(pack: Pack, source: str) -> str:
    return f"{pack.name(source)}: power"


def _empowered(pack: Pack, source: str) -> bool:
    return any(source in granted for granted in pack.empowered.values())


def usable(table: Table) -> Iterator[str]:
    pack, world = table.pack, table.world
    cards = pack.dungeon_cards(world.dungeon)
    actions = pack.decks[pack.dungeons[world.dungeon].actions]
    yield from (_card(pack, card) for card in (*cards, *actions))
    yield from (pack.name(place) for place, _ in pack.location_rules(world.dungeon))
    for source in (*cards, *actions, *(hero.id for hero in world.heroes)):
        if pack.abilities[source]:
            yield _ability(pack, source)
        if _empowered(pack, source) or (source in cards and pack.cards[source].tumbles):
            yield _power(pack, source)


def _effects(pack: Pack, source: str) -> list[fx.Effect]:
    return [effect for ability in pack.abilities[source] for effect in ability.do]


def _holding(table: Table, seat: int, kind: type[pw.Power]) -> list[str]:
    powers = table.pack.powers(table.world.heroes[seat], kind)
    return [_power(table.pack, source) for source, _ in powers]


def _firing(table: Table, seat: int, kind: type[fx.Effect]) -> list[str]:
    pack, hero = table.pack, table.world.heroes[seat]
    return [
        _ability(pack, source)
        for source in (hero.id, *hero.pile)
        if any(isinstance(effect, kind) for effect in _effects(pack, source))
    ]


def _caused_by(table: Table, source: str) -> Iterator[str]:
    """A source of coins, wounds or a discard."""
    pack = table.pack
    if pack.abilities[source]:
        yield _ability(pack, source)
    elif _empowered(pack, source):
        yield _power(pack, source)
    if any(isinstance(effect, fx.Wound) and effect.per for effect in _effects(pack, source)):
        for seat in range(len(table.world.heroes)):
            yield from _holding(table, seat, pw.CountsAs)


def _in_event(table: Table, event: Event) -> Iterator[str]:
    pack = table.pack
    match event:
        case ev.Played():
            yield _card(pack, event.action)
            if event.raised:
                yield from _holding(table, event.seat, pw.RaiseNumeral)
            if event.way not in (None, *(arrow.way for arrow in pack.actions[event.action].arrows)):
                yield from _holding(table, event.seat, pw.TwoWay)
        case ev.Claimed():
            yield _card(pack, event.card)
        case ev.Coins() | ev.Wounds() | ev.Boxed():
            yield from _caused_by(table, event.source)
        case ev.Escaped():
            yield _ability(pack, event.card)
        case ev.Tumbled():
            yield _power(pack, event.card)
        case ev.Took():
            yield from _firing(table, event.seat, fx.SwapForCard)
        case ev.Traded():
            yield from _firing(table, event.seat, fx.PeekAndTrade)
        case ev.Steered():
            yield from _holding(table, table.world.turn.seat, pw.RivalSteers)
        case ev.Landed() if event.stopped and not pack.cards[event.card].stop:
            yield from _holding(table, event.seat, pw.KindStops)


def _lures(table: Table, events: Sequence[Event]) -> Iterator[str]:
    """A card that brings in others is claimed straight after them."""
    pack, claimed = table.pack, [event.card for event in events if isinstance(event, ev.Claimed)]
    landed = [
        placed.card for placed in table.world.cards() if placed.number in table.world.turn.landing
    ]
    landed += (event.card for event in events if isinstance(event, ev.Landed))
    for earlier, card in pairwise(claimed):
        lures = [e for e in _effects(pack, card) if isinstance(e, fx.ClaimOne | fx.ClaimAll)]
        if card in landed and any(lure.kind is pack.cards[earlier].kind for lure in lures):
            yield _ability(pack, card)


def _in_scoring(table: Table) -> Iterator[str]:
    pack, world = table.pack, table.world
    for _, source, line in awards(table):
        if line.points:
            yield pack.name(source) if source in pack.locations else _power(pack, source)
    revalued = revaluations(table).values()
    yield from (pack.name(p) for p, rule in pack.location_rules(world.dungeon) if rule in revalued)
    for seat in range(len(world.heroes)):
        steps = [step for worth in appraise(table, seat) for step in worth.adjustments]
        if any(step.why is Why.NOT_LOWEST for step in steps):
            yield from _holding(table, seat, pw.LowestOnly)
        yield from (_power(pack, step.source) for step in steps if step.why is not Why.REVALUED)
        changes = halved(table, seat), shrugged(table, seat)
        yield from (_power(pack, source) for source, points in changes if points)


def used(before: Table, events: Sequence[Event], after: Table) -> Iterator[str]:
    for event in events:
        yield from _in_event(before, event)
    yield from _lures(before, events)
    if ev.DayEnded(DAYS) in events or ev.DeckRanOut() in events:
        yield from _in_scoring(after)
