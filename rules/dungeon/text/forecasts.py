"""What a choice will do, in one line."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from rules.core.engine.events import Impact, Record
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed, percent
from rules.core.text.words import Names
from rules.dungeon.model import impacts, picks
from rules.dungeon.model.bound import MinorQuestion, Position
from rules.dungeon.model.choices import ActionChoice, MoveChoice, MoveGoal, Pair, Spot
from rules.dungeon.model.content import Action
from rules.dungeon.model.events import (
    Bound,
    CoinSpent,
    Healed,
    Hit,
    Moved,
    Rested,
    Rolled,
    Shifted,
    Used,
)
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.terms import Basic
from rules.dungeon.model.world import PARTY, Model, World, piece_of
from rules.dungeon.play.building import Survey
from rules.dungeon.play.combat.control import ForceWhere
from rules.dungeon.play.consul.emergency import EmergencyPotion
from rules.dungeon.play.heroes.activation import Act, ConfirmRoute
from rules.dungeon.play.heroes.basics import Conjure
from rules.dungeon.play.heroes.upkeep import Shapeshift, SpendCoin
from rules.dungeon.play.heroes.using import Lend
from rules.dungeon.play.sharing import Share
from rules.dungeon.text import cards, naming
from rules.dungeon.text.bearings import bearings
from rules.dungeon.text.events import account
from rules.dungeon.text.feats import feat_line
from rules.dungeon.text.naming import called, sentence
from rules.dungeon.text.teller import shed
from rules.dungeon.text.threats import arrival_at, hunted_line, threat_after_retreat, threat_there

GAINS = {
    Basic.RUN: "double movement, for all your actions",
    Basic.BANDAGE: "to heal a wound",
    Basic.VIGOR: "to clear it",
    Basic.SCAVENGE: "pick it up",
    Basic.SMASH: "gain 1 treasure",
    Basic.PICK_LOCK: "for 2 treasures, or else a monster wakes",
    Basic.UNLOCK: "gain 2 treasures, for a dungeon key",
    Basic.DISARM: "to destroy it",
    Basic.SWAT: "to be rid of it",
    Basic.CONJURE: "your pet comes back",
    Basic.EXPLORE: "one more explore card, which may be a trap",
}
RUNNING = "A run doubles your movement, but takes all your actions."
ANOTHER_MAP = "If you dislike this map: new tiles and places, with the same monsters."


def _odds(forecast: Forecast[World], impact: Impact) -> str:
    return percent(forecast.amount(impact).chance)


def _warning(position: Position, forecast: Forecast[World]) -> str:
    """A route's confirmation has already said where it stops."""
    traps, tiles = forecast.amounts(impacts.FiresTrap), forecast.amounts(impacts.EntersTile)
    risks = [f"stops at {called(position, each.trap)}, which fires" for each in traps]
    risks += (f"stops on entering tile {each.tile + 1}, {cards.EXPLORING}" for each in tiles)
    if isinstance(forecast.question, ConfirmRoute):
        risks = []
    if caught := [each.status for each in forecast.amounts(impacts.Catches)]:
        risks.append(f"{cards.explained(caught)} on the way")
    return f"⚠️ {sentence(risks, '; ')} " if risks else ""


def _move(position: Position, forecast: Forecast[World]) -> Iterator[str]:
    walks = (event for event in forecast.events if isinstance(event, Moved) and not event.forced)
    if path := [board_of(position).name(at) for walk in walks for at in walk.path[1:]]:
        yield f"move {forecast.amount(impacts.Moves()).low} to {path[-1]}"


def _as_it_lands(action: Action, forecast: Forecast[World]) -> Action:
    """The card with the amounts that it comes to, and without the effects that come to nothing."""
    moved, healed = (forecast.amount(each).high for each in (impacts.ForcesMove(), impacts.Heals()))
    hit = [each.model for each in forecast.amounts(impacts.Hits)]
    survived = not hit or any(impacts.Destroys(tag) not in forecast.impacts for tag in hit)
    befell = (event for ending in forecast.endings() for event in ending.events)
    return replace(
        action,
        wounds=max((each.high for each in forecast.amounts(impacts.Wounds).values()), default=1),
        inflicts=tuple(each.status for each in forecast.amounts(impacts.Inflicts)),
        control=action.control if moved else None,
        distance=min(moved, action.distance),
        heal=min(healed, action.heal),
        mend=min(healed, action.mend),
        boon=action.boon if survived else None,
        fleeting=action.fleeting and survived,
        binds=action.binds and any(isinstance(event, Bound) for event in befell),
        absorbs=action.absorbs and healed > 0,
    )


