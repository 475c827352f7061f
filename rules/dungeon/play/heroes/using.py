"""A party model using an action or drinking a potion."""

from msgspec import field

from rules.core.engine.choices import Pick
from rules.core.engine.steps import Horizon
from rules.dungeon.model import picks
from rules.dungeon.model.bound import ModelStep, Position, Run, SeatQuestion, Step
from rules.dungeon.model.choices import ActionChoice
from rules.dungeon.model.content import Action
from rules.dungeon.model.dice import Odds, Roll, read_pool, to_beat
from rules.dungeon.model.events import PotionRefused, Purpose, Used
from rules.dungeon.model.lookups import board_of, under
from rules.dungeon.model.map.squares import each
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import SUPPORTS, Ability, Attribute, Leap, Status, Usage
from rules.dungeon.model.world import Model, Piece, index_of
from rules.dungeon.play import orders
from rules.dungeon.play.combat.blows import blow_by, roll
from rules.dungeon.play.combat.control import Volley
from rules.dungeon.play.combat.exploring import explore
from rules.dungeon.play.combat.gifts import winnings
from rules.dungeon.play.combat.targeting import Targeting
from rules.dungeon.play.combat.walking import Walk, first_leg
from rules.dungeon.play.combat.wounds import Aftermath, start_aura
from rules.dungeon.play.combat.wrath import Earn
from rules.dungeon.play.heroes.actions import action_choices
from rules.dungeon.play.heroes.basics import support
from rules.dungeon.play.heroes.feats import Reroll, feats
from rules.dungeon.play.heroes.leaps import Jump, Pounce
from rules.dungeon.play.heroes.movement import MovementRange


def offense(position: Position, user: Model, action: Action, victims: list[Model]) -> Roll | None:
    """Against each foe's ARM, in order. None if the action takes no roll."""
    if not (action.offensive or action.rolls):
        return None
    own, foes = stats(position, user), [stats(position, v) for v in victims if not v.in_party]
    attribute = action.rolls if action.rolls and user.piece is Piece.HERO else Attribute.STR
    odds = Odds(
        pool=own.pools[attribute].plus(read_pool(action.bonus)).plus(own.offense),
        dulled=Status.HEX in user.statuses,
        lucky=Ability.LUCKY in own.abilities,
        jinxed=any(Ability.JINX in foe.abilities for foe in foes),
    )
    return Roll(position.pack.faces, odds, [to_beat(foe.armour) for foe in foes] or [1])


def _pay(run: Run, user: Model, choice: ActionChoice) -> None:
    world, action = run.world, run.pack.actions[choice.action]
    owner = world.heroes[user.seat if choice.owner is None else choice.owner]
    if action.once:
        owner.spent.append(choice.action)
    if choice.owner is not None:
        owner.potions -= action.cost
    if world.consul:
        world.consul.drank.append(user.seat)
    elif world.activation and choice.owner is not None:
        world.activation.drank_again = world.activation.drank
        world.activation.drank = True
    elif world.activation:
        world.activation.acted += action.cost


class Offense(ModelStep):
    """An action's roll, if it has one, and all that follows from that."""

    choice: ActionChoice
    victims: list[str]

    def act(self, run: Run, model: Model) -> None:
        key, action = self.choice.action, run.pack.actions[self.choice.action]
        victims = [*filter(None, map(run.world.models.get, self.victims))]
        if self.victims and not victims:
            return  # A trap that its pounce fired has done the work.
        stars, won, prizes = None, True, []
        if dice := offense(run, model, action, victims):
            run.about_to_throw(self)
            rolled = roll(run, model.id, dice, Purpose.OFFENSE, key)
            stars, won = rolled.stars, rolled.won
            if won and not all(victim.in_party for victim in victims):
                prizes = winnings(run, model, rolled)
        start_aura(run, model, key)
        blow = blow_by(run, model, key, stars)
        # A potion and Heal each earn wrath; any other support action earns it in their place.
        wrath = [self.choice.owner is not None, won and action.heal > 0].count(True)
        if won and not action.offensive:
            wrath = max(wrath, 1)
        # A forecast has all that it tells once the blows have landed.
        after = Horizon() if run.dice_supposed else Earn(model.seat, wrath)
        if action.rerolls and run.world.consul:
            run.then(Reroll(model.id))
        if won:
            run.then(*feats(model, action, victims))
        run.then(Volley(tuple((blow, tag) for tag in self.victims)), after)
        run.then(*prizes)
        if won and action.explores:
            explore(run, model.seat, board_of(run).tile_of(model.at))


