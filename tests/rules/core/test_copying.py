"""A copy is equal to its original, and a change to either leaves the other alone."""

from typing import Annotated, Literal, NamedTuple

import pytest
from msgspec import Meta, Struct

from rules.core.copying import copier


class Pair(NamedTuple):
    low: int
    high: int


class Label(Struct, frozen=True):
    text: Literal["a", "b"]
    span: Pair


class Pawn(Struct):
    at: int


class Bag(Struct, frozen=True):
    cards: Annotated[list[str], Meta(max_length=9)]


class Box(Struct, kw_only=True):
    pawns: dict[str, Pawn]
    rows: list[list[int]]
    spare: list[int] | None
    things: list[Pawn | Bag | Label | None]


def box():
    things = [Pawn(2), Bag(["ace"]), Label("a", Pair(1, 2)), None]
    return Box(pawns={"red": Pawn(1)}, rows=[[1]], spare=[3], things=things)


@pytest.mark.parametrize(
    "change",
    [
        lambda box: setattr(box, "spare", None),
        lambda box: box.spare.clear(),
        lambda box: box.pawns.clear(),
        lambda box: setattr(box.pawns["red"], "at", 9),
        lambda box: box.rows[0].clear(),
        lambda box: box.things.pop(),
        lambda box: setattr(box.things[0], "at", 9),
        lambda box: box.things[1].cards.clear(),
    ],
)
def test_a_change_at_any_depth_leaves_the_original_alone(change):
    original = box()
    copy = copier(Box)(original)
    assert copy == original

    change(copy)

    assert copy != original == box()


def test_what_cannot_change_is_shared():
    original = box()

    assert copier(Box)(original).things[2] is original.things[2]


@pytest.mark.parametrize("declared", [set[int], tuple[Pawn, ...], tuple, object])
def test_a_type_that_it_cannot_copy_is_refused(declared):
    with pytest.raises(TypeError, match="a state cannot hold"):
        copier(declared)
