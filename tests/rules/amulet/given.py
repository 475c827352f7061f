"""Positions built in a few lines, and then played through the contract.

A test draws its own cards and weapons, so that tuning the pack's designed values breaks none.
The pack's places, allies, spells, potions and tiles are the built-in ones.
"""

from contextlib import contextmanager

import msgspec
import pytest
from msgspec.structs import replace

from rules.amulet.game import Amulet
from rules.amulet.model.content import Legend, Monster, Oath, Potion, Quest, Spell, Tile, Token
from rules.amulet.model.events import Fought, GemGained
from rules.amulet.model.terms import LOCATIONS, Bank, Letter, Phase, Place, Wear
from rules.amulet.model.world import Lurker
from rules.amulet.play import rounds
from rules.amulet.play.locations.markets import BuySpells
from rules.amulet.play.locations.shack import HireAtShack
from rules.amulet.play.locations.travel import Risk, Travel, fatal
from rules.core.engine.zones import Zone
from tests.rules.kit import UnderWay

CHARACTERS = ("cleric", "mage", "hunter", "paladin", "rogue")
HEALTH = 6
HARMLESS = {"timing": "once", "harm": "coins", "victims": "most-trophies"}
"""To players without trophies."""


WIN = "club@1,1,0"
"""The default weapon, over both weak spots of the default monster."""


def lines(grid):
    return grid.replace("/", "\n")


def own_game():
    """A game with a pack of its own, which a test may add to."""
    pack = Amulet.builtin().pack
    return Amulet(replace(pack, **{f: dict(getattr(pack, f)) for f in pack.__struct_fields__}))


class Given(UnderWay):
    """Arrange it by `real` and the methods down to `start`."""

    def player(self, seat=0):
        return self.real.players[seat]

    def define(self, section, key, entry):
        """The pack is not checked again, so entries may name others that come later."""
        getattr(self.game.pack, section)[key] = entry
        self.game.pack.__dict__.clear()
        return key

    def _entry(self, kind, section, key, **fields):
        fields |= {"name": key.title(), "source": "designed"}
        return self.define(section, key, msgspec.convert(fields, kind))

    def arm(self, key, grid="###", bonus=None, seat=0, wear=Wear.READY):
        self._entry(Token, "weapons", key, grid=lines(grid), bonus=bonus)
        self.player(seat).weapons[key] = wear

    def teach(self, *tiles, seat=0):
        self.player(seat).tiles += tiles

    def monster(self, key, grid="X.X/...", at=Place.LAIR, effect=HARMLESS, **fields):
        """Face down at the Lair or Estate, or face up in the Village; `at=None` only defines it."""
        fields = {"level": 1, "gem": "red", "points": 3} | fields
        self._entry(Monster, "monsters", key, grid=lines(grid), effect=effect, **fields)
        back = self.game.pack.monsters[key].back.id
        if at is Place.VILLAGE:
            self.real.village.append(key)
        elif at:
            self.real.lurkers.append(Lurker(at, back))
            self.real.faces.setdefault(back, Zone(back)).cards.insert(0, key)
        return back

    def legend(self, key, grid="X.X/.../X.#", *, in_deck=False):
        self._entry(Legend, "legends", key, grid=lines(grid))
        (self.real.legends if in_deck else self.real.dungeon).cards.append(key)

    def quest(self, key, grid="X..X/..../X$$G", gem="blue"):
        self.real.quest = self._entry(Quest, "quests", key, grid=lines(grid), gem=gem)

    def oath(self, key, seat=0, **fields):
        """In place of the first of the seat's two, secret if they are."""
        player = self.player(seat)
        (player.oaths or player.secret_oaths.cards)[0] = self._entry(Oath, "oaths", key, **fields)

    def omen(self, letter, number):
        key = self.real.omens[Letter(letter)]
        self.define("omens", key, replace(self.game.pack.omens[key], number=(number,) * 5))
        if letter == Letter.B:
            self.real.legends_to_beat = number

    def start(self, seat=0, phase=Phase.MORNING, round=1):  # noqa: A002
        """At this seat's turn in the Morning or Evening; at Night, as Evening ends."""
        world, order = self.real, self.real.turn_order
        world.round, world.phase = round, Phase.EVENING if phase is Phase.NIGHT else phase
        turns = [] if phase is Phase.NIGHT else map(rounds.Turn, order[order.index(seat) :])
        return self.begin(*turns, rounds.Evening() if phase is Phase.MORNING else rounds.Dusk())

    def prompt(self, seat=None, kind=object):
        """Turns overlap, so it is seat 0's unless another is named."""
        return super().prompt(seat or 0, kind)

    def play(self, *keys, seat=None, kind=object):
        """A warning about the Estate is passed over; `answer` stops at it."""
        for key in keys:
            super().play(key, seat=seat, kind=kind)
            top = self.state.agenda[-1] if self.state.agenda else None
            if isinstance(top, Risk) and not fatal(
                self.game.position(self.state), top.seat, top.go
            ):
                super().play("go", seat=seat, kind=Risk)
        return self

    def attack(self, *weapons, seat=0, foe=None):
        """Commit these weapons, unless there was no other choice and that is done."""
        if not self.player(seat).fight:
            offered = (c for c in self.prompt(seat).choices if hasattr(c, "weapons"))
            wanted = (c for c in offered if set(c.weapons) == set(weapons))
            self.play(next(c.key for c in wanted if foe in (None, c.foe)), seat=seat)
        return self

    def fight(self, place, *weapons, layout, seat=0):
        """A layout reads "mace@1,1,0": the column and row of its top left, and its turns."""
        return self.play(place, seat=seat).attack(*weapons, seat=seat).play(layout, seat=seat)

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
            for kind, key in ((HireAtShack, "done"), (BuySpells, "pass")):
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


def position(players=2, mode="competitive", orders=None, seed=0, **options):
    """Seat 0 leads. The board is bare, and everyone has 6 health and no weapon or ability.

    The decks are whole, so later Dawns deal built-in cards. Call `start` once it is arranged.
    """
    game, roles = own_game(), CHARACTERS[:players]
    for key in roles:
        game.pack.characters[key] = replace(game.pack.characters[key], health=HEALTH)
    options = {key.replace("_", "-"): setting for key, setting in options.items()}
    state = game.setup(roles, {"mode": mode, "seating": "joined", **options}, seed).state
    world = state.world
    world.quests.cards.insert(0, world.quest)
    world.lurkers, world.quest, world.dungeon.cards, world.legends.cards = [], None, [], []
    for player in world.players:
        player.weapons, player.tiles = {}, []
    return Given(game, state, [], orders)


def plain(players=2, mode="competitive", **settings):
    """Every location is on the west bank until a test moves it, and every ally is one square."""
    game = position(players, mode, **settings)
    for place in LOCATIONS:
        game.change("places", place, bank=Bank.WEST)
    for ally in game.game.pack.allies:
        game.change("allies", ally, grid="#")
    return game


@contextmanager
def rejected(kind, reason, rule=None):
    """For a refusal that comes before the answer is read."""
    with pytest.raises(kind) as caught:
        yield
    assert (caught.value.rule, caught.value.reason) == (rule, reason)
