"""What a pack has to satisfy as a whole. A single entry checks itself, in `content`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.core.packs import known, require, unique_ids
from rules.core.packs.limits import check_deck
from rules.kingdom.model.effects import Wound
from rules.kingdom.model.powers import CountsAs, FamilyRevalues
from rules.kingdom.model.terms import CARDS_IN_RING, HAND_SIZE, IN_RING, MOST_PLAYERS

if TYPE_CHECKING:
    from rules.kingdom.model.content import Dungeon, Pack


def check_consistent(pack: "Pack") -> None:
    unique_ids(pack, ("locations", "heroes", "actions", "cards"))
    for name, dungeon in pack.dungeons.items():
        _check_dungeon(pack, f"dungeons.{name}", dungeon)
    for name in (*pack.heroes, *pack.actions):
        in_ring = any(IN_RING.intersection(ability.on) for ability in pack.abilities[name])
        problem = "only a Dungeon card has pass, land or adjacent triggers"
        require(not in_ring, problem, _place(pack, name, "abilities"))
    families = sorted({card.family for card in pack.cards.values() if card.family})
    for where, family in _families_named(pack):
        known(where, [family], families, "card of the family")


def _check_dungeon(pack: "Pack", where: str, dungeon: "Dungeon") -> None:
    known(f"{where}.locations", dungeon.locations, pack.locations, "location")
    known(f"{where}.heroes", dungeon.heroes, pack.heroes, "hero")
    once = len(set(dungeon.heroes)) == len(dungeon.heroes)
    require(once, "a hero is listed twice", f"{where}.heroes")
    known(f"{where}.cards", dungeon.cards, pack.decks, "deck")
    known(f"{where}.actions", [dungeon.actions], pack.decks, "deck")
    known(f"decks.{dungeon.actions}", pack.decks[dungeon.actions], pack.actions, "Action card")
    for deck in dungeon.cards:
        known(f"decks.{deck}", pack.decks[deck], pack.cards, "Dungeon card")


def check_playable(pack: "Pack") -> None:
    for name, dungeon in pack.dungeons.items():
        for field, decks, fewest in (
            ("cards", dungeon.cards, CARDS_IN_RING),
            ("actions", [dungeon.actions], MOST_PLAYERS * HAND_SIZE),
        ):
            held = sum(sum(pack.decks[deck].values()) for deck in decks)
            problem = f"the first deal takes {fewest} cards, and these decks hold {held}"
            require(held >= fewest, problem, f"dungeons.{name}.{field}")
            check_deck(f"dungeons.{name}.{field}", held)


def _place(pack: "Pack", name: str, field: str) -> str:
    section = next(s for s in ("heroes", "actions", "cards") if name in getattr(pack, s))
    return f"{section}.{name}.{field}"


def _families_named(pack: "Pack") -> Iterator[tuple[str, str]]:
    """Every reference to a family, after the place that makes it."""
    for name, abilities in pack.abilities.items():
        for effect in (effect for ability in abilities for effect in ability.do):
            if isinstance(effect, Wound) and effect.per:
                yield _place(pack, name, "abilities"), effect.per
    for name, powers in pack.empowered.get(CountsAs, {}).items():
        where = _place(pack, name, "powers")
        yield from ((where, power.family) for power in powers if isinstance(power, CountsAs))
    for name, place in pack.locations.items():
        if isinstance(place.rule, FamilyRevalues):
            yield f"locations.{name}.rule", place.rule.family
