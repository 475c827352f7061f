"""What a typed move has to say to mean each choice, and what a square alone means."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Illegal
from rules.core.text.grammar import count
from rules.core.text.words import short_names
from rules.gargoyles.model.choices import Spot, Whom
from rules.gargoyles.model.world import Table
from rules.gargoyles.play.action_finder import END, Go, PickUp, Strike, UseCard, journeys
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.attacks import Special
from rules.gargoyles.play.reactions import Response
from rules.gargoyles.play.scenarios import battle, information
from rules.gargoyles.play.tokens import KEEP, SHOW, SPEND, CallSkill
from rules.gargoyles.play.turns import KEEP_REST
from rules.gargoyles.text.labels import stays

GOING = ("go", "move", "walk", "run", "fly", "glide", "climb")
"""All mean the same, since the way to a square is worked out for the player."""
FIXED: dict[Choice, Sequence[str]] = {
    END: ["end"],
    SPEND: ["spend"],
    KEEP: ["keep", "no"],
    SHOW: ["show hand"],
    KEEP_REST: ["keep"],
    Response(): ["pass", "no"],
    battle.ALL_CHARGE: ["all attack"],
    battle.ALL_MARCH: ["all march"],
    battle.ALL_HOLD: ["hold"],
}


def aliases(choice: Choice) -> Sequence[str]:
    if isinstance(choice, Spot) or (isinstance(choice, Go) and choice.goal is None):
        return GOING
    return ()


def keywords(table: Table, prompt: Prompt, choice: Choice) -> Sequence[str]:
    name = table.pack.name

    def aimed(verb: str, target: str) -> list[str]:
        return [f"{verb} {called}" for called in short_names(name(target))]

    match choice:
        case Go(goal=str(goal)):
            return [phrase for verb in GOING for phrase in aimed(verb, goal)]
        case Strike():
            return aimed(name(choice.card) if choice.card else "attack", choice.target)
        case UseCard():
            return [name(choice.card)]
        case PickUp():
            return aimed("take", choice.item)
        case CallSkill() if choice.seat == prompt.seat:
            return ["use token", "skill token"]
        case information.Shift():
            return ["shift police" if choice.homeward else f"shift {choice.to.name}"]
        case Spot() if stays(prompt, choice):
            return ["stay"]
        case Whom():
            return short_names(name(choice.figure))
        case Special():
            return [name(choice.skill.source)]
        case battle.Sortie():
            return aimed("attack", choice.target) if choice.target else ["march"]
        case battle.ByHand():
            return ["pick"]
    return FIXED.get(choice, ())


def square(table: Table, prompt: Prompt, name: str) -> Choice | None:
    acting, world = isinstance(prompt.question, Act), table.world
    offered = {
        choice.square: choice
        for choice in prompt.choices
        if isinstance(choice, Spot) or (isinstance(choice, Go) and choice.goal is None)
    }
    if not (offered or acting):
        return None
    squares = list(table.pack.city.grid)
    at = next((each for each in squares if each.name == name), None)
    if at is None:
        raise Illegal(f"There is no square {name}. The city runs from A1 to {squares[-1].name}.")
    if at in offered:
        return offered[at]
    for figure in world.figures.values():
        if figure.square == at:
            if acting and figure.seat == prompt.seat:
                raise Illegal(f"You are already on {name}.")
            raise Illegal(f"{name} is occupied by {table.pack.name(figure.id)}.")
    if acting and (cost := journeys(table, world.hero(prompt.seat)).cost.get(at)):
        needs = f"it takes {count(cost, 'action')}, and you have {world.turn.energy}"
        raise Illegal(f"{name} is out of reach: {needs}.")
    raise Illegal(f"{name} is out of reach.")
