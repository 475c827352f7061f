"""Questions, and the labels of their choices."""

from rules.core.prompts import Choice, Prompt
from rules.core.steps import Ask
from rules.core.words import Names, count, listed
from rules.kingdom.abilities import First, WhichFirst
from rules.kingdom.actions import Use
from rules.kingdom.claiming import DECLINE, PAY, Exchange, Lure, MayIgnore, RingCard, WhichNext
from rules.kingdom.ending import Throw
from rules.kingdom.hands import Discard, Swap, Trade
from rules.kingdom.juice import ABSTAIN, LastDrink, Sip
from rules.kingdom.movement import SKIP, Foist, Gift, MaySkip
from rules.kingdom.setup import PlaceHero, Tile
from rules.kingdom.terms import Way
from rules.kingdom.text.cards import DIRECTIONS, SYMBOLS, action_name
from rules.kingdom.text.story import played_name
from rules.kingdom.turns import PlayCard, Steer
from rules.kingdom.world import Table

TASKS: dict[type[Ask], str] = {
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


def task(ask: Ask) -> str:
    return next(text for kind, text in TASKS.items() if isinstance(ask, kind))


def question(table: Table, prompt: Prompt, names: Names) -> str:
    world, name = table.world, table.pack.name
    match ask := prompt.ask:
        case PlaceHero():
            return "Pick your starting tile. The cards are dealt once everyone is placed."
        case Steer():
            card = played_name(table.pack, ask.use.action, None, ask.use.raised)
            return f"{names[world.turn.seat]} played {card}, and you choose the direction."
        case MaySkip():
            return f"{name(ask.card(table).card)} has STOP. Use {name(ask.source)} to skip it?"
        case MayIgnore() if placed := world.find(ask.number):
            return f"Use {name(ask.source)} to ignore what landing on {name(placed.card)} does?"
        case Exchange():
            return f"Give {name(ask.card)} to {names[ask.other]} for one of their cards?"
        case Trade():
            theirs = (table.pack.actions[card] for card in world.heroes[ask.other].hand.cards)
            holds = listed(sorted(map(action_name, theirs)))
            return f"{names[ask.other]} passed you, holding {holds}. Trade a card?"
        case Sip():
            return "You may drink now, or keep it for the end, when it usually heals more."
    return f"{task(ask).capitalize()}."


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


def _pick_label(table: Table, ask: Ask, choice: Choice) -> str:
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
            other = "" if choice.other is None else f" on {names[choice.other]}"
            which = f" (ability {choice.ability + 1})" * (len(pack.abilities[choice.source]) > 1)
            return f"{pack.name(choice.source)}{which}{other} first"
    return _pick_label(table, prompt.ask, choice)
