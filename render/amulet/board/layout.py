"""Where the locations and the players' plates are on the board."""

from functools import lru_cache
from typing import NamedTuple

from render.amulet.cards.cloth import columns
from render.amulet.theme import GAP, KEY_HEIGHT
from render.kit.captions import CAPTION_HEIGHT
from render.kit.page import WIDTH
from render.kit.sprites import Point, Rect
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Bank, Place
from rules.amulet.model.world import World

SKY = CAPTION_HEIGHT
SITE_WIDTH, SIGN, BUILDING = 400, 48, 104
RIVER = WIDTH // 2
ROADS = {Bank.WEST: RIVER - 88, Bank.EAST: RIVER + 88}
BRIDGE = SKY + 298
OMEN_HEIGHT = 50
_EDGE, _BETWEEN = 10, 6
_SITE_HEIGHT = 132
FIGURE = 48
"""The height of a player's figure."""
_DOWNSTREAM = (
    *(Place.LAIR, Place.ESTATE, Place.DUNGEON, Place.CASTLE, Place.SHACK),
    *(Place.FAIR, Place.VILLAGE, Place.SHOP, Place.MONASTERY),
)


class Site(NamedTuple):
    place: Place
    bank: Bank
    box: Rect
    name: str

    @property
    def building(self) -> Rect:
        """At the end that is far from the river."""
        left, top, right, bottom = self.box
        x = left + 4 if self.bank is Bank.WEST else right - 4 - BUILDING
        roof = (top + bottom - BUILDING) // 2
        return x, roof, x + BUILDING, roof + BUILDING

    @property
    def yard(self) -> Rect:
        """For a line of words, between the signboard and the figures."""
        left, top, right, bottom = self.box
        west, east = (BUILDING + 8, 8) if self.bank is Bank.WEST else (8, BUILDING + 8)
        return left + west, top + SIGN, right - east, bottom - FIGURE

    @property
    def gate(self) -> tuple[int, int]:
        """Where the path enters, and the row of figures starts."""
        left, _, right, bottom = self.box
        return right - 8 if self.bank is Bank.WEST else left + 8, bottom - FIGURE // 2

    @property
    def stand(self) -> tuple[int, int]:
        """Where its path leaves the road along the bank."""
        return ROADS[self.bank], self.gate[1]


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
        inward = [] if place is Place.TAVERN else [self.site(place).gate]
        return list(dict.fromkeys([start, *bends, end, *inward]))


def valley_of(pack: Pack) -> Valley:
    return _valley(tuple((place, at.bank, at.name) for place, at in pack.places.items()))


@lru_cache(maxsize=4)
def _valley(places: tuple[tuple[Place, Bank | None, str], ...]) -> Valley:
    names = {place: name for place, _, name in places}
    banks = {place: bank or Bank.WEST for place, bank, _ in places}
    lying = {bank: [place for place in _DOWNSTREAM if banks[place] is bank] for bank in Bank}
    needs = {bank: (_SITE_HEIGHT + _BETWEEN) * len(lying[bank]) for bank in Bank}
    height, sites = max(needs.values()), []
    for bank, along in lying.items():
        top, left = SKY + _BETWEEN, _EDGE if bank is Bank.WEST else WIDTH - _EDGE - SITE_WIDTH
        spare = height - needs[bank]
        for at, place in enumerate(along):
            if top + FIGURE >= BRIDGE:  # Any earlier gap would bring a path onto the bridge.
                gap = spare // (len(along) - at + 1)
                top, spare = top + gap, spare - gap
            box = left, top, left + SITE_WIDTH, top + _SITE_HEIGHT
            sites.append(Site(place, bank, box, names[place]))
            top = box[3] + _BETWEEN
    return Valley(tuple(sites), SKY + _BETWEEN + height, names[Place.TAVERN])


def omens_top(pack: Pack) -> int:
    return valley_of(pack).bottom + GAP


def plate_boxes(pack: Pack, world: World) -> list[Rect]:
    """In one row. Narrow ones need a second line for their numbers."""
    seats = len(world.players)
    top = omens_top(pack) + (OMEN_HEIGHT + _BETWEEN if world.omens else 0)
    return columns(seats, top, 132 if seats > 4 else 108, 640)


def board_height(pack: Pack, world: World) -> int:
    """The same for all of a game's posts, so that they make a replay."""
    return plate_boxes(pack, world)[-1][3] + KEY_HEIGHT
