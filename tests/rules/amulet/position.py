"""Positions built in a few lines, and then played through the contract.

A test draws its own cards and weapons, so that tuning the pack's designed values breaks none.
The pack's places, allies, spells, potions and tiles are the built-in ones.
"""

import msgspec
import pytest
from msgspec.structs import replace

from rules.amulet import rounds
from rules.amulet.content import Legend, Monster, Oath, Quest, Token
from rules.amulet.game import Amulet
from rules.amulet.terms import Letter, Phase, Place, Wear
from rules.amulet.travel import Risk, fatal
from rules.amulet.world import Lurker
from rules.core.engine.refusals import Illegal
from rules.core.engine.zones import Zone
from tests.rules.kit import UnderWay

CHARACTERS = ("cleric", "mage", "hunter", "paladin", "rogue")
HEALTH = 6
HARMLESS = {"timing": "once", "harm": "coins", "victims": "most-trophies"}
"""To players without trophies."""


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
        pack = self.game.pack
        getattr(pack, section)[key] = entry
        pack.__dict__.clear()
        self.game = Amulet(pack)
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

    def prompt(self, seat=0, kind=object):
        """The seat's first open question, of this kind if one is given."""
        return next(p for p in self.prompts if p.seat == seat and isinstance(p.question, kind))

    def keys(self, seat=0, kind=object):
        return [choice.key for choice in self.prompt(seat, kind).choices]

    def play(self, *keys, seat=0, kind=object):
        """A warning about the Estate is passed over; `answer` stops at it."""
        for key in keys:
            self.answer(seat, self.prompt(seat, kind), key)
            top = self.state.agenda[-1] if self.state.agenda else None
            if isinstance(top, Risk) and not fatal(self.game.position(self.view()), seat, top.go):
                self.answer(seat, self.prompt(seat, Risk), "go")
        return self

    def refuses(self, key, seat=0, kind=object):
        """The rule that the refusal cites."""
        with pytest.raises(Illegal) as refusal:
            self.play(key, seat=seat, kind=kind)
        return refusal.value.rule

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

    @property
    def awaited(self):
        return self.game.awaited(self.state)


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
