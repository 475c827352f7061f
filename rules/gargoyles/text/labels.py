"""The label of each choice, and the purposes that group them."""

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.geometry.grid import distance
from rules.core.text.grammar import listed
from rules.gargoyles.model.choices import Spot, SquareAsk, Whom
from rules.gargoyles.model.world import Table
from rules.gargoyles.play.action_finder import END, Go, PickUp, Strike, UseCard
from rules.gargoyles.play.attacks import Special
from rules.gargoyles.play.reactions import Response
from rules.gargoyles.play.scenarios import battle, information
from rules.gargoyles.play.tokens import KEEP, SHOW, SPEND, CallSkill
from rules.gargoyles.play.turns import KEEP_REST, Tidy
from rules.gargoyles.text.cards import effect_text

LABELS: dict[Choice, str] = {
    END: "End turn",
    SPEND: "Spend a skill token",
    KEEP: "Keep my token",
    SHOW: "Show my hand to the heroes",
    KEEP_REST: "Keep my hand",
    battle.ALL_CHARGE: "All: attack the nearest hero",
    battle.ALL_MARCH: "All: march and attack",
    battle.ALL_HOLD: "Hold still",
    battle.SPARE: "No attack",
}


def _action_label(table: Table, seat: int, choice: Choice) -> str | None:
    world, name = table.world, table.pack.name
    match choice:
        case Go(goal=str(goal)):
            at = (world.figures.get(goal) or world.items[goal]).square
            return (
                f"Go {'to' if at and distance(at, choice.square) <= 1 else 'toward'} {name(goal)}"
            )
        case Go():
            return choice.square.name
        case Strike():
            verb = f"{name(choice.card)} at" if choice.card else "Attack"
            return f"{verb} {name(choice.target)}"
        case UseCard():
            return f"Play {name(choice.card)}"
        case PickUp():
            return f"Take the {name(choice.item)}"
        case CallSkill():
            return (
                "Use my skill token" if choice.seat == seat else f"Use {name(choice.hero)}'s token"
            )
        case information.Shift():
            way = "toward the police" if choice.homeward else f"to {choice.to.name}"
            return f"Shift {name(choice.disk)} {way}"
    return None


def stays(prompt: Prompt, choice: Choice) -> bool:
    return isinstance(prompt.question, SquareAsk | battle.Manoeuvre) and choice == prompt.choices[0]


def label(table: Table, prompt: Prompt, choice: Choice) -> str:
    name = table.pack.name
    if known := LABELS.get(choice) or _action_label(table, prompt.seat, choice):
        return known
    match choice:
        case Spot():
            return "Stay at " * stays(prompt, choice) + choice.square.name
        case Whom():
            return name(choice.figure)
        case Special():
            return f"{name(choice.skill.source)}: {effect_text(choice.skill.effect)}"
        case Response():
            return listed([*map(name, choice.cards)]) or "Pass"
        case battle.Sortie():
            aim = f"attack {name(choice.target)}" if choice.target else "march on the police"
            return f"{name(choice.figure)}: {aim}"
        case battle.ByHand():
            return f"{name(choice.figure)}: pick a square"
    return f"{'Discard' if isinstance(prompt.question, Tidy) else 'Play'} {name(choice.key)}"


def purpose(choice: Choice) -> str:
    match choice:
        case Strike() | battle.Sortie(target=str()):
            return "Attack"
        case UseCard() | CallSkill():
            return "Play a card or use a token"
        case Go(goal=str()) | PickUp() | information.Shift(homeward=True):
            return "Go for a goal"
        case information.Shift():
            return "Shift a disk another way"
        case battle.Sortie():
            return "March on the police"
        case battle.ByHand():
            return "Move by hand"
        case Go() | Spot():
            return "Exact squares"
    return "Choose"
