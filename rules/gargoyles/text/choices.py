"""Questions, the labels of their choices, and the purposes that group them."""

from rules.core.grid import distance
from rules.core.prompts import Choice, Prompt
from rules.core.steps import Ask
from rules.core.words import count, listed
from rules.gargoyles import enemies
from rules.gargoyles.actions import Act
from rules.gargoyles.cardplay import Aim, CardMove
from rules.gargoyles.combat import Special, WhichSpecial
from rules.gargoyles.picks import Spot, SquareAsk, Tie, Whom
from rules.gargoyles.plans import END, Go, PickUp, Strike, UseCard
from rules.gargoyles.reactions import React, Response
from rules.gargoyles.resolving import Relocate, WhichHero, WhichMinion
from rules.gargoyles.scenarios import battle, information
from rules.gargoyles.setup import PlaceHero
from rules.gargoyles.text.cards import attack_text, dice, effect_text, sentence
from rules.gargoyles.tokens import KEEP, SHOW, SPEND, CallSkill, Lend, Meanwhile
from rules.gargoyles.turns import KEEP_REST, Tidy
from rules.gargoyles.world import Table

TASKS: dict[type[Ask], str] = {
    PlaceHero: "pick a start square",
    Lend: "decide whether to spend a skill token",
    Tidy: "choose what to discard at Day",
    Tie: "settle a tie for the villains",
    battle.PlayVillainCard: "play a villain card",
    battle.Command: "command the villains",
    battle.Manoeuvre: "command the villains",
    battle.Assail: "command the villains",
}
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


def task(table: Table, ask: Ask) -> str:
    world, name = table.world, table.pack.name
    if isinstance(ask, React) and world.attack:
        return (
            f"react or pass, as {name(world.attack.attacker)} attacks {name(world.attack.target)}"
        )
    acting = f"act as {table.pack.name(world.players[getattr(ask, 'seat', world.turn.seat)].role)}"
    return next((text for kind, text in TASKS.items() if isinstance(ask, kind)), acting)


def _tie_question(table: Table, ask: Ask) -> str:
    name = table.pack.name
    match ask:
        case enemies.WhomToChase():
            return f"Whom does {name(ask.figure)} go for?"
        case enemies.WhomToAttack() | battle.Assail():
            return f"Whom does {name(ask.figure)} attack?"
        case enemies.WhichRoute() | enemies.WhereToPut() | battle.Manoeuvre():
            return f"Where does {name(ask.figure)} go?"
        case enemies.WhereToSpawn():
            return f"Where does the new {name(ask.kind)} appear?"
        case enemies.WhoIsNext():
            return "Which enemy acts next?"
        case information.WhichDisk():
            return "Which disk do the villains go for?"
        case information.DiskRun():
            return f"Which way does Xanatos run for {name(ask.disk)}?"
        case information.Drag():
            return f"Where is {name(ask.disk)} dragged?"
        case battle.Command():
            mission = ask.mission
            attack = f", {attack_text(mission.strength, mission.range)}" if mission.strength else ""
            who = listed([name(figure.id) for figure in ask.figures(table)])
            return f"Command {who}: move {mission.move}{attack}."
    return sentence(task(table, ask))


def question(table: Table, prompt: Prompt) -> str:
    world, name = table.world, table.pack.name
    role = world.players[prompt.seat].role
    match ask := prompt.ask:
        case Act():
            boost = f" Next attack: +{dice(world.turn.boost)}." * bool(world.turn.boost)
            return f"{name(role)} has {count(world.turn.energy, 'action')} left.{boost}"
        case CardMove():
            return f"{name(ask.card)}: move where?"
        case Aim():
            return f"{name(ask.card)}: attack whom?"
        case WhichSpecial():
            return "You rolled a special face. Which skill does it fire?"
        case WhichHero():
            return f"{name(ask.skill.source)}: {effect_text(ask.skill.effect)}. Who?"
        case WhichMinion():
            return "Stun which minion?"
        case Relocate():
            return f"Move {name(ask.figure)} up to {ask.steps}: where to?"
        case React() if attack := world.attack:
            blow = f"{name(attack.attacker)} attacks {name(attack.target)} with {dice(attack.dice)}"
            if len(prompt.choices) == 1:
                return f"{blow}. You have no card for it, and are asked so that nobody can tell."
            return f"{blow}. Does {name(role)} react?"
        case Lend():
            caller, skill = name(world.hero(world.turn.seat).id), table.pack.heroes[role].token
            return f"{caller} calls for {name(role)}'s skill: {effect_text(skill)}."
        case Meanwhile():
            return f"Optional, for {name(role)}"
        case Tidy():
            return f"It is Day. {name(role)} may discard cards, and then draws up to three."
    return _tie_question(table, ask)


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
    return isinstance(prompt.ask, SquareAsk | battle.Manoeuvre) and choice == prompt.choices[0]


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
    return f"{'Discard' if isinstance(prompt.ask, Tidy) else 'Play'} {name(choice.key)}"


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
