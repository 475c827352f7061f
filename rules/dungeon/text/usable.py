"""For simulation: the names of all that a game's cards and models could use."""

from collections.abc import Iterator

from rules.dungeon.model.bound import Position
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import SUPPORTS, Basic, Rank, Usage


def _of_model(pack: Pack, kind: str) -> Iterator[tuple[Usage, str]]:
    own = pack.models[kind]
    if own.alternate:
        yield Usage.FORM, kind
    if own.rank is Rank.PET:
        yield Usage.PET, kind
    if own.invades:
        yield Usage.ACTION, Basic.SWAT
    if own.solo:
        yield Usage.MONSTER_ATTACK, kind
    if own.rank in (Rank.HERO, Rank.PET):
        granted = own.grants.uniques if own.grants else ()
        yield from ((Usage.ACTION, key) for key in (*own.attacks, *own.perks.uniques, *granted))
        yield from ((Usage.POTION, key) for key in own.potions)
    else:
        known = *own.perks.uniques, *(own.in_gang.uniques if own.in_gang else ())
        overcharged = filter(None, (pack.actions[key].overcharge for key in known))
        yield from ((Usage.MONSTER_ACTION, key) for key in (*known, *overcharged))


def _of_card(pack: Pack, card: str) -> Iterator[tuple[Usage, str]]:
    if gear := pack.gear.get(card):
        yield Usage.TREASURE if gear.treasure else Usage.LOOT, card
        for perks in filter(None, (gear.perks, gear.attuned)):
            yield from ((Usage.ACTION, key) for key in perks.uniques)
    elif explore := pack.explore.get(card):
        yield Usage.EXPLORE, card
        if explore.trap:
            yield Usage.TRAP, card
    elif card in pack.commands:
        yield Usage.COMMAND, card
    else:
        for form in filter(None, (card, pack.models[card].shifts)):
            yield from _of_model(pack, form)


def usable(position: Position) -> dict[str, str]:
    pack, world = position.pack, position.world
    cards = [*world.roster.values(), *(hero.kind for hero in world.heroes)]
    cards += filter(None, (hero.pet for hero in world.heroes))
    cards += (card for pile in world.piles.values() for card in (*pile.deck.cards, *pile.discards))
    if world.plan:
        cards += (*pack.models, *pack.gear, *pack.explore, *pack.commands)
    found = [each for card in dict.fromkeys(cards) for each in _of_card(pack, card)]
    found += ((Usage.ACTION, key) for key in Basic if key in SUPPORTS - {Basic.SWAT})
    return {usage.of(key): f"{usage}: {pack.name(key)}" for usage, key in found}
