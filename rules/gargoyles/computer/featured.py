"""The few choices that a panel leads with. They are ranked by rule of thumb, without forecasts."""

from collections.abc import Hashable, Iterable, Sequence

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.geometry.grid import crow_flight, distance
from rules.gargoyles.computer.evaluation import focus
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model.bound import C, Position
from rules.gargoyles.model.scenarios import worth_attacking
from rules.gargoyles.play.action_finder import ActionFinder
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.approaches import Approach, approaches
from rules.gargoyles.play.battle import Command, home_gap
from rules.gargoyles.play.danger import threatened
from rules.gargoyles.play.effects import Relocate
from rules.gargoyles.play.hero_cards import CardMove, card_reach, has_effect
from rules.gargoyles.play.retreat import in_danger, refuge

MOST, MOST_STRIKES, MOST_MOVES = 5, 3, 2


def _worth(finder: ActionFinder, strike: ch.Strike) -> float:
    """Dice for each action that it takes."""
    pack, hero = finder.pack, finder.hero
    if strike.card is None:
        return pack.heroes[hero.kind].strength / (finder.reach[strike.square] + 1)
    card = pack.cards[strike.card]
    assert card.attack
    dice = card.attack.dice(on_roof=bool(pack.city.height[hero.square])) * card.attack.times
    climb = card_reach(finder.position, hero, strike.card, finder.energy)[strike.square]
    return dice / (card.cost + climb)


def _strikes(finder: ActionFinder, choices: Iterable[Choice]) -> list[ch.Strike]:
    """The best on each target before the second best on any; targets that matter first."""
    position, figures, work = finder.position, finder.world.figures, focus(finder.position)
    strikes = [
        choice
        for choice in choices
        if isinstance(choice, ch.Strike) and worth_attacking(position, figures[choice.target])
    ]
    strikes.sort(key=lambda s: (figures[s.target].square not in work, -_worth(finder, s)))
    best = _distinct((strike.target, strike) for strike in strikes)
    return [*best, *(strike for strike in strikes if strike not in best)]


def _approaches(finder: ActionFinder, strikes: Sequence[ch.Strike]) -> list[Approach]:
    """The best on each target, if it beats these strikes at it; targets that matter first."""
    figures, work = finder.world.figures, focus(finder.position)
    best: dict[str, Approach] = {}
    for approach in approaches(finder):
        best.setdefault(approach.target, approach)
    better = (
        approach
        for target, approach in best.items()
        if all(
            approach.dice / approach.actions > _worth(finder, strike)
            for strike in strikes
            if strike.target == target
        )
    )
    return sorted(better, key=lambda approach: figures[approach.target].square not in work)


def _distinct(keyed: Iterable[tuple[Hashable, C]]) -> list[C]:
    firsts: dict[Hashable, C] = {}
    for key, choice in keyed:
        firsts.setdefault(key, choice)
    return list(firsts.values())


def _actions(position: Position, prompt: Prompt) -> list[Choice]:
    finder, world, work = ActionFinder(position, prompt.seat), position.world, focus(position)
    goals: list[Choice] = []
    aids: list[Choice] = []
    moves: list[tuple[bool, ch.Go]] = []
    for choice in prompt.choices:
        match choice:
            case ch.PickUp() | ch.Shift(homeward=True):
                goals.append(choice)
            case ch.UseCard(card=card) if not position.pack.cards[card].attack:
                if has_effect(position, prompt.seat, card):
                    aids.append(choice)
            case ch.CallSkill() if choice.seat == prompt.seat:
                aids.append(choice)
            case ch.Go(goal=goal) if goal in world.items:
                moves.append((False, choice))
            case ch.Go(goal=goal) if not world.figures[goal].is_hero:
                if worth_attacking(position, world.figures[goal]):
                    moves.append((world.figures[goal].square not in work, choice))
    moves.sort(key=lambda move: move[0])
    strikes = _strikes(finder, prompt.choices)
    leads = _approaches(finder, strikes)[: 1 if strikes else MOST_MOVES]
    retreat = [ch.Spot(safe)] if (safe := refuge(position, prompt.seat)) else []
    spots = _distinct((lead.square, ch.Spot(lead.square)) for lead in leads)
    spots = [spot for spot in spots if spot not in retreat]
    others = (
        move
        for _, move in moves
        if ch.Spot(move.square) not in (*retreat, *spots)
        and all(lead.target != move.goal for lead in leads)
    )
    ways = _distinct((move.square, move) for move in others)[: MOST_MOVES - len(spots)]
    attacks = [*strikes[:MOST_STRIKES], *spots]
    urgent = 1 if in_danger(finder.hero) else 0
    return [*aids[:urgent], *retreat, *goals[:2], *attacks, *aids[urgent:2], *ways]


def _squares(position: Position, prompt: Prompt) -> list[ch.Spot]:
    """Where a hero is nearest to each thing that matters; or an enemy furthest from the heroes."""
    world, question = position.world, prompt.question
    stay, *spots = (choice for choice in prompt.choices if isinstance(choice, ch.Spot))
    if isinstance(question, Relocate) and not world.figures[question.figure].is_hero:
        heroes = [hero.square for hero in world.heroes()]
        best = [max([stay, *spots], key=lambda s: min(distance(s.square, at) for at in heroes))]
    else:
        aims = sorted(focus(position), key=lambda aim: distance(aim, stay.square))
        best = [min([stay, *spots], key=lambda s: crow_flight(s.square, aim)) for aim in aims]
    moves = [spot for spot in dict.fromkeys(best) if spot != stay]
    if moves and isinstance(question, Relocate) and world.figures[question.figure].is_hero:
        return _with_a_safe_one(position, moves, stay, spots)
    return moves


def _with_a_safe_one(
    position: Position, moves: list[ch.Spot], stay: ch.Spot, spots: Sequence[ch.Spot]
) -> list[ch.Spot]:
    """The nearest safe square comes last, if neither staying nor any of these moves is safe."""
    unsafe = threatened(position)
    safe = [spot for spot in spots if spot.square not in unsafe]
    if not safe or any(spot.square not in unsafe for spot in (stay, *moves)):
        return moves
    return [*moves[: MOST - 1], min(safe, key=lambda spot: crow_flight(spot.square, stay.square))]


def _commands(position: Position, prompt: Prompt) -> list[ch.Advance]:
    """Attacks on the weakest heroes, then the marches that end nearest to the police building."""
    orders = [choice for choice in prompt.choices if isinstance(choice, ch.Advance)]
    attacks = sorted(
        (order for order in orders if order.target),
        key=lambda order: position.world.life_of(order.target or ""),
    )
    marches = [order for order in orders if not order.target]
    marches.sort(key=lambda order: home_gap(position, order.square))
    return [*attacks[:MOST_STRIKES], *marches]


def featured(position: Position, prompt: Prompt) -> Sequence[Choice]:
    match prompt.question:
        case Act():
            return _actions(position, prompt)[:MOST]
        case CardMove() | Relocate():
            return _squares(position, prompt)[:MOST]
        case Command():
            return _commands(position, prompt)[:MOST]
    return ()
