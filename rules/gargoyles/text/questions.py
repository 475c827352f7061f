"""Each question: as it is put, and as others are told of it."""

from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.text.grammar import capital, count, listed
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.choices import SHOW, SPEND
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.world import Attack, Turn
from rules.gargoyles.play import battle, enemies, information
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.attacks import MayFire, WhichSpecial
from rules.gargoyles.play.board import WhereToPut
from rules.gargoyles.play.effects import Relocate, WhichHero, WhichMinion
from rules.gargoyles.play.enemies import Mission
from rules.gargoyles.play.hero_cards import Aim, CardMove
from rules.gargoyles.play.questions import SeatQuestion, Tie
from rules.gargoyles.play.reactions import React
from rules.gargoyles.play.setup import PlaceHero
from rules.gargoyles.play.tokens import Aid, Lend, OutOfTurn, skill_of
from rules.gargoyles.play.turns import DiscardAtDay
from rules.gargoyles.play.villain_cards import PlayVillainCard
from rules.gargoyles.text.cards import dice, dice_text, effect_text, sentence


def who_attacks(pack: Pack, attack: Attack) -> str:
    return f"{pack.name(attack.attacker)} attacks {pack.name(attack.target)}"


def task(position: Position, question: AnyQuestion) -> str:
    world = position.world
    match question:
        case React():
            return f"react or pass, as {who_attacks(position.pack, world.attack_under_way)}"
        case PlaceHero():
            return "pick a start square"
        case Lend() | Aid():
            return "decide whether to spend a skill token"
        case DiscardAtDay():
            return "choose what to discard at Day"
        case Tie():
            return "settle a tie for the villains"
        case PlayVillainCard():
            return "play a villain card"
        case battle.Command() | battle.CommandSquare() | battle.CommandTarget():
            return "command the villains"
    assert isinstance(question, SeatQuestion)
    return f"act as {position.pack.name(world.players[question.seat].role)}"


def _about_enemies(position: Position, question: AnyQuestion) -> str | None:
    name = position.pack.name
    match question:
        case enemies.WhomToChase():
            return f"Whom does {name(question.figure)} go for?"
        case enemies.WhomToAttack() | battle.CommandTarget():
            return f"Whom does {name(question.figure)} attack?"
        case enemies.WhichRoute() | WhereToPut() | battle.CommandSquare():
            return f"Where does {name(question.figure)} go?"
        case enemies.WhereToSpawn():
            return f"Where does the new {name(question.kind)} appear?"
        case enemies.WhoIsNext():
            return "Which enemy acts next?"
        case information.WhichDisk():
            return "Which disk do the villains go for?"
        case information.DiskRun():
            return f"Which way does Xanatos run for {name(question.disk)}?"
        case information.Drag():
            return f"Where is {name(question.disk)} dragged?"
        case battle.Command(mission=Mission(move=move, strength=strength, range=within)):
            attack = f", attack with {dice_text(strength, within)}" if strength else ""
            who = listed([name(figure.id) for figure in question.figures(position)])
            return f"Command {who}: move {move}{attack}."
    return None


def _for_a_token(position: Position, seat: int) -> str:
    world, name = position.world, position.pack.name
    owner, skill = name(world.players[seat].role), effect_text(skill_of(position, seat))
    if attack := world.attack:
        blow = f"{who_attacks(position.pack, attack)} with {dice(attack.dice)}"
        return f"{blow}. Before the roll, {owner} may spend a skill token: {skill}."
    return f"{name(world.hero(world.turn.seat).id)} calls for {owner}'s skill: {skill}."


def _actions_left(hero: str, turn: Turn, tokens: int) -> str:
    held = count(tokens, "skill token")
    if not turn.energy:
        offer = f"has {held}" if tokens else "may call for a teammate's skill token"
        return f"{hero} has no actions left, but {offer}."
    also = f" and {held}" if tokens else ""
    boost = f" Next attack: +{dice(turn.boost)}." if turn.boost else ""
    return f"{hero} has {count(turn.energy, 'action')}{also} left.{boost}"


def _out_of_turn(hero: str, prompt: Prompt) -> str:
    offers = {SPEND: f"use {hero}'s token", SHOW: "show my hand"}
    return capital(listed([offers[each] for each in offers if each in prompt.choices], "or"))


def asked(position: Position, prompt: Prompt) -> str:
    world, name = position.world, position.pack.name
    role = world.players[prompt.seat].role
    match question := prompt.question:
        case Act():
            return _actions_left(name(role), world.turn, world.players[prompt.seat].tokens)
        case CardMove():
            return f"{name(question.card)}: move where?"
        case Aim():
            return f"{name(question.card)}: attack whom?"
        case WhichSpecial():
            return "You rolled a special face. Which skill do you use?"
        case MayFire():
            return f"You rolled a special face: {effect_text(question.skill.effect)}. Use it?"
        case WhichHero():
            return f"{name(question.skill.source)}: {effect_text(question.skill.effect)}. Who?"
        case WhichMinion():
            return "Stun which minion?"
        case Relocate():
            return f"Move {name(question.figure)} up to {question.steps}: where to?"
        case React() if attack := world.attack:
            blow = f"{who_attacks(position.pack, attack)} with {dice(attack.dice)}"
            if len(prompt.choices) == 1:
                return f"{blow}. You have no card for it, and are asked so that nobody can tell."
            return f"{blow}. Does {name(role)} react?"
        case Lend() | Aid():
            return _for_a_token(position, prompt.seat)
        case OutOfTurn():
            return _out_of_turn(name(role), prompt)
        case DiscardAtDay():
            return f"It is Day. {name(role)} may discard cards, then refills the hand to three."
    return _about_enemies(position, question) or sentence(task(position, question))
