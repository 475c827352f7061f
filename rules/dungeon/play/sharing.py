"""Sharing out the backpack at Power-Up.

A draft lists changes to the suggestion: "axe=2 boots=discard" gives the Axe to seat 2.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from math import inf

from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.forms import MENU, Edit, FormRow
from rules.core.engine.refusals import Illegal
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Form, Position, Run, SeatQuestion, Step
from rules.dungeon.model.events import Discarded, Equipped, GearRefused, LootKept
from rules.dungeon.model.lookups import board_of, can_part, squares
from rules.dungeon.model.map.squares import touching
from rules.dungeon.model.refusals import BadDraft, CurseUnworn
from rules.dungeon.model.terms import PET_RANGE, Twist, Usage
from rules.dungeon.model.world import hero_tag, pet_tag
from rules.dungeon.play import orders
from rules.dungeon.play.combat.gifts import gifts
from rules.dungeon.play.combat.standing import bring
from rules.dungeon.play.combat.wounds import Aftermath
from rules.dungeon.play.decks import discard
from rules.dungeon.play.worth import Loss, loss, worth

FOCUS, RESET, CARDS, FATES = "card", "reset", "cards", "fates"
PAGES = 3
POTION = 0.3
"""What a potion token is worth, in the unit of `worth`."""


class Unworn(StrEnum):
    DISCARD = "discard"
    KEEP = "keep"


Fate = int | Unworn
"""The seat that gets a card, or else what becomes of it."""
Fates = dict[str, Fate]
"""By item."""
Swap = tuple[int, str]
"""A seat, and a card that it would take in place of another."""


def fate_key(fate: Fate) -> str:
    return str(fate + 1) if isinstance(fate, int) else fate.value


def items(position: Position) -> dict[str, str]:
    """The backpack's cards, by a name that tells copies apart."""
    seen: Counter[str] = Counter()
    found = {}
    for card in position.world.backpack:
        seen[card] += 1
        found[card if seen[card] == 1 else f"{card}.{seen[card]}"] = card
    return found


def displaced(position: Position, seat: int, card: str) -> list[str]:
    """What the Hero would have to give up for it (SD-138, SD-139, SD-272)."""
    hero, gear = position.world.heroes[seat], position.pack.gear
    if card not in gear:
        return [hero.pet] if hero.pet and hero.pet != card else []
    return [worn for worn in hero.gear.values() if clash(position, worn, card)]


def clash(position: Position, one: str, other: str) -> bool:
    gear = position.pack.gear
    if one not in gear or other not in gear:
        return one not in gear and other not in gear
    treasures = gear[one].treasure and gear[other].treasure
    limited = treasures and Twist.MANY_TREASURES not in position.world.twists
    return limited or gear[one].slot is gear[other].slot


def takers(position: Position, card: str) -> list[int]:
    world, pack = position.world, position.pack

    def fixed(seat: int, worn: str) -> bool:
        return pack.gear[worn].cursed if worn in pack.gear else not can_part(position, seat, worn)

    willing = (seat for seat in world.living if (seat, card) not in world.declined)
    given_up = {seat: displaced(position, seat, card) for seat in willing}
    return [seat for seat, cards in given_up.items() if not any(fixed(seat, c) for c in cards)]


def gives_heart(position: Position, discarded: str) -> bool:
    return position.pack.gear[discarded].treasure or Twist.LOOT_HEALS in position.world.twists


def _cursed(position: Position, card: str) -> bool:
    return card in position.pack.gear and position.pack.gear[card].cursed


def _rivals(position: Position, fates: Fates, item: str, seat: int) -> list[str]:
    cards = items(position)
    given = (other for other, fate in fates.items() if fate == seat and other != item)
    return [other for other in given if clash(position, cards[other], cards[item])]


def _unworn(position: Position, card: str) -> list[Unworn]:
    if card not in position.pack.gear:
        return [Unworn.KEEP]
    deep = Twist.DEEP_PACK in position.world.twists
    return [Unworn.KEEP, Unworn.DISCARD] if deep else [Unworn.DISCARD]


def _must_wear(position: Position, fates: Fates, item: str) -> list[int]:
    """The Heroes with room for a Cursed card that nobody wears (SD-220)."""
    cards = items(position)
    if not _cursed(position, cards[item]) or isinstance(fates.get(item), int):
        return []
    free = (seat for seat in position.world.living if not displaced(position, seat, cards[item]))
    rivals = {seat: _rivals(position, fates, item, seat) for seat in free}
    return [seat for seat in rivals if not any(_cursed(position, cards[r]) for r in rivals[seat])]


