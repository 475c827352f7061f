"""The monsters' attack at Night, and the potions that answer it."""

from collections.abc import Sequence

from rules.amulet.model.abilities import exposed, potions, tiles_with
from rules.amulet.model.bound import Position, Run, Step
from rules.amulet.model.events import Attacked, Damaged, Spared
from rules.amulet.model.terms import Ability, Brew, Harm, Place, Timing, Victims, Wear
from rules.amulet.model.world import Lurker
from rules.amulet.play import orders
from rules.amulet.play.belongings import acting, drink, gain
from rules.amulet.play.extras import hide_from
from rules.amulet.play.health import heal, hurt, room_to_heal
from rules.amulet.play.questions import DRINK, PASS, Decision
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.events import ROUTINE


def attack_id(monster: str) -> str:
    """For `Run.use`, where a monster's own id means that it was slain."""
    return f"{monster}:attack"


def targets(position: Position, monster: str) -> list[int]:
    """The seats that its effect names, in turn order, shielded or not."""
    world, victims = position.world, position.pack.monsters[monster].effect.victims
    most = max(1, *(len(player.trophies) for player in world.players))

    def named(seat: int) -> bool:
        player = world.players[seat]
        if victims is Victims.MOST_TROPHIES:
            return len(player.trophies) == most
        bank = position.pack.places[player.place].bank
        return victims is Victims.EVERYONE or (bank is not None and bank.value == victims.value)

    return [seat for seat in world.turn_order if named(seat)]


def would_harm(position: Position, seat: int, monster: str) -> bool:
    player, effect = position.world.players[seat], position.pack.monsters[monster].effect
    spared = {Harm.COINS: not player.coins, Harm.WEAPON: not player.having(Wear.READY)}
    days_left = position.world.round < position.world.rounds
    lingers = days_left and effect.timing.lingers
    fires = effect.timing is not Timing.LASTING and effect.amount_for(len(player.trophies)) > 0
    hit = fires and seat in targets(position, monster) and not spared.get(effect.harm)
    return exposed(position, seat, monster) and (lingers or hit)


def blood_windows(position: Position, monster: str | None = None) -> list[Step]:
    holders = (seat for seat in position.world.turn_order if potions(position, seat, Brew.VAMPIRE))
    return [DrinkBlood(seat, monster) for seat in holders]


class DrinkBlood(Decision[Pick]):
    rule = "AM-129"
    order = orders.VAMPIRE.key

    monster: str | None
    """Whose effect is about to fire."""

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [PASS, DRINK] if potions(position, seat, Brew.VAMPIRE) else []

    def _wounds_coming(self, position: Position) -> int:
        if not self.monster or self.seat not in targets(position, self.monster):
            return 0
        effect = position.pack.monsters[self.monster].effect
        wounding = effect.harm is Harm.HEALTH and effect.timing is not Timing.LASTING
        return effect.amount_for(len(position.world.players[self.seat].trophies)) if wounding else 0

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        heals = guess.pack.potions[potions(guess, seat, Brew.VAMPIRE)[0]].heals
        room, health = room_to_heal(guess, seat), guess.world.players[seat].health
        coming = self._wounds_coming(guess)
        others = (p for other, p in enumerate(guess.world.players) if other != seat)
        if guess.world.cooperative and any(player.health <= 1 + coming for player in others):
            return PASS.key
        saves = health <= coming < health + min(room, heals)
        dire = saves and self.monster and exposed(guess, seat, self.monster)
        wanted = {orders.DIRE.key: dire, orders.WOUNDED.key: dire or room >= heals}
        return (DRINK if wanted.get(setting) else PASS).key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == DRINK:
            drink(run, seat, potion := potions(run, seat, Brew.VAMPIRE)[0])
            with acting(run, seat, potion):
                heal(run, seat, potion, run.pack.potions[potion].heals)
                run.then(*(Bleed(other, potion) for other in run.world.turn_order if other != seat))


class Bleed(Step):
    seat: int
    potion: str

    def run(self, run: Run) -> None:
        hurt(run, self.seat, self.potion, 1)


