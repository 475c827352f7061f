"""Where the locations and the players' plates are on the board."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from render.amulet.cards.cloth import columns
from render.amulet.theme import GAP, KEY_HEIGHT
from render.kit.scene import CAPTION_HEIGHT
from render.kit.sprites import WIDTH, Point, Rect
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Bank, Place
from rules.amulet.model.world import World

SKY = CAPTION_HEIGHT
SITE_WIDTH, SIGN, BUILDING = 400, 50, 104
RIVER = WIDTH // 2
ROADS = {Bank.WEST: RIVER - 88, Bank.EAST: RIVER + 88}
BRIDGE = SKY + 298
OMEN_HEIGHT = 50
_EDGE, _BETWEEN = 10, 6
_LEAST_HEIGHTS = {
    Place.LAIR: 148,
    Place.ESTATE: 148,
    Place.DUNGEON: 132,
    Place.CASTLE: 132,
    Place.SHACK: 124,
    Place.FAIR: 124,
    Place.VILLAGE: 136,
    Place.SHOP: 124,
    Place.MONASTERY: 124,
}
"""The least height of each location, in their order down a bank."""
_CLEAR_OF_TAVERN = BRIDGE - 100, BRIDGE + 76


class Site(NamedTuple):
    place: Place
    bank: Bank
    box: Rect
    name: str

    @property
    def building(self) -> Rect:
        left, top, _, bottom = self.box
        roof = (top + bottom - BUILDING) // 2
        return left + 4, roof, left + 4 + BUILDING, roof + BUILDING

    @property
    def yard(self) -> Rect:
        """For what lies there, under the signboard."""
        left, top, right, bottom = self.box
        return left + BUILDING + 8, top + SIGN, right - 8, bottom - 2

    @property
    def stand(self) -> tuple[int, int]:
        """Where figures gather, on the road along the bank, with room for a name below."""
        _, top, _, bottom = self.box
        y, (above, below) = (top + bottom) // 2 - 14, _CLEAR_OF_TAVERN
        if above < y < below:
            y = above if y < BRIDGE else below
        return ROADS[self.bank], y


class Valley(NamedTuple):
    sites: tuple[Site, ...]
    bottom: int
    tavern: str

    def site(self, place: Place) -> Site:
        return next(site for site in self.sites if site.place is place)

    def stand(self, place: Place) -> tuple[int, int]:
        return (RIVER, BRIDGE) if place is Place.TAVERN else self.site(place).stand

    def way(self, origin: Place, place: Place) -> list[Point]:
        start, end = self.stand(origin), self.stand(place)
        bends = [] if start[0] == end[0] else [(start[0], BRIDGE), (end[0], BRIDGE)]
        return list(dict.fromkeys([start, *bends, end]))

    def passed(self, origin: Place, place: Place) -> set[Place]:
        """Where a figure would stand in the way of that journey, short of its end."""
        stands = {each: self.stand(each) for each in Place if each is not place}
        return {
            each
            for start, end in pairwise(self.way(origin, place))
            for each, at in stands.items()
            if all(min(a, b) <= c <= max(a, b) for a, b, c in zip(start, end, at, strict=True))
        }


def valley_of(pack: Pack) -> Valley:
    return _valley(tuple((place, at.bank, at.name) for place, at in pack.places.items()))


@lru_cache(maxsize=4)
def _valley(places: tuple[tuple[Place, Bank | None, str], ...]) -> Valley:
    names = {place: name for place, _, name in places}
    banks = {place: bank or Bank.WEST for place, bank, _ in places}
    lying = {bank: [place for place in _LEAST_HEIGHTS if banks[place] is bank] for bank in Bank}
    needs = {bank: sum(_LEAST_HEIGHTS[place] + _BETWEEN for place in lying[bank]) for bank in Bank}
    height, sites = max(needs.values()), []
    for bank, along in lying.items():
        top, left = SKY + _BETWEEN, _EDGE if bank is Bank.WEST else WIDTH - _EDGE - SITE_WIDTH
        spare = height - needs[bank]
        for at, place in enumerate(along):
            if top >= BRIDGE - _BETWEEN:  # Above the bridge, a figure has no room to stand lower.
                gap = spare // (len(along) - at + 1)
                top, spare = top + gap, spare - gap
            box = left, top, left + SITE_WIDTH, top + _LEAST_HEIGHTS[place]
            sites.append(Site(place, bank, box, names[place]))
            top = box[3] + _BETWEEN
    return Valley(tuple(sites), SKY + _BETWEEN + height, names[Place.TAVERN])


def omens_top(pack: Pack) -> int:
    return valley_of(pack).bottom + GAP


def plate_boxes(pack: Pack, world: World) -> list[Rect]:
    """In one row. Narrow ones need a second line for their numbers."""
    seats = len(world.players)
    top = omens_top(pack) + (OMEN_HEIGHT + _BETWEEN if world.omens else 0)
    return columns(seats, top, 132 if seats > 3 else 108, 640)


def board_height(pack: Pack, world: World) -> int:
    """The same for all of a game's posts, so that they make a replay."""
    return plate_boxes(pack, world)[-1][3] + KEY_HEIGHT
