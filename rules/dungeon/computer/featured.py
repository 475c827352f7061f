"""The few choices that a person is offered first, by the computer players' ratings."""

from collections.abc import Hashable, Iterable, Sequence
from operator import ge

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.dungeon.computer.prices import from_foes
from rules.dungeon.computer.shortlists import fullest_or_none
from rules.dungeon.computer.tactics import Rater
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import ActionChoice, MoveChoice, MoveGoal, Pair, Spot
from rules.dungeon.model.lookups import rank, ranked
from rules.dungeon.model.map.squares import crow_flight
from rules.dungeon.model.stats import CachedPosition, actions_left, stats
from rules.dungeon.model.terms import ATTACKS, SUPPORTS, Basic, Rank, Status
from rules.dungeon.model.world import Model, Piece, piece_of
from rules.dungeon.play.combat.control import ForceWhere
from rules.dungeon.play.combat.exploring import PlaceTrap, ScatterTrap
from rules.dungeon.play.combat.standing import SquareQuestion
from rules.dungeon.play.combat.targeting import Targeting
from rules.dungeon.play.combat.walking import first_leg
from rules.dungeon.play.combat.wounds import expendable
from rules.dungeon.play.heroes.activation import Act
from rules.dungeon.play.heroes.basics import Conjure
from rules.dungeon.play.heroes.leaps import FreeMove
from rules.dungeon.play.heroes.movement import MovementRange
from rules.dungeon.play.heroes.using import offense
from rules.dungeon.play.turns import ChoosePair

MOST, MOST_ACTIONS, MOST_MOVES, MOST_SQUARES = 5, 3, 2, 3
GOALS = (Rank.POINT, Rank.BOSS)
SURE_TREASURE = (Basic.UNLOCK, Basic.SMASH)


def _victims(position: Position, model: Model, choice: ActionChoice) -> list[Model]:
    """Whom it would really reach: a shielding minion in place of its elite."""
    if choice.action in SUPPORTS:
        return []
    action = position.pack.actions[choice.action]
    affected = Targeting(position, model, action).affected(choice.aim, choice.at)
    if action.offensive and not action.area:
        return [expendable(position, victim) for victim in affected]
    return affected


def _actions(position: Position, model: Model, worthwhile: Sequence[Choice]) -> list[ActionChoice]:
    """The best few, the best attack on a spawning point or the boss, and some plain attack.

    Only the best is kept of the uses of one potion, and of the ways to do one thing to foes that
    are alike.
    """
    distinct: dict[Hashable, ActionChoice] = {}
    at_goal: list[ActionChoice] = []
    for choice in worthwhile:
        if not isinstance(choice, ActionChoice):
            continue
        if len(distinct) >= MOST_ACTIONS and at_goal:
            break
        victims = _victims(position, model, choice)
        offensive = position.pack.actions[choice.action].offensive
        if offensive and any(victim.in_party for victim in victims):
            continue
        deed = ATTACKS if choice.action in ATTACKS else choice.action
        alike = tuple(sorted((victim.kind, victim.wounds) for victim in victims))
        result = (deed, alike or choice.aim.target) if choice.owner is None else deed
        if result not in distinct:
            distinct[result] = choice
            if offensive and any(rank(position, victim) in GOALS for victim in victims):
                at_goal.append(choice)
    best = [*list(distinct.values())[:MOST_ACTIONS], *at_goal[:1]]
    if not any(choice.action in ATTACKS for choice in best):
        best += [c for c in worthwhile if isinstance(c, ActionChoice) and c.action in ATTACKS][:1]
    return best


def _one_way_in(reach: MovementRange, among: list[Choice], legal: Sequence[Choice]) -> list[Choice]:
    """A walk stops on entering a new tile, so all that lies beyond comes to one choice."""
    entries = {c.subject: c for c in legal if isinstance(c, MoveChoice) and c.why is MoveGoal.ENTER}
    if not entries:
        return among
    running = reach.running()
    kept: dict[Choice, Choice] = {}
    for choice in among:
        entry = None
        if isinstance(choice, ActionChoice | MoveChoice):
            pace = running if isinstance(choice, MoveChoice) and choice.runs else reach
            tiles = first_leg(reach.position, reach.model, pace.route(choice.at)).tiles
            entry = entries.get(Piece.TILE.tag(tiles[0])) if tiles else None
        kept.setdefault(
            entry or choice, entry if entry and isinstance(choice, ActionChoice) else choice
        )
    return [*kept.values()]


def _moves(among: Iterable[Choice]) -> list[MoveChoice]:
    """One to each square, and one toward each thing."""
    found: list[MoveChoice] = []
    for move in among:
        if isinstance(move, MoveChoice) and not any(
            move.at == other.at or move.subject == other.subject for other in found
        ):
            found.append(move)
    return found[:MOST_MOVES]


def _onward(position: Position, move: MoveChoice) -> bool:
    subject = position.world.models.get(move.subject)
    return move.why is MoveGoal.ENTER or (subject is not None and rank(position, subject) in GOALS)


def _once_spent(
    position: Position, model: Model, choices: Sequence[Choice], worthwhile: Sequence[Choice]
) -> list[Choice]:
    """With no action left. Walking on gains little where a foe is within next turn's reach."""
    shelter = [c for c in choices if isinstance(c, MoveChoice) and c.why is MoveGoal.SHELTER]
    moves = _moves([*_moves(worthwhile)[:1], *shelter])
    near = position.world.enemies and from_foes(position, model) <= stats(position, model).move
    setting_off = position.world.turn.running and not position.world.turn.moved
    urgent = [
        move
        for move in moves
        if move in worthwhile and (move in shelter or setting_off or not near)
    ]
    return [*urgent, picks.END, *(move for move in moves if move not in urgent)]


