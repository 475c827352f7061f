"""What an answer comes to, for the decisions that the bot takes unless a player asks."""

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import AnyQuestion
from rules.core.text.grammar import count, percent
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import Guard, Spot
from rules.dungeon.model.dice import chance_of
from rules.dungeon.model.lookups import board_of, profile, squares
from rules.dungeon.model.map.board import APART
from rules.dungeon.model.map.squares import base
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.exploring import ScatterTrap
from rules.dungeon.play.combat.guarding import Defend, UseTough
from rules.dungeon.play.combat.standing import SquareQuestion
from rules.dungeon.play.consul.turn import WhichFoe
from rules.dungeon.play.deciding import PartyQuestion
from rules.dungeon.play.power_up import ChooseMiniBoss
from rules.dungeon.play.sharing import Consent
from rules.dungeon.text import cards
from rules.dungeon.text.naming import called

FIXED: dict[Choice, str] = {
    picks.LEAVE: "It takes this decision, and the others like it in this turn.",
    picks.BY_LOT: "One that has not yet appeared, if there is one.",
    picks.DRAW_ALL: "A Cursed card has to be worn, if anyone has its slot free.",
    picks.DRAW_ONE: "You see it, and then decide on the rest.",
    picks.DRAW_NONE: "They stay in the deck, and cannot be claimed later.",
    picks.PET_NOW: "It moves and acts at once.",
    picks.PET_LATER: "It still acts before the monsters do.",
    picks.NOT_YET: "You are asked again if the monsters do anything more.",
    picks.NOT_THIS_TURN: "Your order for an attack on you still holds.",
}


def _nearest(position: Position, here: int, others: list[Model]) -> str:
    away = {m.id: board_of(position).distance(here, squares(position, m)) for m in others}
    if not away or away[nearest := min(away, key=away.__getitem__)] == APART:
        return ""
    steps, name = away[nearest], called(position, nearest)
    return f"Next to {name}." if steps == 1 else f"{count(steps, 'square')} from {name}."


def _mini_boss(position: Position, tag: str) -> str:
    card = position.pack.models[position.world.roster[tag]]
    return f"{cards.numbers_line(card)} {card.about}".strip()


def party_line(position: Position, question: AnyQuestion, choice: Choice) -> str | None:
    """None for any other kind of decision."""
    world = position.world
    match question, choice:
        case _, Pick() if choice in FIXED:
            return FIXED[choice]
        case SquareQuestion(model=tag), Spot(at=at):
            model = world.models[tag]
            foes = world.enemies if model.in_party else world.standing
            return _nearest(position, base(at, profile(position, model).size), foes)
        case PartyQuestion() | ScatterTrap(), Spot(at=at):
            return _nearest(position, 1 << at, world.standing)
        case ChooseMiniBoss(), Pick(name=tag):
            return _mini_boss(position, tag)
        case WhichFoe(), Pick(name=tag):
            return f"On {board_of(position).name(world.models[tag].at)}."
        case Defend(strength=stars), Guard(odds=odds):
            return f"{percent(chance_of(position.pack.faces, odds, stars))} to block it."
        case UseTough(), _:
            return "One wound less." if choice == picks.YES else "The wound stays."
        case Consent(), picks.YES:
            return "You swap, if the rest of the share-out stands."
        case Consent(), picks.NO:
            return "You keep what you have, and the cards are shared out again."
        case PartyQuestion(), _:
            return ""
    return None
