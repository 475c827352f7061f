"""How a computer player rates the choices of an activation, in the unit of `prices`."""

from collections.abc import Sequence
from functools import cached_property

from rules.core.engine.choices import Choice
from rules.dungeon.computer import prices
from rules.dungeon.computer.danger import exposure
from rules.dungeon.computer.prices import FINDS, KILL, WOUND, hindrance, mending
from rules.dungeon.model.content import Perks
from rules.dungeon.model.dice import HEART, chance_of
from rules.dungeon.model.lookups import profile, rank, squares
from rules.dungeon.model.stats import body, hearts_left, stats
from rules.dungeon.model.terms import ATTACKS, ICONS, Ability, Attribute, Basic, Rank, Status
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play.combat.blows import blow_by
from rules.dungeon.play.combat.gifts import STATUS_NEED
from rules.dungeon.play.combat.wounds import expendable
from rules.dungeon.play.heroes.actions import actions_left, can_run, thing
from rules.dungeon.play.heroes.basics import SUPPORTS
from rules.dungeon.play.heroes.choices import END, STAND_FOR_ACTION, Deed, Go, Why
from rules.dungeon.play.heroes.movement import Outlook
from rules.dungeon.play.heroes.odds import chances, offense, rolled_for, trial

CHESTS = {Basic.UNLOCK: 1.1, Basic.SMASH: 0.65, Basic.PICK_LOCK: 0.9}
POTION, LIFESAVER = 0.25, 0.8
"""The price of drinking a potion, and of one that heals or is for emergencies."""
NEARLY = 0.8
"""An action is worth a closer look if it has this share of the best one's rating."""
USELESS = -1


