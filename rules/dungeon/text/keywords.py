"""What a typed move has to say to mean each choice, or to share out the loot."""

from collections.abc import Sequence

from rules.core.prompts import Choice, Pick
from rules.core.words import short_names
from rules.dungeon import building, sharing
from rules.dungeon.heroes import activation, plans, upkeep
from rules.dungeon.heroes.plans import Deed, Go, Why
from rules.dungeon.lookups import board_of
from rules.dungeon.terms import Area, Basic
from rules.dungeon.text.choices import LABELS
from rules.dungeon.text.naming import called
from rules.dungeon.world import Table, hero_tag

FIXED: dict[Choice, Sequence[str]] = {
    plans.END: ["end"],
    plans.STAND_FOR_ACTION: ["stand"],
    plans.STAND_FOR_MOVEMENT: ["stand"],
    activation.GO_ON: ["go on", "yes"],
    activation.GO_BACK: ["choose again", "no", "back"],
    building.ENTER: ["enter"],
    building.REROLL: ["reroll"],
    upkeep.KEEP: ["keep", "no"],
    upkeep.SHIFT: ["change", "yes"],
    upkeep.STAY: ["stay", "no"],
}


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


def _go(table: Table, go: Go) -> list[str]:
    verb = "run" if go.runs else "go"
    match go.why:
        case Why.BESIDE | Why.TOWARD if go.subject.isdigit():
            return [f"{verb} tile {go.subject}"]
        case Why.BESIDE | Why.TOWARD:
            return [f"{verb} {goal}" for goal in short_names(called(table, go.subject))]
        case Why.DOORWAY:
            return ["go doorway"]
    return []


def keywords(table: Table, seat: int, choice: Choice) -> Sequence[str]:
    match choice:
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
