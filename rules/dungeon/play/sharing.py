"""Sharing out the backpack at Power-Up.

A draft lists changes to the suggestion: "axe=2 boots=discard" gives the Axe to seat 2.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.forms import MENU, Edit, Form, FormRow
from rules.core.engine.refusals import Illegal
from rules.dungeon.model.events import Discarded, Equipped
from rules.dungeon.model.lookups import can_part, squares
from rules.dungeon.model.terms import Twist
from rules.dungeon.model.world import Play, Table, hero_tag, pet_tag
from rules.dungeon.play.combat.gifts import GiveHeart
from rules.dungeon.play.combat.placing import arrive
from rules.dungeon.play.combat.wounds import Aftermath
from rules.dungeon.play.decks import discard
from rules.dungeon.play.worth import worth

DISCARD, KEEP, FOCUS, RESET = "discard", "keep", "card", "reset"
CARDS, FATES = "cards", "fates"
PAGES = 3

Fates = dict[str, str]
"""By item: a seat's number from 1, or DISCARD or KEEP."""


def items(table: Table) -> dict[str, str]:
    """The backpack's cards, by a name that tells copies apart."""
    seen: Counter[str] = Counter()
    found = {}
    for card in table.world.backpack:
        seen[card] += 1
        found[card if seen[card] == 1 else f"{card}.{seen[card]}"] = card
    return found


def displaced(table: Table, seat: int, card: str) -> list[str]:
    """What the Hero would have to give up for it (SD-138, SD-139, SD-272)."""
    hero, gear = table.world.heroes[seat], table.pack.gear
    if card not in gear:
        return [hero.pet] if hero.pet and hero.pet != card else []
    return [worn for worn in hero.gear.values() if clash(table, worn, card)]


def clash(table: Table, one: str, other: str) -> bool:
    gear = table.pack.gear
    if one not in gear or other not in gear:
        return one not in gear and other not in gear
    treasures = gear[one].treasure and gear[other].treasure
    limited = treasures and Twist.MANY_TREASURES not in table.world.twists
    return limited or gear[one].slot is gear[other].slot


def takers(table: Table, card: str) -> list[int]:
    world, pack = table.world, table.pack

    def fixed(seat: int, worn: str) -> bool:
        return pack.gear[worn].cursed if worn in pack.gear else not can_part(table, seat, worn)

    return [s for s in world.living if not any(fixed(s, old) for old in displaced(table, s, card))]


def _cursed(table: Table, card: str) -> bool:
    return card in table.pack.gear and table.pack.gear[card].cursed


def _rivals(table: Table, fates: Fates, item: str, seat: int) -> list[str]:
    cards = items(table)
    given = (other for other, fate in fates.items() if fate == str(seat + 1) and other != item)
    return [other for other in given if clash(table, cards[other], cards[item])]


def _unworn(table: Table, card: str) -> list[str]:
    if card not in table.pack.gear:
        return [KEEP]
    return [KEEP, DISCARD] if Twist.DEEP_PACK in table.world.twists else [DISCARD]


def _must_wear(table: Table, fates: Fates, item: str) -> list[int]:
    """The Heroes with room for a Cursed card that nobody wears (SD-220)."""
    cards = items(table)
    if not _cursed(table, cards[item]) or fates.get(item, "").isdigit():
        return []
    free = (seat for seat in table.world.living if not displaced(table, seat, cards[item]))
    return [
        s for s in free if not any(_cursed(table, cards[r]) for r in _rivals(table, fates, item, s))
    ]


def gain(table: Table, seat: int, card: str) -> float:
    kind = table.world.heroes[seat].kind
    if card not in table.pack.gear:
        return -1 if displaced(table, seat, card) else 1
    lost = sum(worth(table.pack, kind, worn) for worn in displaced(table, seat, card))
    return worth(table.pack, kind, card) - lost


def suggestion(table: Table) -> Fates:
    """Cursed cards first, and then the greatest gains."""
    cards, fates = items(table), Fates()
    for item, card in cards.items():
        if seats := _must_wear(table, fates, item):
            fates[item] = str(max(seats, key=lambda seat: gain(table, seat, card)) + 1)
    offers = [
        (gain(table, s, card), item, s) for item, card in cards.items() for s in takers(table, card)
    ]
    for better, item, seat in sorted(offers, key=lambda offer: -offer[0]):
        if better > 0 and item not in fates and not _rivals(table, fates, item, seat):
            fates[item] = str(seat + 1)
    return {item: fates.get(item) or _unworn(table, card)[0] for item, card in cards.items()}


