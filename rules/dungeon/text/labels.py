"""Each choice's label, and what a typed move has to say to mean it."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice, Pick
from rules.core.text.grammar import count, listed
from rules.core.text.words import Label, Phrases, short_names
from rules.dungeon.model import choices, picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import ActionChoice, MoveChoice, MoveGoal
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import EAST, NORTH, SOUTH, WEST
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Area, Basic
from rules.dungeon.model.world import Piece, hero_tag, piece_of
from rules.dungeon.text import cards, naming
from rules.dungeon.text.dice import ATTRIBUTES
from rules.dungeon.text.naming import called

FIXED: dict[Choice, tuple[str, Sequence[str]]] = {
    picks.END: ("End turn", ["end", "end activation"]),
    picks.PET_FIRST: ("My pet first", []),
    picks.STAND_FOR_ACTION: ("Stand up for 1 action", ["stand"]),
    picks.STAND_FOR_MOVEMENT: ("Stand up for all movement", ["stand"]),
    picks.GO_ON: ("Go on", ["go on", "yes"]),
    picks.GO_BACK: ("Choose again", ["choose again", "no", "back"]),
    picks.ENTER: ("Enter the dungeon", ["enter"]),
    picks.REROLL: ("Reroll the dungeon", ["reroll"]),
    picks.REBUILD: ("Build it again", ["build", "rebuild"]),
    picks.KEEP_COINS: ("Keep the coins", ["keep", "no"]),
    picks.SHIFT: ("Change form", ["change form", "yes"]),
    picks.STAY: ("Stay as I am", ["stay", "no"]),
    picks.LEAVE: ("Leave the rest to the bot", ["leave", "bot"]),
    picks.BY_LOT: ("By lot", ["lot", "random"]),
    picks.DRAW_ALL: ("Draw", ["draw all", "yes"]),
    picks.DRAW_ONE: ("Just one for now", ["draw one", "one"]),
    picks.DRAW_NONE: ("Do not draw", ["draw none", "no"]),
    picks.PET_NOW: ("Now", ["pet now"]),
    picks.PET_LATER: ("Later", ["pet later"]),
    picks.NOT_YET: ("Not yet", ["no"]),
    picks.NOT_THIS_TURN: ("Stop asking this turn", ["stop", "pass"]),
    picks.BREW: ("A potion instead", ["potion"]),
    picks.YES: ("Yes", []),
    picks.NO: ("No", []),
}
"""The label of each, and the keywords by which it may be typed."""
FACINGS = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}
GOING = ("go", "move", "walk")
"""Running is an action of its own."""


def _action(position: Position, seat: int, choice: ActionChoice) -> str:
    action, aim, board = position.pack.actions[choice.action], choice.aim, board_of(position)
    model, text = position.world.actor or position.world.models[hero_tag(seat)], action.name
    if choice.owner is not None:
        text = f"{'Use' if action.offensive else 'Drink'} {text}"
        if choice.owner != seat:
            text += f" from {naming.hero(position, choice.owner)}"
    if piece_of(aim.target) is Piece.TILE:
        return f"{text} {called(position, aim.target)}"
    if piece_of(aim.target) is Piece.CHEST:
        return f"{text} at {naming.square_of(position, aim.target)}"
    if aim.target and (aim.target != model.id or (choice.owner is None and action.range)):
        text += f": {naming.marked(position, aim.target)}"
    if action.area is Area.BURST:
        return f"{text}, on {board.name(aim.facing)}"
    if aim.facing:
        text += f" {FACINGS[aim.facing]}"
    return f"{text} from {board.name(choice.at)}" if action.area and choice.at != model.at else text


def _move(position: Position, move: MoveChoice) -> tuple[str, list[str]]:
    """Its label, and its keywords."""
    match move.why:
        case MoveGoal.BESIDE | MoveGoal.TOWARD:
            verbs, goal = ("run",) if move.runs else GOING, naming.marked(position, move.subject)
            tile = piece_of(move.subject) is Piece.TILE
            goals = [goal] if tile else naming.typed_as(position, move.subject)
            keywords = [f"{verb} {each}" for verb in verbs for each in goals]
            return f"{verbs[0].title()} {move.why} {goal}", keywords
        case MoveGoal.DOORWAY:
            return f"Go to the doorway of tile {move.subject}", [f"{go} doorway" for go in GOING]
        case MoveGoal.ENTER:
            return f"Enter tile {move.subject}", []
        case MoveGoal.SHELTER:
            return "Fall back", []
    return move.name, []


def _tile(position: Position, at: int) -> str:
    return f"tile {board_of(position).tile_of(at) + 1}"


def label(position: Position, seat: int, choice: Choice) -> Label:
    match choice:
        case MoveChoice(why=MoveGoal.SQUARE):
            return Label(choice.name, f"Go to a square of {_tile(position, choice.at)}")
        case ActionChoice():
            attack = "Attack" if choice.owner is None else "Attack with a potion"
            offensive = position.pack.actions[choice.action].offensive
            group = attack if offensive else "Other actions and potions"
            return Label(_action(position, seat, choice), group)
        case MoveChoice():
            return Label(_move(position, choice)[0], "Go to")
        case choices.Pair(seats=seats):
            heroes = ("Me" if each == seat else naming.hero(position, each) for each in seats)
            return Label(", then ".join(heroes), "Who acts, in order")
        case choices.Cure(model=model, wounds=wounds, statuses=statuses):
            shed = cards.statuses(statuses) or count(wounds, "wound")
            return Label(f"{called(position, model)}: {shed}")
        case choices.Spot(name=name, at=at):
            return Label(name, f"Squares of {_tile(position, at)}")
        case choices.Guard(attribute=attribute):
            return Label(ATTRIBUTES[attribute])
        case choices.Victims(models=tags):
            return Label(listed([called(position, tag) for tag in tags]))
        case choices.Placement(name=name):
            return Label(name, "Squares for the trap")
    if choice in FIXED:
        text, _ = FIXED[choice]
        return Label(text, prominent=True)
    return Label(called(position, choice.key))


def _action_keywords(position: Position, seat: int, choice: ActionChoice) -> list[str]:
    """The action, and whatever it is aimed at. Only a basic action goes by part of its name."""
    action, aim = position.pack.actions[choice.action], choice.aim
    verbs = [action.name]
    if choice.action in tuple(Basic):
        verbs.append(action.name.split()[0])
        if action.offensive and "attack" in action.name.lower():
            verbs.append("attack")
    user = position.world.actor.id if position.world.actor else hero_tag(seat)
    if action.area is Area.BURST:
        targets = [board_of(position).name(aim.facing)]
    elif piece_of(aim.target) is Piece.TILE or aim.target in ("", user):
        return verbs
    elif piece_of(aim.target) is Piece.CHEST:
        places = naming.square_of(position, aim.target), aim.target
        return [action.name, *(f"{verb} {place}" for verb in verbs for place in places)]
    else:
        targets = naming.typed_as(position, aim.target)
    return [f"{verb} {target}" for verb in verbs for target in targets]


def _drink_keywords(pack: Pack, potion: str) -> list[str]:
    """After the verb, one word of a potion's name is enough, unless it is all of another's."""
    others = {action.name.lower() for key, action in pack.actions.items() if key != potion}
    names = [name for name in short_names(pack.actions[potion].name) if name.lower() not in others]
    return [f"{verb} {name}" for verb in ("drink", "use") for name in names]


def phrases(position: Position, seat: int, choice: Choice) -> Phrases:
    match choice:
        case ActionChoice(action=key) if position.pack.actions[key].offensive:
            aliases = ["attack", "use", "with", position.pack.name(key)]
            aliases += [choice.aim.target] if choice.aim.target else []
            return Phrases(_action_keywords(position, seat, choice), aliases)
        case ActionChoice():
            drinking = [] if choice.owner is None else _drink_keywords(position.pack, choice.action)
            return Phrases([*drinking, *_action_keywords(position, seat, choice)], ["use"])
        case MoveChoice():
            verbs = GOING if choice.why is MoveGoal.SQUARE else ()
            return Phrases(_move(position, choice)[1], verbs)
        case choices.Burden(wounds=wounds):
            return Phrases([count(wounds, "wound")])
        case Pick() if choice in FIXED:
            _, typed = FIXED[choice]
            return Phrases(typed, ["turn"] if choice == picks.END else ())
        case Pick():
            return Phrases(short_names(called(position, choice.name)))
    return Phrases()