def swap_loss(position: Position, seat: int, card: str) -> Loss:
    return loss(position, seat, displaced(position, seat, card), card)


def gain(position: Position, seat: int, card: str) -> float:
    kind = position.world.heroes[seat].kind
    if card not in position.pack.gear:
        return -1 if displaced(position, seat, card) else 1
    lost = sum(worth(position.pack, kind, worn) for worn in displaced(position, seat, card))
    fatal, potions = swap_loss(position, seat, card)
    return -inf if fatal else worth(position.pack, kind, card) - lost - POTION * potions


def suggestion(position: Position) -> Fates:
    """Cursed cards first, and then the greatest gains."""
    cards, fates = items(position), Fates()
    for item, card in cards.items():
        if seats := _must_wear(position, fates, item):
            fates[item] = max(seats, key=lambda seat: gain(position, seat, card))
    offers = {(item, seat): card for item, card in cards.items() for seat in takers(position, card)}
    gains = {(item, seat): gain(position, seat, card) for (item, seat), card in offers.items()}
    for item, seat in sorted(gains, key=lambda offer: -gains[offer]):
        if gains[item, seat] > 0 and item not in fates and not _rivals(position, fates, item, seat):
            fates[item] = seat
    return {item: fates.get(item, _unworn(position, card)[0]) for item, card in cards.items()}


def possible_fates(position: Position, card: str) -> dict[str, Fate]:
    """By key."""
    fates: list[Fate] = [*takers(position, card), *_unworn(position, card)]
    return {fate_key(fate): fate for fate in fates}


def parse(position: Position, draft: str) -> tuple[Fates, str]:
    """The fates, and the item being changed."""
    cards, fates = items(position), suggestion(position)
    focus = next(iter(cards))
    for word in draft.lower().split():
        item, _, key = word.partition("=")
        if item == FOCUS and key in cards:
            focus = key
        elif item in cards and key in possible_fates(position, cards[item]):
            fates[item] = fate = possible_fates(position, cards[item])[key]
            for rival in _rivals(position, fates, item, fate) if isinstance(fate, int) else ():
                fates[rival] = _unworn(position, cards[rival])[0]
        else:
            raise Illegal(BadDraft.UNREADABLE, "SD-137")
    return fates, focus


def written(fates: Fates, focus: str) -> str:
    words = (f"{item}={fate_key(fate)}" for item, fate in fates.items())
    return " ".join([*words, f"{FOCUS}={focus}"])


class Allocation(Choice, frozen=True):
    fates: Fates


class Share(Form[Allocation]):
    rule = "SD-137"

    deciders: tuple[int, ...]
    agreed: tuple[Swap, ...] = ()
    """Those that nobody is asked about again."""

    def seats(self, position: Position) -> Sequence[int]:
        return self.deciders if position.world.backpack else ()

    def rows(self, position: Position, seat: int, draft: str) -> Sequence[FormRow]:
        cards, (fates, focus) = items(position), parse(position, draft)
        given = (
            Edit(f"fate:{fate}", written(*parse(position, f"{draft} {focus}={fate}")))
            for fate in possible_fates(position, cards[focus])
        )
        others = [Edit(f"{FOCUS}:{item}", written(fates, item)) for item in cards]
        most = min(len(others), PAGES * MENU) if len(cards) > 1 else 0
        pages = [others[at : at + MENU] for at in range(0, most, MENU)]
        rows = [FormRow(f"{CARDS}{n}", tuple(page), menu=True) for n, page in enumerate(pages)]
        return [*rows, FormRow(FATES, (*given, Edit(RESET, "")), menu=True)]

    def read(self, position: Position, seat: int, key: str) -> Allocation:
        fates, _ = parse(position, key)
        for item, card in items(position).items():
            if _must_wear(position, fates, item):
                raise Illegal(CurseUnworn(card), "SD-220")
        return Allocation(fates)

    def sample(self, position: Position, seat: int, chance: Chance) -> str:
        if chance.below(3) == 0:
            item, card = chance.pick(list(items(position).items()))
            draft = f"{item}={chance.pick(list(possible_fates(position, card)))}"
            with suppress(Illegal):
                self.read(position, seat, draft)
                return draft
        return written(*parse(position, ""))

    def answer(self, run: Run, seat: int, choice: Allocation) -> None:
        cards = items(run)
        swaps = [
            (fate, cards[item])
            for item, fate in choice.fates.items()
            if isinstance(fate, int) and fate != seat and displaced(run, fate, cards[item])
        ]
        asked = [swap for swap in swaps if swap not in self.agreed]
        hand_out = HandOut(seat, choice.fates, len(run.world.declined), (*self.agreed, *asked))
        run.then(*(Consent(*swap) for swap in asked), hand_out)


