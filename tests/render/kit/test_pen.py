"""Shapes with smooth edges."""

from render.kit.pen import Pen


def test_a_large_drawing_has_no_seams():
    large, small = Pen((1080, 500)), Pen((40, 500))
    for pen in (large, small):
        pen.line([(5, 5), (35, 495)], (200, 40, 40), 5)
    assert large.sprite().crop((0, 0, 40, 500)) == small.sprite()
