"""What a choice will do, with the odds of any attack, in about a hundred characters."""

from collections.abc import Iterator, Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed, percent
from rules.core.text.words import Caution
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model import events as ev
from rules.gargoyles.model import impacts
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.terms import Does, Effect, Ending
from rules.gargoyles.model.world import Attack, World
from rules.gargoyles.play.action_finder import ActionFinder
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.approaches import approaches
from rules.gargoyles.play.effects import Relocate, stunnable
from rules.gargoyles.play.hero_cards import Aim, CardMove, has_effect
from rules.gargoyles.play.reactions import reaction_effects
from rules.gargoyles.play.sharing import journeys
from rules.gargoyles.play.tokens import Lend, skill_of
from rules.gargoyles.text import cards, destinations
from rules.gargoyles.text.questions import who_attacks
from rules.gargoyles.text.sentences import gain_text

VERBS = {ev.Motion.GLIDE: "glide", ev.Motion.CLIMB: "climb", ev.Motion.PLACE: "go"}
GROUP_ORDERS: dict[Choice, str] = {
    ch.ALL_CHARGE: "Each goes for its nearest hero, and attacks if it gets in range.",
    ch.ALL_MARCH: "Each heads for the police building, and attacks any hero then in range.",
    ch.ALL_HOLD: "Whoever has not acted stays put and does not attack.",
}
LONG_SHOT = 0.1
"""Below this chance of a defeat, the mean damage says more."""


def _odds(before: Position, forecast: Forecast[World], attack: Attack) -> str:
    """Before any reaction that has yet to be played."""
    parts, target = [cards.dice(attack.dice)], attack.target
    if prizes := forecast.amounts(impacts.PrizeWon):
        parts += [
            f"{percent(odds.chance)} to {cards.PRIZES[won.prize]}" for won, odds in prizes.items()
        ]
    elif impacts.Immune(target) in forecast.impacts:
        ally = before.world.figures[target].turned
        parts.append("but he is on your side" if ally else "cannot be hurt")
    elif forecast.throws:
        defeat = forecast.amount(impacts.Defeat(target)).chance
        if defeat < LONG_SHOT:
            parts.append(f"about {round(forecast.amount(impacts.Damage(target)).mean, 1):g} damage")
        if defeat:
            parts.append(f"{percent(defeat)} to defeat")
    if forecast.amount(impacts.Stun(target)).low:
        parts.append("stuns for a turn")
    elif before.pack.is_villain(before.world.figures[target]):
        skills = (*attack.certain, *attack.specials)
        parts += ["immune to stun"] if any(s.effect.does is Does.STUN for s in skills) else []
    return ", ".join(parts)


def _motions(pack: Pack, own: str, events: Sequence[Event]) -> Iterator[str]:
    moves = [event for event in events if isinstance(event, ev.Moved)]
    for figure, end in {move.figure: move.path[-1] for move in moves}.items():
        height = pack.city.height[end]
        where = f"{end.name} (roof, height {height})" if height else end.name
        motions = [m.motion for m in moves if m.figure == figure and m.motion in VERBS]
        verb = VERBS[motions[0]] if motions else "move"
        if ev.Motion.CLIMB in motions[:1] and not height:
            verb = "climb over a roof"
        yield f"{verb if figure == own else pack.name(figure)} to {where}"


def _effect(position: Position, event: Event) -> str | None:
    name = position.pack.name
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
            return f"{name(position.world.players[event.seat].role)} gains {gain_text(event)}"
        case ev.Marked():
            return f"token {event.marks} on the {name(event.figure)}"
        case ev.HandShown():
            return "they see it for the rest of the game; Xanatos and spectators never do"
        case ev.Ended():
            return "the heroes win" if event.ending is Ending.VICTORY else "the heroes lose"
    return None


def _token_skill(position: Position, seat: int) -> str:
    skill = skill_of(position, seat)
    match stunnable(position) if skill.does is Does.JAM else []:
        case [only] if only.turned:
            return f"It would stun your ally {position.pack.name(only.id)}, the only minion."
    return cards.sentence(cards.effect_text(skill))


def _phase_end(before: World, after: World) -> str:
    unspent = f"{count(before.turn.energy, 'action')} unused. " if before.turn.energy else ""
    if after.turn.lull:
        return f"{unspent}The villains lose their phase."
    return unspent + ("Day breaks." if after.day_is_due else "The villains act.")


def _no_target(before: Position, card: str) -> str:
    ways = approaches(ActionFinder(before, before.world.turn.seat))
    way = next((each for each in ways if each.card == card), None)
    return f"Move first, as to {way.square.name}. " if way else "No target in reach. "


def _special(before: Position, effect: Effect) -> str | None:
    """Those whose events would not tell."""
    target = before.world.figures.get(before.world.attack_under_way.target)
    if target and effect.does is Does.PUSH:
        squares = count(effect.count, "square")
        return f"After any damage, you move {before.pack.name(target.id)} up to {squares}."
    if target and effect.does is Does.STUN and before.pack.is_villain(target):
        return f"{before.pack.name(target.id)} is immune to stun."
    return None


