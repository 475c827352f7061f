"""A picture of the city, in words."""

from collections.abc import Iterator

from render.gargoyles.board.camera import in_view
from render.gargoyles.board.key import Key
from render.gargoyles.board.picture import CityPicture
from rules.core.geometry.grid import Square
from rules.core.text.grammar import count, listed
from rules.gargoyles.text.summary import figure_text

_WARNINGS = {
    Key.DANGER: "Red corners mark where an enemy could attack next.",
    Key.COVER: "Green ticks mark the few squares that no enemy could attack next.",
    Key.NO_COVER: "An enemy could attack next on any square here that you can go to.",
}


def _marks(picture: CityPicture) -> Iterator[str]:
    marked = picture.marked
    if marked.energy is not None:
        yield f"{count(marked.energy, 'action')} left."
    if marked.letters:
        places = [f"{'/'.join(tags)} at {square.name}" for square, tags in marked.letters.items()]
        yield f"Choices: {listed(places)}."
    if picture.ground.too_far:
        yield "Squares that are too far to go to are dark."
    if picture.ground.warning:
        yield _WARNINGS[picture.ground.warning]


def _blows(picture: CityPicture) -> Iterator[str]:
    name, damage = picture.position.pack.name, dict[tuple[str, str], int]()
    for trace in picture.trail:
        if trace.damage is not None and trace.target not in ("", trace.figure):
            pair = name(trace.figure), name(trace.target)
            damage[pair] = damage.get(pair, 0) + trace.damage
    if damage:
        arrows = [f"{one} to {other}, {total} damage" for (one, other), total in damage.items()]
        yield f"Attacks: {'; '.join(arrows)}."


def alt_text(picture: CityPicture) -> str:
    position, cells = picture.position, picture.cells
    first, name = cells.first, position.pack.name
    last = Square(first.column + cells.columns - 1, first.row + cells.rows - 1)
    items = ((item, at) for item, at in position.world.lying() if in_view(cells, at))
    return " ".join(
        [
            f"The city from {first.name} to {last.name}.",
            *_marks(picture),
            *_blows(picture),
            *(figure_text(position, figure) for figure in picture.figures),
            *(f"{name(item.id)} at {square.name}." for item, square in items),
        ]
    )
