"""Each choice's label, and what a typed move has to say to mean it."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Illegal
from rules.core.geometry.grid import distance
from rules.core.text.grammar import listed
from rules.core.text.words import Label, short_names
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.refusals import NoSuchSquare, Occupied, OutOfReach
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.battle import CommandSquare
from rules.gargoyles.play.effects import Relocate
from rules.gargoyles.play.hero_cards import CardMove
from rules.gargoyles.play.sharing import journeys
from rules.gargoyles.play.turns import DiscardAtDay
from rules.gargoyles.text.cards import effect_text

FIXED: dict[Choice, tuple[str, list[str]]] = {
    ch.END: ("End turn", ["end"]),
    ch.SPEND: ("Spend a skill token", ["spend"]),
    ch.KEEP: ("Keep my token", ["keep", "no"]),
    ch.SHOW: ("Show my hand to the heroes", ["show hand"]),
    ch.KEEP_HAND: ("Keep my hand", ["keep"]),
    ch.ALL_CHARGE: ("All: attack the nearest hero", ["all attack"]),
    ch.ALL_MARCH: ("All: march and attack", ["all march"]),
    ch.ALL_HOLD: ("Hold still", ["hold"]),
    ch.NO_SKILL: ("Use no skill", ["no", "none", "no skill"]),
    ch.NO_ATTACK: ("No attack", []),
}
ATTACK, CARD, GOAL = "Attack", "Play a card or use a token", "Go for a goal"
SQUARES = "Exact squares"
GOING = ("go", "move", "walk", "run", "fly", "glide", "climb")
"""All mean the same, since the way to a square is worked out for the player."""
SLIDING = ("slide", "shift")
"""The second is the rulebook's word."""


def _aimed(verbs: Sequence[str], target: str) -> list[str]:
    return [f"{verb} {called}" for verb in verbs for called in short_names(target)]


def _action(position: Position, seat: int, choice: Choice) -> tuple[Label, list[str]]:
    world, name = position.world, position.pack.name
    match choice:
        case ch.Go(goal=goal):
            at = (world.figures.get(goal) or world.items[goal]).square
            way = "to" if at and distance(at, choice.square) <= 1 else "toward"
            return Label(f"Go {way} {name(goal)}", GOAL), _aimed(GOING, name(goal))
        case ch.Strike(card=card, target=target) if card:
            text = f"{name(card)} at {name(target)}"
            return Label(text, ATTACK), _aimed([name(card)], name(target))
        case ch.Strike(target=target):
            return Label(f"Attack {name(target)}", ATTACK), _aimed(["attack"], name(target))
        case ch.UseCard(card=card):
            return Label(f"Play {name(card)}", CARD), [name(card)]
        case ch.PickUp(item=item):
            return Label(f"Take the {name(item)}", GOAL), _aimed(["take"], name(item))
        case ch.CallSkill() if choice.seat == seat:
            return Label("Use my skill token", CARD), ["use token", "skill token"]
        case ch.CallSkill(hero=hero):
            return Label(f"Use {name(hero)}'s token", CARD), []
        case ch.Shift(disk=disk, homeward=True):
            text = f"Slide {name(disk)} toward the police"
            return Label(text, GOAL), _aimed(SLIDING, "police")
        case ch.Shift(disk=disk, to=to):
            text = f"Slide {name(disk)} to {to.name}"
            return Label(text, "Slide a disk another way"), _aimed(SLIDING, to.name)
    raise NotImplementedError(choice)


def wording(position: Position, prompt: Prompt, choice: Choice) -> tuple[Label, list[str]]:
    """Its label, and its keywords."""
    name = position.pack.name
    may_stay = isinstance(prompt.question, CardMove | Relocate | CommandSquare)
    taken = position.world.taken() if may_stay else set()
    match choice:
        case _ if choice in FIXED:
            text, keywords = FIXED[choice]
            return Label(text, prominent=True), keywords
        case ch.Spot() if may_stay and choice == prompt.choices[0] and choice.square in taken:
            return Label(f"Stay at {choice.square.name}", SQUARES, prominent=True), ["stay"]
        case ch.Spot():
            return Label(choice.square.name, SQUARES), []
        case ch.Share(figure=figure):
            text = f"Share {name(figure)}'s square"
            return Label(text, SQUARES), _aimed(["share"], name(figure))
        case ch.Whom():
            return Label(name(choice.name)), short_names(name(choice.name))
        case Pick():
            verb = "Discard" if isinstance(prompt.question, DiscardAtDay) else "Play"
            return Label(f"{verb} {name(choice.name)}"), []
        case ch.Special(skill=skill):
            return Label(f"{name(skill.source)}: {effect_text(skill.effect)}"), [name(skill.source)]
        case ch.Response(cards=cards) if cards:
            return Label(listed([*map(name, cards)])), []
        case ch.Response():
            return Label("Pass"), ["pass", "no"]
        case ch.Advance(figure=figure, target=str(target)):
            text = f"{name(figure)}: attack {name(target)}"
            return Label(text, ATTACK), _aimed(["attack"], name(target))
        case ch.Advance(figure=figure):
            return Label(f"{name(figure)}: march on the police", "March on the police"), ["march"]
        case ch.ByHand(figure=figure):
            return Label(f"{name(figure)}: pick a square", "Move by hand"), ["pick"]
    return _action(position, prompt.seat, choice)


def square(position: Position, prompt: Prompt, name: str) -> Choice | None:
    """What a square means when it is typed alone."""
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
