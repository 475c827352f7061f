"""A position that owes nothing to the pack's designed values.

Every location is on the west bank until a test moves it, and every ally is a single square.
"""

from msgspec.structs import replace

from rules.amulet.content import Potion, Spell, Tile
from rules.amulet.events import Fought, GemGained
from rules.amulet.markets import BuySpells
from rules.amulet.shack import Bargain
from rules.amulet.terms import LOCATIONS, Bank, Phase, Place, Wear
from rules.amulet.travel import Travel
from tests.rules.amulet.position import Given, lines, position

WIN = "club@1,1,0"
"""The default weapon, over both weak spots of the default monster."""


class Plain(Given):
    def define(self, section, key, entry):
        """The game's words are not made afresh, so entries may name others that come later."""
        getattr(self.game.pack, section)[key] = entry
        self.game.pack.__dict__.clear()
        return key

    def change(self, section, key, **fields):
        self.define(section, key, replace(getattr(self.game.pack, section)[key], **fields))

    def east(self, *places):
        for place in places:
            self.change("places", place, bank=Bank.EAST)

    def upgrade(self, *places):
        self.real.upgraded += places
        self.real.upgrades.cards = [card for card in self.real.upgrades.cards if card not in places]

    def damaged(self, *weapons, seat=0):
        for weapon in weapons:
            self.arm(weapon, seat=seat, wear=Wear.DAMAGED)

    def spell(self, key, grid="##", price=3):
        return self._entry(Spell, "spells", key, grid=lines(grid), price=price)

    def potion(self, key, brew="riches", price=1, **fields):
        return self._entry(Potion, "potions", key, brew=brew, price=price, **fields)

    def tile(self, key, power="armour", **fields):
        return self._entry(Tile, "tiles", key, power=power, **fields)

    def tree(self, *tiles, seat=0):
        """The first is the starting ability."""
        self.change("characters", self.player(seat).character, tiles=tiles)
        self.player(seat).tiles = [tiles[0]]

    def amulet(self, grid, seat=0):
        self.change("characters", self.player(seat).character, grid=lines(grid))

    def curse(self, key, harm, place=None, amount=1, at=Place.VILLAGE):
        """A monster with a lasting effect."""
        effect = {"timing": "lasting", "harm": harm, "place": place, "amount": amount}
        return self.monster(key, at=at, effect=effect)

    def night(self, round=1):  # noqa: A002
        return self.start(phase=Phase.NIGHT, round=round)

    def finish(self):
        """From the end of the last Evening."""
        return self.night(self.real.rounds)

    @property
    def mover(self):
        """The seat that is asked where to go, if any is."""
        return next((p.seat for p in self.prompts if isinstance(p.question, Travel)), None)

    def idle(self, turns=1):
        """Spend the next turns where nothing happens, and return whose they were."""
        seats = []
        for _ in range(turns):
            seats.append(seat := self.mover)
            places = ["shack", "shop"] if self.real.dungeon else ["dungeon", "shack"]
            self.play(next(p for p in places if p in self.keys(seat, Travel)), seat=seat)
            for kind, key in ((Bargain, "done"), (BuySpells, "pass")):
                if self.asked(kind, seat):
                    self.play(key, seat=seat, kind=kind)
        return seats

    def asked(self, kind, seat=0):
        return any(p.seat == seat and isinstance(p.question, kind) for p in self.prompts)

    def forecasts(self, *keys, seat=0):
        """Of these answers, or of all that are on offer."""
        return self.game.forecasts(self.view(seat), self.prompt(seat), keys or self.keys(seat))

    def gems(self, seat=0):
        """Those gained so far."""
        return [event.gem for event in self.events(GemGained) if event.seat == seat]

    @property
    def results(self):
        return [fought.result for fought in self.events(Fought)]


def plain(players=2, mode="competitive", **settings):
    bare = position(players, mode, **settings)
    game = Plain(bare.game, bare.state, [], bare.orders)
    for place in LOCATIONS:
        game.change("places", place, bank=Bank.WEST)
    for ally in game.game.pack.allies:
        game.change("allies", ally, grid="#")
    return game
