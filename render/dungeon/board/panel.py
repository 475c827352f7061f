"""The panel's map: the acting model, its reach, its lettered choices and what threatens it."""

from collections import Counter
from functools import lru_cache
from itertools import islice
from string import ascii_uppercase

from PIL.Image import Image

from render.dungeon.board import legend
from render.dungeon.board.closeup import page
from render.dungeon.board.figures import portrait, portrait_of
from render.dungeon.board.framing import Layout, closest, gathered, window_on
from render.dungeon.board.marks import halo
from render.dungeon.board.offers import Offers, everything, offers_in
from render.dungeon.board.things import draw_ground, draw_landmarks, draw_models
from render.dungeon.board.trail import Trail, in_party
from render.dungeon.board.window import Place, Window, grid_square
from render.dungeon.cards.signs import lettering
from render.dungeon.theme import DANGER, FAINT, FLOORS, MAP_TOP, NIGHT, PANEL_HEIGHT, REACH
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.grid import outline_squares, tint_squares
from render.kit.painter import Subject
from render.kit.pen import Pen
from render.kit.signs import flag
from render.kit.sprites import WIDTH, Sprite, bearing, row, stamp
from render.kit.text import Style, label
from rules.core.text.grammar import count
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, occupied, squares, under
from rules.dungeon.model.map.squares import SIDE, STRAIGHT, base, each, mask_of, shift, union
from rules.dungeon.model.stats import actions_left, movement_left
from rules.dungeon.model.world import World
from rules.dungeon.play.danger import threatened

LEFT = 60
"""Of the map, which has the rows' numbers beside it."""
_LAYOUTS = Layout(90, 11, 8), Layout(72, 14, 10), Layout(60, 17, 12)
_FLAG = 46, 52
_MOST_FLAGS = 3
"""In a line; more on one place are stacked."""
MOST_IN_LEGEND = 9


def panel_window(trail: Trail, offers: Offers) -> Window:
    """On the lead and the letters. The rest of the reach shows as far as it fits."""
    needed = [*trail.group([offers.lead.id] if offers.lead else []), *offers.letters]
    if len(offers.reach) <= SIDE or not offers.letters:
        needed += sorted(offers.reach)
    needed = needed or list(trail.needed(())[0])
    layout = closest(needed, _LAYOUTS)
    wanted = trail.wanted() + Counter(dict.fromkeys(offers.foes, 6)) + Counter(offers.reach)
    return window_on(trail.position.world, layout, gathered([needed], layout)[0], wanted)


@lru_cache(maxsize=8)
def _threat(side: int) -> Sprite:
    """A wash, with a wedge for those who cannot see its colour."""
    pen, wash = Pen((side, side), zoom=2), legend.swatch(DANGER).resize((side, side))
    wash.putalpha(48)
    pen.polygon([(2, 2), (side * 0.3, 2), (2, side * 0.3)], DANGER)
    return bearing(wash, pen.sprite())


def _region(position: Position, offers: Offers) -> int:
    """The squares in reach, and those taken among them, which would riddle the outline."""
    reach, board = union(base(*place) for place in offers.reach), board_of(position)
    beside = union(shift(reach, step) for step in STRAIGHT)
    gaps = each(beside & (occupied(position) | board.floor & ~board.open))
    enclosed = (at for at in gaps if sum(shift(reach, step) >> at & 1 for step in STRAIGHT) > 2)
    friends = (model for model in position.world.party if squares(position, model) & beside)
    return reach | mask_of(enclosed) | under(position, friends)


def _danger(position: Position, offers: Offers) -> int:
    """Only where the party is or can go, since monsters threaten most of a room."""
    if position.world.consul:
        return 0
    lettered = union(base(*place) for place in offers.letters if place not in offers.foes)
    party = under(position, position.world.party)
    return threatened(position) & (_region(position, offers) | lettered | party)


def _draw_reach(canvas: Image, position: Position, window: Window, offers: Offers) -> None:
    """What lies outside is shaded, since a part of an outline does not tell which side is which."""
    if region := _region(position, offers):
        tint_squares(
            canvas, window.cells, map(grid_square, each(window.mask & ~region)), NIGHT, 0.2
        )
        inside = set(map(grid_square, each(region)))
        outline_squares(canvas, window.cells, inside, WHITE, 8)
        outline_squares(canvas, window.cells, inside, REACH, 5)


def _draw_letters(canvas: Image, position: Position, window: Window, offers: Offers) -> None:
    """In the middle of an empty square, and at the feet of a piece."""
    taken = set(everything(position).values())
    for place, tags in offers.letters.items():
        if not window.touches(place):
            continue
        lines = [tags[at : at + _MOST_FLAGS] for at in range(0, len(tags), _MOST_FLAGS)]
        x, y = window.centre(place)
        if place in taken:
            x, y = x + _FLAG[0] / 3, y + place.size * window.cell / 2 - 6
        y = min(y, canvas.height - _FLAG[1] * (len(lines) - 0.5))
        for n, line in enumerate(lines):
            flags = row([flag(tag, _FLAG) for tag in line], 0)
            middle = min(max(x, flags.width / 2), canvas.width - flags.width / 2)
            stamp(canvas, flags, (middle, y + n * _FLAG[1]))


