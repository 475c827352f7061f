"""For simulation: the cards and actions that a game holds, and those that a move really used."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.engine.events import Event
from rules.dungeon.model.content import Pack, Perks
from rules.dungeon.model.events import (
    CommandDrawn,
    Equipped,
    Explored,
    Shifted,
    Spawned,
    TrapFired,
    Used,
)
from rules.dungeon.model.terms import ATTACKS, Basic, Rank, Verb
from rules.dungeon.model.world import Table, World

ACTION, POTION, FORM, PET = "Action", "Potion", "Form", "Pet"
EXPLORE, TRAP, COMMAND = "Explore card", "Trap", "Command card"
MONSTER_ACTION, MONSTER_ATTACK = "Monster action", "Attack by"


def _label(pack: Pack, kind: str, key: str) -> str:
    return f"{kind}: {pack.name(key)}"


def _gear(pack: Pack, card: str) -> str:
    return _label(pack, pack.deck_of(card).title(), card)


def _actions(pack: Pack, *sources: Perks | None) -> Iterator[str]:
    return (_label(pack, ACTION, key) for perks in sources if perks for key in perks.uniques)


def _of_model(pack: Pack, kind: str) -> Iterator[str]:
    own = pack.models[kind]
    if own.alternate:
        yield _label(pack, FORM, kind)
    if own.rank is Rank.PET:
        yield _label(pack, PET, kind)
    if own.rank in (Rank.HERO, Rank.PET):
        yield from (_label(pack, ACTION, key) for key in own.attacks)
        yield from (_label(pack, POTION, key) for key in own.potions)
        yield from _actions(pack, own.perks, own.grants)
        return
    if own.solo:
        yield _label(pack, MONSTER_ATTACK, kind)
    for key in own.perks.uniques:
        versions = filter(None, (key, pack.actions[key].overcharge))
        yield from (_label(pack, MONSTER_ACTION, version) for version in versions)


def _of_card(pack: Pack, card: str) -> Iterator[str]:
    if gear := pack.gear.get(card):
        yield _gear(pack, card)
        yield from _actions(pack, gear.perks, gear.attuned)
    elif explore := pack.explore.get(card):
        yield _label(pack, EXPLORE, card)
        yield from [_label(pack, TRAP, card)] * bool(explore.trap)
    elif card in pack.commands:
        yield _label(pack, COMMAND, card)
    else:
        for form in filter(None, (card, pack.models[card].shifts)):
            yield from _of_model(pack, form)


def usable(table: Table) -> set[str]:
    pack, world = table.pack, table.world
    cards = [*world.roster.values(), *(hero.kind for hero in world.heroes)]
    cards += filter(None, (hero.pet for hero in world.heroes))
    cards += (card for pile in world.piles.values() for card in (*pile.deck.cards, *pile.discards))
    basics = {_label(pack, ACTION, key) for key in Basic if key not in ATTACKS}
    return basics | {label for card in cards for label in _of_card(pack, card)}


def _of_action(pack: Pack, before: World, event: Used, kind: str) -> Iterable[str]:
    if event.model in before.roster:
        basic = event.action == Basic.MELEE
        yield _label(pack, *((MONSTER_ATTACK, kind) if basic else (MONSTER_ACTION, event.action)))
        return
    yield _label(pack, ACTION if event.owner is None else POTION, event.action)
    if kind and pack.models[kind].rank is Rank.PET:
        yield _label(pack, PET, kind)


def used(before: Table, events: Sequence[Event]) -> Iterator[str]:
    """Equipment counts once worn, a pet once it acts, and a card of Spawn alone if it spawns."""
    pack, world = before.pack, before.world
    kinds = world.roster | {tag: model.kind for tag, model in world.models.items()}
    command = None
    for event in events:
        match event:
            case Used():
                yield from _of_action(pack, world, event, kinds.get(event.model, ""))
            case Equipped(card=card) if card in pack.gear:
                yield _gear(pack, card)
            case Explored(card=card):
                yield _label(pack, EXPLORE, card)
            case TrapFired(card=card):
                yield _label(pack, TRAP, card)
            case Shifted(model=tag, kind=kind):
                kinds[tag] = kind
                yield from [_label(pack, FORM, kind)] * pack.models[kind].alternate
            case CommandDrawn(card=card):
                command = _label(pack, COMMAND, card)
                if any(verb is not Verb.SPAWN for verb, _ in pack.commands[card].commands):
                    yield command
            case Spawned(models=tags, point=point):
                kinds |= {tag: world.roster[tag] for tag in tags if tag in world.roster}
                yield from [command] if command and point else ()
