"""What each answer will do, for the questions that a Hero's own cards raise."""

from msgspec.structs import replace

from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, percent
from rules.dungeon.model import impacts, picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import Cure, Spot
from rules.dungeon.model.lookups import board_of, squares, under
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.world import World
from rules.dungeon.play.combat.gifts import HeartOrPotion
from rules.dungeon.play.combat.walking import first_leg
from rules.dungeon.play.consul.second_chance import SecondChance
from rules.dungeon.play.heroes.basics import PutBack
from rules.dungeon.play.heroes.feats import Absorb, Borrow
from rules.dungeon.play.heroes.leaps import FreeMove
from rules.dungeon.text import cards
from rules.dungeon.text.naming import called, sentence


def _free_move(position: Position, tag: str, spot: Spot) -> str:
    if not spot.route:
        return "You stay where you are."
    model = position.world.models[tag]
    leg = first_leg(position, model, spot.route)
    risks = [f"fires {called(position, trap)}" for trap in leg.traps]
    risks += (f"enters tile {tile + 1}, {cards.EXPLORING}" for tile in leg.tiles)
    risks += (f"{status.title()} on the way" for status in dict(leg.ground).values())
    warning = f"⚠️ {sentence(risks, '; ')} " if risks else ""
    if not (foes := under(position, position.world.enemies)):
        return f"{warning}No foe is on the map."
    away = board_of(position).distance(squares(position, replace(model, at=spot.at)), foes)
    return f"{warning}{count(away, 'square')} from the nearest foe."


def feat_line(position: Position, seat: int, forecast: Forecast[World]) -> str:
    """Blank for any other question."""
    choice, hero = forecast.choice, position.world.hero(seat)
    match forecast.question:
        case SecondChance() if hero:
            hearts = count(hearts_left(position, hero), "heart")
            if choice == picks.NO:
                return f"You take the hit. Before it, you have {hearts}."
            return f"{percent(forecast.amount(impacts.WinsRoll()).chance)} to block it after all."
        case HeartOrPotion() if choice == picks.BREW:
            return "You gain a potion."
        case Borrow() | PutBack():
            return cards.card_in_brief(position.pack, choice.key)
        case FreeMove() if isinstance(choice, Spot):
            return _free_move(position, forecast.question.model, choice)
        case Absorb(user=user) if isinstance(choice, Cure):
            left = hearts_left(position, position.world.models[user]) - choice.wounds
            return f"That leaves you {count(left, 'heart')}." if left > 0 else "⚠️ You would fall."
    return ""