def _aim(run: Run, user: Model, choice: ActionChoice) -> None:
    world, use = run.world, Targeting(run, user, run.pack.actions[choice.action])
    victims, area = use.affected(choice.aim, user.at), tuple(each(use.covered(choice.aim, user.at)))
    tags, foes = [victim.id for victim in victims], [m for m in victims if not m.in_party]
    run.emit(Used(user.id, choice.action, tuple(tags), area, choice.owner))
    world.provoked = sorted({*world.provoked, *use.board.tiles_under(under(run, foes))})
    run.then(Offense(user.id, choice, tags))
    if leap := use.action.leap:
        jump = Pounce if leap is Leap.POUNCE else Jump
        run.then(jump(user.seat, user.id, leap, choice.aim.target))


class ActionStep(ModelStep):
    choice: ActionChoice = field(name="deed")


class Use(ActionStep):
    def act(self, run: Run, model: Model) -> None:
        choice = self.choice
        _pay(run, model, choice)
        run.use((Usage.ACTION if choice.owner is None else Usage.POTION).of(choice.action))
        if model.piece is Piece.PET:
            run.use(Usage.PET.of(model.kind))
        with run.because(choice.action, model.id):
            run.then(Aftermath())
            (support if choice.action in SUPPORTS else _aim)(run, model, choice)


class Approach(ActionStep, tag="Carry"):
    """The move that an action needs, and then the action, unless anything happened on the way."""

    def act(self, run: Run, model: Model) -> None:
        if self.choice.at == model.at:
            run.then(Use(model.id, self.choice))
            return
        route = MovementRange(run, model).route(self.choice.at)
        if not first_leg(run, model, route).interrupted:
            run.then(Arrived(model.id, self.choice))
        with run.because(actor=model.id):
            run.then(Walk(model.id, route))


class Arrived(ActionStep):
    """What the model caught on the way may have cost it the action."""

    def act(self, run: Run, model: Model) -> None:
        still_open = action_choices(MovementRange(run, model, 0), only=self.choice.action)
        if Status.KNOCKDOWN not in model.statuses and self.choice in still_open:
            run.then(Use(model.id, self.choice))


def carry_out(user: Model, choice: ActionChoice) -> Step:
    """Another's potion needs its owner's consent (SD-R43)."""
    if choice.owner is None or choice.owner == user.seat:
        return Approach(user.id, choice)
    return Lend(choice.owner, user.id, choice)


class Lend(SeatQuestion[Pick]):
    rule = "SD-107"
    order = orders.LEND.key
    undoable = True
    fixed_choices = picks.YES, picks.NO

    drinker: str
    choice: ActionChoice = field(name="deed")

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        urgent = setting == orders.URGENT.key and guess.world.consul
        willing = urgent or setting == orders.ALWAYS.key
        return (picks.YES if willing and not self._heals_nobody(guess) else picks.NO).key

    def assumed(self, position: Position, seat: int) -> Pick:
        return picks.YES

    def _heals_nobody(self, position: Position) -> bool:
        """The potion does nothing but heal, and nobody whom it reaches is hurt."""
        choice, action = self.choice, position.pack.actions[self.choice.action]
        more = action.offensive or action.boon or action.control or action.inflicts
        if not action.heal or more or action.explores:
            return False
        use = Targeting(position, position.world.models[self.drinker], action)
        return not any(m.wounds or m.statuses for m in use.affected(choice.aim, choice.at))

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == picks.YES:
            run.then(Approach(self.drinker, self.choice))
            return
        run.emit(PotionRefused(seat, index_of(self.drinker)))
        if turn := run.world.consul or run.world.activation:
            turn.refused.append(seat)
