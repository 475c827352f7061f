"""Each question: as it is put, as others are told of it, and the share-out's form."""

from rules.core.engine.questions import AnyQuestion
from rules.core.text.grammar import capital, count, listed
from rules.core.text.words import FormText, Passage, by_kind
from rules.dungeon.model.bound import Position, SeatQuestion
from rules.dungeon.model.choices import ActionChoice
from rules.dungeon.model.lookups import board_of, profile
from rules.dungeon.model.stats import actions_left, hearts_left, movement_left
from rules.dungeon.model.terms import Control
from rules.dungeon.play import sharing
from rules.dungeon.play.building import Survey
from rules.dungeon.play.chosen.course import OwnSurvey
from rules.dungeon.play.combat.blows import Strip
from rules.dungeon.play.combat.control import EndMove, ForceWhere
from rules.dungeon.play.combat.exploring import PlaceTrap, ScatterTrap
from rules.dungeon.play.combat.gifts import GiveHeart, GivePotion, Heal, HeartOrPotion
from rules.dungeon.play.combat.guarding import Defend, UseTough
from rules.dungeon.play.combat.standing import Place, PlaceKey, SquareQuestion
from rules.dungeon.play.combat.walking import Leg
from rules.dungeon.play.combat.wrath import TakeWrath
from rules.dungeon.play.consul.commands import AimArea
from rules.dungeon.play.consul.emergency import EarlyPotion, EmergencyPotion
from rules.dungeon.play.consul.second_chance import SecondChance
from rules.dungeon.play.consul.turn import WhichPoint, WhoFirst
from rules.dungeon.play.deciding import PartyQuestion
from rules.dungeon.play.heroes.activation import Act, ConfirmRoute, PetTiming
from rules.dungeon.play.heroes.basics import Conjure, PutBack
from rules.dungeon.play.heroes.feats import Absorb, Borrow
from rules.dungeon.play.heroes.leaps import Dash, Jump
from rules.dungeon.play.heroes.upkeep import Shapeshift, SpendCoin
from rules.dungeon.play.heroes.using import Lend
from rules.dungeon.play.power_up import ChooseMiniBoss, DrawCards
from rules.dungeon.play.sharing import Consent, Fate, OpenToSwaps, Share, Unworn
from rules.dungeon.play.turns import ChoosePair
from rules.dungeon.text import cards, naming
from rules.dungeon.text.naming import called
from rules.dungeon.text.threats import threat_here

