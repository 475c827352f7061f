"""Where the locations and the players' plates are on the board."""

from typing import NamedTuple

from render.amulet.cards.cloth import rows_of
from render.amulet.theme import GAP, MARGIN
from render.kit.sprites import WIDTH, Rect
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import HAUNTS, Bank, Place
from rules.amulet.model.world import World

SKY = 92
SITE_WIDTH, SIGN = 414, 50
RIVER = WIDTH // 2
ROADS = {Bank.WEST: RIVER - 76, Bank.EAST: RIVER + 76}
BRIDGE = SKY + 300
OMEN_HEIGHT, PLATE_HEIGHT = 54, 92
_LEAST_HEIGHTS = {
    Place.LAIR: 272,
    Place.ESTATE: 272,
    Place.DUNGEON: 204,
    Place.CASTLE: 204,
    Place.SHACK: 150,
    Place.FAIR: 140,
    Place.VILLAGE: 200,
    Place.SHOP: 260,
    Place.MONASTERY: 172,
}
"""The least height of each location, in their order down a bank."""
_CLEAR_OF_TAVERN = BRIDGE - 200, BRIDGE + 140


class Site(NamedTuple):
    place: Place
    bank: Bank
    box: Rect

    @property
    def building(self) -> Rect:
        left, top, right, bottom = self.box
        if self.place in HAUNTS:
            return right - 128, top - 4, right - 16, top + 108
        side = min(bottom - top - SIGN + 4, 132)
        foot = min(bottom - 2, (top + SIGN + bottom + side) // 2)
        return left + 70 - side // 2, foot - side, left + 70 - side // 2 + side, foot

    @property
    def yard(self) -> Rect:
        """For what lies there."""
        left, top, right, bottom = self.box
        if self.place in HAUNTS:
            return left + 4, top + 102, right - 4, bottom - 4
        return left + 138, top + SIGN + 4, right - 6, bottom - 6

    @property
    def yard_width(self) -> int:
        return self.yard[2] - self.yard[0]

    @property
    def stand(self) -> tuple[int, int]:
        """Where figures gather, on the road along the bank."""
        _, top, _, bottom = self.box
        y, (above, below) = (top + bottom) // 2, _CLEAR_OF_TAVERN
        if above < y < below:
            y = above if y < BRIDGE else below
        return ROADS[self.bank], min(max(y, top + 40), bottom - 40)


class Valley(NamedTuple):
    sites: tuple[Site, ...]
    bottom: int

    def site(self, place: Place) -> Site:
        return next(site for site in self.sites if site.place is place)

    def stand(self, place: Place) -> tuple[int, int]:
        return (RIVER, BRIDGE) if place is Place.TAVERN else self.site(place).stand


def valley_of(pack: Pack) -> Valley:
    lying: dict[Bank, list[Place]] = {bank: [] for bank in Bank}
    for place in _LEAST_HEIGHTS:
        lying[pack.places[place].bank or Bank.WEST].append(place)
    needs = {bank: sum(_LEAST_HEIGHTS[place] + GAP for place in lying[bank]) for bank in Bank}
    height, sites = max(needs.values()), []
    for bank, places in lying.items():
        top, left = SKY + GAP, MARGIN if bank is Bank.WEST else WIDTH - MARGIN - SITE_WIDTH
        spare = (height - needs[bank]) // max(len(places) - 1, 1)
        for place in places:
            extra = 0 if place in HAUNTS else min(spare, 36)
            box = left, top, left + SITE_WIDTH, top + _LEAST_HEIGHTS[place] + extra
            sites.append(Site(place, bank, box))
            top = box[3] + GAP + (0 if place in HAUNTS else spare - extra)
    return Valley(tuple(sites), SKY + GAP + height + 4)


def omens_top(pack: Pack) -> int:
    return valley_of(pack).bottom + GAP + 4


def plate_boxes(pack: Pack, world: World) -> list[Rect]:
    seats = len(world.players)
    top = omens_top(pack) + (OMEN_HEIGHT + GAP if world.omens else 0)
    return rows_of(seats, 3 if seats in (3, 5) else 2, top, PLATE_HEIGHT)


def board_height(pack: Pack, world: World) -> int:
    """The same for all of a game's posts, so that they make a replay."""
    return plate_boxes(pack, world)[-1][3] + MARGIN
