"""What the maps and the share-out show, in words."""

from collections.abc import Iterator, Sequence

from render.dungeon.board.atlas import stands_out
from render.dungeon.board.closeup import framed
from render.dungeon.board.offers import everything, offers_in
from render.dungeon.board.panel import heading, panel_window
from render.dungeon.board.trail import Result, Trail, in_party
from render.dungeon.board.window import Window
from render.dungeon.cards.shareout import PILES, drafted
from render.dungeon.motion.captions import name_of
from render.kit.painter import Subject
from rules.core.text.grammar import count, listed
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, rank
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.world import World, hero_tag
from rules.dungeon.play.sharing import Unworn, items
from rules.dungeon.text.naming import GOALS

_VERBS = {Result.HIT: "hit", Result.MISS: "missed"}


def _rooms(position: Position, windows: Sequence[Window]) -> str:
    tiles = {tile for window in windows for tile in board_of(position).tiles_under(window.mask)}
    return listed([position.pack.name(position.world.laid[tile].tile) for tile in sorted(tiles)])


def _in_view(trail: Trail, names: Sequence[str], windows: Sequence[Window]) -> str:
    position, parts = trail.position, []
    for tag, model in sorted(position.world.models.items(), key=lambda each: not in_party(each[0])):
        if any(window.shows(trail.places[tag]) for window in windows):
            part = f"{name_of(trail, names, tag)} at {board_of(position).name(model.at)}"
            if in_party(tag):
                part += f" with {count(hearts_left(position, model), 'heart')}"
            parts.append(f"the goal, {part}" if rank(position, model) in GOALS else part)
    return f"In view: {'; '.join(parts) or 'nobody'}."


def _marked(trail: Trail, names: Sequence[str]) -> Iterator[str]:
    fallen = [each.model for each in trail.fallen]
    for (user, target), result in trail.shown_blows.items():
        yield f"{name_of(trail, names, user)} {_VERBS[result]} {name_of(trail, names, target)}."
    for tag, wounds in trail.shown_wounds.items():
        if tag not in fallen:
            yield f"{name_of(trail, names, tag)} took {count(wounds, 'wound')}."
    for word, tags in (("Destroyed", fallen), ("New", trail.arrived)):
        if tags:
            yield f"{word}: {listed([name_of(trail, names, tag) for tag in tags])}."


def of_board(position: Position, subject: Subject[World]) -> str:
    trail, names = Trail(position, subject.events), subject.names
    windows = framed(trail, subject)
    opening = "A close-up" if len(windows) == 1 else f"{len(windows)} close-ups"
    lines = [f"{opening} of {_rooms(position, windows)}.", *_marked(trail, names)]
    return " ".join([*lines, _in_view(trail, names, windows)])


def of_panel(position: Position, subject: Subject[World]) -> str:
    trail, offers = Trail(position), offers_in(position, subject)
    windows = [panel_window(trail, offers)]
    lines = [f"{' '.join(heading(position, offers))}. A map of {_rooms(position, windows)}."]
    if offers.reach:
        lines.append(f"A blue outline holds the {count(len(offers.reach), 'square')} in reach.")
    if not (position.world.consul or offers.focus):
        lines.append("Where the party is or can go, red marks the monsters' reach.")
    standing = {place: tag for tag, place in everything(position).items() if tag in trail.kinds}
    for place, tags in offers.letters.items():
        on = standing.get(place)
        where = name_of(trail, subject.names, on) if on else board_of(position).name(place.at)
        lines.append(f"{listed(tags)}: {where}.")
    return " ".join([*lines, _in_view(trail, subject.names, windows)])


def of_atlas(position: Position) -> str:
    world, board, lines = position.world, board_of(position), ["A map of the whole dungeon."]
    for tile, laid in enumerate(world.laid):
        here = [model for model in world.models.values() if board.tile_of(model.at) == tile]
        parts = [
            position.pack.name(model.kind) + (" (goal)" if rank(position, model) in GOALS else "")
            for model in here
            if stands_out(position, model)
        ]
        parts.append(count(len(here) - len(parts), "monster"))
        lines.append(f"Tile {tile + 1}, {position.pack.name(laid.tile)}: {listed(parts)}.")
    return " ".join(lines)


def of_shareout(position: Position, names: Sequence[str], draft: str) -> str:
    (fates, _), trail = drafted(position, draft), Trail(position)
    lines = ["Each Hero's four equipment slots, with the new cards highlighted."]
    for item, card in items(position).items():
        fate = fates[item]
        to = (
            PILES[fate]
            if isinstance(fate, Unworn)
            else f"to {name_of(trail, names, hero_tag(fate))}"
        )
        lines.append(f"{position.pack.name(card)}: {to}.")
    return " ".join(lines)
