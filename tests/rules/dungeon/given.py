"""Positions built in a few lines, and then played through the contract.

A test draws its own tiles and defines its own models, so that tuning the pack breaks none.
Squares are named as players name them: tile, column and row, as in "1F7".
"""

from pathlib import Path
from string import ascii_uppercase
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from rules.core.engine.chance import Chance
from rules.core.engine.options import complete
from rules.dungeon.game import Dungeon
from rules.dungeon.model import content
from rules.dungeon.model.choices import ActionChoice
from rules.dungeon.model.dice import COLOURS, Roll
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import square
from rules.dungeon.model.map.tiles import DRAWN
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Deck
from rules.dungeon.model.world import Hero, Laid, Model, Piece, hero_tag, index_of, piece_of
from rules.dungeon.play import turns
from rules.dungeon.play.heroes.activation import HeroActivation
from tests.rules.kit import UnderWay

KINDS = {
    "models": content.Profile,
    "actions": content.Action,
    "gear": content.Gear,
    "explore": content.Explore,
    "commands": content.Command,
    "tiles": content.Tile,
    "terrain": content.Terrain,
}
FACES = content.DiceFaces(
    blue=("0", "1", "2", "3", "h", "p"),
    red=("1", "0", "2", "3", "h", "p"),
    green=("0", "1", "2", "4", "h", "hp"),
)
SCRIPTS = []
"""The dice that the running test has scripted and not yet rolled."""
PLAIN_HERO = {
    "rank": "hero",
    "hearts": 5,
    "move": 6,
    "attacks": {"melee": 1},
    "perks": {
        "dice": {"str": "1B", "arm": "1R", "will": "1G", "dex": "2B"},
        "actions": 3,
        "capacity": 1,
    },
}
CORNER = ("1A12", "1C12", "1E12", "1I12", "1K12")
"""Where the Heroes stand until a test moves them."""


