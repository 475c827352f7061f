"""The label of each choice, and the purposes that group them."""

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.prompts import Prompt
from rules.core.text.grammar import count
from rules.dungeon.model.content import Pack
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import EAST, NORTH, SOUTH, WEST
from rules.dungeon.model.terms import Area
from rules.dungeon.model.world import Table
from rules.dungeon.play import building
from rules.dungeon.play.combat import control, gifts, traps
from rules.dungeon.play.heroes import activation, choices, upkeep, using
from rules.dungeon.play.heroes.choices import Deed, Go, Why
from rules.dungeon.play.heroes.pairs import Pair
from rules.dungeon.text import cards, naming
from rules.dungeon.text.naming import called

LABELS: dict[Choice, str] = {
    choices.END: "End activation",
    choices.PET_FIRST: "My pet first",
    choices.STAND_FOR_ACTION: "Stand up for 1 AP",
    choices.STAND_FOR_MOVEMENT: "Stand up for all movement",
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
