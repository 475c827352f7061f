"""A draft: where the tokens lie, the potions chosen, and what the editor has in hand.

It is written as words: `mace@2,0,1` lays a token with the top left of its outline in column 2 and
row 0, which is just above the card, after 1 quarter turn; `keep=mace` sets one of the other fields.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.amulet.model.abilities import potions, usable_tile
from rules.amulet.model.bound import Position
from rules.amulet.model.refusals import BadDraft, BadToken, Fault, illegal
from rules.amulet.model.shapes import Spot, bits, fault, lay, plainest
from rules.amulet.model.terms import Ability, Brew
from rules.amulet.model.world import Laid
from rules.amulet.play.puzzle.tokens import Puzzle, PuzzleToken, TokenKind
from rules.core.engine.refusals import Illegal

_LAID = re.compile(r"([a-z0-9.-]+)@(-?[0-9]),(-?[0-9]),([0-3])")
_SET = re.compile(r"(health|riches|faint|keep|mend|held|over|next|page|text)=([a-z0-9.-]+)")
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
    text: str = ""
    """The panel spells out the card, as well as picturing it."""

    def __str__(self) -> str:
        laid = [f"{key}@{x + 1},{y + 1},{turns}" for key, (x, y, turns) in self.spots.items()]
        rest = (f"{name}={v}" for name, v in zip(self._fields[1:], self[1:], strict=True) if v)
        return " ".join([*laid, *rest])

    @property
    def health_potions(self) -> int:
        return int(self.health or 0)

    def unset(self, fields: Iterable[str]) -> "Layout":
        return Layout(**{**self._asdict(), **dict.fromkeys(fields, "")})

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
            raise illegal(BadDraft.UNREADABLE_LAYOUT)
    return Layout(spots, **fields)


def mask_of(token: PuzzleToken, spot: Spot) -> int:
    return bits(lay(token.shape, spot))


def cover(puzzle: Puzzle, layout: Layout) -> int:
    """The squares under this layout's tokens."""
    return sum(mask_of(puzzle.tokens[key], spot) for key, spot in layout.spots.items())


def laid_tokens(puzzle: Puzzle, layout: Layout, *kinds: TokenKind) -> list[PuzzleToken]:
    tokens = (puzzle.tokens[key] for key in layout.spots)
    return [token for token in tokens if not kinds or token.kind in kinds]


def own_weapons(puzzle: Puzzle, layout: Layout) -> list[str]:
    return [token.item for token in laid_tokens(puzzle, layout, TokenKind.WEAPON, TokenKind.AGILE)]


def as_laid(puzzle: Puzzle, layout: Layout) -> tuple[Laid, ...]:
    return tuple(Laid(puzzle.seat, puzzle.tokens[k].item, spot) for k, spot in layout.spots.items())


def displaced(puzzle: Puzzle, layout: Layout, token: PuzzleToken) -> list[str]:
    """Those that leave no room for it: one that uses its weapon, or the last of a full group."""
    others = laid_tokens(puzzle, layout)
    same = [t.id for t in others if t.weapon and t.weapon == token.weapon]
    group = [t.id for t in others if t.group == token.group and t.id not in same]
    return same + group[token.limit - 1 :]


def _fault(puzzle: Puzzle, before: Layout, token: PuzzleToken, spot: Spot) -> Fault | None:
    if found := fault(token.shape, spot, puzzle.card, pierces=token.pierces):
        return found
    mask = mask_of(token, spot)
    if mask & (puzzle.taken | cover(puzzle, before)):
        return Fault.OVERLAP
    if token.kind is TokenKind.SEAL and not mask & puzzle.card.weak:
        return Fault.SEAL_OFF_WEAK_SPOT
    if displaced(puzzle, before, token):
        return Fault.TOO_MANY_IN_FIGHT if puzzle.fight else Fault.TOO_MANY_ON_QUEST
    return None


def bad_fields(position: Position, puzzle: Puzzle, layout: Layout) -> dict[str, BadDraft]:
    """Those that ask for something that the player cannot have."""
    seat, fight, weapons = puzzle.seat, puzzle.fight, own_weapons(puzzle, layout)
    bad = {}
    if layout.health_potions > len(potions(position, seat, Brew.HEALTH)):
        bad["health"] = BadDraft.TOO_FEW_HEALTH_POTIONS
    if layout.riches and not (fight and potions(position, seat, Brew.RICHES)):
        bad["riches"] = BadDraft.NO_RICHES
    if layout.keep and not (layout.keep in weapons and potions(position, seat, Brew.DURABILITY)):
        bad["keep"] = BadDraft.NO_DURABILITY
    mends = fight and usable_tile(position, seat, Ability.MEND, fight.phase)
    if layout.mend and not (mends and layout.mend in weapons and layout.mend != layout.keep):
        bad["mend"] = BadDraft.CANNOT_MEND
    return bad


def legal_part(position: Position, puzzle: Puzzle, draft: str) -> tuple[Layout, list[Illegal]]:
    """All of the draft that is legal, and why the rest is not."""
    layout, refusals = parse(draft), []
    legal = layout._replace(spots={})
    for key, spot in layout.spots.items():
        if not (token := puzzle.tokens.get(key)):
            refusals.append(illegal(BadDraft.NOT_ON_OFFER))
        elif found := _fault(puzzle, legal, token, spot):
            refusals.append(illegal(BadToken(token.item, found)))
        else:
            legal = legal._replace(spots=legal.spots | {key: plainest(token.shape, spot)})
    bad = bad_fields(position, puzzle, legal)
    return legal.unset(bad), [*refusals, *map(illegal, bad.values())]