def drawing(spawn="L1", walls="", **signs):
    """An open tile. `walls` reads "C3|D3 C3-C4", and `signs` are like structure="A1 B2"."""
    names = {"structure": "#", "chasm": "O", "difficult": "~", "brambles": "b", "void": "x"}
    names |= {"champion": "C", "sentinel": "N", "goddess": "G", "spawn": "S"}
    grid = [[" " if x % 2 or y % 2 else "." for x in range(DRAWN)] for y in range(DRAWN)]

    def cell(name):
        return 2 * ascii_uppercase.index(name[0]), 2 * (int(name[1:]) - 1)

    for kind, squares in {**signs, "spawn": spawn}.items():
        for x, y in map(cell, squares.split()):
            grid[y][x] = names[kind]
    for wall in walls.split():
        sign = "|" if "|" in wall else "-"
        (x, y), (other_x, other_y) = map(cell, wall.split(sign))
        grid[(y + other_y) // 2][(x + other_x) // 2] = sign
    return "\n".join("".join(row) for row in grid)


class Given(UnderWay):
    """Arrange it by `real` and the methods down to `activate`."""

    def __init__(self, *args):
        super().__init__(*args)
        self.scripted = []

    @property
    def position(self):
        return self.game.position(self.view())

    def define(self, section, key, **fields):
        """Add a card to this game's own pack, with its fields as a pack file would have them."""
        pack, entry = self.game.pack, {"name": key.title(), "source": "designed", **fields}
        added = {**getattr(pack, section), key: msgspec.convert(entry, KINDS[section])}
        self.game = Dungeon(replace(pack, **{section: added}))
        return key

    def tile(self, tile=1, **features):
        """Redraw a tile; see `drawing`."""
        key = f"test-{tile}"
        self.define("tiles", key, front=drawing(**features), back=drawing(**features))
        laid = list(self.real.laid)
        laid[tile - 1] = replace(laid[tile - 1], tile=key)
        self.real.laid = tuple(laid)

    def at(self, name):
        corner = board_of(self.position).corners[int(name[0]) - 1]
        return corner + square(ascii_uppercase.index(name[1]), int(name[2:]) - 1)

    def hero(self, seat=0, at=None, kind=None, perks=None, **fields):
        """A plain Hero with these changes, or one of the pack's. Returns its model."""
        model = self.real.models[hero_tag(seat)]
        if fields or perks:
            own = PLAIN_HERO["perks"] | (perks or {})
            own["dice"] = PLAIN_HERO["perks"]["dice"] | own["dice"]
            kind = self.define("models", f"hero-{seat}", **PLAIN_HERO | fields | {"perks": own})
        self.real.heroes[seat].kind = model.kind = kind or model.kind
        model.at = self.at(at) if at else model.at
        return model

    def monster(self, at, kind=None, **fields):
        """Of a known kind, or a new one: by default an elite of 1 heart, ARM 0 and STR 1.

        With `at=None` it is only added to the pool. Returns its tag.
        """
        world = self.real
        if fields or not kind:
            acts = fields.get("rank") not in ("minion", "point")
            line = {"solo": {"actions": 1, "strength": 1, "range": 1}, "move": 4} if acts else {}
            key = kind or f"foe-{len(world.roster)}"
            kind = self.define("models", key, **{"rank": "elite", **line, **fields})
        piece = Piece.POINT if self.game.pack.models[kind].rank == "point" else Piece.MONSTER
        taken = (index_of(tag) for tag in world.roster if piece_of(tag) is piece)
        tag = piece.tag(1 + max(taken, default=-1))
        world.roster[tag] = kind
        if at:
            world.models[tag] = Model(tag, kind, self.at(at))
        return tag

    def stack(self, deck, *cards):
        """Put these on top, to be drawn in this order."""
        self.real.piles[Deck(deck)].deck.cards += reversed(cards)

    def command(self, *verbs, **fields):
        """The next command card: verbs, or pairs of a verb and a multiplier."""
        commands = [(verb, 1) if isinstance(verb, str) else verb for verb in verbs]
        key = f"command-{len(self.game.pack.commands)}"
        self.stack("command", self.define("commands", key, commands=commands, **fields))
        return key

    def dice(self, faces):
        """The next dice, each as its colour and face: "b1 bh r3 ghp".

        They must be what is rolled, colour for colour: a throw takes all its dice from here or
        none, and none may be left when the test ends.
        """
        self.scripted += faces.split()
        SCRIPTS.append(self.scripted)
        return self

    def _loaded_dice(self):
        throw, scripted = Roll.throw, self.scripted

        def next_face(sides):
            assert scripted, "more dice were rolled than were scripted"
            colour, face = scripted[0][0], scripted.pop(0)[1:]
            rolled = COLOURS[self.game.pack.faces.index(sides)]
            assert colour == rolled, f"a {rolled} die was rolled, and not {colour}{face}"
            assert face in sides
            return face

        return patch.object(
            Roll, "throw", lambda dice, roll: throw(dice, next_face if scripted else roll)
        )

    def begin(self, *steps):
        with self._loaded_dice():
            return super().begin(*steps)

    def answer(self, seat, prompt, key):
        """A square's name will do for its key."""
        with self._loaded_dice():
            super().answer(seat, prompt, key.lower() if key[:1].isdigit() else key)

    def activate(self, *seats):
        """A Hero turn with these Heroes, by default seat 0 alone; then Power-Up and the Consul."""
        self.real.pair, self.real.consul = list(seats or [0]), None
        return self.begin(*map(HeroActivation, self.real.pair), turns.HeroPowerUp())

    def hero_turn(self):
        """From the choice of its two Heroes."""
        return self.begin(turns.HeroTurn())

    def consul(self):
        """A Consul turn, and on to the next question."""
        self.real.activation = None
        return self.begin(turns.BeginConsulTurn())

    def action_choices(self, action=None, target=None):
        offered = (choice for choice in self.prompt().choices if isinstance(choice, ActionChoice))
        return [d for d in offered if action in (None, d.action) and target in (None, d.aim.target)]

    def use(self, action, target=None, **aim):
        """The first such deed on offer; `facing` and `owner` narrow it. It moves if it has to."""
        facing, owner = aim.get("facing"), aim.get("owner")
        found = (d for d in self.action_choices(action, target) if facing in (None, d.aim.facing))
        return self.play(next(d.key for d in found if owner in (None, d.owner)))

    def model(self, tag):
        return self.real.models.get(tag)

    def where(self, tag):
        return board_of(self.position).name(self.real.models[tag].at)

    def stats(self, tag):
        return stats(self.position, self.real.models[tag])


def given(heroes=3, tiles=1, orders=None, seed=0, **options):
    """Open tiles in a row, all explored, with plain Heroes who have no potion, and nothing else.

    A plain Hero has 5 hearts, 6 movement, 3 AP, and melee range 1. Its pools all differ, so that
    scripted dice tell which was rolled: STR 1B, ARM 1R, WILL 1G and DEX 2B.
    The dice have FACES. The decks are the built-in ones, and the roster is empty: a test that
    needs a boss sets `real.boss` to a monster's tag, and `real.mini_bosses` likewise.
    """
    builtin = Dungeon.builtin()
    options = {key.replace("_", "-"): setting for key, setting in options.items()}
    world, _ = builtin.begin(
        ["questing-knight"] * heroes, complete(builtin.options(), options), Chance.seeded(seed)
    )
    game = Given(Dungeon(_PACK), builtin.codec.new(world, Chance.seeded(seed)), [], orders)
    world.laid = tuple(Laid("open", False, 0, column, 0) for column in range(tiles))
    world.heroes = [Hero("plain-hero", potions=0) for _ in range(heroes)]
    world.explored, world.round, world.roster, world.mini_bosses = [*range(tiles)], 1, {}, []
    world.start = game.at("1F2")
    for seat in range(heroes):
        world.models[hero_tag(seat)] = Model(hero_tag(seat), "plain-hero", game.at(CORNER[seat]))
    return game


def _test_pack():
    game = Given(Dungeon(replace(Dungeon.builtin().pack, dice=FACES)), None, [])
    game.define("tiles", "open", front=drawing(), back=drawing())
    game.define("models", "plain-hero", **PLAIN_HERO)
    shared = msgspec.toml.decode(Path(__file__).with_name("cards.toml").read_bytes())
    for section, cards in shared.items():
        for key, fields in cards.items():
            game.define(section, key, **{"name": key.replace("-", " ").title()} | fields)
    return game.game.pack


_PACK = _test_pack()
