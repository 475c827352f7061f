"""What a choice will do, in one line that is as full as there is room for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from operator import and_

from rules.core.engine.choices import Choice
from rules.core.engine.events import Learned
from rules.core.engine.prompts import Prompt
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.terms import Way
from rules.kingdom.model.world import World
from rules.kingdom.play.abilities import WhichFirst
from rules.kingdom.play.claiming import MayIgnore, MaySwapCard, RingCard, WhichNext, WhichToClaim
from rules.kingdom.play.hands import Trade
from rules.kingdom.play.impacts import ScoredQuestion
from rules.kingdom.play.movement import Gift, GiveCard, MaySkip
from rules.kingdom.play.turns import Steer
from rules.kingdom.text.cards import SYMBOLS, action_text, kind_name, lasting_text
from rules.kingdom.text.impacts import Clause, Detail, ImpactWriter, joined

LONGEST = 160
"""Characters: about four lines on a phone."""
DETAILS = (
    Detail(),
    Detail(sources=False),
    Detail(lasting=False),
    Detail(sources=False, lasting=False),
    Detail(sources=False, lasting=False, reasons=False),
    Detail(sources=False, lasting=False, reasons=False, rivals=False),
    Detail(sources=False, lasting=False, reasons=False, rivals=False, cards=False),
)
"""The fullest first."""
_USUAL_NAME = "Player"
"""Names count as this long, so that what is said never depends on what players are called."""


def forecast_text(before: Position, forecast: Forecast[World], viewer: int, names: Names) -> str:
    if not isinstance(forecast.question, ScoredQuestion):
        return _unscored(before, forecast, names)
    mover = forecast.question.mover(before)
    real, measured = (
        _versions(before, ImpactWriter(before.pack, forecast, viewer, mover, called))
        for called in (names, [_USUAL_NAME] * len(names))
    )
    for text, sample in zip(real, measured, strict=True):
        if len(sample) <= LONGEST:
            return text
    return text


def _unscored(before: Position, forecast: Forecast[World], names: Names) -> str:
    world, actions = before.world, before.pack.actions
    match forecast.events[0] if forecast.events else None:
        case ev.Traded(gave=gave, took=took):
            return (
                f"Get rank {actions[took].rank}: {action_text(actions[took])} "
                f"Give rank {actions[gave].rank}: {action_text(actions[gave])}"
            )
        case _ if isinstance(forecast.question, Trade):
            return "You both keep your cards."
        case ev.Discarded(action=action):
            return f"You give up: {action_text(actions[action])}"
        case ev.ChoseFirst(first=first):
            return f"Turn order: {', '.join(names[seat] for seat in world.seats_from(first))}."
        case ev.HeroPlaced(tile=tile):
            beside = (world.hero_at(world.next_tile(tile, way)) for way in Way)
            near = [names[seat] for seat in beside if seat is not None]
            return f"Next to {listed(near)}." if near else ""
    return ""


def _versions(before: Position, whole: ImpactWriter) -> Iterator[str]:
    """Ever shorter ones."""
    heading, prompt = _heading(before, whole), whole.forecast.next_prompt
    if prompt and isinstance(prompt.question, Steer | MaySkip):
        claims = {tuple(whole.about(way).claims.items()) for _, way in whole.forecast.branches}
        if len(claims) > 1:
            for most, detail in (*product([None], DETAILS), *product((3, 2, 1), DETAILS[-2:])):
                yield f"{heading}: {_two_ways(whole, prompt, detail, most)}"
            return
    for detail in (*DETAILS, DETAILS[-1]._replace(tokens=False)):
        told = whole.say(whole.clauses(detail) + _later(whole)) or "nothing changes"
        yield " ".join([f"{heading}: {told}.", *(_lasting(whole) if detail.lasting else [])])


def _heading(before: Position, whole: ImpactWriter) -> str:
    turn = before.world.turn
    whose = "Score" if whole.own else f"{whole.names[whole.mover]}'s score"
    score = f"{whose} {whole.score}"
    if any(ending.next_prompt for ending in whole.forecast.endings()):
        score += " so far"
    elif turn.action and turn.seat == whole.viewer:
        score += " more"
    return whole.with_rivals(score)


def _two_ways(whole: ImpactWriter, prompt: Prompt, detail: Detail, most: int | None) -> str:
    """What is certain, then what sets the two ways apart. Each keeps its `most` first clauses."""
    ways = [whole.about(way) for _, way in whole.forecast.branches]
    each = [
        way.clauses(detail)[:most] if most else way.clauses(detail) + _later(way) for way in ways
    ]
    certain = list(reduce(and_, map(Counter, each)).elements())
    steered = isinstance(prompt.question, Steer)
    if steered:
        opening = [Clause(prompt.seat, "steer"), *certain]
    else:
        opening = [*certain, Clause(whole.mover, "reach", "a STOP")]
    sentences = [f"{whole.say(opening)}."]
    for choice, way, clauses in zip(prompt.choices, ways, each, strict=True):
        name = f"If {SYMBOLS[Way(choice.key)]}" if steered else choice.key.title()
        own = [clause for clause in clauses if clause not in (*certain, way.stop_short)]
        sentences.append(
            f"{name} ({way.with_rivals(way.score)}): {way.say(own) or 'nothing more'}."
        )
    return " ".join(sentences)


def _lasting(writer: ImpactWriter) -> list[str]:
    """The score alone would hide what a claimed card goes on doing."""
    cards = [writer.pack.cards[card] for card in writer.claims if writer.own]
    texts = {card.name: text for card in cards if (text := lasting_text(card, once=""))}
    if len(cards) == 1:
        return [f"If yours: {text[0].lower()}{text[1:]}" for text in texts.values()]
    return [f"{name}: {text}" for name, text in texts.items()]


def _later(writer: ImpactWriter) -> list[str]:
    """The next decision that matters most, and any draw."""
    viewer, world = writer.viewer, writer.forecast.after.world
    decisions = list(_decisions(writer, writer.forecast))
    found = []
    if decisions:
        clause = min(decisions, key=lambda clause: clause == Clause(viewer, "choose", "the order"))
        implied = viewer if writer.own and clause.verb != "may" else None
        found.append(f"then {joined([clause], viewer, writer.names, implied)}")
    unknowns = (ending.unknown for ending in writer.forecast.endings())
    draws = all(unknown and unknown.learned is Learned.DRAW for unknown in unknowns)
    if draws and world.turn.seat == viewer and world.heroes[viewer].hand:
        found.append("then draw a card and discard one")
    return found


def _decisions(writer: ImpactWriter, node: Forecast[World]) -> Iterator[Clause]:
    """None for a question that a standing order may answer: its range says enough."""
    if not (prompt := node.next_prompt):
        return
    seat, name = prompt.seat, writer.pack.name
    match question := prompt.question:
        case Steer():
            yield Clause(seat, "steer")
        case MaySkip():
            card = question.card(Position(node.after.world, writer.pack)).card
            yield Clause(seat, "choose", f"whether to skip {name(card)}")
        case MayIgnore():
            yield Clause(seat, "may", f"pay {count(question.cost, 'coin')} to ignore the landing")
        case GiveCard():
            yield Clause(seat, "give", f"{_any_of(writer, prompt.choices)} to a rival")
        case WhichToClaim():
            yield Clause(seat, "claim", f"{_any_of(writer, prompt.choices)} too")
        case MaySwapCard():
            yield Clause(seat, "may", f"swap {name(question.card)}")
        case WhichFirst() | WhichNext() if question.order is None and seat == writer.viewer:
            yield Clause(seat, "choose", "the order")
    for _, branch in node.branches:
        yield from _decisions(writer, branch)


def _any_of(writer: ImpactWriter, choices: Sequence[Choice]) -> str:
    """One or two cards by name, and more by their kind."""
    ids = dict.fromkeys(choice.card for choice in choices if isinstance(choice, RingCard | Gift))
    cards = [writer.pack.cards[card] for card in ids]
    if len(cards) > 2:
        return f"one of {len(cards)} {kind_name(cards[0].kind, plural=True)}"
    return listed([card.name for card in cards], "or")
