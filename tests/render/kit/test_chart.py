"""The score chart shows every seat, whatever the scores."""

from itertools import accumulate, combinations
from random import Random

import pytest
from PIL import ImageChops

from render.kit import chart
from render.kit.chart import MARGIN, PANEL, PLATE, plate_corner, score_chart
from render.kit.page import WIDTH
from render.kit.seats import seat_colour
from tests.render.pictures import changed, clear_differences, inside, on_a_grey_phone

NAMES = ("Ada", "Bo", "Cy", "Di", "Eve")


def wandering(seats, length):
    whim = Random(seats)
    lines = [accumulate(whim.randint(-3, 3) for _ in range(length)) for _ in range(seats)]
    return list(zip(*lines, strict=True))


GAMES = {
    "solo": wandering(1, 20),
    "long": wandering(5, 400),
    "cooperative": [row * 5 for row in wandering(1, 30)],
    "flat": [[0, 0, 0]] * 9,
    "a single point": [[3, -4]],
    "tied at the top": [[0] * 5, [90] * 5],
    "tied at the bottom": [[0] * 5, [-90] * 5],
    "huge": [[-12_000, 0, 1, 2], [250_000, 3, 2, 1]],
}


def pixels_of(image, seat, box):
    """A mask of where the seat's colour is."""
    bands = zip(image.crop(box).split(), seat_colour(seat), strict=True)
    red, green, blue = (band.point(lambda v, c=c: 255 * (abs(v - c) < 6)) for band, c in bands)
    return ImageChops.darker(ImageChops.darker(red, green), blue)


def plate_box(place, seats):
    left, top = plate_corner(place, seats)
    return left, top, left + PLATE[0], top + PLATE[1]


@pytest.mark.parametrize("scores", GAMES.values(), ids=GAMES)
def test_nothing_overlaps_or_leaves_the_margin(scores, monkeypatch):
    """Except tokens on the lines, which lie on the plot and may touch."""
    seats, boxes, stamp = len(scores[0]), [], chart.stamp

    def watched(canvas, sprite, at, anchor="mm"):
        if canvas.width == WIDTH and sprite.width < WIDTH and sprite.size != (50, 50):
            left = at[0] - sprite.width * "lmr".index(anchor[0]) / 2
            top = at[1] - sprite.height * "tmb".index(anchor[1]) / 2
            boxes.append((left, top, left + sprite.width, top + sprite.height))
        stamp(canvas, sprite, at, anchor)

    monkeypatch.setattr(chart, "stamp", watched)
    image = score_chart(NAMES[:seats], scores)
    assert image.width == 1080
    assert len(boxes) >= 2 * seats + 4
    for box in boxes:
        assert inside(box, (MARGIN, MARGIN, WIDTH - MARGIN, image.height - MARGIN))
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_the_title_says_what_is_charted():
    assert score_chart(["Ada"], [[3]], "Life") != score_chart(["Ada"], [[3]])


def test_equal_scores_hide_no_line():
    image = score_chart(NAMES, [[4] * 5] * 10)
    for seat in range(5):
        columns, _ = pixels_of(image, seat, (200, 100, 900, PANEL[3])).getprojection()
        assert sum(columns) > 250


def test_a_higher_score_is_drawn_higher_and_listed_first():
    image, ranking = score_chart(NAMES[:3], [[0, 0, 0], [-5, 20, 8], [-5, 20, 8]]), (1, 2, 0)
    for strip in ((700, 100, 900, PANEL[3]), (990, 100, 1040, PANEL[3])):
        tops = [pixels_of(image, seat, strip).getbbox()[1] for seat in ranking]
        assert tops == sorted(tops)
    for place, seat in enumerate(ranking):
        assert pixels_of(image, seat, plate_box(place, 3)).histogram()[255] > 1000


@pytest.mark.parametrize("name", ["W" * 80, "李小龙", "🐉", "", "two\nlines"])
def test_any_name_stays_between_its_token_and_its_score(name):
    left, top, right, bottom = plate_box(0, 2)
    images = (score_chart([first, "Bo"], [[0, 0], [9, 3]]) for first in ("Ada", name))
    assert inside(changed(*images), (left + 88, top, right - 140, bottom))


def test_final_scores_can_be_told_apart_on_a_grey_phone():
    box = [edge // 4 for edge in plate_box(0, 1)]
    plates = [on_a_grey_phone(score_chart(["Ada"], [[n]])).crop(box) for n in (6, 8, -8, 88)]
    assert min(clear_differences(*pair) for pair in combinations(plates, 2)) >= 15
