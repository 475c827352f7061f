"""The answers that a computer player weighs, the likeliest first."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.dungeon.computer.prices import from_foes
from rules.dungeon.computer.tactics import Rater
from rules.dungeon.model import picks
from rules.dungeon.model.bound import ListQuestion, Position
from rules.dungeon.model.choices import Spot
from rules.dungeon.model.dice import mean
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import ICONS, Attribute
from rules.dungeon.model.world import Model
from rules.dungeon.play.building import Survey
from rules.dungeon.play.chosen.decision import SetUpQuestion
from rules.dungeon.play.combat.control import ForceWhere
from rules.dungeon.play.combat.exploring import ScatterTrap
from rules.dungeon.play.combat.guarding import Defend, UseTough
from rules.dungeon.play.consul.emergency import EarlyPotion
from rules.dungeon.play.deciding import PartyQuestion
from rules.dungeon.play.heroes.activation import Act, ConfirmRoute, PetTiming
from rules.dungeon.play.heroes.basics import Conjure, PutBack
from rules.dungeon.play.heroes.feats import Absorb, Borrow
from rules.dungeon.play.heroes.leaps import FreeMove
from rules.dungeon.play.heroes.upkeep import Shapeshift, SpendCoin, ailing, hearts_to_spare
from rules.dungeon.play.sharing import Consent
from rules.dungeon.play.turns import ChoosePair


def _fitness(position: Position, model: Model, away: int) -> tuple[float, int]:
    """Its dice in a fight with a foe this far off, and then how far it reaches."""
    own, faces = stats(position, model), position.pack.faces
    icons = profile(position, model).attacks
    reach = {a: own.move + icons[icon] for a, icon in ICONS.items() if icon in icons}
    attack = max((mean(faces, own.pools[a]) for a in reach if reach[a] >= away), default=0)
    guard = mean(faces, own.pools[Attribute.ARM]) / 2 if attack else 0
    return attack + guard, max(reach.values(), default=0)


def _would_shift(position: Position, model: Model) -> bool:
    other, away = replace(model, kind=profile(position, model).shifts), from_foes(position, model)
    return _fitness(position, other, away) > _fitness(position, model, away)


def fullest_or_none(spots: Sequence[Choice]) -> list[Choice]:
    """Of the ways to force a move."""
    return [spots[0], *(spot for spot in spots[1:] if isinstance(spot, Spot) and not spot.route)]


def shortlist(position: Position, question: ListQuestion[Choice], seat: int) -> Sequence[Choice]:
    world, choices = position.world, question.choices(position, seat)
    match question:
        case Act() if world.actor:
            return [Rater(position, world.actor, choices).best_first(choices)[0][1]]
        case ForceWhere():
            return fullest_or_none(choices)
        case FreeMove() | Borrow() | PutBack() | Absorb():
            return choices[:1]
        case SpendCoin():
            dying = any(hearts_to_spare(position, each) <= 1 for each in ailing(position))
            return [choices[0] if dying else picks.KEEP_COINS]
        case Shapeshift() if hero := world.hero(seat):
            return [picks.SHIFT if _would_shift(position, hero) else picks.STAY]
        case SetUpQuestion() | Survey() | ChoosePair() | ConfirmRoute() | Conjure():
            return choices[:1]
        case PartyQuestion() | PetTiming() | Consent() | EarlyPotion() | ScatterTrap():
            return choices[:1]
        case Defend() | UseTough():
            return choices[:1]
    return choices
