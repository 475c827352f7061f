"""The abilities that work at Night, ahead of the monsters (AM-28)."""

from collections.abc import Sequence

from rules.amulet.model.abilities import closed, tiles_with, usable_tile
from rules.amulet.model.bound import Hold, Position, Run, Step
from rules.amulet.model.events import Claimed
from rules.amulet.model.terms import WEAPONS_PER_FIGHT, Ability, Place, Wear
from rules.amulet.play import orders
from rules.amulet.play.attacks import blood_windows
from rules.amulet.play.belongings import acting, announce, gain
from rules.amulet.play.extras import paid_repair, payable_repairs
from rules.amulet.play.health import heal
from rules.amulet.play.learning import Learn
from rules.amulet.play.locations.engaging import Hunt, UnarmedHunt
from rules.amulet.play.locations.quests import QuestForm, can_work
from rules.amulet.play.oath_prices import PayOathAtNight
from rules.amulet.play.questions import PASS, Decision
from rules.core.engine.choices import Pick
from rules.core.engine.questions import AnyQuestion
from rules.core.engine.steps import Horizon

WORK = Pick("quest")
LOW_HEALTH = 2


class AllDone(Hold):
    """Before Night, and between its steps."""

    def waits_for(self, question: AnyQuestion) -> bool:
        return True


class NightRepair(Decision[Pick]):
    rule = "AM-149"
    order = orders.NIGHT_REPAIR.key

    power: Ability
    """Whether it costs coins or health."""

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        damaged, weapons = payable_repairs(position, seat, self.power), position.pack.weapons
        return [*map(Pick, sorted(damaged, key=lambda w: -len(weapons[w].shape))), PASS]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        player, tile = guess.world.players[seat], usable_tile(guess, seat, self.power)
        assert tile
        risky = self.power is Ability.BLOOD_REPAIR and player.health - tile.amount <= LOW_HEALTH
        short = len(player.having(Wear.READY)) < WEAPONS_PER_FIGHT and not risky
        needed = short and self._can_matter(guess)
        wanted = setting == orders.ALWAYS.key or (needed and setting == orders.SHORT.key)
        return (self.choices(guess, seat)[0] if wanted else PASS).key

    def _can_matter(self, guess: Run) -> bool:
        """A ready weapon scores, but a team wins nothing by one that it will never use."""
        world = guess.world
        if not world.cooperative or world.round < world.rounds:
            return True
        return any(
            isinstance(step, GoHunting | NightQuest) and step.seat == self.seat
            for step in guess.agenda
        )

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice != PASS:
            paid_repair(run, seat, self.power, choice.name)


class NightQuest(Decision[Pick]):
    rule = "AM-145"
    moment = "night"

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [PASS, WORK] if can_work(position, seat, None) else []

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == WORK:
            run.use(*tiles_with(run, seat, Ability.NIGHT_QUEST))
            repairs = NightRepair(seat, Ability.BLOOD_REPAIR)  # The quest may give a weapon back.
            run.then(QuestForm(seat, None), repairs, Learn(seat), Horizon())


class GoHunting(Step):
    seat: int

    def run(self, run: Run) -> None:
        player = run.world.players[self.seat]
        armed = player.having(Wear.READY) or player.spells
        run.then((Hunt if armed else UnarmedHunt)(self.seat))


def _take_spell(run: Run, seat: int, tile: str) -> None:
    stock, held = run.world.spells, run.world.players[seat].spells
    if stock and not held and not closed(run, seat, Place.SHOP):
        stock.remove(spell := min(stock, key=lambda key: run.pack.spells[key].price))
        held.append(spell)
        announce(run, Claimed(seat, spell, tile))


class NightPowers(Step):
    """The abilities are those held as the step begins (AM-R36)."""

    seat: int

    def run(self, run: Run) -> None:
        seat = self.seat
        steps = {
            Ability.BLOOD_REPAIR: NightRepair(seat, Ability.BLOOD_REPAIR),
            Ability.COIN_REPAIR: NightRepair(seat, Ability.COIN_REPAIR),
            Ability.NIGHT_HUNT: GoHunting(seat),
            Ability.NIGHT_QUEST: NightQuest(seat),
        }
        own = [step for ability, step in steps.items() if usable_tile(run, seat, ability)]
        if own:
            run.then(BloodWindow())
        with acting(run, seat):
            for key, tile in tiles_with(run, seat, Ability.BLESSING).items():
                for each in run.world.turn_order:
                    heal(run, each, key, tile.amount)
                gain(run, seat, key, coins=tile.coins)
            for key in tiles_with(run, seat, Ability.NIGHT_SPELL):
                _take_spell(run, seat, key)
            run.then(*own, AllDone(), PayOathAtNight(seat))


class BloodWindow(Step):
    def run(self, run: Run) -> None:
        run.then(*blood_windows(run))
