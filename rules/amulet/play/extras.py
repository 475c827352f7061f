"""What a player may do on their own turn, beside moving and the location's action."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec.structs import replace

from rules.amulet.model.abilities import potions, tiles_with, usable_tile
from rules.amulet.model.bound import C, Position, Run, Step
from rules.amulet.model.events import Spared
from rules.amulet.model.terms import Ability, Brew, Place, Wear
from rules.amulet.play import orders
from rules.amulet.play.belongings import acting, drink, gain, repair
from rules.amulet.play.gems import gain_gem
from rules.amulet.play.health import heal, hurt, room_to_heal
from rules.amulet.play.questions import DONE, PASS, Decision
from rules.amulet.play.trading import Consider, Trade, partners
from rules.core.engine.choices import Choice, Pick


class ExtraKind(StrEnum):
    TRADE = "trade"
    HEAL = "drink"
    REPAIR = "mend"
    HIDE = "hide"


class Extra(Choice, frozen=True):
    kind: ExtraKind
    subject: str
    """The partner's seat, the potion, the weapon or the monster."""

    def use(self, run: Run, seat: int) -> None:
        match self.kind:
            case ExtraKind.TRADE:
                run.then(Trade(seat, int(self.subject)))
            case ExtraKind.HEAL:
                drink(run, seat, self.subject)
                heal(run, seat, self.subject, run.pack.potions[self.subject].heals)
            case ExtraKind.REPAIR:
                paid_repair(run, seat, Ability.BLOOD_REPAIR, self.subject)
            case ExtraKind.HIDE:
                hide_from(run, seat, self.subject)


def payable_repairs(position: Position, seat: int, ability: Ability) -> list[str]:
    """The weapons that the seat could repair by this ability just now."""
    player, tile = position.world.players[seat], usable_tile(position, seat, ability)
    means = player.health - 1 if ability is Ability.BLOOD_REPAIR else player.coins
    return player.having(Wear.DAMAGED) if tile and tile.amount <= means else []


def paid_repair(run: Run, seat: int, ability: Ability, weapon: str) -> None:
    """For health (AM-146) or for coins (AM-149)."""
    key, tile = tiles_with(run, seat, ability).popitem()
    run.world.players[seat].spent.append(ability)
    with acting(run, seat, key):
        if ability is Ability.BLOOD_REPAIR:
            hurt(run, seat, key, tile.amount)
        else:
            gain(run, seat, key, coins=-tile.amount)
        repair(run, seat, [weapon])


def hide_from(run: Run, seat: int, monster: str) -> None:
    """Drink Stealth (AM-126)."""
    drink(run, seat, potion := potions(run, seat, Brew.STEALTH)[0])
    run.world.players[seat].unseen_by.append(monster)
    with acting(run, seat, potion):
        run.emit(Spared(seat, monster))
        gain_gem(run, seat, run.pack.monsters[monster].gem, potion)


def trades(position: Position, seat: int) -> list[Extra]:
    return [Extra(ExtraKind.TRADE, str(partner)) for partner in partners(position, seat)]


def personal_extras(position: Position, seat: int) -> list[Extra]:
    healing = potions(position, seat, Brew.HEALTH) if room_to_heal(position, seat) else []
    repairs = payable_repairs(position, seat, Ability.BLOOD_REPAIR)
    lingering = [
        monster
        for monster in (position.world.village if potions(position, seat, Brew.STEALTH) else [])
        if position.pack.monsters[monster].effect.timing.lingers
        and monster not in position.world.players[seat].unseen_by
    ]
    return [
        *(Extra(ExtraKind.HEAL, potion) for potion in dict.fromkeys(healing)),
        *(Extra(ExtraKind.REPAIR, weapon) for weapon in repairs),
        *(Extra(ExtraKind.HIDE, monster) for monster in lingering),
    ]


class TurnQuestion(Decision[C | Extra]):
    """A question on one's own turn. Its extras come after its own choices, and return to it."""

    def own(self, position: Position) -> Sequence[C | Extra]:
        return self.fixed_choices

    def extras(self, position: Position) -> Sequence[Extra]:
        return trades(position, self.seat)

    def act(self, run: Run, choice: C) -> None:
        raise NotImplementedError

    def again(self) -> Step:
        return replace(self, serial=0)

    def choices(self, position: Position, seat: int) -> Sequence[C | Extra]:
        return [*self.own(position), *self.extras(position)]

    def answer(self, run: Run, seat: int, choice: C | Extra) -> None:
        if isinstance(choice, Extra):
            run.then(self.again())
            choice.use(run, seat)
        else:
            self.act(run, choice)


class FinishTurn(TurnQuestion[Pick], tag="Linger"):
    """After the action. With no extra on offer, the turn ends by itself."""

    rule = "AM-22"
    fixed_choices = (DONE,)

    def extras(self, position: Position) -> Sequence[Extra]:
        # Placing XP offers the trades too, which saves a tap.
        learning = position.world.players[self.seat].xp
        own = personal_extras(position, self.seat)
        return own if learning and not own else [*trades(position, self.seat), *own]

    def act(self, run: Run, choice: Pick) -> None:
        pass


class TradeOutOfTurn(TurnQuestion[Pick]):
    """For a fighter whose turn has passed, and for those whom another player visits (AM-R67)."""

    rule = "AM-172"
    order = orders.TRADES.key
    undoable = True
    fixed_choices = (PASS,)

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return PASS.key

    def assumed(self, position: Position, seat: int) -> Pick:
        return PASS

    def act(self, run: Run, choice: Pick) -> None:
        pass


class Meeting(Step):
    """Those at a location may offer trades, before a player's action there or after it."""

    place: Place
    active: int | None = None
    """Whose own turn it is, and so has trades among its choices already."""

    def run(self, run: Run) -> None:
        world = run.world
        for at, step in enumerate(run.agenda):
            if isinstance(step, Consider):  # A fight has ended during a trade, which comes first.
                run.agenda.insert(at, self)
                return
        there = (s for s in world.turn_order if world.players[s].place is self.place)
        run.then(*(TradeOutOfTurn(s) for s in there if s != self.active and partners(run, s)))