class LateShare(Share):
    """The Consul's Power-Up, handed to the next Hero to arrive."""

    moment = "power-up"


class Consent(SeatQuestion[Pick]):
    """Another player's share-out would replace something that this Hero has."""

    rule = "SD-003"
    order = orders.GEAR.key
    undoable = True

    card: str

    def choices(self, position: Position, seat: int) -> list[Pick]:
        better = gain(position, seat, self.card) >= 0
        return [picks.YES, picks.NO] if better else [picks.NO, picks.YES]

    def assumed(self, position: Position, seat: int) -> Pick:
        return self.choices(position, seat)[0]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        if setting == orders.BETTER.key:
            return self.assumed(guess, seat).key
        refuses = setting == orders.NEVER.key or swap_loss(guess, seat, self.card).fatal
        return (picks.NO if refuses else picks.YES).key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == picks.NO:
            run.world.declined.append((seat, self.card))
            run.emit(GearRefused(seat, self.card))


class OpenToSwaps(SeatQuestion[Pick]):
    """Only a standing order answers it, so that no share-out is made in vain against a Never."""

    rule = "SD-003"
    order = orders.GEAR.key
    undoable = True
    fixed_choices = picks.YES, picks.NO

    def assumed(self, position: Position, seat: int) -> Pick:
        return picks.YES

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return (picks.NO if setting == orders.NEVER.key else picks.YES).key

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == picks.NO:
            run.world.declined += [(seat, card) for card in _replacements(run, seat)]


def _replacements(position: Position, seat: int) -> list[str]:
    return [card for card in position.world.backpack if displaced(position, seat, card)]


class ConsultOrders(Step):
    """Before a share-out by one of these seats."""

    sharers: tuple[int, ...]

    def run(self, run: Run) -> None:
        exempt = {*self.sharers, *run.asking(orders.GEAR.key)}
        others = (seat for seat in run.world.living if seat not in exempt)
        run.then(*(OpenToSwaps(seat) for seat in others if _replacements(run, seat)))


class HandOut(Step):
    """If anyone has refused a card, the share-out is made again instead."""

    seat: int
    fates: Fates
    declined: int
    """How many refusals the share-out already allows for."""
    asked: tuple[Swap, ...] = ()

    def run(self, run: Run) -> None:
        if len(run.world.declined) > self.declined:
            agreed = tuple(swap for swap in self.asked if swap not in run.world.declined)
            run.then(Share((self.seat,), agreed))
            return
        run.world.declined = []
        world, cards, gear = run.world, items(run), run.pack.gear
        world.backpack = [cards[item] for item, fate in self.fates.items() if fate == Unworn.KEEP]
        dropped = [cards[item] for item, fate in self.fates.items() if fate == Unworn.DISCARD]
        for item, fate in self.fates.items():
            if isinstance(fate, int):
                if cards[item] in gear:
                    dropped += _equip(run, fate, cards[item])
                else:
                    _adopt(run, fate, cards[item])
                run.emit(Equipped(fate, cards[item]))
        if dropped:
            discard(run, dropped)
            run.emit(Discarded(tuple(dropped)))
        if all(fate == Unworn.KEEP for fate in self.fates.values()):
            run.emit(LootKept())
        hearts = sum(gives_heart(run, card) for card in dropped)
        run.then(*gifts(self.seat, hearts), Aftermath())


def _equip(run: Run, seat: int, card: str) -> list[str]:
    hero, old = run.world.heroes[seat], displaced(run, seat, card)
    hero.gear = {slot: worn for slot, worn in hero.gear.items() if worn not in old}
    hero.gear[run.pack.gear[card].slot] = card
    run.use((Usage.TREASURE if run.pack.gear[card].treasure else Usage.LOOT).of(card))
    return old


def _adopt(run: Run, seat: int, pet: str) -> None:
    world = run.world
    world.backpack += [old for old in displaced(run, seat, pet) if old not in world.backpack]
    world.backpack = [card for card in world.backpack if card != pet]
    for hero in world.heroes:
        hero.pet = None if hero.pet == pet else hero.pet
    world.heroes[seat].pet = pet
    world.models.pop(pet_tag(seat), None)
    master = squares(run, world.models[hero_tag(seat)])
    near = touching(board_of(run).within(master, PET_RANGE), run.pack.models[pet].size)
    bring(run, pet_tag(seat), pet, master, near)
