"""Rules of thumb, by which the strong computer picks answers to compare and plays on from them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.core.engine.choices import Choice
from rules.core.engine.questions import AnyQuestion
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.computer.worth import ACTION, CARD, ITEM, SLIDE, STEP, STUN, TOKEN, Appraiser
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model.bound import C, Position, Run
from rules.gargoyles.model.scenarios import INTRUDERS_TO_WIN, worth_attacking
from rules.gargoyles.model.terms import Does
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play import board
from rules.gargoyles.play.action_finder import ActionFinder
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.battle import Command, home_gap
from rules.gargoyles.play.effects import Relocate
from rules.gargoyles.play.hero_cards import Aim, CardMove, card_reach
from rules.gargoyles.play.orders import WISELY
from rules.gargoyles.play.questions import Tie
from rules.gargoyles.play.reactions import React
from rules.gargoyles.play.tokens import skill_of

CLOSE = 0.6
"""An answer that seems worse than the best by more than this is not worth comparing."""
SPECIAL = 0.2
"""For a card's own special skill, which may fire."""


class Move(NamedTuple):
    gain: float
    actions: int
    square: Square
    """Where it leaves the hero."""


def _contenders(worths: Mapping[C, float]) -> list[C]:
    ranked = sorted(worths, key=lambda choice: -worths[choice])
    return [choice for choice in ranked if worths[choice] >= worths[ranked[0]] - CLOSE]


def _strike(appraiser: Appraiser, finder: ActionFinder, strike: ch.Strike) -> Move:
    world, pack, hero, square = appraiser.world, appraiser.pack, appraiser.hero, strike.square
    target = world.figures[strike.target]
    if strike.card is None:
        dice = pack.heroes[hero.kind].strength + world.turn.boost
        return Move(appraiser.attack(target, dice), finder.reach[square] + 1, square)
    card = pack.cards[strike.card]
    assert card.attack
    dice = card.attack.dice(on_roof=bool(pack.city.height[hero.square])) * card.attack.times
    gain = appraiser.attack(target, dice + world.turn.boost) + SPECIAL * len(card.attack.special)
    gain += sum(appraiser.effect(hero, effect, square) for effect in card.effects)
    if card.attack.stun and board.can_be_stunned(appraiser.position, target):
        gain += STUN
    climb = card_reach(appraiser.position, hero, strike.card, finder.energy)[square]
    return Move(gain + CARD / 3, card.cost + climb, square)


def _token(appraiser: Appraiser, finder: ActionFinder, seat: int) -> float:
    """A token is cheap, since few are left at the end that could not have been spent."""
    world, hero, effect = appraiser.world, appraiser.hero, skill_of(appraiser.position, seat)
    if effect.does is Does.BOOST:
        ready = any(foe.square in appraiser.work for foe in world.opponents(hero, finder.range))
        return TOKEN * effect.count if ready and not world.turn.boost else -TOKEN
    return appraiser.effect(world.hero(seat), effect, hero.square) - TOKEN / 2


def _moves(appraiser: Appraiser, finder: ActionFinder) -> Iterator[tuple[Choice, Move]]:
    world, hero, here = appraiser.world, appraiser.hero, appraiser.hero.square
    for action in finder.by_purpose():
        match action:
            case ch.Strike():
                yield action, _strike(appraiser, finder, action)
            case ch.UseCard() if not (card := appraiser.pack.cards[action.card]).attack:
                gain = sum(appraiser.effect(hero, effect, here) for effect in card.effects)
                gain += min(-appraiser.nearness(here), STEP * card.move)
                yield action, Move(gain + CARD, card.cost, here)  # It makes room for a new one.
            case ch.CallSkill():
                yield action, Move(_token(appraiser, finder, action.seat), 0, here)
            case ch.PickUp() | ch.Shift():
                gain = ITEM if isinstance(action, ch.PickUp) else SLIDE
                yield action, Move(gain, finder.reach[action.square] + 1, action.square)
            case ch.Go(goal=goal) if goal in world.items or not world.figures[goal].is_hero:
                yield action, Move(0, finder.reach[action.square], action.square)


def _actions(position: Position, seat: int) -> list[Choice]:
    """Where the hero stands counts in full only for what takes the last action."""
    world, hero = position.world, position.world.hero(seat)
    targets = {enemy.id for enemy in world.enemies() if worth_attacking(position, enemy)}
    appraiser, finder = Appraiser(position, hero), ActionFinder(position, seat, targets)
    moves: dict[Choice, Move] = {ch.END: Move(0, finder.energy, hero.square)}
    moves.update(_moves(appraiser, finder))
    steps = sorted(square for square, cost in finder.reach.items() if cost == 1)
    if finder.energy == 1 and steps:
        best = max(steps, key=appraiser.ending_at)
        moves[ch.Spot(best)] = Move(0, 1, best)
    worths = {}
    for action, (gain, actions, square) in moves.items():
        place = appraiser.ending_at if actions == finder.energy else appraiser.nearness
        moved = place(square) - place(hero.square) if square != hero.square else 0
        worths[action] = gain + moved - ACTION * actions
    return _contenders(worths)


def _squares(position: Position, figure: Figure, spots: Sequence[ch.Spot]) -> list[ch.Spot]:
    """An enemy is left where it is, or else pushed away from the weakest hero."""
    world = position.world
    if not figure.is_hero:
        weakest = min(world.heroes(), key=lambda hero: hero.life or 0)
        return [spots[0], max(spots, key=lambda spot: distance(spot.square, weakest.square))]
    appraiser = Appraiser(position, figure)
    acting = figure.seat == world.turn.seat and world.turn.energy > 0
    place = appraiser.nearness if acting else appraiser.ending_at
    return _contenders({spot: place(spot.square) for spot in spots})


def _winning_marches(position: Position, question: Command) -> list[Choice]:
    """Xanatos's other orders are left to the search."""
    gaps = {enemy.id: home_gap(position, enemy.square)[0] for enemy in position.world.enemies()}
    reach = dict.fromkeys(question.roster, question.mission.move)
    if sum(gap <= reach.get(name, 0) for name, gap in gaps.items()) < INTRUDERS_TO_WIN:
        return []
    orders = question.choices(position, question.seat)
    return [o for o in orders if o == ch.ALL_MARCH or (isinstance(o, ch.Advance) and not o.target)]


def habits(guess: Run, question: AnyQuestion, seat: int) -> Iterable[Choice]:
    world = guess.world
    answers: Iterable[Choice] = ()
    match question:
        case Act():
            answers = _actions(guess, seat)
        case Tie():
            answers = question.choices(guess, seat)
        case React():
            answers = [question.read(guess, seat, question.by_order(guess, seat, WISELY.key))]
        case CardMove():
            answers = _squares(guess, world.hero(seat), question.spots(guess))
        case Relocate():
            answers = _squares(guess, world.figures[question.figure], question.choices(guess, seat))
        case Aim():
            appraiser, aims = Appraiser(guess, world.hero(seat)), question.choices(guess, seat)
            dice = question.dice
            answers = _contenders({a: appraiser.attack(world.figures[a.name], dice) for a in aims})
        case Command():
            answers = _winning_marches(guess, question)
    return answers
