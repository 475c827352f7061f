"""The Consul turn: who is disturbed, their upkeep, the command card, and Spawn."""

from collections.abc import Callable
from itertools import groupby

from rules.core.engine.choices import Pick
from rules.core.engine.events import Cause
from rules.dungeon.model.bound import ModelStep, Position, Run, Step
from rules.dungeon.model.events import CommandDrawn, ConsulBegan
from rules.dungeon.model.lookups import board_of, profile, rank, squares, under
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Ability, Deck, Rank, Status, Twist, Usage, Verb
from rules.dungeon.model.world import ConsulTurn, Model, Piece, index_of, piece_of
from rules.dungeon.play import orders
from rules.dungeon.play.combat import wounds
from rules.dungeon.play.combat.exploring import Discover
from rules.dungeon.play.combat.placing import in_pool
from rules.dungeon.play.combat.standing import Spawn, shapeshift
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.play.consul.commands import Obey
from rules.dungeon.play.consul.emergency import early_potions
from rules.dungeon.play.deciding import RecurringQuestion, deciders
from rules.dungeon.play.decks import draw

RANKS = {each: n for n, each in enumerate(Rank)}


def find_disturbed(position: Position) -> list[str]:
    world, board = position.world, board_of(position)
    active = board.tiles_under(under(position, world.standing))
    beside = (door.beyond for tile in active for door in board.doorways[tile])
    tiles = {*active, *world.provoked, *(tile for tile in beside if tile is not None)}
    stirred = sum(board.tiles[tile] for tile in tiles)
    enemies = world.monsters + world.points
    return [m.id for m in enemies if squares(position, m) & stirred or profile(position, m).booty]


def _precedence(position: Position) -> Callable[[Model], tuple[int, int]]:
    board, heroes = board_of(position), by_wrath(position)
    top = squares(position, heroes[0]) if heroes else 0
    return lambda m: (RANKS[rank(position, m)], board.distance(top, squares(position, m)))


def in_order(position: Position) -> list[Model]:
    """The disturbed monsters by rank and then nearest the top Hero first; the points come last."""
    tags = sorted(position.world.consul_turn.disturbed, key=index_of)
    return sorted((position.world.models[tag] for tag in tags), key=_precedence(position))


def _ties(position: Position, models: list[Model]) -> list[list[str]]:
    """Models that are in order, in groups of those that rank alike and are equally near."""
    return [[m.id for m in group] for _, group in groupby(models, _precedence(position))]


class WhichFoe(RecurringQuestion[Pick]):
    order = orders.TIES.key

    foes: list[str]

    def options(self, position: Position) -> list[Pick]:
        return [Pick(tag) for tag in self.foes if tag in position.world.models]


def recruits(position: Position, point: Model) -> list[str]:
    listed = profile(position, point).spawns.items()
    return [tag for kind, most in listed for tag in in_pool(position, kind)[:most]]


def _shift_forms(run: Run) -> list[Step]:
    """Returns any questions of where the new forms stand."""
    turn, questions = run.world.consul_turn, []
    if turn.shifted:
        return []
    for model in in_order(run):
        fixed = Ability.FIXED_FORM in stats(run, model).abilities
        if fixed or Status.KNOCKDOWN in model.statuses:
            continue
        if (placing := shapeshift(run, model)) is not None:
            questions += placing
            wounds.reconcile(run, model)
    turn.shifted = True
    return questions


class SpawnCost(ModelStep):
    def act(self, run: Run, model: Model) -> None:
        wounds.wound(run, model, 1, wounds.WoundSource(Verb.SPAWN))


class SpawnFrom(ModelStep):
    def act(self, run: Run, model: Model) -> None:
        with run.because(run.cause.source, model.id):
            for monster in in_order(run):
                if run.world.roster[monster.id] in profile(run, model).spawns:
                    wounds.heal(run, monster, monster.wounds, monster.statuses)
        coming = recruits(run, model)
        run.then(*early_potions(run))
        if profile(run, model).hatches:
            run.then(Perform(Verb.MOVE, only=tuple(coming)))
        with run.because(run.cause.source, model.id):
            run.then(Spawn(coming, model.at, model.id), SpawnCost(model.id))


def _able_points(position: Position) -> list[Model]:
    points = (model for model in in_order(position) if rank(position, model) is Rank.POINT)
    return [point for point in points if recruits(position, point)]


class WhichPoint(WhichFoe):
    rule = "SD-182"

    def decide(self, run: Run, choice: Pick) -> None:
        run.then(SpawnFrom(choice.name))