class _Rater:
    def __init__(self, table: Table, model: Model, choices: Sequence[Choice]) -> None:
        self.view = Outlook(table, model)
        self.table, self.model = self.view.table, model
        self.left = actions_left(self.table, model)
        self.engaged = any(isinstance(c, Deed) and c.action in ATTACKS for c in choices)

    @cached_property
    def exposure(self) -> dict[str, float]:
        return exposure(self.table)

    @cached_property
    def heart(self) -> float:
        """One that is rolled now."""
        heroes = (m for m in self.table.world.party if rank(self.table, m) is Rank.HERO)
        return max((mending(self.table, hero) for hero in heroes if hero.wounds), default=0)

    def _exploring(self, deed: Deed) -> float:
        """It is seldom worth giving up a Run for."""
        costs_run = self.table.pack.actions[deed.action].cost and can_run(self.table, self.model)
        return prices.exploring(self.table) - 0.1 * costs_run

    def _hearts(self, deed: Deed) -> float:
        """Those that a winning roll shows (SD-050)."""
        faces, dice = self.table.pack.faces, offense(self.table, self.model, deed.action, []).pool
        shown = (
            dice[die] * sum(HEART in face for face in sides) for die, sides in enumerate(faces)
        )
        return self.heart * sum(shown) / 8

    def _basic(self, deed: Deed) -> float:
        table, target = self.table, deed.aim.target
        test = trial(table, self.model, deed)
        chance = chance_of(table.pack.faces, *test) if test else 1
        match deed.action:
            case Basic.BANDAGE:
                return chance * mending(table, table.world.models[target])
            case Basic.VIGOR:
                return chance * 0.3 * STATUS_NEED.get(Status(target), 1)
            case Basic.SCAVENGE:
                return FINDS[table.world.tokens[target].find]
            case Basic.CONJURE:
                return 0.45
            case Basic.EXPLORE:
                return self._exploring(deed)
        return chance * CHESTS.get(Basic(deed.action), 0.1 * (deed.action == Basic.DISARM) - 0.01)

    def _boon(self, friend: Model, boon: Perks) -> float:
        table, icons = self.table, profile(self.table, friend).attacks
        guard = prices.stars(table, boon, Attribute.ARM)
        guard += sum(prices.AS_STARS.get(ability, 0) for ability in boon.abilities)
        value = 0.4 * guard * self.exposure.get(friend.id, 0) * mending(table, friend)
        if friend is self.model and self.engaged:
            armed = (attribute for attribute, icon in ICONS.items() if icon in icons)
            value += 0.25 * self.left * prices.stars(table, boon, *armed) + 0.6 * boon.actions
        elif friend is self.model and self.left:
            value += 0.1 * boon.move
        return value

    def _on_friend(self, key: str, friend: Model) -> float:
        action = self.table.pack.actions[key]
        healed = min(action.heal, friend.wounds) * (friend.wounds > 1)
        value = healed * mending(self.table, friend) - 2 * action.offensive
        if action.boon and key not in (*self.model.auras, *(b.action for b in friend.boons)):
            value += self._boon(friend, action.boon)
        return value

    def _on_foe(self, key: str, foe: Model) -> float:
        """If the roll succeeds."""
        table, blow = self.table, blow_by(self.table, self.model, key, None)
        hit = foe if blow.spread or not blow.wounds else expendable(table, foe)
        kind, left = rank(table, hit), hearts_left(table, hit)
        if blow.wounds >= left:
            return WOUND[kind] * left + KILL[kind]
        fresh = sorted({*blow.statuses} - {*hit.statuses} - body(table, hit).immune)
        value = WOUND[kind] * blow.wounds + sum(hindrance(table, hit, s) for s in fresh)
        return value + prices.shoving(table, hit, table.pack.actions[key])

    def _action(self, deed: Deed) -> float:
        table, action = self.table, self.table.pack.actions[deed.action]
        value, wins = self._exploring(deed) if action.explores else 0, 0.0
        for victim, chance in chances(table, self.model, deed):
            if victim.in_party:
                value += self._on_friend(deed.action, victim)
                continue
            value += chance * self._on_foe(deed.action, victim)
            wins = max(wins, chance)
            if action.offensive and Ability.BACKLASH in stats(table, victim).abilities:
                value -= 1 - chance
        if wins and self.heart and rolled_for(table, deed.action):
            value += wins * self._hearts(deed)
        if deed.owner is None:
            return value / max(1, action.cost) - 0.01
        # A potion costs no action, so one that is worth drinking at all comes first.
        return 5 * (value - (LIFESAVER if action.heal or action.emergency else POTION))

    def _deed(self, deed: Deed) -> float:
        traps, tile, statuses = self.view.hazards(deed.at)
        risk = 0.5 * len(traps) + 0.2 * (tile is not None) + 0.3 * len(statuses)
        value = self._basic(deed) if deed.action in SUPPORTS else self._action(deed)
        return value - risk - 0.01 * self.view.any.cost(deed.at)

    def _go(self, go: Go) -> float:
        view, table, model = self.view, self.table, self.model
        if go.why is Why.SHELTER:
            frail = hearts_left(table, model) <= 2 and rank(table, model) is Rank.HERO
            return 0.05 * (frail and not self.left) - 0.01
        foe, token = table.world.models.get(go.subject), table.world.tokens.get(go.subject)
        if go.why not in (Why.BESIDE, Why.TOWARD) or not (foe or token) or (foe and foe.in_party):
            return USELESS
        away = view.board.distance(squares(table, model), thing(table, go.subject))
        if away <= 3 and not self.left:
            return USELESS
        pull = WOUND[rank(table, foe)] if foe else FINDS[token.find] if token else 0
        haste = 1.1 if go.runs and away > 2 * view.movement else 1 - 0.1 * go.runs
        return 0.1 * pull * haste / (away + 6)

    def rating(self, choice: Choice) -> float:
        if isinstance(choice, Go):
            return USELESS if choice.why is Why.SQUARE else self._go(choice)
        if isinstance(choice, Deed):
            return self._deed(choice)
        return 1 if choice == STAND_FOR_ACTION else 0 if choice == END else USELESS


def shortlist(table: Table, model: Model, choices: Sequence[Choice]) -> list[Choice]:
    """The best choice, and then its close rivals, in order.

    A search sees only one action ahead, so rivals are alike in what they leave to spend: actions
    of nearly the best rating, or, once a Hero has no action left, places to end its activation.
    """
    rater = _Rater(table, model, choices)
    rated = [(rating, choice) for choice in choices if (rating := rater.rating(choice)) > USELESS]
    rated.sort(key=lambda pair: -pair[0])
    top, best = rated[0]
    if isinstance(best, Deed):
        rivals = (c for rating, c in rated[1:] if isinstance(c, Deed) and rating >= NEARLY * top)
        return [best, *(deed for deed in rivals if best.owner is None and deed.owner is None)]
    if rater.left or rank(table, model) is not Rank.HERO:
        return [best]
    return [choice for _, choice in rated if not isinstance(choice, Deed)]