def _wounding(position: Position, forecast: Forecast[World], target: str) -> str:
    if not (wounds := next(iter(forecast.amounts(impacts.Wounds)), None)):
        return f"{_odds(forecast, impacts.WinsRoll())} to hit"
    left = count(hearts_left(position, position.world.models[wounds.model]), "heart")
    fates: dict[Impact, str] = {
        impacts.Destroys(wounds.model): "destroy",
        impacts.ForcesShift(wounds.model): "force a new form",
        wounds: "wound",
    }
    worst = next(impact for impact in fates if impact in forecast.impacts)
    line = f"{_odds(forecast, worst)} to {fates[worst]}"
    if wounds.model != target:
        return f"{line} {called(position, wounds.model)}, which shields it"
    return f"{line} (it has {left})" if worst == wounds else line


def _area_odds(position: Position, forecast: Forecast[World], foes: list[str]) -> Iterator[str]:
    alike: dict[str, list[str]] = {}
    for tag in foes:
        alike.setdefault(_odds(forecast, impacts.Hits(tag)), []).append(tag)
    for odds, tags in alike.items():
        goals = [tag for tag in tags if naming.rank_of(position, tag) in naming.GOALS]
        names = [naming.marked(position, tag) for tag in goals]
        names += naming.several(position, (tag for tag in tags if tag not in goals))
        yield f"{odds} to hit {listed(names)}"


def _used(forecast: Forecast[World]) -> Used | None:
    return next((event for event in forecast.events if isinstance(event, Used)), None)


def _effects(position: Position, forecast: Forecast[World], used: Used) -> list[str]:
    action = _as_it_lands(position.pack.actions[used.action], forecast)
    if action.absorbs:
        action = replace(action, wounds=1)  # Those that its user takes.
    return list(cards.effects(position.pack, action, preview=True))


def useless(position: Position, forecast: Forecast[World]) -> bool:
    """Whether it is an action that cannot succeed, or would change nothing if it did."""
    if not isinstance(forecast.choice, ActionChoice) or not (used := _used(forecast)):
        return False
    rolls = any(isinstance(e, Rolled) for ending in forecast.endings() for e in ending.events)
    if rolls and impacts.WinsRoll() not in forecast.impacts:
        return True
    action = position.pack.actions[used.action]
    if action.offensive or used.action in GAINS:
        return False
    lands = _as_it_lands(action, forecast)
    changes = lands.inflicts, lands.control, lands.heal, lands.mend, lands.boon, lands.explores
    return not (any(changes) or cards.feats(lands))


def _outcome(position: Position, forecast: Forecast[World], used: Used) -> list[str]:
    if used.action in GAINS:
        gain = GAINS[Basic(used.action)]
        return [f"{_odds(forecast, impacts.WinsRoll())} {gain}" if forecast.throws else gain]
    action, effects = position.pack.actions[used.action], _effects(position, forecast, used)
    foes = [tag for tag in used.targets if piece_of(tag) not in PARTY]
    if not action.offensive and not effects:
        return ["it would change nothing"]
    if not foes and action.offensive:
        return ["⚠️ hits only friends"]
    if not foes:
        return [*effects, f"reaches {len(used.targets)} allies"] if used.targets[1:] else effects
    if action.area:
        friends = forecast.amount(impacts.EndangersFriends()).high
        warning = [f"⚠️ hits {count(friends, 'friend')}"] if friends else []
        return [*warning, *_area_odds(position, forecast, foes), *effects]
    if action.offensive:
        return [_wounding(position, forecast, foes[0]), *effects]
    return [f"{_odds(forecast, impacts.Hits(foes[0]))} to work", *effects]


def _potions_spent(position: Position, seat: int, owner: int, cost: int) -> str:
    held, whose = position.world.heroes[owner].potions, "your" if owner == seat else "their"
    if cost < held:
        return f"uses {cost} of {whose} {held} potions"
    return f"uses {whose} last {'potion' if held == 1 else count(held, 'potion')}"


def _end(forecast: Forecast[World], model: Model) -> int | None:
    """The square to which it moves, if it does."""
    walks = (e for e in reversed(forecast.events) if isinstance(e, Moved) and e.model == model.id)
    return next((walk.path[-1] for walk in walks), None)