PLAIN: dict[type, tuple[str, str]] = {
    Survey: ("enter the dungeon, or reroll it", "Enter this dungeon?"),
    OwnSurvey: ("enter the dungeon, or build it again", "Enter this dungeon?"),
    ChoosePair: (
        "pick which Hero goes first",
        "Two Heroes take a turn this round. Who goes first?",
    ),
    Act: ("move and act", ""),
    ConfirmRoute: ("move and act", ""),
    SpendCoin: ("heal a Hero with a princess coin or keep it, then move and act", ""),
    Shapeshift: ("move and act", "Change form before you move and act?"),
    Conjure: ("place a pet", "Where does your pet appear?"),
    ForceWhere: ("move and act", ""),
    GiveHeart: ("hand out a heart", "You may heal 1 wound or status. Which?"),
    Heal: ("choose what is healed", "Heal wounds, or statuses?"),
    HeartOrPotion: ("hand out a heart", "You have rolled a heart. Heal, or take a potion?"),
    Jump: ("move and act", "Where do you land?"),
    Dash: ("take a free move", "A potion gives you a free move. To which square?"),
    Borrow: ("move and act", "Which treasure's powers do you take, until your next turn?"),
    PutBack: ("move and act", "Which of the chest's cards goes back? You keep the rest."),
    Absorb: ("move and act", "How many wounds do you take over?"),
    GivePotion: ("hand out a potion", "Who gets a potion?"),
    TakeWrath: ("take wrath", "You earn wrath, and the supply is empty. Whose do you take?"),
    Strip: ("discard equipment", "Which piece of equipment do you lose?"),
    PlaceTrap: ("place a trap", "Where does the trap go?"),
    Place: ("place a figure", ""),
    PlaceKey: ("place a dungeon key", "On which square does the dungeon key drop?"),
    DrawCards: ("decide whether to draw loot", ""),
    ChooseMiniBoss: ("pick the next mini-boss", "A spawning point fell. Which mini-boss arrives?"),
    PetTiming: ("say when a pet acts", "Does your pet act now, or later in this turn?"),
    Consent: ("accept or refuse new equipment", ""),
    OpenToSwaps: ("accept or refuse new equipment", "May others replace your equipment?"),
    EarlyPotion: ("decide on an emergency potion", "It is the monsters' turn. Drink a potion now?"),
    ScatterTrap: ("place a trap", "Where does the next part of the trap go?"),
    EndMove: ("break a tie for the monsters", ""),
    AimArea: ("break a tie for the monsters", ""),
    WhoFirst: ("break a tie for the monsters", ""),
    WhichPoint: ("break a tie for the monsters", "These are equally near. Which one spawns?"),
    Defend: ("choose how to defend", "You are attacked. Which attribute do you defend with?"),
    UseTough: ("decide whether to heal", "You are Tough. Heal a wound?"),
    Lend: ("answer a request for a potion", ""),
    EmergencyPotion: ("decide on an emergency potion", ""),
    Share: ("share out the loot", "Share out the loot"),
}
"""The task and the question. A blank question depends on the position."""


def task_text(position: Position, question: AnyQuestion) -> str:
    """It says which Hero or pet is meant, since a person may run several."""
    task = by_kind(PLAIN, question)[0]
    if isinstance(question, Act | ConfirmRoute | ForceWhere) and position.world.actor:
        return f"{task} as {called(position, position.world.actor.id)}"
    if isinstance(question, SeatQuestion):
        return f"{task} as {naming.hero(position, question.seat)}"
    return task


def _party_question(position: Position, question: AnyQuestion) -> str:
    match question:
        case SquareQuestion(model=tag):
            large = profile(position, position.world.models[tag]).size > 1
            corner = " Pick the top left of its four squares." if large else ""
            verb = "end this move" if isinstance(question, EndMove) else "stand"
            return f"Where does {called(position, tag)} {verb}?{corner}"
        case DrawCards(deck=deck, cards=earned):
            return f"The party may draw {count(earned, f'{deck} card')}. Draw?"
        case WhoFirst(verb=command):
            return f"These monsters are equally near. Which is next to obey {command.title()}?"
        case AimArea(model=tag, action=key):
            return f"{called(position, tag)} uses {position.pack.name(key)}. Whom does it aim at?"
    return by_kind(PLAIN, question)[1]


def _hazard(position: Position, leg: Leg) -> str:
    if leg.traps:
        return f"That sets off {listed([called(position, trap) for trap in leg.traps])}. Go on?"
    return "A new tile may hold a gift, a trap or more monsters. Go on?"


