"""The abilities that work at Night, ahead of the monsters (AM-28)."""

from collections.abc import Sequence
from typing import ClassVar

from rules.amulet import orders
from rules.amulet.attacks import blood_windows
from rules.amulet.belongings import gain, repair
from rules.amulet.engaging import Hunt, UnarmedHunt
from rules.amulet.extras import blood_repairs, repair_with_blood
from rules.amulet.health import PASS, heal
from rules.amulet.holds import AllDone
from rules.amulet.learning import Learn
from rules.amulet.powers import abilities, ability
from rules.amulet.quests import Work, can_work
from rules.amulet.rites import NightRite
from rules.amulet.terms import WEAPONS_PER_FIGHT, Power, Wear
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Horizon, Step

WORK = Pick("quest")
LOW_HEALTH = 2


class NightRepair(SeatQuestion):
    rule: ClassVar = "AM-149"
    order: ClassVar = orders.NIGHT_REPAIR.key

    power: Power
    """Whether it costs coins or health."""

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        player, weapons = position.world.players[seat], position.pack.weapons
        if self.power is Power.BLOOD_REPAIR:
            damaged = blood_repairs(position, seat)
        else:
            tile = ability(position, seat, self.power)
            damaged = player.having(Wear.DAMAGED) if tile and player.coins >= tile.amount else []
        return [*map(Pick, sorted(damaged, key=lambda w: -len(weapons[w].shape))), PASS]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        player, tile = guess.world.players[seat], ability(guess, seat, self.power)
        assert tile
        risky = self.power is Power.BLOOD_REPAIR and player.health - tile.amount <= LOW_HEALTH
        short = len(player.having(Wear.READY)) < WEAPONS_PER_FIGHT and not risky
        needed = short and self._can_matter(guess)
        wanted = setting == orders.ALWAYS.key or (needed and setting == orders.SHORT.key)
        return (self.choices(guess, seat)[0] if wanted else PASS).key

    def _can_matter(self, guess: Play) -> bool:
        """A ready weapon scores, but a team wins nothing by one that it will never use."""
        world = guess.world
        if not world.cooperative or world.round < world.rounds:
            return True
        return any(
            isinstance(step, GoHunting | NightQuest) and step.seat == self.seat
            for step in guess.agenda
        )

    def worth_telling(self, key: str) -> bool:
        return key != PASS.key

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == PASS:
            return
        if self.power is Power.BLOOD_REPAIR:
            repair_with_blood(run, seat, choice.name)
            return
        key, tile = abilities(run, seat, self.power).popitem()
        run.world.players[seat].spent.append(self.power)
        gain(run, seat, key, coins=-tile.amount)
        repair(run, seat, [choice.name])


class NightQuest(SeatQuestion):
    rule: ClassVar = "AM-145"
    moment: ClassVar = "night"

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        return [PASS, WORK] if can_work(position, seat, None) else []

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == WORK:
            # A completed quest may bring back a weapon to repair.
            run.then(
                Work(seat, None), NightRepair(seat, Power.BLOOD_REPAIR), Learn(seat), Horizon()
            )


class GoHunting(Step):
    seat: int

    def run(self, run: Play) -> None:
        player = run.world.players[self.seat]
        armed = player.having(Wear.READY) or player.spells
        run.then((Hunt if armed else UnarmedHunt)(self.seat))


class NightPowers(Step):
    """The abilities are those held as the step begins (AM-R36)."""

    seat: int

    def run(self, run: Play) -> None:
        seat = self.seat
        for key, tile in abilities(run, seat, Power.BLESSING).items():
            for each in run.world.turn_order:
                heal(run, each, key, tile.amount)
            gain(run, seat, key, coins=tile.coins)
        steps = {
            Power.BLOOD_REPAIR: NightRepair(seat, Power.BLOOD_REPAIR),
            Power.COIN_REPAIR: NightRepair(seat, Power.COIN_REPAIR),
            Power.NIGHT_HUNT: GoHunting(seat),
            Power.NIGHT_QUEST: NightQuest(seat),
        }
        own = [step for power, step in steps.items() if ability(run, seat, power)]
        run.then(*own, AllDone(), NightRite(seat), *[BloodWindow()] * bool(own))


class BloodWindow(Step):
    def run(self, run: Play) -> None:
        run.then(*blood_windows(run))