def _exposure(
    position: Position, forecast: Forecast[World], choice: ActionChoice | MoveChoice
) -> str:
    """For a bare square, the map shows it."""
    model = position.world.actor
    if not model or (isinstance(choice, MoveChoice) and choice.why is MoveGoal.SQUARE):
        return ""
    if (end := _end(forecast, model)) is None:
        return ""
    if isinstance(choice, MoveChoice) and choice.why is MoveGoal.SHELTER:
        return threat_after_retreat(position, model, end)
    return threat_there(position, model, end)


def _action_or_move(
    position: Position, seat: int, forecast: Forecast[World], choice: ActionChoice | MoveChoice
) -> str:
    warning, parts = _warning(position, forecast), list(_move(position, forecast))
    if isinstance(choice, MoveChoice):
        if choice.subject in position.pack.terrain:
            parts.append("end your turn there to heal")
        elif (model := position.world.actor) and (end := _end(forecast, model)) is not None:
            parts += bearings(position, model, choice, end)
    elif used := _used(forecast):
        parts += _outcome(position, forecast, used)
        cost = position.pack.actions[choice.action].cost
        if choice.owner is None and cost > 1:
            parts.append(f"takes {cost} actions")
        elif choice.owner is not None and cost:
            free = "" if position.world.consul else " but no action"
            parts.append(_potions_spent(position, seat, choice.owner, cost) + free)
    else:
        return f"{warning}You then choose again."
    subject = choice.subject if isinstance(choice, MoveChoice) else choice.aim.target
    notes = [
        RUNNING if isinstance(choice, MoveChoice) and choice.runs else "",
        arrival_at(position, subject),
        _exposure(position, forecast, choice),
    ]
    return " ".join([warning + sentence(parts), *filter(None, notes)])


def _ending(position: Position, forecast: Forecast[World]) -> str:
    left = forecast.amount(impacts.LeavesActions()).high
    parts = [f"{count(left, 'action')} unspent."] if left else []
    if any(isinstance(event, Rested) for event in forecast.events[:2]):
        parts.append("The statue heals you.")
    if model := position.world.actor:
        parts.append(hunted_line(position, model, forecast.amount(impacts.FacesAttacks()).high))
    return " ".join(parts).strip()


def _order_of_play(pair: Pair, seat: int, names: Names) -> str:
    """By the players, as the label has their Heroes."""
    first, *rest = ("you" if each == seat else names[each] for each in pair.seats)
    leads = "You act now" if pair.seats[0] == seat else f"{first} acts now"
    return f"{leads}, and then {rest[0]}." if rest else f"{leads}."


def _answer(position: Position, seat: int, forecast: Forecast[World], names: Names) -> str:
    choice, events, hero = forecast.choice, forecast.events, position.world.hero(seat)
    match forecast.question:
        case _ if isinstance(choice, ActionChoice | MoveChoice):
            return _action_or_move(position, seat, forecast, choice)
        case ConfirmRoute() as question if choice == picks.GO_ON:
            return _action_or_move(position, seat, forecast, question.chosen)
        case Act() if choice == picks.END:
            return _ending(position, forecast)
        case EmergencyPotion() if hero:
            hearts = count(hearts_left(position, hero), "heart")
            return f"{_odds(forecast, impacts.WinsRoll())} to block it, with {hearts} left."
        case _ if isinstance(choice, Pair):
            return _order_of_play(choice, seat, names)
        case Shapeshift() if shift := next((e for e in events if isinstance(e, Shifted)), None):
            return cards.numbers_line(position.pack.models[shift.kind])
        case SpendCoin() if coin := next((e for e in events if isinstance(e, CoinSpent)), None):
            if coin.revived:
                return "Revives this Hero, where the party came in."
            return f"Heals {shed(next(e for e in events if isinstance(e, Healed)))}."
        case Survey():
            return "If in doubt, pick this." if choice == picks.ENTER else ANOTHER_MAP
        case ForceWhere() if isinstance(choice, Spot):
            steps = len(choice.route)
            return f"It moves {count(steps, 'square')}." if steps else "It stays where it is."
        case Share() | Conjure() | SpendCoin():
            return ""
        # What follows these rests on answers that the forecast has only assumed.
        case MinorQuestion():
            events = events[:1]
        case Lend():
            events = list(takewhile(lambda event: not isinstance(event, Hit), events))
    return " ".join(account(position, [*map(Record, events)])[:2])


def forecast_line(position: Position, seat: int, forecast: Forecast[World], names: Names) -> str:
    return feat_line(position, seat, forecast) or _answer(position, seat, forecast, names)
