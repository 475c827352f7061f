"""Each question: as it is put, and as others are told of it."""

from rules.core.engine.questions import Question
from rules.core.text.grammar import count
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.world import Table
from rules.dungeon.play import building, sharing
from rules.dungeon.play.combat import blows, control, gifts, traps, wrath
from rules.dungeon.play.combat.walking import movement_left
from rules.dungeon.play.consul.emergency import Brace
from rules.dungeon.play.heroes import activation, basics, upkeep, using
from rules.dungeon.play.heroes.actions import actions_left
from rules.dungeon.play.heroes.pairs import ChoosePair
from rules.dungeon.text.naming import called

PLAIN: dict[type[Question], tuple[str, str]] = {
    building.Survey: ("enter the dungeon, or reroll it", "Enter this dungeon?"),
    ChoosePair: ("start the Heroes' turn", "Two Heroes act this turn. Who goes first?"),
    activation.Act: ("move and act", ""),
    activation.Dare: ("move and act", "Something lies on that route. Go on?"),
    upkeep.SpendCoin: ("decide on a princess coin", "Spend a princess coin? It heals or revives."),
    upkeep.Shapeshift: ("move and act", "Change form?"),
    basics.Conjure: ("place a pet", "Where does your pet appear?"),
    control.Shove: ("move and act", ""),
    gifts.GiveHeart: ("hand out a heart", "What does a heart clear?"),
    gifts.Heal: ("choose what is healed", "Heal wounds, or statuses?"),
    gifts.GivePotion: ("hand out a potion", "Who gets a potion token?"),
    wrath.TakeWrath: ("take wrath", "You earn wrath, and the supply is empty. Whose do you take?"),
    blows.Strip: ("discard equipment", "Which piece of equipment do you lose?"),
    traps.PlaceTrap: ("place a trap", "Where does the trap go?"),
    using.Lend: ("answer a request for a potion", ""),
    Brace: ("decide on an emergency potion", ""),
    sharing.Share: ("share out the loot", "Share out the backpack"),
}
"""The task and the question. A blank question depends on the position."""


def _plain(ask: Question) -> tuple[str, str]:
    return next(PLAIN[kind] for kind in type(ask).__mro__ if kind in PLAIN)


def task(ask: Question) -> str:
    return _plain(ask)[0]


def question(table: Table, ask: Question) -> str:
    match ask:
        case activation.Act() if model := activation.actor(table):
            points = f"{actions_left(table, model)} AP, {movement_left(table, model)} movement"
            state = [
                count(hearts_left(table, model), "heart"),
                *(s.title() for s in model.statuses),
            ]
            where = f"{called(table, model.id)} at {board_of(table).name(model.at)}"
            return f"{where}: {points}; {', '.join(state)}"
        case control.Shove(model=model_, how=how):
            return f"{how.title()} {called(table, model_)} to where?"
        case using.Lend(drinker=drinker, deed=deed):
            return f"May {called(table, drinker)} drink your {table.pack.name(deed.action)}?"
        case Brace(attacker=attacker, wounds=0):
            return f"{called(table, attacker)} turns on you. Drink a potion?"
        case Brace(attacker=attacker, strength=strength):
            return f"{called(table, attacker)} attacks you with STR {strength}. Drink a potion?"
    return _plain(ask)[1]
