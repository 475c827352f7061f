"""A plain picture of the toy, which changes with the view, the marks and the draft."""

from PIL import Image, ImageDraw

from render.kit.painter import Painter, Subject
from tests.toy.chest import anchors, covered
from tests.toy.world import Pack, Worked, World, grid

SIZE = (320, 200)
CELL = 24


def _cell(pen: ImageDraw.ImageDraw, x: int, y: int, colour: str, text: str = "") -> None:
    left, top = 8 + x * CELL, 40 + y * CELL
    pen.rectangle((left, top, left + CELL - 2, top + CELL - 2), colour)
    pen.text((left + 4, top + 4), text, "black")


class ToyPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image.Image:
        world, vault, chest = subject.view.world, self.pack.vault, self.pack.chest
        picture = Image.new("RGB", SIZE, "white")
        pen = ImageDraw.Draw(picture)
        pen.text((8, 4), f"Round {world.round}, gold {world.gold}, wounds {world.wounds}", "black")
        cards = [len(hand) for hand in world.hands]
        pen.text((8, 20), f"Cards {cards}, awaited {list(subject.view.awaited)}", "black")
        tags = {
            event.square: mark.tag
            for mark in subject.marks
            for event in mark.events
            if isinstance(event, Worked)
        }
        for spot, (x, y) in grid(vault.columns, vault.rows).items():
            colour = "gray" if spot in world.worked else "gold" if spot in vault.seams else "tan"
            _cell(pen, x, y, colour, tags.get(spot, ""))
        cover = covered(chest, anchors(subject.draft or world.packed)) or {}
        for spot, (x, y) in grid(chest.size, chest.size).items():
            colour = "plum" if spot in chest.velvet else "silver"
            _cell(pen, vault.columns + 1 + x, y, colour, cover.get(spot, ""))
        return picture

    def hand(self, subject: Subject[World]) -> Image.Image:
        picture = Image.new("RGB", SIZE, "white")
        held = sorted(subject.view.world.hands[subject.view.seat].cards)
        ImageDraw.Draw(picture).text((8, 4), "\n".join(held) or "No cards", "black")
        return picture
