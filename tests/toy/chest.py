"""The placement puzzle (TY-7). A draft lists the left square of each piece placed: "a1,c3"."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.chance import Chance
from rules.core.engine.choices import Pick
from rules.core.engine.forms import Edit, Form, FormRow
from rules.core.engine.refusals import Illegal
from tests.toy.world import Chest, Packed, Play, Table, gain, grid, square

NUDGES = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def anchors(draft: str) -> list[str]:
    return draft.split(",") if draft else []


def covered(chest: Chest, placed: Sequence[str]) -> dict[str, str] | None:
    """The piece on each square, or None if the pieces do not fit like this."""
    squares, cover = grid(chest.size, chest.size), {}
    if len(placed) > len(chest.pieces) or any(anchor not in squares for anchor in placed):
        return None
    for anchor, (piece, width) in zip(placed, chest.pieces.items(), strict=False):
        x, y = squares[anchor]
        for spot in (square(x + offset, y) for offset in range(width)):
            if spot not in squares or spot in cover:
                return None
            cover[spot] = piece
    return cover


def fits(chest: Chest, placed: Sequence[str]) -> list[str]:
    """Where the next piece can go."""
    return [spot for spot in grid(chest.size, chest.size) if covered(chest, [*placed, spot])]


class PackChest(Form):
    rule: ClassVar = "TY-7"
    moment: ClassVar = "chest"

    def seats(self, position: Table) -> Sequence[int]:
        return (position.world.leader,)

    def rows(self, position: Table, seat: int, draft: str) -> Sequence[FormRow]:
        chest, placed = position.pack.chest, anchors(draft)
        settled = placed[: len(chest.pieces) - 1]
        menu = [Edit(spot, ",".join([*settled, spot])) for spot in fits(chest, settled)]
        buttons = [Edit(name, self._nudged(chest, placed, *by)) for name, by in NUDGES.items()]
        buttons.append(Edit("lift", ",".join(placed[:-1]) if placed else None))
        return FormRow("place", tuple(menu), menu=True), FormRow("nudge", tuple(buttons))

    def _nudged(self, chest: Chest, placed: list[str], right: int, down: int) -> str | None:
        if not placed:
            return None
        x, y = grid(chest.size, chest.size)[placed[-1]]
        moved = [*placed[:-1], square(x + right, y + down)]
        return ",".join(moved) if covered(chest, moved) else None

    def read(self, position: Table, seat: int, key: str) -> Pick:
        chest = position.pack.chest
        if covered(chest, anchors(key)) is None:
            raise Illegal("The pieces do not fit like that.", self.rule)
        if len(anchors(key)) < len(chest.pieces):
            raise Illegal("Place every piece first.", self.rule)
        return Pick(key)

    def sample(self, position: Table, seat: int, chance: Chance) -> str:
        placed: list[str] = []
        for _ in position.pack.chest.pieces:
            placed.append(chance.pick(fits(position.pack.chest, placed)))
        return ",".join(placed)

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        cover = covered(run.pack.chest, anchors(choice.name)) or {}
        run.world.packed = choice.name
        run.emit(Packed(choice.name))
        gain(run, sum(spot in cover for spot in run.pack.chest.velvet))
