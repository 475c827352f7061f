"""Plans: a hero's actions, or the villain player's card."""

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.core.engine.events import Impact
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.forecast.planning import Better, Planning
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model import impacts
from rules.gargoyles.model.bound import Position, Step
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.world import World
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.battle import Command
from rules.gargoyles.play.retreat import in_danger
from rules.gargoyles.play.turns import BeginTurn
from rules.gargoyles.play.villain_cards import PlayVillainCard


def _usual_order(position: Position, prompt: Prompt) -> Choice:
    """An attack on the weakest hero in reach, or else a march."""
    orders = [choice for choice in prompt.choices if isinstance(choice, ch.Advance)]
    life = {order: position.world.life_of(order.target) for order in orders if order.target}
    return min(life, key=life.__getitem__) if life else next(iter(orders), ch.ALL_HOLD)


class GargoylesPlanning(Planning[World, Pack]):
    def early_step(self, view: View[World], seat: int) -> Step | None:
        world, asked = view.world, view.masked.agenda[-1]
        others_act = isinstance(asked, Act) and world.turn.seat != seat
        if seat == world.villain_seat:
            return PlayVillainCard(seat) if others_act and not world.turn.lull else None
        villain_acts = isinstance(asked, PlayVillainCard | Command)
        return BeginTurn(seat) if others_act or villain_acts else None

    def answers(self, position: Position, prompt: Prompt) -> bool:
        return isinstance(prompt.question, Act | PlayVillainCard)

    def better(self, position: Position, seat: int, impact: Impact) -> Better:
        world = position.world
        match impact:
            case impacts.Damage(name) | impacts.Defeat(name) | impacts.Stun(name):
                figure = world.figures.get(name)
                with_heroes = figure is not None and (figure.is_hero or figure.turned)
                return Better.MORE if with_heroes == (seat == world.villain_seat) else Better.LESS
            case impacts.Immune():
                return Better.LESS
        return Better.MORE

    def suggests(self, choice: Choice) -> bool:
        return isinstance(choice, ch.Strike | ch.PickUp)

    def from_here(self, position: Position, choice: Choice) -> Choice:
        if not isinstance(choice, ch.Strike):
            return choice
        return replace(choice, square=position.world.hero(position.world.turn.seat).square)

    def repeats(self, position: Position, choice: Choice) -> bool:
        return isinstance(choice, ch.Strike) and choice.card is None

    def in_danger(self, position: Position, seat: int) -> bool:
        return seat != position.world.villain_seat and in_danger(position.world.hero(seat))

    def closing(self, position: Position, prompt: Prompt) -> Choice | None:
        if isinstance(prompt.question, Command):
            return _usual_order(position, prompt)
        spent = isinstance(prompt.question, Act) and not position.world.turn.energy
        return ch.END if spent else None
