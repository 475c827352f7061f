"""The panel's map: the acting model, its reach, its lettered choices and what threatens it."""

from collections import Counter
from functools import lru_cache
from string import ascii_uppercase

from PIL.Image import Image

from render.dungeon.board import legend, signpost
from render.dungeon.board.closeup import surround
from render.dungeon.board.crowd import overlap
from render.dungeon.board.figures import portrait, portrait_of
from render.dungeon.board.floors import draw_floors, draw_outline
from render.dungeon.board.framing import Layout, closest, gathered, window_on
from render.dungeon.board.letters import draw_letters, draw_pointers, lay_out
from render.dungeon.board.marks import halo
from render.dungeon.board.offers import Offers, everything, offers_in
from render.dungeon.board.things import covered_tokens, draw_landmarks, draw_models
from render.dungeon.board.trail import Trail, in_party
from render.dungeon.board.window import Place, Window
from render.dungeon.cards.signs import lettering, on_night
from render.dungeon.theme import DANGER, FAINT, MAP_TOP, PANEL_HEIGHT, REACH
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, PAPER, WHITE, Colour
from render.kit.page import WIDTH, Canvas, finished, page
from render.kit.painter import Subject
from render.kit.pen import Box, Pen
from render.kit.sprites import Sprite, corner_of, middle_of, stamp
from render.kit.text import BOLD, Style
from rules.core.text.grammar import count
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, occupied, squares, under
from rules.dungeon.model.map.squares import (
    SIDE,
    STRAIGHT,
    base,
    column_row,
    each,
    mask_of,
    shift,
    union,
)
from rules.dungeon.model.stats import actions_left, movement_left
from rules.dungeon.model.world import World
from rules.dungeon.play.danger import threatened

LEFT = 60
"""Of the map, which has the rows' numbers beside it."""
_LAYOUTS = Layout(90, 11, 8), Layout(72, 14, 10), Layout(60, 17, 12)
_HEADING, _WIDEST_PART = Style(size=42), 400
_CLEAR = 16
"""Between a piece and a lesson's frame round it."""
_FEW = 9
"""Of more threatened squares than this, only those beside a safe one have a wedge."""
_FEW_FOES = 6
_IN_REACH: Colour = (240, 248, 255)
_THREATENED: Colour = (255, 212, 208)
_ALL_THREATENED: Colour = (255, 230, 224)


def panel_window(trail: Trail, offers: Offers) -> Window:
    """On the lead, the letters and where they take it. The rest of the reach shows if it fits."""
    needed = [*trail.group([offers.lead.id] if offers.lead else []), *offers.letters]
    needed += offers.stands
    if len(offers.reach) <= SIDE or not offers.letters:
        needed += sorted(offers.reach)
    needed = needed or list(trail.needed(())[0])
    world = trail.position.world
    wanted = trail.wanted() + Counter(dict.fromkeys(offers.foes, 6)) + Counter(offers.reach)
    wanted.update(dict.fromkeys(offers.sought, 20))

    def on(places: list[Place]) -> Window:
        layout = closest(places, _LAYOUTS)
        return window_on(world, layout, gathered([places], layout)[0], wanted)._replace(left=LEFT)

    window, foes = on(needed), trail.group(model.id for model in world.enemies)
    if offers.focus or (world.activations and any(map(window.touches, foes))):
        return window
    # An empty room says nothing of where to go.
    party = trail.group(model.id for model in world.party if not world.activations)
    more = ([place] for place in (*party, *trail.ahead(needed[0])))
    return on(gathered([gathered([needed], _LAYOUTS[-1])[0], *more], _LAYOUTS[-1])[0])


@lru_cache(maxsize=8)
def _wedge(side: int) -> Sprite:
    """On a threatened square, for those who cannot see its colour."""
    pen = Pen((side, side))
    pen.polygon([(0, 0), (side, 0), (0, side)], DANGER)
    return pen.sprite()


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
    if position.world.consul or offers.focus:
        return 0
    lettered = union(base(*place) for place in offers.letters if place not in offers.foes)
    party = under(position, position.world.party)
    return threatened(position) & (_region(position, offers) | lettered | party)


