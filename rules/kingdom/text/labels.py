"""The labels of choices."""

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.questions import Question
from rules.core.text.grammar import capital, count
from rules.core.text.words import Names
from rules.kingdom.model import effects
from rules.kingdom.model.actions import Use
from rules.kingdom.model.terms import Way, Who
from rules.kingdom.model.world import Table
from rules.kingdom.play.abilities import Fire, First, WhichFirst
from rules.kingdom.play.claiming import DECLINE, PAY, Exchange, MayIgnore, RingCard
from rules.kingdom.play.hands import Discard, Swap, Trade
from rules.kingdom.play.juice import ABSTAIN, LastDrink, Sip
from rules.kingdom.play.movement import SKIP, Gift, MaySkip
from rules.kingdom.play.setup import Tile
from rules.kingdom.play.turns import Steer
from rules.kingdom.text.cards import DIRECTIONS, SYMBOLS, action_name, deed_text
from rules.kingdom.text.clauses import Clause, spoken
from rules.kingdom.text.events import played_name

GISTS: dict[type[effects.Effect], str] = {
    effects.SwapForCard: "swap a card with them",
    effects.PeekAndTrade: "trade with them",
    effects.ClaimOne: "claim another card",
    effects.ClaimAll: "claim more cards",
    effects.LoseBest: "lose a card",
    effects.Escape: "let it escape",
}
"""For effects whose full text would not fit on a button."""


def _use_label(table: Table, seat: int, use: Use, names: Names) -> str:
    card = table.pack.actions[use.action]
    label = played_name(table.pack, use.action, use.way, use.raised)
    if use.target is not None:
        hero = table.pack.name(table.world.heroes[use.target].id)
        return f"{label} with {names[use.target]} ({hero})"
    if len(card.arrows) == 1 and use.way is not card.arrows[0].way:
        label += " (reversed)" if use.way else f" (printed {SYMBOLS[card.arrows[0].way]})"
    if card.arrows and use.way is None:
        label += f", {names[table.world.left_of(seat)]} steers"
    return label


def _first_label(table: Table, seat: int, fire: Fire, names: Names) -> str:
    """As in "Take 2 wounds first (bloop Money)"."""
    abilities, source = table.pack.abilities[fire.source], table.pack.name(fire.source)
    other = "" if fire.other is None else "you" if fire.other == seat else names[fire.other]
    do, clauses = abilities[fire.ability].do, []
    for effect in do:
        deed = GISTS.get(type(effect)) or deed_text(effect)
        who = "each rival" if effect.who is Who.RIVALS else fire.targets(table.world, effect.who)[0]
        clauses.append(Clause(who, deed.replace(" them", f" {other}")))
    text = spoken(clauses, seat, names, implied=seat)
    if fire.other not in (None, seat) and other not in text:
        source += f", for {other}"
    if any(ability.do == do for ability in abilities[: fire.ability]):
        source += f", ability {fire.ability + 1}"
    if len(clauses) > 1:
        return f"First: {text} ({source})"
    if clauses[0].who in (seat, "each rival"):
        text = capital(text)
    return f"{text} first ({source})"


def _pick_label(table: Table, ask: Question, choice: Choice) -> str:
    pack, key = table.pack, choice.key
    match ask:
        case Steer():
            return f"{DIRECTIONS[Way(key)].title()} {SYMBOLS[Way(key)]}"
        case MaySkip():
            return "Skip it" if choice == SKIP else "Stop there"
        case MayIgnore():
            return f"Pay {count(ask.cost, 'coin')}" if choice == PAY else "Don't pay"
        case Exchange():
            return f"Keep {pack.name(ask.card)}" if choice == DECLINE else f"Take {pack.name(key)}"
        case Discard():
            return f"Discard {action_name(pack.actions[key])}"
        case Trade():
            return "No trade"
        case Sip() | LastDrink():
            return "Don't drink" if choice == ABSTAIN else f"Drink {pack.name(key)}"
    return key.title()


def label(table: Table, prompt: Prompt, choice: Choice, names: Names) -> str:
    pack = table.pack
    match choice:
        case Use():
            return _use_label(table, prompt.seat, choice, names)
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
        case First():
            assert isinstance(prompt.question, WhichFirst)
            fire = next(fire for fire in prompt.question.firings if First.of(fire) == choice)
            return _first_label(table, prompt.seat, fire, names)
    return _pick_label(table, prompt.question, choice)
