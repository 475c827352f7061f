"""Questions, each with the reason why it is asked."""

from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import Question
from rules.core.text.grammar import listed
from rules.core.text.words import Names
from rules.kingdom.model.effects import ClaimAll, ClaimOne, Effect
from rules.kingdom.model.powers import RivalSteers
from rules.kingdom.model.world import Table
from rules.kingdom.play.abilities import WhichFirst
from rules.kingdom.play.claiming import Exchange, Lure, MayIgnore, WhichNext
from rules.kingdom.play.ending import Throw
from rules.kingdom.play.hands import Discard, Trade
from rules.kingdom.play.juice import LastDrink, Sip
from rules.kingdom.play.movement import Foist, MaySkip
from rules.kingdom.play.setup import PlaceHero
from rules.kingdom.play.turns import PlayCard, Steer
from rules.kingdom.text.cards import action_name, kind_name
from rules.kingdom.text.events import played_name

TASKS: dict[type[Question], str] = {
    PlaceHero: "pick a starting tile",
    PlayCard: "play a card",
    Steer: "choose the mover's direction",
    MaySkip: "stop or skip",
    MayIgnore: "decide whether to pay",
    WhichFirst: "choose which effect comes first",
    WhichNext: "choose which card to claim next",
    Lure: "choose a card to claim",
    Foist: "give a card to a rival",
    Exchange: "decide whether to swap a card",
    Discard: "discard a card",
    Trade: "decide whether to trade a card",
    Sip: "drink",
    LastDrink: "decide whether to drink before scoring",
    Throw: "throw rock, paper or scissors",
}


def task(ask: Question) -> str:
    return next(text for kind, text in TASKS.items() if isinstance(ask, kind))


def _landed_on(table: Table, kind: type[Effect]) -> str:
    """The name of the card being landed on that has such an effect."""
    for placed in filter(None, map(table.world.find, reversed(table.world.turn.landing))):
        abilities = table.pack.abilities[placed.card]
        if any(isinstance(effect, kind) for ability in abilities for effect in ability.do):
            return table.pack.name(placed.card)
    return "An ability"


def _kind_among(table: Table, numbers: list[int]) -> str:
    placed = next(card for card in table.world.cards() if card.number in numbers)
    return kind_name(table.pack.cards[placed.card].kind)


def _in_a_move(table: Table, ask: Question, action: str, names: Names) -> str | None:
    world, name = table.world, table.pack.name
    match ask:
        case Steer():
            card = played_name(table.pack, action, None, ask.use.raised)
            cause, _ = table.pack.powers(world.heroes[world.turn.seat], RivalSteers)[0]
            return f"{names[world.turn.seat]} played {card}. Their {name(cause)} lets you steer."
        case MaySkip():
            return f"{name(ask.card(table).card)} has STOP. Use {name(ask.source)} to skip it?"
        case MayIgnore() if placed := world.find(ask.number):
            return f"Use {name(ask.source)} to ignore what landing on {name(placed.card)} does?"
        case Exchange():
            return f"You passed {names[ask.other]}. Swap {name(ask.card)} for one of their cards?"
        case Foist():
            kind = _kind_among(table, ask.numbers)
            return f"{name(action)}: give a {kind} that you passed to a rival."
        case Lure():
            kind = _kind_among(table, ask.numbers)
            return f"{_landed_on(table, ClaimOne)} also claims you a {kind}. Which one?"
        case WhichNext():
            cause, kind = _landed_on(table, ClaimAll), _kind_among(table, ask.numbers)
            return f"{cause} claims you every {kind}, and the order may matter. Which is next?"
        case Discard():
            return f"{name(action)} drew you a card. Now discard one."
    return None


def question(table: Table, prompt: Prompt, names: Names) -> str:
    match ask := prompt.question:
        case PlaceHero():
            return "Pick your starting tile. The cards are dealt once everyone is placed."
        case WhichFirst():
            return "These effects strike at once, and the order may matter. Which comes first?"
        case Trade():
            theirs = (table.pack.actions[c] for c in table.world.heroes[ask.other].hand.cards)
            holds = listed(sorted(map(action_name, theirs)))
            return (
                f"{names[ask.other]} passed you, holding {holds}. Trade a card? "
                "Ranks go from 1 (weak) to 5 (strong)."
            )
        case Sip():
            return "You may drink now, or keep it for the end, when it usually heals more."
        case LastDrink():
            return "Scoring is next. Give up a drink, and its points, to heal half your wounds?"
        case Throw():
            rivals = listed([names[seat] for seat in ask.tied if seat != prompt.seat])
            return (
                f"You are {'still ' * ask.rethrow}tied with {rivals} for the win. "
                "Throw rock, paper or scissors: it stays secret until all have thrown."
            )
    action = table.world.turn.action
    return (action and _in_a_move(table, ask, action, names)) or f"{task(ask).capitalize()}."
