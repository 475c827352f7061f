"""The Consul turn: who is disturbed, their upkeep, the command card, and Spawn."""

from rules.core.engine.events import Cause
from rules.dungeon.model.bound import Position, Run, Step
from rules.dungeon.model.events import CommandDrawn, ConsulBegan, Spawned
from rules.dungeon.model.lookups import board_of, profile, rank, squares, under
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Ability, Deck, Rank, Status, Twist, Usage, Verb
from rules.dungeon.model.world import ConsulTurn, Model, Piece, index_of, piece_of
from rules.dungeon.play.combat import wounds
from rules.dungeon.play.combat.exploring import Discover
from rules.dungeon.play.combat.placing import change_form, in_pool, spawn
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.play.consul.commands import Obey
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


def in_order(position: Position) -> list[Model]:
    """The disturbed monsters by rank and then nearest the top Hero first; the points come last."""
    world, board, heroes = position.world, board_of(position), by_wrath(position)
    top = squares(position, heroes[0]) if heroes else 0

    def turn(model: Model) -> tuple[int, int, int]:
        away = board.distance(top, squares(position, model))
        return RANKS[rank(position, model)], away, index_of(model.id)

    return sorted((world.models[tag] for tag in world.consul_turn.disturbed), key=turn)


def recruits(position: Position, point: Model) -> list[str]:
    listed = profile(position, point).spawns.items()
    return [tag for kind, most in listed for tag in in_pool(position, kind)[:most]]


def _shift_forms(run: Run) -> None:
    turn = run.world.consul_turn
    for model in () if turn.shifted else in_order(run):
        fixed = Ability.FIXED_FORM in stats(run, model).abilities
        if not fixed and Status.KNOCKDOWN not in model.statuses and change_form(run, model):
            wounds.reconcile(run, model)
    turn.shifted = True
    run.then(wounds.Aftermath(), Discover())


def spawn_command(run: Run) -> bool:
    """Whether any point could spawn."""
    world = run.world
    _shift_forms(run)
    points = (model for model in in_order(run) if rank(run, model) is Rank.POINT)
    if not (point := next((point for point in points if recruits(run, point)), None)):
        return False
    with run.because(run.cause.source, point.id):
        for model in in_order(run):
            if world.roster[model.id] in profile(run, point).spawns:
                wounds.heal(run, model, model.wounds, model.statuses)
        placed = spawn(run, recruits(run, point), point.at)
        world.consul_turn.disturbed += placed
        run.emit(Spawned(placed, point.id))
        wounds.wound(run, point, 1, wounds.WoundSource(Verb.SPAWN))
    if profile(run, point).hatches:
        run.then(Perform(Verb.MOVE, only=placed))
    return True


class Perform(Step):
    """All the disturbed monsters finish one command before the next begins."""

    verb: Verb
    times: int = 1
    only: tuple[str, ...] | None = None

    def run(self, run: Run) -> None:
        if self.verb is Verb.SPAWN:
            for _ in range(self.times):
                spawn_command(run)
            return
        run.world.consul_turn.moved = []
        monsters = [model for model in in_order(run) if model.piece is Piece.MONSTER]
        if self.only is not None:
            monsters = [model for model in monsters if model.id in self.only]
        run.then(wounds.Aftermath())
        for model in reversed(monsters):
            with run.because(run.cause.source, model.id):
                run.then(*(Obey(model.id, self.verb) for _ in range(self.times)))


def _draw_command(run: Run) -> str:
    pile, card = run.world.piles[Deck.COMMAND], draw(run, Deck.COMMAND)
    assert card
    if not pile.deck:
        run.shuffle_in(pile.deck, pile.discards)
    pile.discards.append(card)
    run.emit(CommandDrawn(card))
    return card


def _commands(run: Run) -> list[Perform]:
    """A card of Spawn alone is drawn again if nothing can spawn, for one pass of the deck."""
    world, pile = run.world, run.world.piles[Deck.COMMAND]
    if not world.monsters:
        return [Perform(Verb.SPAWN)]
    for _ in range(len(pile.deck) + len(pile.discards)):
        world.consul_turn.card = card = _draw_command(run)
        commands = run.pack.commands[card].commands
        if any(verb is not Verb.SPAWN for verb, _ in commands):
            run.use(Usage.COMMAND.of(card))
            return [Perform(verb, times, caused_by=Cause(source=card)) for verb, times in commands]
        with run.because(card):
            spawned = [spawn_command(run) for _, times in commands for _ in range(times)]
        if any(spawned):
            run.use(Usage.COMMAND.of(card))
            break
    return []


class DrawCommand(Step, tag="Command"):
    def run(self, run: Run) -> None:
        commands = _commands(run)
        if Twist.RELENTLESS in run.world.twists and all(c.verb is not Verb.FIGHT for c in commands):
            commands.append(Perform(Verb.FIGHT))
        run.then(*commands)


class ConsulUpkeep(Step, tag="Stir"):
    """Finding the disturbed, and their upkeep."""

    def run(self, run: Run) -> None:
        world = run.world
        world.consul, world.rolls = ConsulTurn(find_disturbed(run), len(world.backpack)), []
        world.provoked = []
        run.emit(ConsulBegan(sum(piece_of(tag) is Piece.MONSTER for tag in world.consul.disturbed)))
        users = {boon.user for model in world.models.values() for boon in model.boons}
        for user in {*users, *(model.id for model in world.monsters if model.auras)}:
            if piece_of(user) is Piece.MONSTER:
                wounds.end_boons(run, user)
        wounds.reconcile_all(run)
        monsters = in_order(run)
        for model in monsters:
            if model.id in world.models:
                wounds.toughen(run, model)
                wounds.feed(run, model)
        for model in monsters:
            if model.id in world.models:
                wounds.burn(run, model)
        run.then(DrawCommand())
