"""Questions, the labels of their choices, and what each choice will do."""

from collections import Counter

from rules.core.previews import Preview
from rules.core.prompts import Choice, Prompt
from rules.core.run import Scene
from rules.core.steps import Ask
from rules.core.words import Names, count, listed, signed
from rules.kingdom import events as ev
from rules.kingdom.abilities import First, WhichFirst
from rules.kingdom.actions import Use
from rules.kingdom.claiming import DECLINE, PAY, Exchange, Lure, MayIgnore, RingCard, WhichNext
from rules.kingdom.ending import Throw
from rules.kingdom.hands import Discard, Swap, Trade
from rules.kingdom.juice import ABSTAIN, LastDrink, Sip
from rules.kingdom.movement import SKIP, Foist, Gift, MaySkip
from rules.kingdom.scoring import running_score
from rules.kingdom.setup import PlaceHero, Tile
from rules.kingdom.terms import Way
from rules.kingdom.text.cards import DIRECTIONS, SYMBOLS, action_name, action_text
from rules.kingdom.text.story import played_name
from rules.kingdom.turns import PlayCard, Steer
from rules.kingdom.world import Table, World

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


def _deed(table: Table, seat: int, event: object, names: Names) -> str | None:
    """One foreseen event, for those that a player would want to know before choosing."""
    pack, name = table.pack, table.pack.name
    match event:
        case ev.Landed(stopped=True):
            return f"stopped by {name(event.card)}"
        case ev.Claimed() | ev.Took():
            verb = "claim" if event.seat == seat else f"{names[event.seat]} claims"
            return f"{verb} {name(event.card)} ({signed(pack.cards[event.card].value)})"
        case ev.Halted():
            return "nothing to land on"
        case ev.Escaped():
            return f"{name(event.card)} escapes"
        case ev.Boxed():
            return f"lose {name(event.card)}"
        case ev.Gave():
            return f"{names[event.to]} gets {name(event.card)}"
        case ev.Tumbled():
            return f"change places with {name(event.card)}"
        case ev.Switched():
            return f"go to tile {event.tile + 1}"
        case ev.Peeked():
            return f"{names[event.seat]} sees your hand and may trade"
        case ev.Discarded():
            return action_text(pack.actions[event.action])
        case ev.Traded():
            return f"you get: {action_text(pack.actions[event.took])}"
        case ev.HeroPlaced():
            return _company(table.world, event.tile, names)
    return None


def _company(world: World, tile: int, names: Names) -> str | None:
    beside = (world.hero_at(world.next_tile(tile, way)) for way in Way)
    near = [names[seat] for seat in beside if seat is not None]
    return f"next to {listed(near)}" if near else None


def _token_changes(table: Table, seat: int, events: list[object], names: Names) -> list[str]:
    """The viewer's own changes with their causes, then each rival's in sum."""
    sums: Counter[tuple[int, str, str]] = Counter()
    for event in events:
        if isinstance(event, ev.Coins | ev.Wounds):
            noun = "coin" if isinstance(event, ev.Coins) else "wound"
            sums[event.seat, noun, event.source if event.seat == seat else ""] += event.change
    claimed = [event.card for event in events if isinstance(event, ev.Claimed)]
    parts = []
    for (whose, noun, source), change in sorted(sums.items(), key=lambda item: item[0][0] != seat):
        if not change:
            continue
        amount = count(abs(change), noun)
        verb = {"coin": ("lose", "gain"), "wound": ("heal", "take")}[noun][change > 0]
        if whose != seat:
            parts.append(f"{names[whose]} {verb}s {amount}")
        elif claimed == [source] or source not in table.pack.cards | table.pack.heroes:
            parts.append(f"{verb} {amount}")
        else:
            parts.append(f"{verb} {amount} ({table.pack.name(source)})")
    return parts


def foreseen(before: Table, seat: int, preview: Preview[World], names: Names) -> str:
    after = Scene(preview.after.world, before.pack)
    events: list[object] = list(preview.events)
    parts = [deed for event in events if (deed := _deed(before, seat, event, names))]
    parts += _token_changes(before, seat, events, names)
    if preview.unknown and after.world.turn.action:
        parts.append("then draw a card and discard one")
    if preview.branches and (asked := preview.question):
        decider = "you pick" if asked.seat == seat else f"{names[asked.seat]} picks"
        ways = [
            f"{label(after, asked, choice, names)} [{_change(before, seat, branch)}]"
            for choice, branch in preview.branches
        ]
        landing = [before.pack.name(e.card) for e in events if isinstance(e, ev.Landed)]
        if isinstance(asked.ask, MaySkip):
            landing = [before.pack.name(asked.ask.card(after).card)]
        return ", ".join(
            [
                *(f"reach {card}" for card in landing[-1:]),
                *parts,
                f"then {decider} {listed(ways, 'or')}",
            ]
        )
    if preview.question:
        parts.append(f"then {task(preview.question.ask)}")
    if not isinstance(events[0] if events else None, ev.HeroPlaced | ev.Discarded | ev.Traded):
        return f"{', '.join(parts)} [{_change(before, seat, preview)}]" if parts else ""
    return ", ".join(parts)


def _change(before: Table, seat: int, preview: Preview[World]) -> str:
    """How the mover's score changes, which is the viewer's unless they steer another."""
    after = Scene(preview.after.world, before.pack)
    steering = before.world.turn.action is not None and before.world.turn.seat != seat
    whose = before.world.turn.seat if steering else seat
    change = signed(running_score(after, whose) - running_score(before, whose))
    return f"{'their' if steering else 'your'} score {change}{' so far' * bool(preview.question)}"