def _outdoes(rater: Rater, better: Choice, worse: Choice) -> bool:
    """Whether the one attack is as good as the other in every way, on the same lone foe."""
    if not (isinstance(better, ActionChoice) and isinstance(worse, ActionChoice)):
        return False
    position, model = rater.position, rater.model
    foe = position.world.models.get(worse.aim.target)
    if not foe or better.aim != worse.aim or better.at not in (worse.at, model.at):
        return False
    merits = []
    for choice in (better, worse):
        action = position.pack.actions[choice.action]
        dice = offense(position, model, action, [foe]) if action.offensive else None
        if not dice or action.area or choice.owner is not None:
            return False
        merits.append((dice.chances()[0], rater.on_foe(choice.action, foe), -action.cost))
    return all(map(ge, *merits))


def _pruned(rater: Rater, best: list[Choice]) -> list[Choice]:
    """The first, and those that add something. An action brings its own move."""
    aimed_at = {choice.aim.target for choice in best if isinstance(choice, ActionChoice)} - {""}
    kept = best[:1]
    for choice in best[1:]:
        needless = isinstance(choice, MoveChoice) and choice.subject in aimed_at
        if not (needless or any(_outdoes(rater, other, choice) for other in kept)):
            kept.append(choice)
    return kept


def _with_way_on(position: Position, best: list[Choice], among: Sequence[Choice]) -> list[Choice]:
    """With a move toward a goal, unless one of these is already aimed at a goal or leads there."""
    goals = {model.id for model in ranked(position, *GOALS)}
    if any(
        (isinstance(choice, ActionChoice) and choice.aim.target in goals)
        or (isinstance(choice, MoveChoice) and _onward(position, choice))
        for choice in best[:MOST]
    ):
        return best
    way = next((c for c in among if isinstance(c, MoveChoice) and _onward(position, c)), None)
    alike = [c for c in best if way and isinstance(c, MoveChoice) and c.at == way.at]
    if not way or best[0] in alike:
        return best
    return [*[choice for choice in best if choice not in alike][: MOST - 1], way]


def _with_chest(best: list[Choice], among: Sequence[Choice]) -> list[Choice]:
    """With a sure way to open a chest, unless one of these already opens one."""
    if any(isinstance(c, ActionChoice) and piece_of(c.aim.target) is Piece.CHEST for c in best):
        return best
    sure = [c for c in among if isinstance(c, ActionChoice) and c.action in SURE_TREASURE]
    return [*best, *sure[:1]]


def _activation(position: Position, model: Model, choices: Sequence[Choice]) -> list[Choice]:
    rater = Rater(position, model, choices)
    worthwhile = [choice for rating, choice in rater.best_first(choices) if rating > 0]
    # A friend's potion is never the first suggestion, as it is not this player's to spend.
    borrowed = [
        choice
        for choice in worthwhile
        if isinstance(choice, ActionChoice) and choice.owner not in (None, model.seat)
    ]
    own = _one_way_in(rater.reach, [c for c in worthwhile if c not in borrowed], choices)
    borrowed = [c for c in borrowed if _one_way_in(rater.reach, [c], choices) == [c]]
    actions = _actions(position, model, own)
    best: list[Choice]
    if actions_left(position, model):
        moves = _moves(own)
        # An attack brings its own move, so beside one only the way to the goal is of interest.
        if any(choice.action in ATTACKS for choice in actions):
            aimed_at = {choice.aim.target for choice in actions}
            moves = [m for m in moves if _onward(position, m) and m.subject not in aimed_at][:1]
        best = [choice for choice in own if choice in actions or choice in moves] or [picks.END]
    else:
        best = [*dict.fromkeys(actions), *_once_spent(position, model, choices, own)]
    drunk = {choice.action for choice in actions}
    spare = _actions(position, model, [choice for choice in borrowed if choice.action not in drunk])
    best = [*_with_way_on(position, _pruned(rater, best), own), *spare[:1]]
    return _with_chest(best, own)[:MOST]


def _spread(spots: list[Spot]) -> list[Spot]:
    """The bot's own square, and then each as far as can be from those before it."""
    picked = spots[:1]
    while len(picked) < min(MOST, len(spots)):
        picked.append(max(spots, key=lambda s: min(crow_flight(s.at, p.at) for p in picked)))
    return picked


def featured(position: Position, prompt: Prompt) -> Sequence[Choice]:
    position, model = CachedPosition(position), position.world.actor
    match prompt.question:
        case Act() if model and Status.KNOCKDOWN not in model.statuses:
            return _activation(position, model, prompt.choices)
        case ChoosePair():
            return [c for c in prompt.choices if isinstance(c, Pair) and c.seats[0] == prompt.seat]
        case FreeMove():
            best, rest = prompt.choices[:MOST_SQUARES], prompt.choices[MOST_SQUARES:]
            return [*best, *(spot for spot in rest if isinstance(spot, Spot) and not spot.route)]
        case ForceWhere():
            return fullest_or_none(prompt.choices)
        case Conjure() | PlaceTrap():
            return prompt.choices[:MOST_SQUARES]
        case SquareQuestion() | ScatterTrap():
            return _spread([choice for choice in prompt.choices if isinstance(choice, Spot)])
    return ()
