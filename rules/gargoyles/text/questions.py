"""Each question: as it is put, and as others are told of it."""

from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import Question
from rules.core.text.grammar import count, listed
from rules.gargoyles.model.choices import Tie
from rules.gargoyles.model.world import Table
from rules.gargoyles.play import enemies
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.attacks import WhichSpecial
from rules.gargoyles.play.effects import Relocate, WhichHero, WhichMinion
from rules.gargoyles.play.hero_cards import Aim, CardMove
from rules.gargoyles.play.reactions import React
from rules.gargoyles.play.scenarios import battle, information
from rules.gargoyles.play.setup import PlaceHero
from rules.gargoyles.play.tokens import Lend, Meanwhile
from rules.gargoyles.play.turns import Tidy
from rules.gargoyles.text.cards import attack_text, dice, effect_text, sentence

TASKS: dict[type[Question], str] = {
    PlaceHero: "pick a start square",
    Lend: "decide whether to spend a skill token",
    Tidy: "choose what to discard at Day",
    Tie: "settle a tie for the villains",
    battle.PlayVillainCard: "play a villain card",
    battle.Command: "command the villains",
    battle.Manoeuvre: "command the villains",
    battle.Assail: "command the villains",
}


def task(table: Table, ask: Question) -> str:
    world, name = table.world, table.pack.name
    if isinstance(ask, React) and world.attack:
        return (
            f"react or pass, as {name(world.attack.attacker)} attacks {name(world.attack.target)}"
        )
    acting = f"act as {table.pack.name(world.players[getattr(ask, 'seat', world.turn.seat)].role)}"
    return next((text for kind, text in TASKS.items() if isinstance(ask, kind)), acting)


def _tie_question(table: Table, ask: Question) -> str:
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
    match ask := prompt.question:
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
