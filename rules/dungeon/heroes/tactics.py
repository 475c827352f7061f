"""How a stand-in rates the choices of an activation. The unit is about one wound dealt."""

from collections.abc import Sequence

from rules.core.prompts import Choice
from rules.dungeon.combat.gifts import STATUS_NEED
from rules.dungeon.combat.wounds import expendable
from rules.dungeon.dice import chance_of
from rules.dungeon.heroes.basics import SUPPORTS
from rules.dungeon.heroes.deeds import actions_left, thing
from rules.dungeon.heroes.odds import chances, trial
from rules.dungeon.heroes.plans import END, STAND_FOR_ACTION, Deed, Go, Why
from rules.dungeon.heroes.reach import Outlook
from rules.dungeon.stats import hearts_left, stats
from rules.dungeon.terms import Ability, Basic, Find, Rank, Status
from rules.dungeon.world import Model, Table, rank, squares

WOUND = {Rank.BOSS: 2, Rank.MINI_BOSS: 1.2, Rank.POINT: 1, Rank.ELITE: 1.1, Rank.MINION: 0.4}
KILL = {Rank.BOSS: 9, Rank.MINI_BOSS: 2, Rank.POINT: 0.5, Rank.ELITE: 1, Rank.MINION: 0.5}
FINDS = {Find.COIN: 1.3, Find.KEY: 0.25, Find.SKULL: 0.2}
CHESTS = {Basic.UNLOCK: 1.1, Basic.SMASH: 0.65, Basic.PICK_LOCK: 0.9}


def _mending(table: Table, model: Model) -> float:
    return 2.2 / hearts_left(table, model) if model.wounds else 0


def _support(table: Table, user: Model, deed: Deed) -> float:
    test, target = trial(table, user, deed), deed.aim.target
    chance = chance_of(table.pack.faces, *test) if test else 1
    match deed.action:
        case Basic.BANDAGE:
            return chance * _mending(table, table.world.models[target])
        case Basic.VIGOR:
            return chance * 0.3 * STATUS_NEED.get(Status(target), 1)
        case Basic.SCAVENGE:
            return FINDS[table.world.tokens[target].find]
        case Basic.CONJURE:
            return 0.45
    return chance * CHESTS.get(Basic(deed.action), 0.1 * (deed.action == Basic.DISARM) - 0.01)


def _deed(table: Table, user: Model, deed: Deed) -> float:
    action, value = table.pack.actions[deed.action], 0.0
    for victim, chance in chances(table, user, deed):
        if victim.in_party:
            value += min(action.heal, victim.wounds) * _mending(table, victim) * (victim.wounds > 1)
            value -= 2 * action.offensive
        elif action.offensive:
            hit = victim if action.area else expendable(table, victim)
            kind, left = rank(table, hit), hearts_left(table, hit)
            gain = WOUND.get(kind, 0.5) * min(action.wounds, left)
            value += chance * (gain + KILL.get(kind, 0.2) * (action.wounds >= left))
            value -= (1 - chance) * (Ability.BACKLASH in stats(table, victim).abilities)
    # A potion costs no action, so one that is worth drinking at all comes first.
    return 3 * (value - 0.8) if deed.owner is not None else value / max(1, action.cost)


def _go(view: Outlook, go: Go) -> float:
    table, model = view.table, view.model
    left, foe = actions_left(table, model), table.world.models.get(go.subject)
    if go.why is Why.SHELTER:
        frail = hearts_left(table, model) <= 2 and rank(table, model) is Rank.HERO
        return 0.05 * (frail and not left) - 0.01
    token = table.world.tokens.get(go.subject)
    if go.why not in (Why.BESIDE, Why.TOWARD) or not (foe or token) or (foe and foe.in_party):
        return -1
    away = view.board.distance(squares(table, model), thing(table, go.subject))
    pull = WOUND.get(rank(table, foe), 0.5) if foe else FINDS[token.find] if token else 0
    if away <= 3 and not left:
        return -1
    return (
        0.1
        * pull
        / (away + 6)
        * (1.1 if go.runs and away > 2 * view.movement else 1 - 0.1 * go.runs)
    )


def rating(view: Outlook, choice: Choice) -> float:
    if isinstance(choice, Go):
        return _go(view, choice) if choice.why is not Why.SQUARE else -1
    if not isinstance(choice, Deed):
        return 1 if choice == STAND_FOR_ACTION else 0 if choice == END else -1
    rate = _support if choice.action in SUPPORTS else _deed
    traps, tile, statuses = view.hazards(choice.at)
    risk = 0.5 * len(traps) + 0.2 * (tile is not None) + 0.3 * len(statuses)
    return rate(view.table, view.model, choice) - risk - 0.01 * view.any.cost(choice.at)


def best(table: Table, model: Model, choices: Sequence[Choice]) -> Choice:
    view = Outlook(table, model)
    return max(choices, key=lambda choice: rating(view, choice))
