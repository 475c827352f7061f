"""What a choice will do, with the odds of any attack, in about a hundred characters."""

from collections import Counter
from collections.abc import Sequence

from rules.core.engine.dice import expected
from rules.core.engine.events import Event
from rules.core.engine.questions import Question
from rules.core.engine.steps import Position
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed, percent
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.choices import Whom
from rules.gargoyles.model.terms import MOONS_TO_DAY, Does, Ending
from rules.gargoyles.model.world import Attack, Table, World
from rules.gargoyles.play.action_finder import END, Planner
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.attacks import best_damage
from rules.gargoyles.play.hero_cards import CardMove
from rules.gargoyles.play.reactions import React
from rules.gargoyles.play.scenarios import battle
from rules.gargoyles.play.tokens import Lend
from rules.gargoyles.text import cards
from rules.gargoyles.text.events import gain_text

VERBS = {
    ev.Motion.MOVE: "move",
    ev.Motion.GLIDE: "glide",
    ev.Motion.CLIMB: "climb",
    ev.Motion.PUSH: "go",
    ev.Motion.PLACE: "go",
}
GROUP_ORDERS = {
    battle.ALL_CHARGE.key: "Each goes for its nearest hero, and attacks if it gets in range.",
    battle.ALL_MARCH.key: "Each heads for the police building, and attacks any hero then in range.",
    battle.ALL_HOLD.key: "Whoever has not acted stays put and does not attack.",
}


def odds_text(table: Table, attack: Attack) -> str:
    """Before any reaction that has yet to be played."""
    rules, target = table.pack.rules(table.world), table.world.figures[attack.target]
    die, dice = table.pack.table.die, max(attack.dice, 0)
    parts = [cards.dice(dice)]
    if prize := rules.prize(table, attack):
        face, what = prize
        chance = expected(die, dice, lambda roll: roll[face] > 0) if face else 1
        parts.append(f"{percent(round(chance, 9))} to {what}")
    elif (life := target.life) and not rules.shields(table, target):

        def harm(roll: Counter[str]) -> int:
            return best_damage(attack, roll)

        chance = round(expected(die, dice, lambda roll: harm(roll) >= life), 9)
        if chance < 0.1:
            parts.append(f"about {round(expected(die, dice, harm), 1):g} damage")
        parts += [f"{percent(chance)} to defeat"] * bool(chance)
    else:
        parts.append("cannot be hurt")
    minion = target.seat is None and not table.pack.enemies[target.kind].villain
    stuns = minion and any(skill.effect.does is Does.STUN for skill in attack.certain)
    return ", ".join(parts + ["stuns"] * stuns)


def _motions(table: Table, own: str, events: Sequence[Event]) -> list[str]:
    moved: dict[str, list[ev.Moved]] = {}
    for event in events:
        if isinstance(event, ev.Moved):
            moved.setdefault(event.figure, []).append(event)
    parts = []
    for figure, legs in moved.items():
        end, motions = legs[-1].path[-1], [leg.motion for leg in legs]
        verb = VERBS[next((m for m in motions if m is not ev.Motion.MOVE), ev.Motion.MOVE)]
        height = table.pack.city.height[end]
        where = end.name + f" (height {height})" * bool(height)
        parts.append(
            f"{verb} to {where}" if figure == own else f"{table.pack.name(figure)} to {where}"
        )
    return parts


def _effect(table: Table, event: Event) -> str | None:
    name = table.pack.name
    match event:
        case ev.Took():
            return f"take the {name(event.item)}"
        case ev.ItemMoved():
            return f"{name(event.item)} to {event.end.name}"
        case ev.Healed():
            return f"{name(event.figure)} heals to {event.left}"
        case ev.Damaged() if event.left:
            return f"{name(event.figure)} takes {event.amount}"
        case ev.Defeated():
            return f"{name(event.figure)} is defeated"
        case ev.Stunned():
            return f"{name(event.figure)} is stunned"
        case ev.Gained():
            return f"{name(table.world.players[event.seat].role)} gains {gain_text(event)}"
        case ev.Intercepted():
            return f"{name(event.figure)} becomes the target"
        case ev.Marked():
            return f"token {event.marks} on the {name(event.figure)}"
        case ev.Discarded():
            return f"it reads: {cards.card_text(table.pack.cards[event.card])[:-1]}"
        case ev.HandShown():
            return "they see it for the rest of the game; Xanatos and spectators never do"
        case ev.Ended():
            return "the heroes win" if event.ending is Ending.VICTORY else "the heroes lose"
    return None