def _nowhere_safe(reach: int, danger: int) -> bool:
    """Then the tint is faint and the key says so, as there is nothing to tell apart."""
    return reach.bit_count() > _FEW and not reach & ~danger


def _draw_floor(
    canvas: Canvas, position: Position, window: Window, reach: int, danger: int
) -> None:
    """The reach is paler, since a part of an outline does not tell which side is which."""
    safe = reach & ~danger
    tint = _ALL_THREATENED if _nowhere_safe(reach, danger) else _THREATENED
    draw_floors(canvas, position, window, {_IN_REACH: safe, tint: danger})
    bordering = danger & union(shift(safe, step) for step in STRAIGHT)
    seen = danger & window.mask
    for at in each(seen if seen.bit_count() <= _FEW else seen & bordering):
        stamp(canvas, _wedge(window.cell // 4), window.point(*column_row(at)), "lt")
    draw_outline(canvas, window, reach, REACH, 5, board=board_of(position))


def _draw_tile_names(canvas: Canvas, position: Position, window: Window, flags: list[Box]) -> None:
    """Each in the first stretch of it that is in view and free."""
    board, free = board_of(position), window.mask & ~(1 << position.world.start)
    free &= board.open & ~union(base(*place) for place in everything(position).values())
    free &= ~mask_of(at for trap in position.world.traps.values() for at in trap.squares)
    for tile in board.tiles_under(window.mask):
        room = free & board.tiles[tile]
        for at in each(room & room >> 1):
            x, y = window.point(*column_row(at))
            box = x, y, x + 2 * window.cell, y + window.cell
            if not any(overlap(box, flag) for flag in flags):
                stamp(canvas, lettering(f"Tile {tile + 1}", PAPER), middle_of(box))
                break


def _draw_map(canvas: Canvas, trail: Trail, window: Window, offers: Offers, danger: int) -> None:
    position, cell = trail.position, window.cell
    _draw_floor(canvas, position, window, _region(position, offers), danger)
    if post := signpost.signpost(position, window, None if offers.focus else offers.lead):
        signpost.draw_way(canvas, board_of(position), window, post)
    draw_landmarks(canvas, position, window)
    letters = lay_out(position, window, offers.letters)
    _draw_tile_names(canvas, position, window, [laid.box for laid in letters.values()])
    for place in filter(window.touches, offers.foes):
        stamp(canvas, halo(place.size * cell, DANGER), window.centre(place))
    for place in trail.group([offers.lead.id] if offers.lead else []):
        stamp(canvas, halo(place.size * cell, WHITE), window.centre(place))
    draw_pointers(canvas, letters)
    draw_models(canvas, position, window)
    draw_letters(canvas, letters)


def _draw_margins(canvas: Canvas, window: Window) -> None:
    for n in range(window.columns):
        letter = on_night(ascii_uppercase[(window.column + n) % SIDE], FAINT, BOLD)
        canvas.paste(letter, corner_of(letter, (LEFT + (n + 0.5) * window.cell, MAP_TOP), "mb"))
    for n in range(window.rows):
        digits = on_night(str((window.row + n) % SIDE + 1), FAINT, BOLD)
        canvas.paste(digits, corner_of(digits, (LEFT / 2, MAP_TOP + (n + 0.5) * window.cell)))


def heading(position: Position, offers: Offers) -> list[str]:
    """In parts, each of which recurs."""
    if not (lead := offers.lead):
        return [offers.focus.heading if offers.focus else f"Round {position.world.round}"]
    name = position.pack.name(lead.kind)
    if offers.focus:
        return [f"{name}:", offers.focus.heading]
    if lead is not position.world.actor:
        return [name]
    actions, steps = actions_left(position, lead), movement_left(position, lead)
    return [f"{name}:", f"{count(actions, 'action')},", f"{steps} movement left"]


def panel_key(trail: Trail, window: Window, offers: Offers, danger: int) -> legend.Key:
    """What the decision needs comes first. The heading names who acts."""
    needed, extra, position = legend.Entries(), legend.Entries(), trail.position
    side = legend.SIGN - 6
    for letter, tag in ((offers.focus and offers.focus.newcomers) or {}).items():
        look = portrait_of(position.pack, tag, kind := position.world.roster[tag])
        words = f"{letter}: {position.pack.name(kind)}"
        needed[tag] = legend.Entry(portrait(look, legend.SIGN), words, look.colour, legend.BOLD)
    nowhere_safe = _nowhere_safe(_region(position, offers), danger)
    if nowhere_safe:
        sign = box_sprite((side, side), _ALL_THREATENED, REACH, 7, 8)
        needed |= legend.meaning(sign, "you can move (no square is safe)")
    elif offers.reach:
        words = offers.focus.outline if offers.focus else "you can move"
        needed |= legend.meaning(box_sprite((side, side), _IN_REACH, REACH, 7, 8), words)
    if danger & window.mask and not nowhere_safe:
        sign = legend.swatch(_THREATENED).copy()
        stamp(sign, _wedge(side // 2), (0, 0), "lt")
        needed |= legend.meaning(sign, "monsters can hit")
    if any(map(window.touches, offers.foes)):
        needed |= legend.meaning(legend.ring_sign(DANGER), "you can attack")
    if post := signpost.signpost(position, window, None if offers.focus else offers.lead):
        # Each kind that can be attacked is named below, which may take all the room.
        needed |= signpost.entry(position, post, named=len(offers.foes) <= _FEW_FOES)
    needed |= legend.trap_reach(position, [window])
    for thing in covered_tokens(position, window, legend.SIGN):
        needed |= legend.meaning(thing.sprite, thing.name)
    for tag, place in sorted(trail.places.items(), key=lambda each: in_party(each[0])):
        if window.touches(place) and not (offers.lead and tag == offers.lead.id):
            (needed if place in offers.foes else extra).update(legend.named(trail, tag))
    extra |= legend.conditions(trail, [window]) | legend.things(position, [window])
    extra |= legend.start(position, [window]) | legend.scenery(position, [window])
    return legend.Key(needed, extra, PANEL_HEIGHT)


def _draw_heading(canvas: Canvas, position: Position, offers: Offers) -> None:
    if lead := offers.lead:
        stamp(canvas, halo(62, WHITE), (51, 44))
        stamp(canvas, portrait(portrait_of(position.pack, lead.id, lead.kind), 60), (51, 44))
    left = 100 if lead else 14
    for part in heading(position, offers):
        words = on_night(part, GOLD, _HEADING, _WIDEST_PART)
        canvas.paste(words, corner_of(words, (left, 44), "lm"))
        left += words.width + 14


def box_of(position: Position, subject: Subject[World], thing: str) -> Box:
    """Of a piece with its letters, by its tag, or of the "heading"."""
    if thing == "heading":
        return 0, 0, WIDTH, 80
    offers, place = offers_in(position, subject), everything(position)[thing]
    window = panel_window(Trail(position), offers)
    own = (*window.corner(place, -1, -1, 0), *window.corner(place, 1, 1, 0))
    letters = lay_out(position, window, offers.letters).get(place)
    lefts, tops, rights, bottoms = zip(own, letters.box if letters else own, strict=True)
    return min(lefts) - _CLEAR, min(tops) - _CLEAR, max(rights) + _CLEAR, max(bottoms) + _CLEAR


def draw_panel(position: Position, subject: Subject[World]) -> Image:
    canvas = page(PANEL_HEIGHT, None, small=subject.small)
    trail, offers = Trail(position), offers_in(position, subject)
    window = panel_window(trail, offers)
    danger = _danger(position, offers)
    _draw_map(canvas, trail, window, offers, danger)
    surround(canvas, [window])
    _draw_margins(canvas, window)
    _draw_heading(canvas, position, offers)
    legend.draw_key(canvas, panel_key(trail, window, offers, danger))
    return finished(canvas)
