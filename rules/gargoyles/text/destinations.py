"""What there is to say for or against the square that a move ends on."""

from collections.abc import Iterator

from rules.core.geometry.grid import Square, distance
from rules.core.text.grammar import listed
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import worth_attacking
from rules.gargoyles.play.action_finder import ActionFinder
from rules.gargoyles.play.approaches import opened_by
from rules.gargoyles.play.danger import threatened


def card_in_reach(position: Position, square: Square) -> Iterator[str]:
    """The best card that the active hero could play from there."""
    if opened := opened_by(ActionFinder(position, position.world.turn.seat), square):
        card, name = opened[0].card, position.pack.name
        targets = [name(each.target) for each in opened if each.card == card]
        yield f"Then your {name(card)} card can reach {listed(targets[:2], 'or')}."


def nearest_foe(position: Position, square: Square) -> Iterator[str]:
    foes = (enemy for enemy in position.world.enemies() if worth_attacking(position, enemy))
    if foe := min(foes, key=lambda enemy: distance(enemy.square, square), default=None):
        gap, name = distance(foe.square, square), position.pack.name(foe.id)
        yield f"Next to {name}." if gap == 1 else f"{gap} squares from {name}."


def safety(position: Position, square: Square) -> str:
    """In the words of the picture's key."""
    return "Unsafe this turn." if square in threatened(position) else "Safe this turn."