def _as_printed(before: Position, forecast: Forecast[World]) -> str | None:
    """A card, skill or order whose effect is still to be decided says what it is for."""
    pack, prompt = before.pack, forecast.next_prompt
    match forecast.choice, next(iter(forecast.events), None):
        case ch.Response(cards=played), _ if played:
            effects = (cards.effects_text(reaction_effects(before, card)) for card in played)
            return cards.sentence("; ".join(effects))
        case ch.ByHand(), _:
            return "Choose its square yourself, then any target."
        case ch.CallSkill(seat=seat), _ if prompt and isinstance(prompt.question, Lend):
            return _token_skill(before, seat)
        case _, ev.TokenSpent(seat=seat):
            return _token_skill(before, seat)
        case _, ev.Discarded(card=card):
            return f"It reads: {cards.card_text(pack, card)}"
        case _, ev.VillainCardPlayed(card=card):
            return cards.card_text(pack, card)
        case ch.UseCard(card=card), _ if not forecast.after.world.attack:
            warning = _no_target(before, card) if impacts.NoTarget() in forecast.impacts else ""
            cost = count(pack.cards[card].cost, "action")
            return f"{warning}{cost}. {cards.card_text(pack, card)}"
    return GROUP_ORDERS.get(forecast.choice)


def _moves_a_hero(before: Position, forecast: Forecast[World]) -> bool:
    """By a skill or a card, which leaves the player to pick the square."""
    question = forecast.question
    return isinstance(question, Relocate) and before.world.figures[question.figure].is_hero


def _travel_cost(before: Position, seat: int, choice: Choice) -> int:
    """The actions spent on the way to a basic action, which then costs one more."""
    match choice:
        case ch.Strike(card=None) | ch.PickUp() | ch.Shift():
            return journeys(before, before.world.hero(seat)).cost[choice.square]
    return 0


def _footnotes(before: Position, forecast: Forecast[World]) -> Iterator[str]:
    pack, after, question = before.pack, forecast.after.world, forecast.question
    for event in forecast.events:
        if isinstance(event, ev.Took):
            yield cards.holding_text(pack.items[before.world.items[event.item].kind])
    if isinstance(question, CardMove) and pack.cards[question.card].attack and not after.attack:
        if (prompt := forecast.next_prompt) and isinstance(prompt.question, Aim):
            yield f"In range: {listed([pack.name(choice.key) for choice in prompt.choices])}."
        else:
            yield "No target in range."
    if isinstance(forecast.choice, ch.Share):
        yield "Leaving it takes a move this turn."
    if isinstance(forecast.choice, ch.Special):
        yield from filter(None, [_special(before, forecast.choice.skill.effect)])
    if isinstance(question, Act) and isinstance(forecast.choice, ch.Spot | ch.Go):
        if after.turn.energy:
            yield from destinations.card_in_reach(before, forecast.choice.square)
        elif not after.ending:
            yield destinations.safety(before, forecast.choice.square)
    if _moves_a_hero(before, forecast) and isinstance(forecast.choice, ch.Spot):
        yield from destinations.nearest_foe(before, forecast.choice.square)
        if before.world.villain_card is None:
            yield destinations.safety(before, forecast.choice.square)
    if isinstance(question, Act) and not after.ending:
        yield f"{count(after.turn.energy, 'action')} left."


def line(before: Position, seat: int, forecast: Forecast[World]) -> str:
    pack, after, events = before.pack, forecast.after.world, [*forecast.events]
    if forecast.choice == ch.END:
        leaving = _motions(pack, before.world.players[seat].role, events)
        return " ".join(map(cards.sentence, leaving)) or _phase_end(before.world, after)
    if printed := _as_printed(before, forecast):
        return printed
    own = before.world.players[seat].role
    parts = list(_motions(pack, own, events))
    if parts and (cost := _travel_cost(before, seat, forecast.choice)) > 1:
        parts[0] += f" for {cost} actions"
    if _moves_a_hero(before, forecast):  # The rest of the card gives the same on every square.
        events = [event for event in events if not isinstance(event, ev.Gained)]
    parts += filter(None, (_effect(before, event) for event in events))
    if (attack := after.attack) and not attack.rolled:
        odds = _odds(before, forecast, attack)
        parts.append(odds if attack.attacker == own else f"{who_attacks(pack, attack)}: {odds}")
    told = [cards.sentence(", ".join(parts))] if parts else []
    return " ".join([*told, *_footnotes(before, forecast)])


def caution(before: Position, seat: int, forecast: Forecast[World]) -> Caution | None:
    world, choice = before.world, forecast.choice
    risks = {impact for impact in forecast.impacts if impact.harmful}
    if risks - {impacts.WastedAttack(), impacts.NoTarget()}:
        return Caution.HARMFUL
    if risks:
        stunned = (world.figures[stun.figure] for stun in forecast.amounts(impacts.Stun))
        return Caution.HARMFUL if any(figure.turned for figure in stunned) else Caution.USELESS
    if isinstance(choice, ch.UseCard):
        card = before.pack.cards[choice.card]
        if not (card.move or card.attack or has_effect(before, seat, choice.card)):
            return Caution.USELESS
    return None
