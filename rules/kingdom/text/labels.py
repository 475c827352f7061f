"""The labels of choices."""

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.text.grammar import capital, count
from rules.core.text.words import Label, Names
from rules.kingdom.model import effects
from rules.kingdom.model.bound import Position
from rules.kingdom.model.terms import Way, Who
from rules.kingdom.play.abilities import Firing, First, WhichFirst
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.claiming import DECLINE, PAY, MayIgnore, MaySwapCard, RingCard
from rules.kingdom.play.hands import Discard, Swap, Trade
from rules.kingdom.play.juice import ABSTAIN, LastDrink, MayDrink
from rules.kingdom.play.movement import SKIP, Gift, MaySkip
from rules.kingdom.play.setup import Tile
from rules.kingdom.play.turns import Steer
from rules.kingdom.text.cards import DIRECTIONS, SYMBOLS, action_name, effect_words, played_name
from rules.kingdom.text.clauses import Clause, joined
from rules.kingdom.text.questions import task


def _play_label(position: Position, seat: int, play: CardPlay, names: Names) -> str:
    card = position.pack.actions[play.action]
    label = played_name(card, play.way, play.raised)
    if play.target is not None:
        hero = position.pack.name(position.world.heroes[play.target].id)
        return f"{label} with {names[play.target]} ({hero})"
    if len(card.arrows) == 1 and play.way is not card.arrows[0].way:
        label += " (reversed)" if play.way else f" (printed {SYMBOLS[card.arrows[0].way]})"
    if card.arrows and play.way is None:
        label += f", {names[position.world.left_of(seat)]} steers"
    return label


def _short_words(effect: effects.AnyEffect, them: str) -> tuple[str, str]:
    """Some effects' full text would not fit on a button."""
    short: dict[type[effects.Effect], tuple[str, str]] = {
        effects.SwapForCard: ("swap", f"a card with {them}"),
        effects.PeekAndTrade: ("trade", f"with {them}"),
        effects.ClaimOne: ("claim", "another card"),
        effects.ClaimAll: ("claim", "more cards"),
        effects.LoseBest: ("lose", "a card"),
        effects.Escape: ("let", "it escape"),
    }
    return short.get(type(effect)) or effect_words(effect, them)


def _first_label(position: Position, seat: int, firing: Firing, names: Names) -> str:
    """As in "Take 2 wounds first (bloop Money)"."""
    other = "" if firing.other is None else "you" if firing.other == seat else names[firing.other]
    do, clauses = firing.effects(position), []
    for effect in do:
        target = firing.targets(position.world, effect.who)[0]
        who = "each rival" if effect.who is Who.RIVALS else target
        clauses.append(Clause(who, *_short_words(effect, other)))
    text, source = joined(clauses, seat, names, implied=seat), position.pack.name(firing.source)
    if firing.other not in (None, seat) and not any(effect.involves_other for effect in do):
        source += f", for {other}"
    if any(each.do == do for each in position.pack.abilities[firing.source][: firing.ability]):
        source += f", ability {firing.ability + 1}"
    if len(clauses) > 1:
        return f"First: {text} ({source})"
    if clauses[0].who in (seat, "each rival"):
        text = capital(text)
    return f"{text} first ({source})"


def _pick_label(position: Position, question: AnyQuestion, choice: Choice) -> str:
    pack, key = position.pack, choice.key
    match question:
        case Steer():
            return f"{DIRECTIONS[Way(key)].title()} {SYMBOLS[Way(key)]}"
        case MaySkip():
            return "Skip it" if choice == SKIP else "Stop there"
        case MayIgnore():
            return f"Pay {count(question.cost, 'coin')}" if choice == PAY else "Don't pay"
        case MaySwapCard(card=card):
            return f"Keep {pack.name(card)}" if choice == DECLINE else f"Take {pack.name(key)}"
        case Discard():
            return f"Discard {action_name(pack.actions[key])}"
        case Trade():
            return "No trade"
        case MayDrink() | LastDrink():
            return "Don't drink" if choice == ABSTAIN else f"Drink {pack.name(key)}"
    return key.title()


def _text(position: Position, prompt: Prompt, choice: Choice, names: Names) -> str:
    pack = position.pack
    match choice:
        case CardPlay():
            return _play_label(position, prompt.seat, choice, names)
        case Tile():
            return f"Tile {choice.tile + 1}"
        case RingCard():
            return f"{pack.name(choice.card)} (tile {choice.tile + 1})"
        case Gift():
            rival = f"{names[choice.to]} ({pack.name(choice.hero)})"
            return f"{pack.name(choice.card)} (tile {choice.tile + 1}) to {rival}"
        case Swap():
            give, take = (action_name(pack.actions[card]) for card in (choice.give, choice.take))
            return f"Give {give}, take {take}"
        case First() if isinstance(question := prompt.question, WhichFirst):
            return _first_label(position, prompt.seat, question.firing(choice), names)
    return _pick_label(position, prompt.question, choice)


def label(position: Position, prompt: Prompt, choice: Choice, names: Names) -> Label:
    group = capital(task(prompt.question))
    if isinstance(choice, CardPlay):
        group = f"Play {action_name(position.pack.actions[choice.action])}"
    return Label(_text(position, prompt, choice, names), group)
