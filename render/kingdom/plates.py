"""Below the ring: each player's score, coins and wounds."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.kingdom.layout import PLATE, Layout
from render.kingdom.rooms import HALO, banner, halo
from render.kingdom.signs import card_back, coin, wound
from render.kit.colours import GOLD, INK, PAPER, WHITE, Colour
from render.kit.icons import icon
from render.kit.pen import Pen
from render.kit.seats import token
from render.kit.sprites import Sprite, stamp
from render.kit.text import BOLD, PLAIN, figure, label
from rules.core.state import View
from rules.kingdom.scoring import final_scores, running_score
from rules.kingdom.world import Table, World

_SCORE_WIDTH = 116
_TEXT_LEFT = 104
_NAME_WIDTH = PLATE[0] - _TEXT_LEFT - _SCORE_WIDTH - 24
_BRIGHT_BLOOD: Colour = (255, 92, 92)


@lru_cache(maxsize=40)
def _plate(seat: int, emblem: str, *, won: bool) -> Sprite:
    (width, height), pen = PLATE, Pen(PLATE)
    box = (width - _SCORE_WIDTH - 12, 12, width - 12, height - 12)
    pen.box(box, GOLD if won else PAPER, 8)
    sprite = banner(seat, PLATE).copy()
    sprite.alpha_composite(pen.sprite())
    stamp(sprite, token(seat, 84, "crown" if won else emblem), (54, height / 2))
    return sprite


def draw_plates(
    canvas: Image.Image,
    layout: Layout,
    table: Table,
    view: View[World],
    names: Sequence[str],
    winners: Sequence[int],
) -> None:
    world = view.world
    if view.over:
        scores = [score.total for score in final_scores(table)]
    else:
        scores = [running_score(table, seat) for seat in range(layout.seats)]
    for seat, hero in enumerate(world.heroes):
        (left, top), face, won = layout.plate(seat), table.pack.heroes[hero.id], seat in winners
        stamp(canvas, _plate(seat, face.icon, won=won), (left, top), "lt")
        if won or seat in view.awaited:
            stamp(canvas, halo(PLATE, GOLD if won else WHITE), (left - HALO, top - HALO), "lt")
        score = figure(scores[seat], INK, 72, _SCORE_WIDTH - 12)
        stamp(canvas, score, (left + PLATE[0] - 12 - _SCORE_WIDTH / 2, top + PLATE[1] / 2))
        x, y = left + _TEXT_LEFT, top + 79
        stamp(canvas, label(names[seat], WHITE, BOLD, _NAME_WIDTH), (x, top + 33), "lm")
        if not world.dealt:  # Nothing to count yet, and a hero may not be in the ring.
            stamp(canvas, label(face.name, PAPER, PLAIN, _NAME_WIDTH), (x, y), "lm")
            continue
        tallies = ((coin(), hero.coins), (wound(34, _BRIGHT_BLOOD), hero.wounds))
        for index, (sign, number) in enumerate(tallies):
            stamp(canvas, sign, (x + 16 + index * 96, y))
            count = figure(number, WHITE, 40, 52)
            stamp(canvas, count, (x + 36 + index * 94, y), "lm")
        for index in range(len(hero.hand)):
            stamp(
                canvas, card_back(), (x + 202 + index * min(27, 54 / max(len(hero.hand) - 1, 1)), y)
            )
        if won:
            stamp(canvas, icon("trophy", 40, GOLD), (x + 228, y))
