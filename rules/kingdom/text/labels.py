"""Each choice's label, and what a typed move has to say to mean it."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import AnyQuestion
from rules.core.text.grammar import capital, count
from rules.core.text.words import Label, Names, Phrases, by_kind, short_names
from rules.kingdom.model import actions, effects
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import Pack
from rules.kingdom.model.powers import RaiseNumeral
from rules.kingdom.model.terms import Way, Who
from rules.kingdom.play.abilities import Firing, First, WhichFirst
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.claiming import DECLINE, PAY, MayIgnore, MaySwapCard, RingCard
from rules.kingdom.play.hands import KEEP, Discard, Swap, Trade
from rules.kingdom.play.juice import ABSTAIN, LastDrink, MayDrink
from rules.kingdom.play.movement import SKIP, Gift, MaySkip
from rules.kingdom.play.setup import Starter, Tile
from rules.kingdom.play.turns import Steer
from rules.kingdom.text.cards import DIRECTIONS, SYMBOLS, action_name, effect_words, played_name
from rules.kingdom.text.impacts import Clause, joined
from rules.kingdom.text.questions import TASKS, target_text

_WAYS: dict[str, tuple[str, ...]] = {
    Way.CLOCKWISE: ("cw", "clockwise"),
    Way.COUNTERCLOCKWISE: ("ccw", "counterclockwise", "anticlockwise"),
}


def _play_label(position: Position, seat: int, play: CardPlay, names: Names) -> str:
    card = position.pack.actions[play.action]
    label = played_name(position.pack, play.action, play.way, play.raising)
    if play.raising == 0 and isinstance(card.does, actions.Move):  # The card shows 1 step fewer.
        source, _ = position.pack.powers_of(position.world.heroes[seat], RaiseNumeral)[0]
        label += f" ({position.pack.name(source)})"
    label += target_text(position, play, names)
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


def _pick_words(pack: Pack, question: AnyQuestion, choice: Choice) -> tuple[str, Sequence[str]]:
    """Its label, and its keywords."""
    key = choice.key
    match question:
        case Steer():
            return f"{DIRECTIONS[Way(key)].title()} {SYMBOLS[Way(key)]}", _WAYS[key]
        case MaySkip():
            return ("Skip it", ["skip"]) if choice == SKIP else ("Stop there", ["stop"])
        case MayIgnore() if choice == PAY:
            return f"Pay {count(question.cost, 'coin')}", ["pay"]
        case MayIgnore():
            return "Don't pay", ["don't pay", "no"]
        case MaySwapCard() if choice == DECLINE:
            return f"Keep {pack.name(question.card)}", ["keep"]
        case MaySwapCard():
            return f"Take {pack.name(key)}", [f"take {pack.name(key)}"]
        case Discard():
            return f"Discard {action_name(pack.actions[key])}", short_names(pack.name(key))
        case Trade() if choice == KEEP:
            return "No trade", ["no"]
        case MayDrink() | LastDrink() if choice == ABSTAIN:
            return "Don't drink", ["don't drink", "no"]
        case MayDrink() | LastDrink():
            return f"Drink {pack.name(key)}", [pack.name(key), "drink"]
    return key.title(), ()


def _text(position: Position, prompt: Prompt, choice: Choice, names: Names) -> str:
    pack = position.pack
    match choice:
        case CardPlay():
            return _play_label(position, prompt.seat, choice, names)
        case Starter():
            return f"{names[choice.seat]} ({pack.name(position.world.heroes[choice.seat].id)})"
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
    return _pick_words(pack, prompt.question, choice)[0]


def label(position: Position, prompt: Prompt, choice: Choice, names: Names) -> Label:
    group = capital(by_kind(TASKS, prompt.question))
    if isinstance(choice, CardPlay):
        group = f"Play {action_name(position.pack.actions[choice.action])}"
    return Label(_text(position, prompt, choice, names), group)


def phrases(pack: Pack, prompt: Prompt, choice: Choice) -> Phrases:
    match choice:
        case CardPlay():
            aliases = ["play", "use", *_WAYS.get(choice.way or "", ())]
            names = short_names(pack.name(choice.action))
            if choice.numeral:
                return Phrases([f"{name} extra" for name in names], [*aliases, "extra"])
            return Phrases(names, [*aliases, "raised"] if choice.raised else aliases)
        case RingCard():
            return Phrases([*short_names(pack.name(choice.card)), f"tile {choice.tile + 1}"])
        case Gift():
            return Phrases(short_names(pack.name(choice.card)))
        case First():
            return Phrases([pack.name(choice.source)])
    return Phrases(_pick_words(pack, prompt.question, choice)[1], _WAYS.get(choice.key, ()))
