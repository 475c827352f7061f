"""How a computer player rates the choices of an activation, in the unit of `prices`."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.dungeon.computer import prices
from rules.dungeon.computer.prices import (
    FINDS,
    KILL,
    WOUND,
    exposure,
    from_foes,
    hindrance,
    mending,
)
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import ActionChoice, MoveChoice, MoveGoal
from rules.dungeon.model.content import Action, Perks
from rules.dungeon.model.dice import HEART, Roll
from rules.dungeon.model.lookups import profile, rank, squares, squares_of
from rules.dungeon.model.stats import actions_left, can_run, hearts_left, stats
from rules.dungeon.model.terms import (
    ATTACKS,
    ICONS,
    MOST_LOOT,
    SUPPORTS,
    Ability,
    Attribute,
    Basic,
    Status,
)
from rules.dungeon.model.world import Model, Piece
from rules.dungeon.play.combat.blows import blow_by
from rules.dungeon.play.combat.gifts import STATUS_NEED
from rules.dungeon.play.combat.targeting import Targeting
from rules.dungeon.play.combat.walking import first_leg
from rules.dungeon.play.combat.wounds import expendable
from rules.dungeon.play.heroes.basics import basic_roll
from rules.dungeon.play.heroes.leaps import Jump
from rules.dungeon.play.heroes.movement import MovementRange
from rules.dungeon.play.heroes.using import offense
from rules.dungeon.play.rewards import healing_squares

BASICS = {Basic.UNLOCK: 1.1, Basic.SMASH: 0.65, Basic.PICK_LOCK: 0.9, Basic.DISARM: 0.09}
POTION, LIFESAVER = 0.25, 0.8
"""The price of drinking a potion, and of one that heals or is for emergencies."""
USELESS = -1


class Rater:
    def __init__(self, position: Position, model: Model, choices: Sequence[Choice]) -> None:
        self.reach = MovementRange(position, model)
        self.position, self.model = self.reach.position, model
        self.left = actions_left(self.position, model)
        self.engaged = any(isinstance(c, ActionChoice) and c.action in ATTACKS for c in choices)

    @cached_property
    def exposure(self) -> dict[str, float]:
        return exposure(self.position)

    @cached_property
    def heart(self) -> float:
        """One that is rolled now."""
        heroes = self.position.world.standing
        return max((mending(self.position, hero) for hero in heroes if hero.wounds), default=0)

    def _exploring(self, choice: ActionChoice) -> float:
        """It is seldom worth giving up a Run for."""
        cost = self.position.pack.actions[choice.action].cost
        costs_run = cost and can_run(self.position, self.model)
        return prices.exploring(self.position) - (0.1 if costs_run else 0)

    def _hearts(self, dice: Roll) -> float:
        """Those that a winning roll shows (SD-050)."""
        shown = sum(HEART in face for colour in dice.odds.pool.dice for face in dice.faces[colour])
        return self.heart * shown / 8

    def _basic(self, choice: ActionChoice) -> float:
        position, target = self.position, choice.aim.target
        dice = basic_roll(position, self.model, choice)
        chance = dice.chances()[0] if dice else 1
        match choice.action:
            case Basic.BANDAGE:
                return chance * mending(position, position.world.models[target])
            case Basic.VIGOR:
                return chance * 0.3 * STATUS_NEED.get(Status(target), 1)
            case Basic.SCAVENGE:
                return FINDS[position.world.tokens[target].find]
            case Basic.SWAT:
                return chance * prices.invasion(position, self.model, target)
            case Basic.CONJURE:
                return 0.45
            case Basic.EXPLORE:
                return self._exploring(choice)
        return chance * BASICS.get(Basic(choice.action), -0.01)

    def _boon(self, friend: Model, boon: Perks, *, fleeting: bool) -> float:
        position, icons = self.position, profile(self.position, friend).attacks
        guard = prices.stars(position, boon, Attribute.ARM)
        guard += sum(prices.AS_STARS.get(ability, 0) for ability in boon.abilities)
        exposed = self.exposure.get(friend.id, 0) if guard else 0
        attacks = self.left if friend is self.model and self.engaged else 0
        if fleeting:
            exposed = 0 if attacks else min(exposed, 0.5)
            attacks = min(attacks, 1)
        value = 0.4 * guard * exposed * mending(position, friend)
        if friend is self.model and self.engaged:
            armed = (attribute for attribute, icon in ICONS.items() if icon in icons)
            value += 0.25 * attacks * prices.stars(position, boon, *armed) + 0.6 * boon.actions
        elif friend is self.model and self.left:
            value += 0.1 * boon.move
        return value

    def _on_friend(self, key: str, friend: Model) -> float:
        action = self.position.pack.actions[key]
        healed = min(action.heal, friend.wounds) if friend.wounds > 1 else 0
        value = healed * mending(self.position, friend) - (2 if action.offensive else 0)
        if action.boon and key not in (*self.model.auras, *(b.action for b in friend.boons)):
            value += self._boon(friend, action.boon, fleeting=action.fleeting)
        return value + self._feats(action, friend)

    def _feats(self, action: Action, friend: Model) -> float:
        position, model = self.position, self.model
        if friend is not model:
            gap = hearts_left(position, model) - hearts_left(position, friend)
            taken = min(friend.wounds, gap // 2) if action.absorbs and gap > 1 else 0
            return taken * (mending(position, friend) - 1.5 * mending(position, model))
        value = 0.8 if action.urges else 0
        if self.engaged:
            return value + (0.2 * self.left if action.borrows else 0)
        if action.leap and position.world.enemies:
            best = Jump(model.seat, model.id, action.leap, "").choices(position, model.seat)[0]
            nearer = from_foes(position, model) - from_foes(position, replace(model, at=best.at))
            value += 0.02 * nearer if nearer > stats(position, model).move else 0
        return value + (0.1 * action.dash if self.left else 0)

    def on_foe(self, key: str, foe: Model) -> float:
        """If the roll succeeds."""
        position, blow = self.position, blow_by(self.position, self.model, key, None)
        hit = foe if blow.spread or not blow.wounds else expendable(position, foe)
        kind, left = rank(position, hit), hearts_left(position, hit)
        if blow.wounds >= left:
            return WOUND[kind] * left + KILL[kind]
        fresh = sorted({*blow.statuses} - {*hit.statuses} - stats(position, hit).immune)
        value = WOUND[kind] * blow.wounds + sum(hindrance(position, hit, s) for s in fresh)
        if blow.binds and not hit.bound:
            value += prices.pinning(position, hit)
        if position.pack.actions[key].plunders and position.world.tally.kills < MOST_LOOT:
            value += 0.3
        return value + prices.shoving(position, hit, position.pack.actions[key])

    def _on_models(self, choice: ActionChoice) -> float:
        position, action = self.position, self.position.pack.actions[choice.action]
        value, wins = self._exploring(choice) if action.explores else 0, 0.0
        victims = Targeting(position, self.model, action).affected(choice.aim, choice.at)
        dice = offense(position, self.model, action, victims)
        chances = iter(dice.chances() if dice else ())
        for victim in victims:
            if victim.in_party:
                value += self._on_friend(choice.action, victim)
                continue
            chance = next(chances, 1)
            value += chance * self.on_foe(choice.action, victim)
            wins = max(wins, chance)
            if action.offensive and Ability.BACKLASH in stats(position, victim).abilities:
                value -= 1 - chance
        if dice and self.heart:
            value += wins * self._hearts(dice)
        if choice.owner is None:
            return value / max(1, action.cost) - 0.01
        # A potion costs no action, so one that is worth drinking at all comes first.
        return 5 * (value - (LIFESAVER if action.heal or action.emergency else POTION))

    def _rate_action(self, choice: ActionChoice) -> float:
        leg = first_leg(self.position, self.model, self.reach.route(choice.at))
        statuses = {status for _, status in leg.ground} - stats(self.position, self.model).immune
        risk = 0.5 * len(leg.traps) + (0.2 if leg.tiles else 0) + 0.3 * len(statuses)
        value = self._basic(choice) if choice.action in SUPPORTS else self._on_models(choice)
        return value - risk - 0.01 * self.reach.any.cost(choice.at)

    def _rate_move(self, move: MoveChoice) -> float:
        reach, position, model = self.reach, self.position, self.model
        if move.why is MoveGoal.SHELTER:
            frail = hearts_left(position, model) <= 2 and model.piece is Piece.HERO
            return 0.04 if frail and not self.left else -0.01
        if move.subject in position.pack.terrain:
            safe = reach.safe.all >> move.at & 1
            return 0.1 * mending(position, model) if safe and not self.left else USELESS
        world = position.world
        foe, token = world.models.get(move.subject), world.tokens.get(move.subject)
        if not (token or (foe and not foe.in_party)):
            return USELESS
        away = reach.board.distance(squares(position, model), squares_of(position, move.subject))
        if away <= 3 and not self.left:
            return USELESS
        pull = WOUND[rank(position, foe)] if foe else FINDS[token.find] if token else 0
        haste = (1.1 if away > 2 * reach.movement else 0.9) if move.runs else 1
        return 0.1 * pull * haste / (away + 6)

    def _resting(self) -> float:
        """Ending the activation where it stands."""
        here = squares(self.position, self.model)
        healing = healing_squares(self.position, self.model)
        rests = any(mask & here for mask in healing.values())
        return 0.1 * mending(self.position, self.model) if rests else 0

    def rating(self, choice: Choice) -> float:
        if isinstance(choice, MoveChoice):
            return USELESS if choice.why is MoveGoal.SQUARE else self._rate_move(choice)
        if isinstance(choice, ActionChoice):
            return self._rate_action(choice)
        if choice == picks.END and not self.left:
            return self._resting()
        return 1 if choice == picks.STAND_FOR_ACTION else 0 if choice == picks.END else USELESS

    def best_first(self, choices: Sequence[Choice]) -> list[tuple[float, Choice]]:
        """Without the useless. Ending the activation rates 0, unless it heals."""
        rated = [(rating, each) for each in choices if (rating := self.rating(each)) > USELESS]
        return sorted(rated, key=lambda pair: -pair[0])
