"""Builds a position in a line or two, and plays on from it through the game contract."""

from rules.core.engine.chance import Chance
from rules.core.engine.runner import Runner
from rules.core.engine.zones import Zone
from rules.core.geometry.grid import Square
from rules.gargoyles.model.events import Declared, Rolled
from rules.gargoyles.model.terms import Face
from rules.gargoyles.model.world import Figure, Item, Player, Turn, World
from rules.gargoyles.play.tokens import OutOfTurn
from rules.gargoyles.play.turns import BeginTurn
from tests.rules.gargoyles.small_pack import SMALL
from tests.rules.kit import UnderWay

FACES = {"-": Face.BLANK, "H": Face.HIT, "*": Face.SPECIAL}
BLANKS = "-" * 40
DAWN = "moon " * 4
"""A night track on which the next Villain Phase is Day."""
OFFSTAGE = {
    "reawakening": "xanatos:L1 demona:L2 coldstone:L12",
    "temptation": "demona:L1 enslaved:L12 grimorum:demona",
    "information": "xanatos:L1 disk-1:A1 disk-2:A1 disk-3:A1",
    "battle": "xanatos:L1",
}
"""Where a scenario's own pieces are, unless a position places them."""


class Match(UnderWay):
    def seat(self, role):
        return [player.role for player in self.real.players].index(role)

    def player(self, role):
        """As that player sees it."""
        return self.view(self.seat(role)).world.players[self.seat(role)]

    def hand(self, role):
        return " ".join(sorted(self.player(role).hand.cards))

    def at(self, name):
        """A figure's square, an item's square or holder, or None if it is not in play."""
        world = self.world
        piece = world.figures.get(name) or world.items.get(name)
        return piece and (piece.square.name if piece.square else piece.holder)

    def life(self, *names):
        lives = tuple(self.world.figures[name].life for name in names)
        return lives if len(names) > 1 else lives[0]

    def figure(self, name):
        return self.world.figures[name]

    @property
    def actions(self):
        return self.world.turn.energy

    @property
    def asked(self):
        """The kind of question that play waits on, and for whom."""
        prompt = self.prompts[0]
        return type(prompt.question).__name__, self.world.players[prompt.seat].role

    @property
    def awaited_roles(self):
        return [self.world.players[seat].role for seat in self.awaited]

    def _prompts_for(self, role):
        return [p for p in self.prompts if (p.seat == self.seat(role) if role else p.blocks)]

    def choices(self, prefix="", by=None):
        prompts = self._prompts_for(by)[:1]
        return {c.key for prompt in prompts for c in prompt.choices if c.key.startswith(prefix)}

    def dice(self, faces):
        """The next dice: H for a hit, * for a special and - for a blank. Then only blanks."""
        die = self.game.pack.table.die
        self.state.chance.script = [die.index(FACES[f]) for f in faces.replace(" ", "") + BLANKS]
        return self

    def full(self, start):
        """The key of the first choice that begins so."""
        return next(key for key in self.keys() if key.startswith(start))

    def play(self, *keys, by=None):
        """By role. A key that ends in a colon is completed."""
        for key in keys:
            whole = self.full(key) if key.endswith(":") else key
            prompt = next(p for p in self._prompts_for(by) if p.choice(whole))
            super().play(whole, seat=prompt.seat, kind=type(prompt.question))
        return self

    def order_of(self, *kinds):
        return [type(event) for event in self.events(kinds)]

    @property
    def attacks(self):
        return [f"{event.attacker}>{event.target}" for event in self.events(Declared)]

    @property
    def rolls(self):
        """How many dice each attack had."""
        return [len(event.faces) for event in self.events(Rolled)]

    @property
    def ending(self):
        """How the game ended and who won, or None while it goes on."""
        outcome, world = self.outcome, self.world
        return outcome and (world.ending, [world.players[seat].role for seat in outcome.winners])


def _place(world, pack, name, place, notes):
    kind, number = name, 1
    if name not in pack.entries:
        kind, _, number = name.rpartition("-")
    if kind in pack.items:
        where = {"holder": place} if place.islower() else {"square": Square.named(place)}
        world.items[name] = Item(name, kind, number=int(number), **where)
        return
    roles = [player.role for player in world.players]
    seat = roles.index(name) if name in pack.heroes else None
    figure = world.figures[name] = Figure(name, kind, Square.named(place), None, seat, int(number))
    figure.life = next(map(int, filter(str.isdigit, notes)), pack.full_life(world, kind) or None)
    figure.stunned, figure.turned = "stunned" in notes, "blue" in notes
    figure.marks = notes.count("token")


def _player(role, seat, hand, deck, discards="", tokens=0):
    held = Zone(role, hand.split(), [] if seat is None else [seat])
    return Player(role, Zone(role, deck.split()[::-1]), held, discards.split(), tokens)


def given(
    pieces,
    *,
    scenario="reawakening",
    game=SMALL,
    villains="calm " * 8,
    villain_discards="",
    night="",
    spells=0,
    hands=None,
    decks=None,
    discards=None,
    tokens=None,
    orders=None,
    dice="",
    climb_by_step=False,
    gains_need_special=True,
):
    """The start of the first hero's turn. Heroes are seated as listed, and Xanatos after them.

    A piece is `id:square`, then any of `:life`, `:stunned`, `:blue` and `:token`; an item may be
    `id:holder`, and `id:gone` has left the game. Decks are listed from the top. `hands`, `decks`,
    `discards`, `tokens` and `orders` are by role.
    """
    pack, hands, decks = game.pack, hands or {}, decks or {}
    words = [word.split(":") for word in f"{OFFSTAGE[scenario]} {pieces}".split()]
    placed = {name: rest for name, *rest in words}
    heroes = [name for name in placed if name in pack.heroes]
    players = [
        _player(
            role,
            seat,
            hands.get(role, ""),
            decks.get(role, ""),
            (discards or {}).get(role, ""),
            (tokens or {}).get(role, 0),
        )
        for seat, role in enumerate(heroes)
    ]
    foe, villain_seat = _player("villains", None, "", villains, villain_discards), None
    if role := pack.scenarios[scenario].villain_player:
        foe, villain_seat = _player("villains", None, "", ""), len(heroes)
        players.append(_player(role, villain_seat, hands.get(role, ""), villains, villain_discards))
    world = World(scenario, players, foe, villain_seat, Turn(0), climb_by_step, gains_need_special)
    world.night, world.spells = night.split(), ["spell"] * spells
    for name, (place, *notes) in placed.items():
        if place == "gone":
            world.gone.append(name)
        else:
            _place(world, pack, name, place, notes)
    by_seat = {seat: (orders or {}).get(player.role, {}) for seat, player in enumerate(players)}
    run = Runner(game, game.codec.new(world, Chance.seeded(0)), by_seat)
    for seat in world.hero_seats():
        run.offer(OutOfTurn(seat))
    run.then(BeginTurn(0))
    run.advance()
    return Match(game, run.state, run.records, by_seat).dice(dice)


def asking(order, *roles):
    """Standing orders under which these players answer for themselves."""
    return {role: {order: "ask"} for role in roles}


def new_game(roles=(None, None), *, game=SMALL, seed=0, **options):
    start = game.setup(list(roles), options, seed)
    return Match(game, start.state, start.records)