class SpawnOnce(Step):
    def run(self, run: Run) -> None:
        if ties := _ties(run, _able_points(run)):
            WhichPoint(deciders(run, orders.TIES), ties[0]).put(run)


def _obey(run: Run, tag: str, verb: Verb, times: int) -> None:
    with run.because(run.cause.source, tag):
        run.then(*(Obey(tag, verb) for _ in range(times)))


class WhoFirst(WhichFoe):
    rule = "SD-173"

    verb: Verb
    times: int

    def decide(self, run: Run, choice: Pick) -> None:
        rest = [tag for tag in self.foes if tag != choice.name]
        run.then(WhoFirst(self.deciders, rest, self.verb, self.times))
        _obey(run, choice.name, self.verb, self.times)


class Perform(Step):
    """All the disturbed monsters finish one command before the next begins."""

    verb: Verb
    times: int = 1
    only: tuple[str, ...] | None = None

    def run(self, run: Run) -> None:
        if self.verb is Verb.SPAWN:
            run.then(*(SpawnOnce() for _ in range(self.times)), wounds.Aftermath(), Discover())
            run.then(*_shift_forms(run))
            return
        run.world.consul_turn.moved = []
        monsters = [model for model in in_order(run) if model.piece is Piece.MONSTER]
        if self.only is not None:
            monsters = [model for model in monsters if model.id in self.only]
        run.then(wounds.Aftermath())
        if self.verb in (Verb.FIGHT, Verb.UNIQUE):
            monsters = [model for model in monsters if rank(run, model) is not Rank.MINION]
        if self.verb is not Verb.VIGOR and (seats := deciders(run, orders.TIES)):
            run.then(*(WhoFirst(seats, tie, self.verb, self.times) for tie in _ties(run, monsters)))
            return
        for model in reversed(monsters):
            _obey(run, model.id, self.verb, self.times)


def _draw_command(run: Run) -> str:
    pile, card = run.world.piles[Deck.COMMAND], draw(run, Deck.COMMAND)
    assert card
    if not pile.deck:
        run.shuffle_in(pile.deck, pile.discards)
    pile.discards.append(card)
    run.emit(CommandDrawn(card))
    return card


def _perform(run: Run, *commands: Perform) -> None:
    fights = any(command.verb is Verb.FIGHT for command in commands)
    if Twist.RELENTLESS in run.world.twists and not fights:
        run.then(Perform(Verb.FIGHT))
    run.then(*commands)


class DrawCommand(Step, tag="Command"):
    """A card of Spawn alone is drawn again if nothing can spawn, for one pass of the deck."""

    drawn: int = 0

    def run(self, run: Run) -> None:
        world, pile = run.world, run.world.piles[Deck.COMMAND]
        if self.drawn == len(pile.deck) + len(pile.discards):
            _perform(run)
            return
        if not (world.monsters or self.drawn):
            _perform(run, Perform(Verb.SPAWN))
            return
        world.consul_turn.card = card = _draw_command(run)
        commands, cause = run.pack.commands[card].commands, Cause(source=card)
        if all(verb is Verb.SPAWN for verb, _ in commands) and not _able_points(run):
            run.then(Perform(Verb.SPAWN, caused_by=cause), DrawCommand(self.drawn + 1))
            return
        run.use(Usage.COMMAND.of(card))
        _perform(run, *(Perform(verb, times, caused_by=cause) for verb, times in commands))
        run.then(*early_potions(run))


class ConsulUpkeep(Step, tag="Stir"):
    """Finding the disturbed, and their upkeep."""

    def run(self, run: Run) -> None:
        world = run.world
        world.consul, world.rolls = ConsulTurn(find_disturbed(run), len(world.backpack)), []
        world.consul.refused = orders.lending(run, orders.NEVER)
        world.provoked, world.unasked = [], []
        run.emit(ConsulBegan(sum(piece_of(tag) is Piece.MONSTER for tag in world.consul.disturbed)))
        users = {boon.user for model in world.models.values() for boon in model.boons}
        for user in {*users, *(model.id for model in world.monsters if model.auras)}:
            if piece_of(user) not in (Piece.HERO, Piece.PET):  # A trap has no upkeep of its own.
                wounds.end_boons(run, user)
        wounds.reconcile_all(run)
        run.then(*early_potions(run), DrawCommand())
        monsters = in_order(run)
        for model in monsters:
            if model.id in world.models:
                wounds.toughen(run, model)
                wounds.feed(run, model)
        for model in monsters:
            if model.id in world.models:
                wounds.burn(run, model)
