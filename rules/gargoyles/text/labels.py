"""The label of each choice, and the purpose under which a long list groups it."""

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.prompts import Prompt
from rules.core.geometry.grid import distance
from rules.core.text.grammar import listed
from rules.core.text.words import Label
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model.bound import Position
from rules.gargoyles.play.battle import CommandSquare
from rules.gargoyles.play.effects import Relocate
from rules.gargoyles.play.hero_cards import CardMove
from rules.gargoyles.play.turns import DiscardAtDay
from rules.gargoyles.text.cards import effect_text

FIXED: dict[Choice, str] = {
    ch.END: "End turn",
    ch.SPEND: "Spend a skill token",
    ch.KEEP: "Keep my token",
    ch.SHOW: "Show my hand to the heroes",
    ch.KEEP_HAND: "Keep my hand",
    ch.ALL_CHARGE: "All: attack the nearest hero",
    ch.ALL_MARCH: "All: march and attack",
    ch.ALL_HOLD: "Hold still",
    ch.NO_ATTACK: "No attack",
}
ATTACK, CARD, GOAL = "Attack", "Play a card or use a token", "Go for a goal"
SQUARES = "Exact squares"


def stays(prompt: Prompt, choice: Choice) -> bool:
    may_stay = isinstance(prompt.question, CardMove | Relocate | CommandSquare)
    return may_stay and choice == prompt.choices[0]


def _action_label(position: Position, seat: int, choice: Choice) -> Label:
    world, name = position.world, position.pack.name
    match choice:
        case ch.Go():
            at = (world.figures.get(choice.goal) or world.items[choice.goal]).square
            way = "to" if at and distance(at, choice.square) <= 1 else "toward"
            return Label(f"Go {way} {name(choice.goal)}", GOAL)
        case ch.Strike():
            verb = f"{name(choice.card)} at" if choice.card else "Attack"
            return Label(f"{verb} {name(choice.target)}", ATTACK)
        case ch.UseCard():
            return Label(f"Play {name(choice.card)}", CARD)
        case ch.PickUp():
            return Label(f"Take the {name(choice.item)}", GOAL)
        case ch.CallSkill():
            whose = "my skill" if choice.seat == seat else f"{name(choice.hero)}'s"
            return Label(f"Use {whose} token", CARD)
        case ch.Shift(homeward=True):
            return Label(f"Shift {name(choice.disk)} toward the police", GOAL)
        case ch.Shift():
            text = f"Shift {name(choice.disk)} to {choice.to.name}"
            return Label(text, "Shift a disk another way")
    raise NotImplementedError(choice)


def label(position: Position, prompt: Prompt, choice: Choice) -> Label:
    name = position.pack.name
    match choice:
        case _ if choice in FIXED:
            return Label(FIXED[choice], prominent=True)
        case ch.Spot() if stays(prompt, choice):
            return Label(f"Stay at {choice.square.name}", SQUARES, prominent=True)
        case ch.Spot():
            return Label(choice.square.name, SQUARES)
        case ch.Whom():
            return Label(name(choice.name))
        case Pick():
            verb = "Discard" if isinstance(prompt.question, DiscardAtDay) else "Play"
            return Label(f"{verb} {name(choice.name)}")
        case ch.Special():
            return Label(f"{name(choice.skill.source)}: {effect_text(choice.skill.effect)}")
        case ch.Response():
            return Label(listed([*map(name, choice.cards)]) or "Pass")
        case ch.Advance(target=str(target)):
            return Label(f"{name(choice.figure)}: attack {name(target)}", ATTACK)
        case ch.Advance():
            return Label(f"{name(choice.figure)}: march on the police", "March on the police")
        case ch.ByHand():
            return Label(f"{name(choice.figure)}: pick a square", "Move by hand")
    return _action_label(position, prompt.seat, choice)
