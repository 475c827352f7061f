"""The few answers of a long list that a computer player weighs."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.questions import AnyQuestion
from rules.core.geometry.grid import crow_flight, distance
from rules.gargoyles.computer.evaluation import focus
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.choices import ByHand, CallSkill, Spot, UseCard
from rules.gargoyles.model.scenarios import INTRUDERS_TO_WIN, worth_attacking
from rules.gargoyles.model.terms import Does
from rules.gargoyles.play.action_finder import ActionFinder
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.battle import Command, home_gap
from rules.gargoyles.play.effects import Relocate, stunnable
from rules.gargoyles.play.hero_cards import CardMove
from rules.gargoyles.play.questions import Question
from rules.gargoyles.play.retreat import in_danger
from rules.gargoyles.play.tokens import skill_of

MOST_MINIONS = 2
"""How many, from the nearest, it thinks of attacking."""
MOST_AIMS = 3


def _stuns_only_an_ally(position: Position, action: Choice) -> bool:
    if not (isinstance(action, CallSkill) and skill_of(position, action.seat).does is Does.JAM):
        return False
    return all(enemy.turned for enemy in stunnable(position))


def _actions(position: Position, seat: int) -> Iterator[Choice]:
    """It leaves out distant minions, and weighs a card with an attack only as its strikes."""
    world, pack, hero = position.world, position.pack, position.world.hero(seat)
    worth = [enemy for enemy in world.enemies() if worth_attacking(position, enemy)]
    worth.sort(key=lambda enemy: distance(enemy.square, hero.square))
    minions = [enemy for enemy in worth if enemy.life and not pack.is_villain(enemy)]
    targets = {enemy.id for enemy in worth} - {enemy.id for enemy in minions[MOST_MINIONS:]}
    finder = ActionFinder(position, seat, targets)
    for action in finder.by_purpose():
        has_attack = isinstance(action, UseCard) and pack.cards[action.card].attack
        if not (has_attack or _stuns_only_an_ally(position, action)):
            yield action
    foes = [enemy.square for enemy in world.enemies() if not enemy.turned]
    retreats = sorted(square for square, cost in finder.reach.items() if cost == 1)
    if in_danger(hero) and foes and retreats:
        yield Spot(max(retreats, key=lambda end: min(distance(end, foe) for foe in foes)))


def _squares(position: Position, offered: Sequence[Spot]) -> Iterator[Spot]:
    """Staying, the nearest square to each thing that matters, and the furthest from home."""
    yield offered[0]
    for aim in focus(position)[:MOST_AIMS]:
        yield Spot(min((crow_flight(spot.square, aim), spot.square) for spot in offered)[1])
    yield max(offered, key=lambda spot: home_gap(position, spot.square))


def _commands(position: Position, question: Command) -> Iterator[Choice]:
    """Only the foremost figures are weighed singly; the others' turn comes after theirs."""
    figures = sorted(question.figures(position), key=lambda f: home_gap(position, f.square))
    orders = question.orders(position, figures[:INTRUDERS_TO_WIN])
    return (order for order in orders if not isinstance(order, ByHand))


def shortlist(position: Position, question: AnyQuestion, seat: int) -> Iterable[Choice]:
    match question:
        case Act():
            return _actions(position, seat)
        case CardMove():
            return _squares(position, question.spots(position))
        case Relocate():
            return _squares(position, question.choices(position, seat))
        case Command():
            return _commands(position, question)
    assert isinstance(question, Question)
    return question.choices(position, seat)
