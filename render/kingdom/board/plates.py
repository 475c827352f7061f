"""Below the ring: each player's score, coins and wounds."""

from collections.abc import Sequence

from PIL import Image

from render.kingdom.board.layout import PLATE, Layout
from render.kingdom.cards.rooms import HALO, banner, halo
from render.kingdom.cards.signs import card_back, coin, wound
from render.kit.colours import GOLD, INK, PAPER, WHITE, Colour
from render.kit.icons import icon
from render.kit.layout import middle_of
from render.kit.seats import token
from render.kit.slabs import slab
from render.kit.sprites import stamp
from render.kit.text import BOLD, PLAIN, figure, label
from rules.core.engine.state import View
from rules.kingdom.model.world import Table, World
from rules.kingdom.play.scoring import final_scores, running_score

_SCORE_WIDTH = 116
_TEXT_LEFT = 104
_NAME_WIDTH = PLATE[0] - _TEXT_LEFT - _SCORE_WIDTH - 24
_BRIGHT_BLOOD: Colour = (255, 92, 92)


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
        stamp(canvas, banner(seat, PLATE), (left, top), "lt")
        stamp(
            canvas, token(seat, 84, "crown" if won else face.icon), (left + 54, top + PLATE[1] / 2)
        )
        if won or seat in view.awaited:
            stamp(canvas, halo(PLATE, GOLD if won else WHITE), (left - HALO, top - HALO), "lt")
        right, ground = left + PLATE[0] - 12, GOLD if won else PAPER
        box = right - _SCORE_WIDTH, top + 12, right, top + PLATE[1] - 12
        slab(canvas, box, ground, ground, radius=8)
        stamp(canvas, figure(scores[seat], INK, 72, _SCORE_WIDTH - 12), middle_of(box))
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
        pitch = min(27, 54 / max(len(hero.hand) - 1, 1))
        for index in range(len(hero.hand)):
            stamp(canvas, card_back(), (x + 202 + index * pitch, y))
        if won:
            stamp(canvas, icon("trophy", 40, GOLD), (x + 228, y))