class Hide(Decision[Pick]):
    rule = "AM-126"
    order = orders.STEALTH.key

    monster: str

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [PASS, DRINK] if potions(position, seat, Brew.STEALTH) else []

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        harmed = setting == orders.HARMFUL.key and would_harm(guess, seat, self.monster)
        return (DRINK if harmed or setting == orders.ALWAYS.key else PASS).key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == DRINK:
            hide_from(run, seat, self.monster)


class Break(Decision[Pick]):
    rule = "AM-R43"
    order = orders.BREAKAGE.key

    monster: str

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        ready, weapons = position.world.players[seat].having(Wear.READY), position.pack.weapons
        return [Pick(weapon) for weapon in sorted(ready, key=lambda w: len(weapons[w].shape))]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0 if setting == "smallest" else -1].key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.world.players[seat].weapons[choice.name] = Wear.DAMAGED
        run.emit(Damaged(seat, (choice.name,)))


class Hit(Step):
    seat: int
    monster: str

    def run(self, run: Run) -> None:
        seat, monster = self.seat, self.monster
        effect = run.pack.monsters[monster].effect
        amount = effect.amount_for(len(run.world.players[seat].trophies))
        if not amount:
            return
        if not exposed(run, seat, monster):
            if monster not in run.world.players[seat].unseen_by:
                run.emit(Spared(seat, monster))
                run.use(*tiles_with(run, seat, Ability.UNTOUCHABLE))
        elif effect.harm is Harm.COINS:
            gain(run, seat, monster, coins=-amount)
        elif effect.harm is Harm.HEALTH:
            hurt(run, seat, monster, amount)
        else:
            run.then(*(Break(seat, monster) for _ in range(amount)))


class ApplyEffect(Step, tag="Fire"):
    monster: str

    def run(self, run: Run) -> None:
        if run.pack.monsters[self.monster].effect.timing is not Timing.LASTING:
            run.then(*(Hit(seat, self.monster) for seat in targets(run, self.monster)))


class Recur(Step):
    monster: str

    def run(self, run: Run) -> None:
        with run.because(self.monster, self.monster):
            run.emit(Attacked(self.monster, again=True))
            run.then(*blood_windows(run, self.monster), ApplyEffect(self.monster))


class AttackerLeaves(Step, tag="Withdraws"):
    """The attacker goes to the Village, or back to the place that it names."""

    def run(self, run: Run) -> None:
        world, key = run.world, run.world.attacker
        assert key
        monster, world.attacker = run.pack.monsters[key], None
        if monster.effect.timing is Timing.RETURNING:
            assert monster.effect.place
            world.lurkers.append(Lurker(monster.effect.place, monster.back.id, key))
            for player in world.players:
                player.unseen_by = [other for other in player.unseen_by if other != key]
        else:
            world.village.append(key)


class Prowler(Choice, frozen=True):
    place: Place
    foe: str


class Reveal(Decision[Prowler]):
    """The leader turns up the next monster."""

    rule = "AM-29"
    order = orders.REVEAL.key

    def choices(self, position: Position, seat: int) -> Sequence[Prowler]:
        return list(dict.fromkeys(Prowler(each.place, each.id) for each in position.world.prowlers))

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Prowler) -> None:
        world = run.world
        prowler = next(p for p in world.prowlers if (p.place, p.id) == (choice.place, choice.foe))
        world.attacker = monster = prowler.face or run.draw(world.faces[prowler.back])
        world.prowlers.remove(prowler)
        run.use(attack_id(monster))
        run.cause = ROUTINE  # The leader picks only the order of the attacks.
        run.then(Reveal(seat))
        with run.because(monster, monster):
            run.emit(Attacked(monster))
            hiding = (Hide(other, monster) for other in world.turn_order)
            run.then(*hiding, *blood_windows(run, monster), ApplyEffect(monster), AttackerLeaves())


class MonstersAttack(Step, tag="Onslaught"):
    """Recurring effects first, oldest first, and then the monsters left standing (AM-R41)."""

    def run(self, run: Run) -> None:
        world, monsters = run.world, run.pack.monsters
        world.prowlers, world.lurkers = world.lurkers, []
        recurring = (m for m in world.village if monsters[m].effect.timing is Timing.RECURRING)
        run.then(*map(Recur, recurring), Reveal(world.leader))