def _printed(before: Table, after: Table, events: Sequence[Event]) -> str | None:
    """A card or skill whose effect is still to be decided says what is printed on it."""
    pack, world = before.pack, before.world
    top = next(iter(events), None)
    if isinstance(top, ev.VillainCard):
        return cards.villain_card_text(pack, pack.scenarios[world.scenario], top.card)
    if isinstance(top, ev.Played) and not after.world.attack:
        face = pack.cards[top.card]
        return f"{cards.sentence(count(face.cost, 'action'))} {cards.card_text(face)}"
    if isinstance(top, ev.TokenSpent):
        return cards.sentence(cards.effect_text(pack.heroes[world.players[top.seat].role].token))
    return None


def _phase_end(world: World) -> str:
    unspent = f"{count(world.turn.energy, 'action')} unused. " * bool(world.turn.energy)
    if world.turn.lull:
        return f"{unspent}The villains lose their phase."
    return unspent + ("Day breaks." if len(world.night) >= MOONS_TO_DAY else "The villains act.")


def _stated(table: Table, ask: Question | None, key: str) -> str | None:
    """For answers whose result waits on others, or on several attacks in a row."""
    if isinstance(ask, React):
        played = (table.pack.cards[card].reaction for card in key.split("+") if card != "pass")
        effects = [cards.effects_text(reaction.do) for reaction in played if reaction]
        return cards.sentence("; ".join(effects)) if effects else None
    if isinstance(ask, battle.Command):
        by_hand = any(key == battle.ByHand(figure).key for figure in ask.roster)
        return "Choose its square yourself, then any target." if by_hand else GROUP_ORDERS.get(key)
    return None


def _footnotes(
    before: Table, after: Table, ask: Question | None, forecast: Forecast[World]
) -> list[str]:
    pack = before.pack
    taken = (before.world.items[e.item] for e in forecast.events if isinstance(e, ev.Took))
    notes = [cards.holding_text(pack.items[item.kind]) for item in taken]
    if isinstance(ask, CardMove) and pack.cards[ask.card].attack and not after.world.attack:
        targets = forecast.next_prompt.choices if forecast.next_prompt else ()
        names = [pack.name(choice.figure) for choice in targets if isinstance(choice, Whom)]
        notes.append(f"In range: {listed(names)}." if names else "No target in range.")
    if isinstance(ask, Act) and not after.world.ending:
        notes.append(f"{count(after.world.turn.energy, 'action')} left.")
    return notes


def _aimless(table: Table, seat: int, key: str) -> bool:
    """It plays an attack card that can reach nobody."""
    card = key.removeprefix("play:")
    armed = card in table.pack.cards and table.pack.cards[card].attack is not None
    return armed and all(strike.card != card for strike in Planner(table, seat).strikes())


def foreseen(before: Table, seat: int, ask: Question | None, forecast: Forecast[World]) -> str:
    """`ask` is the question answered, unless that was an optional one."""
    after, events = Position(forecast.after.world, before.pack), forecast.events
    if (question := forecast.next_prompt) and isinstance(question.question, Lend):
        skill = before.pack.heroes[before.world.players[question.seat].role].token
        return cards.sentence(cards.effect_text(skill))
    if isinstance(ask, Act) and forecast.choice.key == END.key:
        return _phase_end(before.world)
    if stated := _stated(before, ask, forecast.choice.key) or _printed(before, after, events):
        aimless = isinstance(ask, Act) and _aimless(before, seat, forecast.choice.key)
        return "No target in reach. " * aimless + stated
    own = before.world.players[seat].role
    parts = _motions(before, own, events) + [p for e in events if (p := _effect(before, e))]
    if (attack := after.world.attack) and not attack.rolled:
        aside = f"{before.pack.name(attack.attacker)} attacks {before.pack.name(attack.target)}: "
        parts.append(aside * (attack.attacker != own) + odds_text(after, attack))
    told = [cards.sentence(", ".join(parts))] if parts else []
    return " ".join(told + _footnotes(before, after, ask, forecast))
