"""Questions, each with the reason why it is asked."""

from rules.core.engine.prompts import Prompt
from rules.core.text.grammar import listed
from rules.core.text.words import Names, by_kind
from rules.kingdom.model.bound import Position
from rules.kingdom.model.powers import RivalSteers
from rules.kingdom.play.abilities import WhichFirst
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.claiming import MayIgnore, MaySwapCard, WhichNext, WhichToClaim
from rules.kingdom.play.ending import RockPaperScissors
from rules.kingdom.play.hands import Discard, Trade
from rules.kingdom.play.juice import LastDrink, MayDrink
from rules.kingdom.play.movement import GiveCard, MaySkip
from rules.kingdom.play.setup import ChooseFirst, PlaceHero
from rules.kingdom.play.turns import PlayCard, Steer
from rules.kingdom.text.cards import action_name, kind_name, played_name

TASKS: dict[type, str] = {
    ChooseFirst: "name the first player",
    PlaceHero: "pick a starting tile",
    PlayCard: "play a card",
    Steer: "choose the mover's direction",
    MaySkip: "stop or skip",
    MayIgnore: "decide whether to pay",
    WhichFirst: "choose which effect comes first",
    WhichNext: "choose which card to claim next",
    WhichToClaim: "choose a card to claim",
    GiveCard: "give a card to a rival",
    MaySwapCard: "decide whether to swap a card",
    Discard: "discard a card",
    Trade: "decide whether to trade a card",
    MayDrink: "drink",
    LastDrink: "decide whether to drink before scoring",
    RockPaperScissors: "throw rock, paper or scissors",
}


def _kind_among(position: Position, numbers: list[int]) -> str:
    placed = next(card for card in position.world.cards() if card.number in numbers)
    return kind_name(position.pack.cards[placed.card].kind)


def target_text(position: Position, play: CardPlay, names: Names) -> str:
    """To follow the card's name."""
    if play.target is None:
        return ""
    word = "on" if position.pack.shoves(play.action) else "with"
    hero = position.pack.name(position.world.heroes[play.target].id)
    return f" {word} {names[play.target]} ({hero})"


def question_text(position: Position, prompt: Prompt, names: Names) -> str:
    world, pack, name = position.world, position.pack, position.pack.name
    question, playing = prompt.question, name(world.turn.action) if world.turn.action else ""
    cause = name(question.caused_by.source) if question.caused_by.source else "An ability"
    match question:
        case ChooseFirst():
            return "Who goes first? Agree on it together: the first answer settles it."
        case PlaceHero():
            return "Pick your starting tile. The cards are dealt once everyone is placed."
        case Steer():
            card = played_name(pack, question.use.action, None, question.use.raising)
            card += target_text(position, question.use, names)
            source, _ = pack.powers_of(world.heroes[world.turn.seat], RivalSteers)[0]
            return f"{names[world.turn.seat]} played {card}. Their {name(source)} lets you steer."
        case MaySkip():
            card = question.card(position).card
            return f"{name(card)} has STOP. Use {name(question.source)} to skip it?"
        case MayIgnore(source=source) if placed := world.find(question.number):
            return f"Use {name(source)} to ignore what landing on {name(placed.card)} does?"
        case MaySwapCard(other=other, card=card):
            return f"You passed {names[other]}. Swap {name(card)} for one of their cards?"
        case GiveCard():
            kind = _kind_among(position, question.numbers)
            return f"{playing}: give a {kind} that you passed to a rival."
        case WhichToClaim():
            kind = _kind_among(position, question.numbers)
            return f"{cause} also claims you a {kind}. Which one?"
        case WhichNext():
            kind = _kind_among(position, question.numbers)
            return f"{cause} claims you every {kind}, and the order may matter. Which is next?"
        case WhichFirst():
            return "These effects strike at once, and the order may matter. Which comes first?"
        case Discard():
            return f"{playing} drew you a card. Now discard one."
        case Trade(other=other):
            theirs = (action_name(pack.actions[card]) for card in world.heroes[other].hand.cards)
            return (
                f"{names[other]} passed you, holding {listed(sorted(theirs))}. Trade a card? "
                "Ranks go from 1 (weak) to 5 (strong)."
            )
        case MayDrink():
            return "You may drink now, or keep it for the end, when it usually heals more."
        case LastDrink():
            return "Scoring is next. Give up a drink, and its points, to heal half your wounds?"
        case RockPaperScissors():
            rivals = listed([names[seat] for seat in question.tied if seat != prompt.seat])
            tied = "still tied" if question.rethrow else "tied"
            return (
                f"You are {tied} with {rivals} for the win. "
                "Throw rock, paper or scissors: it stays secret until all have thrown."
            )
    return f"{by_kind(TASKS, question).capitalize()}."
