"""Each question: as it is put, and as others are told of it."""

from rules.core.engine.questions import AnyQuestion
from rules.core.text.grammar import count
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import ActionChoice
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.play.building import Survey
from rules.dungeon.play.combat.blows import Strip
from rules.dungeon.play.combat.control import ForceWhere
from rules.dungeon.play.combat.exploring import PlaceTrap
from rules.dungeon.play.combat.gifts import GiveHeart, GivePotion, Heal
from rules.dungeon.play.combat.walking import movement_left
from rules.dungeon.play.combat.wrath import TakeWrath
from rules.dungeon.play.consul.emergency import EmergencyPotion
from rules.dungeon.play.heroes.actions import actions_left
from rules.dungeon.play.heroes.activation import Act, ConfirmRoute
from rules.dungeon.play.heroes.basics import Conjure
from rules.dungeon.play.heroes.upkeep import Shapeshift, SpendCoin
from rules.dungeon.play.heroes.using import Lend
from rules.dungeon.play.sharing import Share
from rules.dungeon.play.turns import ChoosePair
from rules.dungeon.text.naming import called

PLAIN: dict[type, tuple[str, str]] = {
    Survey: ("enter the dungeon, or reroll it", "Enter this dungeon?"),
    ChoosePair: ("start the Heroes' turn", "Two Heroes act this turn. Who goes first?"),
    Act: ("move and act", ""),
    ConfirmRoute: ("move and act", "Something lies on that route. Go on?"),
    SpendCoin: ("decide on a princess coin", "Spend a princess coin? It heals or revives."),
    Shapeshift: ("move and act", "Change form?"),
    Conjure: ("place a pet", "Where does your pet appear?"),
    ForceWhere: ("move and act", ""),
    GiveHeart: ("hand out a heart", "What does a heart clear?"),
    Heal: ("choose what is healed", "Heal wounds, or statuses?"),
    GivePotion: ("hand out a potion", "Who gets a potion token?"),
    TakeWrath: ("take wrath", "You earn wrath, and the supply is empty. Whose do you take?"),
    Strip: ("discard equipment", "Which piece of equipment do you lose?"),
    PlaceTrap: ("place a trap", "Where does the trap go?"),
    Lend: ("answer a request for a potion", ""),
    EmergencyPotion: ("decide on an emergency potion", ""),
    Share: ("share out the loot", "Share out the backpack"),
}
"""The task and the question. A blank question depends on the position."""


def _plain(question: AnyQuestion) -> tuple[str, str]:
    return next(PLAIN[kind] for kind in type(question).__mro__ if kind in PLAIN)


def task(question: AnyQuestion) -> str:
    return _plain(question)[0]


def question_text(position: Position, question: AnyQuestion) -> str:
    match question:
        case Act() if model := position.world.actor:
            actions, movement = actions_left(position, model), movement_left(position, model)
            state = [count(hearts_left(position, model), "heart"), *map(str.title, model.statuses)]
            where = f"{called(position, model.id)} at {board_of(position).name(model.at)}"
            return f"{where}: {actions} AP, {movement} movement; {', '.join(state)}"
        case ForceWhere(model=tag, how=how):
            return f"{how.title()} {called(position, tag)} to where?"
        case Lend(drinker=drinker, choice=ActionChoice(action=key)):
            return f"May {called(position, drinker)} drink your {position.pack.name(key)}?"
        case EmergencyPotion(attacker=attacker, wounds=0):
            return f"{called(position, attacker)} turns on you. Drink a potion?"
        case EmergencyPotion(attacker=attacker, strength=strength):
            return f"{called(position, attacker)} attacks you with STR {strength}. Drink a potion?"
    return _plain(question)[1]