def _draw_tile_names(canvas: Image, position: Position, window: Window, lettered: int) -> None:
    """Each in the first stretch of it that is in view and free."""
    board, free = board_of(position), window.mask & ~lettered & ~(1 << position.world.start)
    free &= board.open & ~union(base(*place) for place in everything(position).values())
    for tile in board.tiles_under(window.mask):
        room = free & board.tiles[tile]
        if at := next(each(room & room >> 1), None):
            x, y = window.centre(Place(at))
            stamp(canvas, lettering(f"Tile {tile + 1}", PAPER), (x + window.cell / 2, y))


def _draw_map(trail: Trail, window: Window, offers: Offers, danger: int) -> Image:
    position, cell = trail.position, window.cell
    canvas = draw_ground(position, window)
    for at in each(danger):
        stamp(canvas, _threat(cell), window.centre(Place(at)))
    _draw_reach(canvas, position, window, offers)
    _draw_tile_names(canvas, position, window, mask_of(place.at for place in offers.letters))
    draw_landmarks(canvas, position, window)
    for place in filter(window.touches, offers.foes):
        stamp(canvas, halo(place.size * cell, DANGER), window.centre(place))
    for place in trail.group([offers.lead.id] if offers.lead else []):
        stamp(canvas, halo(place.size * cell, WHITE), window.centre(place))
    draw_models(canvas, position, window)
    _draw_letters(canvas, position, window, offers)
    return canvas


def _draw_margins(canvas: Image, window: Window) -> None:
    for n in range(window.columns):
        letter = label(ascii_uppercase[(window.column + n) % SIDE], FAINT)
        stamp(canvas, letter, (LEFT + (n + 0.5) * window.cell, MAP_TOP - 22))
    for n in range(window.rows):
        digits = label(str((window.row + n) % SIDE + 1), FAINT)
        stamp(canvas, digits, (LEFT / 2, MAP_TOP + (n + 0.5) * window.cell))


def heading(position: Position, offers: Offers) -> str:
    if not (lead := offers.lead):
        return f"Round {position.world.round}"
    name = position.pack.name(lead.kind)
    if lead is not position.world.actor:
        return name
    actions, steps = actions_left(position, lead), movement_left(position, lead)
    return f"{name}: {count(actions, 'action')}, {steps} movement left"


def panel_legend(trail: Trail, window: Window, offers: Offers, danger: int) -> legend.Entries:
    """What the decision needs most. The heading names who acts, and the whole map has the rest."""
    entries, side = legend.Entries(), legend.SIGN - 6
    if offers.reach:
        sign = box_sprite((side, side), FLOORS[0], REACH, 7, 8)
        entries |= legend.meaning(sign, "you can move here")
    if danger:
        sign = bearing(legend.swatch(FLOORS[0]), _threat(side))
        entries |= legend.meaning(sign, "in monsters' reach")
    if any(map(window.touches, offers.foes)):
        entries |= legend.meaning(legend.ring_sign(DANGER), "you can attack")
    entries |= legend.way_to_goal(trail, [window]) | legend.trap_reach(trail.position, [window])
    seen = [tag for tag, place in trail.places.items() if window.touches(place)]
    for tag in sorted(seen, key=lambda tag: (trail.places[tag] not in offers.foes, in_party(tag))):
        if not (offers.lead and tag == offers.lead.id):
            entries |= legend.named(trail, tag)
    entries |= legend.conditions(trail, [window]) | legend.scenery(trail.position, [window])
    return dict(islice(entries.items(), MOST_IN_LEGEND))


def draw_panel(position: Position, subject: Subject[World]) -> Image:
    canvas, trail, offers = page(PANEL_HEIGHT), Trail(position), offers_in(position, subject)
    window = panel_window(trail, offers)
    danger = _danger(position, offers) & window.mask
    canvas.paste(_draw_map(trail, window, offers, danger), (LEFT, MAP_TOP))
    _draw_margins(canvas, window)
    parts = [label(heading(position, offers), GOLD, Style(size=48), WIDTH - 120)]
    if lead := offers.lead:
        face = portrait(portrait_of(position.pack, lead.id, lead.kind), 60)
        parts.insert(0, bearing(halo(62, WHITE), face))
    stamp(canvas, row(parts, 14), (14, 44), "lm")
    legend.draw_legend(canvas, panel_legend(trail, window, offers, danger))
    return canvas