def options(table: Table, card: str) -> list[str]:
    return [*(str(seat + 1) for seat in takers(table, card)), *_unworn(table, card)]


def parse(table: Table, draft: str) -> tuple[Fates, str]:
    """The fates, and the item being changed."""
    cards, fates = items(table), suggestion(table)
    focus = next(iter(cards))
    for word in draft.lower().split():
        item, _, fate = word.partition("=")
        if item == FOCUS and fate in cards:
            focus = fate
        elif item in cards and fate in options(table, cards[item]):
            fates[item] = fate
            for rival in _rivals(table, fates, item, int(fate) - 1) if fate.isdigit() else ():
                fates[rival] = _unworn(table, cards[rival])[0]
        else:
            raise Illegal("Share out the cards with the menus on your panel.", "SD-137")
    return fates, focus


def _written(fates: Fates, focus: str) -> str:
    return " ".join([*(f"{item}={fate}" for item, fate in fates.items()), f"{FOCUS}={focus}"])


class Allocation(Choice, frozen=True):
    fates: Fates


class Share(Form):
    rule: ClassVar = "SD-137"

    deciders: tuple[int, ...]

    def seats(self, position: Table) -> Sequence[int]:
        return self.deciders if position.world.backpack else ()

    def rows(self, position: Table, seat: int, draft: str) -> Sequence[FormRow]:
        cards, (fates, focus) = items(position), parse(position, draft)
        given = (
            Edit(f"fate:{fate}", _written(*parse(position, f"{draft} {focus}={fate}")))
            for fate in options(position, cards[focus])
        )
        others = [Edit(f"{FOCUS}:{item}", _written(fates, item)) for item in cards]
        pages = [others[at : at + MENU] for at in range(0, len(others), MENU)][:PAGES] * (
            len(cards) > 1
        )
        rows = [FormRow(f"{CARDS}{n}", tuple(page), menu=True) for n, page in enumerate(pages)]
        return [*rows, FormRow(FATES, (*given, Edit(RESET, "")), menu=True)]

    def read(self, position: Table, seat: int, key: str) -> Allocation:
        fates, _ = parse(position, key)
        for item, card in items(position).items():
            if _must_wear(position, fates, item):
                raise Illegal(
                    f"{position.pack.name(card)} is Cursed, so someone must wear it.", "SD-220"
                )
        return Allocation(fates)

    def sample(self, position: Table, seat: int, chance: Chance) -> str:
        if chance.below(3) == 0:
            item, card = chance.pick(list(items(position).items()))
            with suppress(Illegal):
                self.read(position, seat, draft := f"{item}={chance.pick(options(position, card))}")
                return draft
        return _written(*parse(position, ""))

    def candidates(self, position: Table, seat: int, chance: Chance) -> Sequence[str]:
        return [""]

    def answer(self, run: Play, seat: int, choice: Allocation) -> None:
        world, cards, gear = run.world, items(run), run.pack.gear
        world.backpack = [cards[item] for item, fate in choice.fates.items() if fate == KEEP]
        dropped = [cards[item] for item, fate in choice.fates.items() if fate == DISCARD]
        for item, fate in choice.fates.items():
            if fate.isdigit():
                dropped += (_equip if cards[item] in gear else _adopt)(
                    run, int(fate) - 1, cards[item]
                )
                run.emit(Equipped(int(fate) - 1, cards[item]))
        if dropped:
            discard(run, dropped)
            run.emit(Discarded(tuple(dropped)))
        hearts = sum(gear[card].treasure or Twist.LOOT_HEALS in world.twists for card in dropped)
        run.then(*(GiveHeart(seat) for _ in range(hearts)), Aftermath())


class LateShare(Share):
    """The Consul's Power-Up, handed to the next Hero to arrive."""

    moment: ClassVar = "power-up"


def _equip(run: Play, seat: int, card: str) -> list[str]:
    hero, old = run.world.heroes[seat], displaced(run, seat, card)
    hero.gear = {slot: worn for slot, worn in hero.gear.items() if worn not in old}
    hero.gear[run.pack.gear[card].slot] = card
    return old


def _adopt(run: Play, seat: int, pet: str) -> list[str]:
    world = run.world
    world.backpack += [old for old in displaced(run, seat, pet) if old not in world.backpack]
    world.backpack = [card for card in world.backpack if card != pet]
    for hero in world.heroes:
        hero.pet = None if hero.pet == pet else hero.pet
    world.heroes[seat].pet = pet
    world.models.pop(pet_tag(seat), None)
    arrive(run, pet_tag(seat), pet, squares(run, world.models[hero_tag(seat)]))
    return []
