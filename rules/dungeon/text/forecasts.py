"""What a choice will do, in one line."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.events import Event
from rules.core.engine.questions import Question
from rules.core.text.grammar import capital, count, percent
from rules.dungeon.model.dice import chance_of
from rules.dungeon.model.lookups import board_of, profile, squares
from rules.dungeon.model.stats import defense, hearts_left, stats
from rules.dungeon.model.terms import Ability, Basic
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play import building
from rules.dungeon.play.combat.control import Spot
from rules.dungeon.play.combat.wounds import expendable
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.play.consul.emergency import Brace
from rules.dungeon.play.heroes import activation, choices, upkeep, using
from rules.dungeon.play.heroes.actions import actions_left
from rules.dungeon.play.heroes.basics import SUPPORTS
from rules.dungeon.play.heroes.choices import Deed, Go, Why
from rules.dungeon.play.heroes.movement import Outlook
from rules.dungeon.play.heroes.odds import chances, rolled_for, trial
from rules.dungeon.play.heroes.pairs import Pair
from rules.dungeon.text import cards, naming
from rules.dungeon.text import events as story
from rules.dungeon.text.naming import called

GAINS = {
    Basic.RUN: "double movement, for all your AP",
    Basic.BANDAGE: "to heal a wound",
    Basic.VIGOR: "to clear it",
    Basic.SCAVENGE: "into the backpack",
    Basic.SMASH: "1 treasure",
    Basic.PICK_LOCK: "for 2 treasures, or else a boo booty wakes",
    Basic.UNLOCK: "2 treasures, for a key",
    Basic.DISARM: "to destroy it",
    Basic.CONJURE: "your pet comes back",
    Basic.EXPLORE: "one more explore card, which may be a trap",
}


def _route(table: Table, view: Outlook, at: int) -> tuple[str, list[str]]:
    """Any warning, and the move."""
    if at == view.model.at:
        return "", []
    traps, tile, statuses = view.hazards(at)
    risks = [f"stops at {called(table, trap)}, which fires" for trap in traps]
    risks += [] if tile is None else [f"stops on entering tile {tile + 1}, for an explore card"]
    risks += [f"{cards.statuses(statuses)} on the way"] * bool(statuses)
    warning = f"⚠️ {capital('; '.join(risks))}. " * bool(risks)
    route = view.route(at)
    via = f" via {view.board.name(route[len(route) // 2 - 1][0])}" * (len(route) > 3)
    return warning, [f"move {route[-1][1]}{via} to {view.board.name(at)}"]


def _against(table: Table, user: Model, deed: Deed) -> list[str]:
    action, odds = table.pack.actions[deed.action], chances(table, user, deed)
    foes = [(victim, chance) for victim, chance in odds if not victim.in_party]
    effects = cards.effects(table.pack, action)
    if not foes and action.offensive:
        return ["⚠️ hits only friends"]
    if not foes:
        return effects + [count(len(odds), "friend")] * (len(odds) > 1)
    friends = [f"⚠️ hits {count(len(odds) - len(foes), 'friend')}"] * (len(odds) > len(foes))
    if action.area:
        each = (v.id + f" {percent(chance)}" * rolled_for(table, deed.action) for v, chance in foes)
        return [*friends, *each, *effects]
    victim, chance = foes[0]
    if not action.offensive:
        meanings = (f"{s.title()} ({cards.STATUSES[s]})" for s in action.inflicts)
        return [percent(chance), *(meanings if action.inflicts else effects)]
    hit = expendable(table, victim)
    left = hearts_left(table, hit)
    fate = "force a new form" if Ability.FORCED_SHIFT in stats(table, hit).abilities else "destroy"
    result = fate if left <= action.wounds else f"wound ({count(left, 'heart')})"
    return [
        f"{percent(chance)} to {result}" + f" {hit.id}, which shields it" * (hit is not victim),
        *effects,
    ]


def _deed(table: Table, model: Model, deed: Deed) -> str:
    warning, parts = "", list[str]()
    if deed.at != model.at:
        warning, parts = _route(table, view := Outlook(table, model), deed.at)
        if (hazards := view.hazards(deed.at)).traps or hazards.tile is not None:
            return f"{warning}You then choose again."
    cost = table.pack.actions[deed.action].cost
    if deed.action in SUPPORTS:
        test = trial(table, model, deed)
        chance = f"{percent(chance_of(table.pack.faces, *test))} " if test else ""
        parts.append(chance + GAINS[Basic(deed.action)])
    else:
        parts += _against(table, model, deed)
    parts += [f"{cost} AP"] * (deed.owner is None and cost > 1)
    return f"{warning}{capital(', '.join(parts))}."


def _go(table: Table, model: Model, go: Go) -> str:
    warning, parts = _route(table, activation.outlook_for(table, model, go), go.at)
    parts += ["for all your AP"] * go.runs + ["as far from the monsters as can be"] * (
        go.why is Why.SHELTER
    )
    return f"{warning}{capital(', '.join(parts))}."


def threat(table: Table, model: Model) -> str:
    """For the top Hero: the attacks that a Move and a Fight could bring."""
    if by_wrath(table)[:1] != [model]:
        return ""
    board, here, attacks = board_of(table), squares(table, model), 0
    for monster in table.world.monsters:
        own = stats(table, monster)
        attacks += own.actions * (
            board.distance(here, squares(table, monster)) <= own.move + own.range
        )
    return f"⚠️ You are the target: about {count(attacks, 'attack')} can reach you." * bool(attacks)


def _pick(table: Table, seat: int, ask: Question, choice: Choice) -> str:
    model = activation.actor(table)
    if choice == choices.END and model:
        left = actions_left(table, model)
        return " ".join([f"{left} AP unspent."] * bool(left) + [threat(table, model)]).strip()
    if isinstance(ask, activation.Dare) and model and choice == activation.GO_ON:
        return foreseen(table, seat, (ask, ask.plan), ())
    if choice == upkeep.SHIFT and model and (form := profile(table, model).shifts):
        return cards.profile_text(table.pack, table.pack.models[form]).partition("\n")[0]
    if isinstance(ask, Brace) and choice == using.NO and (hero := table.world.hero(seat)):
        holds = chance_of(table.pack.faces, defense(table, hero, ask.strength), ask.strength)
        return (
            f"{percent(holds)} to block it, with {count(hearts_left(table, hero), 'heart')} left."
        )
    return "New tiles and places, with the same monsters." * (choice == building.REROLL)


def foreseen(
    table: Table, seat: int, asked: tuple[Question, Choice] | None, events: Sequence[Event]
) -> str:
    """`asked` is None for a form."""
    model = activation.actor(table) or table.world.hero(seat)
    match asked:
        case (_, Deed() as deed) if model:
            return _deed(table, model, deed)
        case (_, Go() as go) if model:
            return _go(table, model, go)
        case (_, Pair(seats=seats)):
            return (
                "You act now." if seats[0] == seat else f"{naming.hero(table, seats[0])} is called."
            )
        case (ask, Pick() as pick) if (line := _pick(table, seat, ask, pick)) or pick in (
            choices.END,
            building.ENTER,
        ):
            return line
        case (_, Spot()) | None:
            return ""
    return " ".join(story.tell(table, events)[:2])
