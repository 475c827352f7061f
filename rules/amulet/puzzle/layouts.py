"""A draft: where the tokens lie, the potions chosen, and what the editor has in hand.

It is written as words: `mace@2,0,1` lays a token with the top left of its outline in column 2 and
row 0, which is just above the card, after 1 quarter turn; `keep=mace` sets one of the other fields.
"""

import re
from collections import Counter
from typing import NamedTuple

from rules.amulet.powers import ability, potions
from rules.amulet.puzzle.shapes import Spot, bits, fault, lay, plainest
from rules.amulet.puzzle.tokens import Kind, Puzzle, Usable
from rules.amulet.terms import Brew, Power
from rules.amulet.world import Laid, Table
from rules.core.engine.refusals import Illegal

_LAID = re.compile(r"([a-z0-9.-]+)@(-?[0-9]),(-?[0-9]),([0-3])")
_SET = re.compile(r"(health|riches|faint|keep|mend|held|over|next|page)=([a-z0-9.-]+)")
YES = "yes"


class Layout(NamedTuple):
    spots: dict[str, Spot]
    """By token, in the order in which they were laid. Never changed in place."""
    health: str = ""
    """How many Health potions to drink."""
    riches: str = ""
    faint: str = ""
    """Take a knockout rather than drink Consciousness."""
    keep: str = ""
    """The weapon for Durability."""
    mend: str = ""
    """The weapon for AM-137, if not the largest."""
    held: str = ""
    """The token that the editor's fits and arrows move."""
    over: str = ""
    """The square that it was laid on."""
    next: str = ""
    """The token to lay next, if not the first free one."""
    page: str = ""

    def __str__(self) -> str:
        laid = [f"{key}@{x + 1},{y + 1},{turns}" for key, (x, y, turns) in self.spots.items()]
        rest = (f"{name}={v}" for name, v in zip(self._fields[1:], self[1:], strict=True) if v)
        return " ".join([*laid, *rest])

    @property
    def draughts(self) -> int:
        return int(self.health or 0)

    def without(self, *tokens: str) -> "Layout":
        return self._replace(spots={k: spot for k, spot in self.spots.items() if k not in tokens})


def parse(draft: str) -> Layout:
    spots, fields = {}, {}
    for word in draft.lower().split():
        if (laid := _LAID.fullmatch(word)) and laid[1] not in spots:
            spots[laid[1]] = Spot(int(laid[2]) - 1, int(laid[3]) - 1, int(laid[4]))
        elif (field := _SET.fullmatch(word)) and (field[1] != "health" or field[2] in set("123")):
            fields[field[1]] = field[2]
        else:
            raise Illegal("Lay the tokens with the menus on your panel.", "AM-65")
    return Layout(spots, **fields)


def mask_of(token: Usable, spot: Spot) -> int:
    return bits(lay(token.shape, spot))


def cover(puzzle: Puzzle, layout: Layout) -> int:
    """The squares under this layout's tokens."""
    return sum(mask_of(puzzle.tokens[key], spot) for key, spot in layout.spots.items())


def used(puzzle: Puzzle, layout: Layout, *kinds: Kind) -> list[Usable]:
    tokens = (puzzle.tokens[key] for key in layout.spots)
    return [token for token in tokens if not kinds or token.kind in kinds]


def own_weapons(puzzle: Puzzle, layout: Layout) -> list[str]:
    return [token.item for token in used(puzzle, layout, Kind.WEAPON, Kind.AGILE)]


def as_laid(puzzle: Puzzle, layout: Layout) -> tuple[Laid, ...]:
    return tuple(Laid(puzzle.seat, puzzle.tokens[k].item, spot) for k, spot in layout.spots.items())


def _objection(
    table: Table, puzzle: Puzzle, before: Layout, key: str, spot: Spot
) -> Illegal | None:
    if not (token := puzzle.tokens.get(key)):
        return Illegal("That is not a token that you can use here.", "AM-62")
    name = "A seal" if token.kind is Kind.SEAL else table.pack.name(token.item)
    if problem := fault(token.shape, spot, puzzle.card, pierces=token.pierces):
        return Illegal(f"{name} {problem[0]}.", problem[1])
    mask, others = mask_of(token, spot), used(puzzle, before)
    if mask & (puzzle.taken | cover(puzzle, before)):
        return Illegal(f"{name} cannot overlap another token.", "AM-66")
    if token.kind is Kind.SEAL and not mask & puzzle.card.weak:
        return Illegal("A seal goes on a weak spot.", "AM-R21")
    full = Counter(other.group for other in others)[token.group] >= puzzle.limits[token.group]
    if full or (token.weapon and token.weapon in (other.weapon for other in others)):
        return Illegal(f"{name} is one token too many.", "AM-62" if puzzle.fight else "AM-82")
    return None


def _idle_choices(table: Table, puzzle: Puzzle, layout: Layout) -> dict[str, Illegal]:
    """The fields that ask for something that the player cannot have."""
    seat, fight, weapons = puzzle.seat, puzzle.fight, own_weapons(puzzle, layout)
    idle = {}
    if layout.draughts > len(potions(table, seat, Brew.HEALTH)):
        idle["health"] = Illegal("You have too few Health potions.", "AM-130")
    if layout.riches and not (fight and potions(table, seat, Brew.RICHES)):
        idle["riches"] = Illegal("That takes a Riches potion, and a fight.", "AM-127")
    if layout.keep and not (layout.keep in weapons and potions(table, seat, Brew.DURABILITY)):
        idle["keep"] = Illegal(
            "That takes Durability, and your own weapon. Pick a token to go on.",
            "AM-124",
        )
    mends = fight and ability(table, seat, Power.MEND, fight.phase)
    if layout.mend and not (mends and layout.mend in weapons and layout.mend != layout.keep):
        idle["mend"] = Illegal("You cannot ready that weapon after this fight.", "AM-137")
    return idle


def salvage(table: Table, puzzle: Puzzle, layout: Layout) -> tuple[Layout, list[Illegal]]:
    """All of the layout that is legal, and why the rest is not."""
    legal, objections = layout._replace(spots={}), []
    for key, spot in layout.spots.items():
        if objection := _objection(table, puzzle, legal, key, spot):
            objections.append(objection)
        else:
            legal = legal._replace(
                spots=legal.spots | {key: plainest(puzzle.tokens[key].shape, spot)}
            )
    idle = _idle_choices(table, puzzle, legal)
    legal = Layout(**{**legal._asdict(), **dict.fromkeys(idle, "")})
    return legal, [*objections, *idle.values()]
