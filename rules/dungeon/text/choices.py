"""Each question, and the label of each choice."""

from rules.core.prompts import Choice, Pick, Prompt
from rules.core.steps import Ask
from rules.core.words import count
from rules.dungeon import building, sharing
from rules.dungeon.combat import blows, control, gifts, traps, wrath
from rules.dungeon.combat.walking import movement_left
from rules.dungeon.consul.bracing import Brace
from rules.dungeon.content import Pack
from rules.dungeon.heroes import activation, basics, plans, upkeep, using
from rules.dungeon.heroes.deeds import actions_left
from rules.dungeon.heroes.pairs import ChoosePair, Pair
from rules.dungeon.heroes.plans import Deed, Go, Why
from rules.dungeon.map.squares import EAST, NORTH, SOUTH, WEST
from rules.dungeon.stats import hearts_left
from rules.dungeon.terms import Area
from rules.dungeon.text import cards, naming
from rules.dungeon.text.naming import called
from rules.dungeon.world import Table, board_of

PLAIN: dict[type[Ask], tuple[str, str]] = {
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
LABELS: dict[Choice, str] = {
    plans.END: "End activation",
    plans.PET_FIRST: "My pet first",
    plans.STAND_FOR_ACTION: "Stand up for 1 AP",
    plans.STAND_FOR_MOVEMENT: "Stand up for all movement",
    activation.GO_ON: "Go on",
    activation.GO_BACK: "Choose again",
    building.ENTER: "Enter the dungeon",
    building.REROLL: "Reroll the dungeon",
    upkeep.KEEP: "Keep the coins",
    upkeep.SHIFT: "Change form",
    upkeep.STAY: "Stay as I am",
    using.YES: "Yes",
    using.NO: "No",
}
FACINGS = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}
EXACT = "Go to an exact square"


def plain(ask: Ask) -> tuple[str, str]:
    return next(PLAIN[kind] for kind in type(ask).__mro__ if kind in PLAIN)


def question(table: Table, ask: Ask) -> str:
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
    return plain(ask)[1]


def _deed(table: Table, seat: int, deed: Deed) -> str:
    action, aim, board = table.pack.actions[deed.action], deed.aim, board_of(table)
    model = activation.actor(table) or table.world.hero(seat)
    assert model
    name = action.name
    if deed.owner is not None:
        name = (
            f"{'Use' if action.offensive else 'Drink'} {name}"
            + f" from {naming.hero(table, deed.owner)}" * (deed.owner != seat)
        )
    if aim.target.isdigit():
        return f"{name} tile {aim.target}"
    if aim.target and (aim.target != model.id or deed.owner is None):
        name += f": {called(table, aim.target).removeprefix('chest ')}"
    if action.area is Area.BURST:
        return f"{name}, on {board.name(aim.facing)}"
    moved = f" from {board.name(deed.at)}" * bool(action.area and deed.at != model.at)
    return name + (f" {FACINGS[aim.facing]}" if aim.facing else "") + moved


def _go(table: Table, go: Go) -> str:
    verb = "Run" if go.runs else "Go"
    match go.why:
        case Why.BESIDE | Why.TOWARD:
            goal = f"tile {go.subject}" if go.subject.isdigit() else called(table, go.subject)
            return f"{verb} {go.why} {goal}"
        case Why.DOORWAY:
            return f"Go to the doorway of tile {go.subject}"
        case Why.ENTER:
            return f"Enter tile {go.subject}"
        case Why.SHELTER:
            return "Fall back"
    return go.name


def label(table: Table, prompt: Prompt, choice: Choice) -> str:
    match choice:
        case Deed():
            return _deed(table, prompt.seat, choice)
        case Go():
            return _go(table, choice)
        case Pair(seats=seats):
            return ", then ".join(
                "Me" if s == prompt.seat else naming.hero(table, s) for s in seats
            )
        case gifts.Cure(model=model, wounds=wounds, statuses=statuses):
            return f"{called(table, model)}: {cards.statuses(statuses) or count(wounds, 'wound')}"
        case control.Spot(name=name) | traps.Placement(name=name):
            return name
    assert isinstance(choice, Pick)
    return LABELS.get(choice) or called(table, choice.name)


def purpose(pack: Pack, choice: Choice) -> str:
    match choice:
        case Deed(owner=None) if pack.actions[choice.action].offensive:
            return "Attack"
        case Deed() if pack.actions[choice.action].offensive:
            return "Attack with a potion"
        case Deed():
            return "Other actions and potions"
        case Go():
            return EXACT if choice.why is Why.SQUARE else "Go to"
    return "Choose"
