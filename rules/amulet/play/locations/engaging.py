"""Choosing a monster and the weapons for it, before its face is seen."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from msgspec.structs import replace

from rules.amulet.model.abilities import closed, tiles_with, usable_tile
from rules.amulet.model.bound import Position, Run, Step
from rules.amulet.model.content import Back, Legend
from rules.amulet.model.events import Engaged, Faced, Idled
from rules.amulet.model.impacts import Danger, Harmful, Helper
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import BATTLEFIELDS, WEAPONS_PER_FIGHT, Ability, Place, Wear
from rules.amulet.model.world import Fight
from rules.amulet.play import orders
from rules.amulet.play.extras import Extra, TurnQuestion
from rules.amulet.play.gems import gain_gem
from rules.amulet.play.locations.fights import FightForm
from rules.amulet.play.puzzle.advice import winnable
from rules.amulet.play.puzzle.tokens import Puzzle, ally_for, damaged_elsewhere, fight_puzzle
from rules.amulet.play.questions import PASS
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.events import Event, Impact

SEEK = Pick("seek")


class Attack(Choice, frozen=True):
    place: Place
    foe: str
    """As in the event `Engaged`."""
    weapons: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.place}:{self.foe}:{'+'.join(self.weapons)}"


def foes(position: Position, place: Place) -> list[str]:
    world = position.world
    if place is Place.DUNGEON:
        return [world.unveiled or place.value] if world.dungeon or world.unveiled else []
    return list(dict.fromkeys(lurker.id for lurker in world.lurking(place)))


def fight_for(position: Position, seat: int, attack: Attack) -> Fight:
    place, phase = attack.place, position.world.phase
    loans, ally = damaged_elsewhere(position, seat), ally_for(position, seat, place, phase)
    return Fight(attack.foe, place, phase, [*attack.weapons], loans, ally)


def visible_side(pack: Pack, foe: str) -> Back | Legend | None:
    """A monster that has returned lies face down again (AM-R42)."""
    monster = pack.monsters.get(foe)
    return monster.back if monster else pack.legends.get(foe) or pack.backs.get(foe)


def visible_puzzle(position: Position, seat: int, attack: Attack) -> Puzzle | None:
    """The fight as far as it can be seen beforehand: nothing of an unseen legend (AM-100)."""
    known = visible_side(position.pack, attack.foe)
    if known is None:
        return None
    return fight_puzzle(position, seat, fight_for(position, seat, attack), known.card)


def can_seek_legend(position: Position, seat: int, place: Place) -> bool:
    able = usable_tile(position, seat, Ability.SEEK_LEGEND)
    return bool(able and place is Place.DUNGEON and position.world.legends)


def most_weapons(position: Position, seat: int) -> int:
    return WEAPONS_PER_FIGHT + (1 if usable_tile(position, seat, Ability.THIRD_WEAPON) else 0)


def attacks(position: Position, seat: int, place: Place) -> list[Attack]:
    ready = position.world.players[seat].having(Wear.READY)
    most = most_weapons(position, seat)
    sets = [weapons for n in range(most, -1, -1) for weapons in combinations(ready, n)]
    return [Attack(place, foe, weapons) for foe in foes(position, place) for weapons in sets]


def _turn_up(run: Run, attack: Attack) -> str:
    world = run.world
    if attack.place is Place.DUNGEON:
        legend, world.unveiled = world.unveiled or run.draw(world.dungeon), None
        return legend
    lurker = next(each for each in world.lurking(attack.place) if each.id == attack.foe)
    monster = lurker.face or run.draw(world.faces[lurker.back])
    world.lurkers.remove(lurker)
    return monster


def commit(run: Run, seat: int, attack: Attack) -> None:
    run.emit(Engaged(seat, attack.place, attack.foe, attack.weapons))
    monster = _turn_up(run, attack)
    if monster != attack.foe:
        run.emit(Faced(seat, monster))
    run.world.players[seat].fight = replace(fight_for(run, seat, attack), monster=monster)
    for key, tile in tiles_with(run, seat, Ability.BATTLE_GEM).items():
        gain_gem(run, seat, tile.gem, key)
    # The fight opens before the gem is placed, since a win by that gem has to wait for it.
    run.then(FightForm(seat))


class AttackQuestion(TurnQuestion[Attack | Pick]):
    def act(self, run: Run, choice: Attack | Pick) -> None:
        if isinstance(choice, Attack):
            commit(run, self.seat, choice)

    def impacts(
        self, before: Position, seat: int, choice: Choice, events: Sequence[Event], after: Position
    ) -> Counter[Impact]:
        found = super().impacts(before, seat, choice, events, after)
        if isinstance(choice, Attack):
            if ally := fight_for(before, seat, choice).ally:
                found[Helper(ally)] = 1
            if (puzzle := visible_puzzle(before, seat, choice)) and not winnable(puzzle, free=True):
                found[Harmful(Danger.TOO_FEW_SQUARES)] = 1
        return found


class Engage(AttackQuestion):
    rule = "AM-62"

    place: Place

    def own(self, position: Position) -> list[Attack]:
        return attacks(position, self.seat, self.place)

    def extras(self, position: Position) -> Sequence[Extra]:
        return [] if position.world.unveiled else super().extras(position)


class Confront(Step):
    """The action of the Lair, the Estate and the Dungeon."""

    seat: int
    place: Place

    def run(self, run: Run) -> None:
        world, seat, place = run.world, self.seat, self.place
        if foes(run, place):
            if place is Place.DUNGEON and place in world.upgraded:
                world.unveiled = run.draw(world.dungeon)
                run.emit(Faced(seat, world.unveiled))
            run.then(Engage(seat, place))
        elif can_seek_legend(run, seat, place):
            run.then(SeekLegend(seat))
        else:
            run.emit(Idled(seat, place))


class SeekLegend(TurnQuestion[Pick]):
    rule = "AM-152"
    fixed_choices = SEEK, PASS

    def act(self, run: Run, choice: Pick) -> None:
        if choice == SEEK:
            run.use(*tiles_with(run, self.seat, Ability.SEEK_LEGEND))
            run.world.dungeon.cards.append(run.world.legends.cards.pop())
            run.then(Confront(self.seat, Place.DUNGEON))


class Hunt(AttackQuestion):
    """The extra fight at Night."""

    rule = "AM-140"
    moment: ClassVar[str | None] = "night"

    def own(self, position: Position) -> Sequence[Attack | Pick]:
        places = (place for place in BATTLEFIELDS if not closed(position, self.seat, place))
        return [PASS, *(each for place in places for each in attacks(position, self.seat, place))]


class UnarmedHunt(Hunt):
    """It is legal, but hardly a decision to wait for."""

    order = orders.UNARMED.key
    undoable = True
    moment: ClassVar[str | None] = None

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return PASS.key
