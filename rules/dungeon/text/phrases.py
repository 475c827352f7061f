"""What a typed move has to say to mean each choice, or to share out the loot."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice, Pick
from rules.core.text.words import short_names
from rules.dungeon.model.content import Pack
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.terms import Area, Basic
from rules.dungeon.model.world import Table, hero_tag
from rules.dungeon.play import building, sharing
from rules.dungeon.play.heroes import activation, choices, upkeep
from rules.dungeon.play.heroes.choices import Deed, Go, Why
from rules.dungeon.text.labels import LABELS
from rules.dungeon.text.naming import called

GOING = ("go", "move", "walk")
"""Running is an action of its own."""
FIXED: dict[Choice, Sequence[str]] = {
    choices.END: ["end"],
    choices.STAND_FOR_ACTION: ["stand"],
    choices.STAND_FOR_MOVEMENT: ["stand"],
    activation.GO_ON: ["go on", "yes"],
    activation.GO_BACK: ["choose again", "no", "back"],
    building.ENTER: ["enter"],
    building.REROLL: ["reroll"],
    upkeep.KEEP: ["keep", "no"],
    upkeep.SHIFT: ["change form", "yes"],
    upkeep.STAY: ["stay", "no"],
}


def aliases(pack: Pack, choice: Choice) -> Sequence[str]:
    match choice:
        case Go(why=Why.SQUARE):
            return GOING
        case Deed() if pack.actions[choice.action].offensive:
            return ["attack", "use", "with", pack.actions[choice.action].name]
        case Deed():
            return ["use"]
    return ["turn"] if choice == choices.END else ()


def _deed(table: Table, seat: int, deed: Deed) -> list[str]:
    """The action, and whatever it is aimed at. Only a basic action goes by part of its name."""
    action, aim = table.pack.actions[deed.action], deed.aim
    verbs = [action.name]
    if deed.action in tuple(Basic):
        verbs.append(action.name.split()[0])
        if action.offensive and "attack" in action.name.lower():
            verbs.append("attack")
    actor = activation.actor(table)
    if action.area is Area.BURST:
        targets = [board_of(table).name(aim.facing)]
    elif aim.target.isdigit() or aim.target in ("", actor.id if actor else hero_tag(seat)):
        return verbs
    else:
        targets = short_names(called(table, aim.target).removeprefix("chest "))
    return [f"{verb} {target}" for verb in verbs for target in targets]


def _drink(pack: Pack, potion: str) -> list[str]:
    """After the verb, one word of a potion's name is enough, unless it is all of another's."""
    others = {action.name.lower() for key, action in pack.actions.items() if key != potion}
    names = [name for name in short_names(pack.actions[potion].name) if name.lower() not in others]
    return [f"{verb} {name}" for verb in ("drink", "use") for name in names]


def _go(table: Table, go: Go) -> list[str]:
    verbs = ("run",) if go.runs else GOING
    match go.why:
        case Why.BESIDE | Why.TOWARD if go.subject.isdigit():
            return [f"{verb} tile {go.subject}" for verb in verbs]
        case Why.BESIDE | Why.TOWARD:
            goals = short_names(called(table, go.subject))
            return [f"{verb} {goal}" for verb in verbs for goal in goals]
        case Why.DOORWAY:
            return [f"{verb} doorway" for verb in GOING]
    return []


def keywords(table: Table, seat: int, choice: Choice) -> Sequence[str]:
    match choice:
        case Deed(owner=int()) if not table.pack.actions[choice.action].offensive:
            return [*_drink(table.pack, choice.action), *_deed(table, seat, choice)]
        case Deed():
            return _deed(table, seat, choice)
        case Go():
            return _go(table, choice)
        case Pick() if choice not in LABELS:
            return short_names(called(table, choice.name))
    return FIXED.get(choice, ())


def spells_out(table: Table, text: str) -> bool:
    """Every card needs its fate, or the rest would be handed out or discarded unasked."""
    settled = {word.partition("=")[0] for word in text.lower().split() if "=" in word}
    return settled >= sharing.items(table).keys()
