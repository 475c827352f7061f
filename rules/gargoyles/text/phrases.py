"""What a typed move has to say to mean each choice, and what a square alone means."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Illegal
from rules.core.text.words import Phrases, short_names
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.refusals import NoSuchSquare, Occupied, OutOfReach
from rules.gargoyles.play.action_finder import journeys
from rules.gargoyles.play.actions import Act
from rules.gargoyles.text.labels import stays

GOING = ("go", "move", "walk", "run", "fly", "glide", "climb")
"""All mean the same, since the way to a square is worked out for the player."""
FIXED: dict[Choice, Sequence[str]] = {
    ch.END: ["end"],
    ch.SPEND: ["spend"],
    ch.KEEP: ["keep", "no"],
    ch.SHOW: ["show hand"],
    ch.KEEP_HAND: ["keep"],
    ch.PASS: ["pass", "no"],
    ch.ALL_CHARGE: ["all attack"],
    ch.ALL_MARCH: ["all march"],
    ch.ALL_HOLD: ["hold"],
}


def _keywords(position: Position, prompt: Prompt, choice: Choice) -> Sequence[str]:
    name = position.pack.name

    def aimed(verb: str, target: str) -> list[str]:
        return [f"{verb} {called}" for called in short_names(name(target))]

    match choice:
        case ch.Go(goal=goal):
            return [phrase for verb in GOING for phrase in aimed(verb, goal)]
        case ch.Strike():
            return aimed(name(choice.card) if choice.card else "attack", choice.target)
        case ch.UseCard():
            return [name(choice.card)]
        case ch.PickUp():
            return aimed("take", choice.item)
        case ch.CallSkill() if choice.seat == prompt.seat:
            return ["use token", "skill token"]
        case ch.Shift():
            return ["shift police" if choice.homeward else f"shift {choice.to.name}"]
        case ch.Spot() if stays(prompt, choice):
            return ["stay"]
        case ch.Whom():
            return short_names(name(choice.name))
        case ch.Special():
            return [name(choice.skill.source)]
        case ch.Advance():
            return aimed("attack", choice.target) if choice.target else ["march"]
        case ch.ByHand():
            return ["pick"]
    return FIXED.get(choice, ())


def phrases(position: Position, prompt: Prompt, choice: Choice) -> Phrases:
    aliases = GOING if isinstance(choice, ch.Spot) else ()
    return Phrases(_keywords(position, prompt, choice), aliases)


def square(position: Position, prompt: Prompt, name: str) -> Choice | None:
    acting, world = isinstance(prompt.question, Act), position.world
    offered = {each.square.name: each for each in prompt.choices if isinstance(each, ch.Spot)}
    if name in offered or not (offered or acting):
        return offered.get(name)
    at = next((each for each in position.pack.city.grid if each.name == name), None)
    if at is None:
        raise Illegal(NoSuchSquare(name))
    for figure in world.figures.values():
        if figure.square == at:
            own = acting and figure.seat == prompt.seat
            raise Illegal(Occupied(at, None if own else figure.id))
    cost = journeys(position, world.hero(prompt.seat)).cost.get(at) if acting else None
    raise Illegal(OutOfReach(at, cost, world.turn.energy))