def question_text(position: Position, question: AnyQuestion) -> str:
    match question:
        case Act() if position.world.actor and position.world.turn.urged:
            return "Your pet gives you one free attack, from where you stand."
        case Act() if model := position.world.actor:
            actions = count(actions_left(position, model), "action")
            left = f"{actions} and {movement_left(position, model)} movement left"
            state = [count(hearts_left(position, model), "heart"), *map(str.title, model.statuses)]
            where = f"{called(position, model.id)} on square {board_of(position).name(model.at)}"
            # With no action left, the choice that ends the turn has the warning.
            threat = threat_here(position, model) if actions_left(position, model) else ""
            return f"{where}: {left}; {', '.join(state)} {threat}".strip()
        case ConfirmRoute() if model := position.world.actor:
            return _hazard(position, question.leg(position, model))
        case SpendCoin():
            coins = count(position.world.coins, "princess coin")
            return f"The party has {coins}. Spend one, to fully heal or revive a Hero?"
        case ForceWhere(model=tag, how=how):
            verb = "move" if how is Control.COMPEL else how
            return f"To which square do you {verb} {called(position, tag)}?"
        case PartyQuestion():
            return _party_question(position, question)
        case Consent(seat=seat, card=card):
            worn = [_named(position, old) for old in sharing.displaced(position, seat, card)]
            fatal, potions = sharing.swap_loss(position, seat, card)
            warning = f" You would lose {count(potions, 'potion')}." if potions else ""
            warning = " ⚠️ You would fall." if fatal else warning
            return f"Take {_named(position, card)} in place of your {listed(worn)}?{warning}"
        case Lend(drinker=drinker, choice=ActionChoice(action=key)):
            return f"May {called(position, drinker)} drink your {position.pack.name(key)}?"
        case SecondChance(attacker=attacker):
            return f"You failed to block {called(position, attacker)}. Drink a potion, to reroll?"
        case EmergencyPotion(attacker=attacker, wounds=0):
            return f"{called(position, attacker)} turns on you. Drink a potion?"
        case EmergencyPotion(attacker=attacker, strength=strength):
            needed = f"you need {count(strength, 'star')} to block it"
            return f"{called(position, attacker)} attacks, and {needed}. Drink a potion?"
    return by_kind(PLAIN, question)[1]


def _about(position: Position, card: str) -> str:
    pack = position.pack
    if gear := pack.gear.get(card):
        return cards.perks_text(pack, gear.perks) + (", Cursed" if gear.cursed else "")
    grants = pack.models[card].grants
    return "a pet" + (f"; its master gains {cards.perks_text(pack, grants)}" if grants else "")


def _named(position: Position, card: str) -> str:
    return f"{position.pack.name(card)} ({_about(position, card)})"


def _fate(position: Position, card: str, fate: Fate) -> str:
    if fate is Unworn.KEEP:
        return "stays in the backpack"
    if fate is Unworn.DISCARD:
        return (
            "given up, to heal 1 wound or status"
            if sharing.gives_heart(position, card)
            else "discarded"
        )
    taker, worn = naming.hero(position, fate), sharing.displaced(position, fate, card)
    lost = listed([_named(position, old) for old in worn])
    fatal, potions = sharing.swap_loss(position, fate, card)
    if fatal:
        taker += " (⚠️ would fall)"
    elif potions:
        taker += f" (loses {count(potions, 'potion')})"
    return f"{taker}, in place of {lost}" if lost else taker


def share_out(position: Position, draft: str) -> FormText:
    held, name = sharing.items(position), position.pack.name
    fates, focus = sharing.parse(position, draft)
    pages = (f"{sharing.CARDS}{n}" for n in range(sharing.PAGES))
    lines, controls = [], dict.fromkeys(pages, Passage("Pick a card to change", ""))
    controls[sharing.FATES] = Passage(f"Who gets {name(held[focus])}?", "")
    controls[sharing.RESET] = Passage("Back to the suggestion", "")
    for item, card in held.items():
        copy, outcome = item.partition(".")[2], _fate(position, card, fates[item])
        lines.append(f"{_named(position, card)} → {outcome}")
        controls[f"{sharing.FOCUS}:{item}"] = Passage(f"{name(card)} {copy}".strip(), outcome)
    for key, fate in sharing.possible_fates(position, held[focus]).items():
        controls[f"fate:{key}"] = Passage(capital(_fate(position, held[focus], fate)), "")
    for seat, card in position.world.declined:
        lines.append(f"{naming.hero(position, seat)}'s player will not swap for {name(card)}.")
    return FormText(lines, controls, ["Finish confirms this, or change it below."])
