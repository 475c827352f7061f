"""What a typed move has to say to mean each choice, or to share out the loot."""

from rules.core.engine.choices import Choice, Pick
from rules.core.text.words import Phrases, short_names
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import ActionChoice, MoveChoice, MoveGoal
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Area, Basic
from rules.dungeon.model.world import Piece, hero_tag, piece_of
from rules.dungeon.play import sharing
from rules.dungeon.text import naming
from rules.dungeon.text.labels import FIXED
from rules.dungeon.text.naming import called

GOING = ("go", "move", "walk")
"""Running is an action of its own."""


def _action(position: Position, seat: int, choice: ActionChoice) -> list[str]:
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
    else:
        targets = short_names(naming.as_target(position, aim.target))
    return [f"{verb} {target}" for verb in verbs for target in targets]


def _drink(pack: Pack, potion: str) -> list[str]:
    """After the verb, one word of a potion's name is enough, unless it is all of another's."""
    others = {action.name.lower() for key, action in pack.actions.items() if key != potion}
    names = [name for name in short_names(pack.actions[potion].name) if name.lower() not in others]
    return [f"{verb} {name}" for verb in ("drink", "use") for name in names]


def _move(position: Position, move: MoveChoice) -> list[str]:
    verbs = ("run",) if move.runs else GOING
    match move.why:
        case MoveGoal.BESIDE | MoveGoal.TOWARD if piece_of(move.subject) is Piece.TILE:
            return [f"{verb} tile {move.subject}" for verb in verbs]
        case MoveGoal.BESIDE | MoveGoal.TOWARD:
            goals = short_names(called(position, move.subject))
            return [f"{verb} {goal}" for verb in verbs for goal in goals]
        case MoveGoal.DOORWAY:
            return [f"{verb} doorway" for verb in GOING]
    return []


def phrases(position: Position, seat: int, choice: Choice) -> Phrases:
    match choice:
        case ActionChoice(action=key) if position.pack.actions[key].offensive:
            aliases = ["attack", "use", "with", position.pack.name(key)]
            return Phrases(_action(position, seat, choice), aliases)
        case ActionChoice():
            drinking = [] if choice.owner is None else _drink(position.pack, choice.action)
            return Phrases([*drinking, *_action(position, seat, choice)], ["use"])
        case MoveChoice():
            return Phrases(_move(position, choice), GOING if choice.why is MoveGoal.SQUARE else ())
        case Pick() if choice in FIXED:
            return Phrases(FIXED[choice][1], ["turn"] if choice == picks.END else ())
        case Pick():
            return Phrases(short_names(called(position, choice.name)))
    return Phrases()


def spells_out(position: Position, text: str) -> bool:
    """Every card needs its fate, or the rest would be handed out or discarded unasked."""
    settled = {word.partition("=")[0] for word in text.lower().split() if "=" in word}
    return settled >= sharing.items(position).keys()
