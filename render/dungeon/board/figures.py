"""The models where they stand, with their gangs, hearts and statuses."""

from PIL import Image, ImageDraw

from render.dungeon.board.layout import CELL, Window
from render.dungeon.board.pieces import piece
from render.dungeon.cards.signs import crown, heart, status_sign
from render.dungeon.theme import HEART, PORTAL
from render.kit.colours import BLACK, INK, PAPER, WHITE, Colour, mix
from render.kit.grid import ring
from render.kit.sprites import Point, Sprite, stamp
from rules.dungeon.model.influences import gang_mates
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play.combat.wrath import by_wrath

_STATUS = 30


def centre_of(table: Table, window: Window, model: Model) -> Point:
    return window.centre(model.at, profile(table, model).size)


def _shown(table: Table, window: Window) -> list[Model]:
    """From the top down, so that each overlaps the one behind it."""
    models = (model for model in table.world.models.values() if window.shows(model.at, 1))
    return sorted(models, key=lambda model: model.at)


def base_ring(size: int, colour: Colour) -> Sprite:
    side = size * CELL + 16
    return ring((side, side), colour, 22)


def draw_gangs(canvas: Image.Image, table: Table, window: Window) -> None:
    draw = ImageDraw.Draw(canvas)
    for elite in _shown(table, window):
        for mate in gang_mates(table, elite):
            link = [centre_of(table, window, elite), centre_of(table, window, mate)]
            draw.line(link, INK, 14)
            draw.line(link, mix(PORTAL, WHITE, 0.25), 8)


def draw_models(canvas: Image.Image, table: Table, window: Window) -> None:
    turn = table.world.activation
    for model in _shown(table, window):
        card, centre = profile(table, model), centre_of(table, window, model)
        if turn and turn.model == model.id:
            stamp(canvas, base_ring(card.size, WHITE), centre)
        stamp(canvas, piece(model, card), centre)


def draw_conditions(canvas: Image.Image, table: Table, window: Window) -> None:
    """To keep a crowd readable, a lone heart is left out, and so is what a plate shows."""
    top = by_wrath(table)[:1]
    for model in _shown(table, window):
        if not window.shows(model.at) and profile(table, model).size == 1:
            continue
        (x, y), half = centre_of(table, window, model), profile(table, model).size * CELL / 2
        if model in top:
            stamp(canvas, crown(44), (x, y - half + 13))
        if model.id[0] == "H":
            continue
        left, inset = hearts_left(table, model), half * 0.36
        if left > 1 or model.wounds:
            colour = PAPER if model.wounds else mix(HEART, BLACK, 0.1)
            stamp(canvas, heart(40, colour, max(left, 0)), (x + half - inset, y - half + inset + 2))
        pitch = min(_STATUS - 6, half / max(1, len(model.statuses) - 1))
        for n, status in enumerate(model.statuses):
            at = x - half + inset - 2, y - half + inset + 2 + n * pitch
            stamp(canvas, status_sign(status, _STATUS), at)
