"""The basic support actions."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.questions import SeatQuestion
from rules.dungeon.model.events import Drew, Purpose, Scavenged, Spawned, TrapDisarmed
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import crow_flight, each
from rules.dungeon.model.terms import ATTACKS, CHEST_ACTIONS, Basic, Find, Status
from rules.dungeon.model.world import Model, Play, Table, hero_tag, pet_tag
from rules.dungeon.play.combat.control import Spot
from rules.dungeon.play.combat.exploring import explore
from rules.dungeon.play.combat.placing import arrive, in_pool, printed_gait, room
from rules.dungeon.play.combat.rolling import roll
from rules.dungeon.play.combat.wounds import heal
from rules.dungeon.play.combat.wrath import Earn
from rules.dungeon.play.decks import discard, draw_treasure
from rules.dungeon.play.heroes.actions import conjuring_squares
from rules.dungeon.play.heroes.choices import Deed
from rules.dungeon.play.heroes.odds import trial

SUPPORTS = frozenset(Basic) - set(ATTACKS)
CHEST_WRATH = 2


def _lurking(table: Table) -> list[str]:
    """The kinds of boo booty that have a model in the pool."""
    return [key for key, model in table.pack.models.items() if model.booty and in_pool(table, key)]


def _spring_booty(run: Play, kind: str, chest: str) -> None:
    tag, at = in_pool(run, kind)[0], run.world.chests.pop(chest)
    if arrive(run, tag, kind, 1 << at):
        run.emit(Spawned((tag,)))


def _open(run: Play, chest: str, cards: int) -> None:
    lurking = _lurking(run)
    drawn = tuple(filter(None, (draw_treasure(run, lurking) for _ in range(cards))))
    if booty := next((card for card in drawn if card in lurking), None):
        discard(run, drawn)
        _spring_booty(run, booty, chest)
        return
    del run.world.chests[chest]
    run.world.backpack += drawn
    run.emit(Drew(drawn))


def _scavenge(run: Play, tag: str) -> None:
    world = run.world
    token = world.tokens.pop(tag)
    world.coins += token.find is Find.COIN
    world.keys += token.find is Find.KEY
    run.emit(Scavenged(token.find))
    if token.seat is not None and (gear := world.heroes[token.seat].gear):
        world.backpack += gear.values()
        run.emit(Drew(tuple(gear.values())))
        gear.clear()


def support(run: Play, user: Model, deed: Deed) -> None:
    world, target, test = run.world, deed.aim.target, trial(run, user, deed)
    if test and not roll(run, user, test.odds, Purpose.TEST, test.needed, deed.action).won:
        if deed.action == Basic.PICK_LOCK and (lurking := _lurking(run)):
            _spring_booty(run, run.roll(lurking), target)
        return
    run.then(Earn(user.seat, CHEST_WRATH if deed.action in CHEST_ACTIONS else 1))
    match deed.action:
        case Basic.RUN if world.activation:
            world.activation.running = True
        case Basic.BANDAGE:
            heal(run, world.models[target], 1)
        case Basic.VIGOR:
            heal(run, user, statuses=[Status(target)])
        case Basic.SCAVENGE:
            _scavenge(run, target)
        case Basic.DISARM:
            run.emit(TrapDisarmed(target, world.traps.pop(target).card))
        case Basic.CONJURE:
            run.then(Conjure(user.seat))
        case Basic.EXPLORE:
            world.searched.append(int(target) - 1)
            explore(run, user.seat, int(target) - 1)
        case _:
            world.keys -= deed.action == Basic.UNLOCK
            _open(run, target, 1 if deed.action == Basic.SMASH else 2)


class Conjure(SeatQuestion):
    rule: ClassVar = "SD-099"
    branching: ClassVar = False

    def choices(self, position: Table, seat: int) -> Sequence[Spot]:
        master, pet = position.world.models[hero_tag(seat)], position.world.heroes[seat].pet
        assert pet
        free = each(
            conjuring_squares(position, master) & room(position, printed_gait(position, pet))
        )
        nearest = sorted(free, key=lambda at: crow_flight(at, master.at))
        return [Spot(at, board_of(position).name(at)) for at in nearest]

    def shortlist(self, position: Table, seat: int) -> Sequence[Spot]:
        return self.choices(position, seat)[:1]

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        world, pet = run.world, run.world.heroes[seat].pet
        assert pet
        if pet in world.backpack:
            world.backpack.remove(pet)
        world.models[pet_tag(seat)] = Model(pet_tag(seat), pet, choice.at)
        run.emit(Spawned((pet_tag(seat),)))
