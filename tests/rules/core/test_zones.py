from typing import NamedTuple

from msgspec import Struct

from rules.core.engine.chance import Chance
from rules.core.engine.zones import HIDDEN, Zone, mask, unmask, zones_in


class Seat(Struct):
    name: str
    hand: Zone


class World(Struct):
    seats: list[Seat]
    decks: dict[str, Zone]
    nested: tuple[list[Zone | None], ...]
    spare: Zone | None = None
    discards: list[str] = []


def world():
    return World(
        [Seat("Ann", Zone("card", ["b", "a"], [0])), Seat("Bo", Zone("card", ["c"], [1, 2]))],
        {"cards": Zone("card", ["e", "d"])},
        ([None, Zone("tile", ["y", "x"])],),
        Zone("tile"),
        ["f"],
    )


def cards(world):
    return ["".join(zone.cards) for zone in zones_in(world)]


def test_zones_are_found_at_any_depth_even_if_empty():
    assert cards(world()) == ["ba", "c", "ed", "yx", ""]


def test_a_zone_in_a_named_tuple_is_found():
    class Slot(NamedTuple):
        number: int
        zone: Zone

    class Shelf(Struct):
        slots: list[Slot]

    assert cards(Shelf([Slot(1, Zone("card", ["a"]))])) == ["a"]


def test_a_mask_blanks_what_the_seat_cannot_see_and_forgets_its_order():
    masked = world()
    assert mask(masked, 0) == {"card": ["c", "d", "e"], "tile": ["x", "y"]}
    assert cards(masked) == ["ba", HIDDEN, HIDDEN * 2, HIDDEN * 2, ""]
    assert masked.discards == ["f"]


def test_a_zone_may_be_seen_by_several_seats_but_never_by_a_spectator():
    assert "c" not in mask(world(), 1)["card"] + mask(world(), 2)["card"]
    assert mask(world(), None)["card"] == list("abcde")


def test_unmasking_deals_every_way_within_a_pool_and_no_other_way():
    deals = set()
    for seed in range(100):
        guess = world()
        unseen = mask(guess, 0)
        unmask(guess, unseen, Chance.seeded(seed))
        own, other, deck, tiles, _ = cards(guess)
        assert (own, sorted(other + deck), sorted(tiles)) == ("ba", list("cde"), list("xy"))
        assert unseen == mask(world(), 0)
        deals.add((other, deck, tiles))
    assert len(deals) == 6 * 2


class Crate(Struct):
    inner: "Crate | None" = None
    anything: object = None
    bare: list = []


def test_a_field_is_searched_unless_its_type_rules_a_zone_out():
    hidden = [Zone("card", [card]) for card in "abc"]
    assert cards(Crate(Crate(anything=hidden[0]), {"key": hidden[1]}, [hidden[2]])) == list("abc")
