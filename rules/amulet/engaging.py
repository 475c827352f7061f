"""Choosing a monster and the weapons for it, before its face is seen."""

from collections.abc import Mapping, Sequence
from itertools import combinations, islice
from typing import ClassVar

from msgspec.structs import replace

from rules.amulet import orders
from rules.amulet.computer.tastes import gem_appeal, weapon_merit
from rules.amulet.events import Engaged, Faced, Idled
from rules.amulet.extras import Extra, TurnAsk
from rules.amulet.fights import Strike
from rules.amulet.gems import gain_gem
from rules.amulet.health import PASS
from rules.amulet.powers import abilities, ability, closed
from rules.amulet.puzzle.advice import winnable
from rules.amulet.puzzle.shapes import Card
from rules.amulet.puzzle.tokens import Puzzle, ally_for, damaged_elsewhere, fight_puzzle
from rules.amulet.terms import BATTLEFIELDS, WEAPONS_PER_FIGHT, Gem, Place, Power, Wear
from rules.amulet.world import Fight, Play, Table
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.steps import Step

SEEK = Pick("seek")
LEGEND_POINTS = 8
"""What a computer player takes a legend to be worth, given the wounds."""
SURE = 3
"""The attacks that it checks beforehand."""


class Attack(Choice, frozen=True):
    place: Place
    foe: str
    """As in the event `Engaged`."""
    weapons: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.place}:{self.foe}:{'+'.join(self.weapons)}"


def foes(table: Table, place: Place) -> list[str]:
    world = table.world
    if place is Place.DUNGEON:
        return [world.unveiled or place.value] if world.dungeon or world.unveiled else []
    return list(dict.fromkeys(lurker.id for lurker in world.lurking(place)))


def known_card(table: Table, foe: str) -> Card | None:
    """As much of it as can be seen: nothing of an unseen legend (AM-100)."""
    known = table.pack.foes.get(foe) or table.pack.backs.get(foe)
    return known.card if known else None


def fight_for(table: Table, seat: int, attack: Attack) -> Fight:
    place, phase = attack.place, table.world.phase
    loans, ally = damaged_elsewhere(table, seat), ally_for(table, seat, place, phase)
    return Fight(attack.foe, place, phase, [*attack.weapons], loans, ally)


def trial(table: Table, seat: int, attack: Attack) -> Puzzle | None:
    """The fight as far as it can be seen beforehand."""
    card = known_card(table, attack.foe)
    return fight_puzzle(table, seat, fight_for(table, seat, attack), card) if card else None


def attacks(table: Table, seat: int, place: Place) -> list[Attack]:
    ready = table.world.players[seat].having(Wear.READY)
    most = WEAPONS_PER_FIGHT + bool(ability(table, seat, Power.THIRD_WEAPON))
    sets = [weapons for n in range(most, -1, -1) for weapons in combinations(ready, n)]
    return [Attack(place, foe, weapons) for foe in foes(table, place) for weapons in sets]


def _merit(table: Table, attack: Attack, gems: Mapping[Gem, float]) -> float:
    known = table.pack.monsters.get(attack.foe) or table.pack.backs.get(attack.foe)
    points, gem = (known.points, gems[known.gem]) if known else (LEGEND_POINTS, max(gems.values()))
    return points + sum(weapon_merit(table, weapon, gem) for weapon in attack.weapons)


def sure(table: Table, seat: int, attack: Attack) -> bool:
    """Whether it reaches every weak spot: of a monster for nothing, or of any legend it may be."""
    if puzzle := trial(table, seat, attack):
        return winnable(puzzle, free=attack.place is not Place.DUNGEON)
    world, fight = table.world, fight_for(table, seat, attack)
    unseen = (*world.dungeon.cards, *world.legends.cards, *world.legends_left_out.cards)
    cards = (table.pack.legends[legend].card for legend in sorted(unseen))
    return all(winnable(fight_puzzle(table, seat, fight, card)) for card in cards)


def ranked(table: Table, seat: int, among: list[Attack]) -> list[Attack]:
    """The worthiest monsters first, with the most squares and the best icons."""
    gems = {gem: 1 + gem_appeal(table, seat, gem) for gem in Gem}
    return sorted(among, key=lambda attack: -_merit(table, attack, gems))


def promising(table: Table, seat: int, among: list[Attack]) -> list[Attack]:
    """A few that are sure, and then others, but never a needless gamble on a legend."""
    among = ranked(table, seat, among)
    first = [*islice((each for each in among if sure(table, seat, each)), SURE)] or among[:1]
    others = [each for each in among if each not in first and each.place is not Place.DUNGEON]
    return first + others


def daunting(table: Table, seat: int) -> bool:
    """Whether the seat's best weapons could miss a weak spot of the next legend."""
    ready = table.world.players[seat].having(Wear.READY)
    weapons = sorted(ready, key=lambda weapon: -weapon_merit(table, weapon))[:WEAPONS_PER_FIGHT]
    return not sure(table, seat, Attack(Place.DUNGEON, Place.DUNGEON.value, tuple(weapons)))


def _turn_up(run: Play, attack: Attack) -> str:
    world = run.world
    if attack.place is Place.DUNGEON:
        legend, world.unveiled = world.unveiled or run.draw(world.dungeon), None
        return legend
    lurker = next(each for each in world.lurking(attack.place) if each.id == attack.foe)
    monster = lurker.face or run.draw(world.faces[lurker.back])
    world.lurkers.remove(lurker)
    return monster


def commit(run: Play, seat: int, attack: Attack) -> None:
    run.emit(Engaged(seat, attack.place, attack.foe, attack.weapons))
    monster = _turn_up(run, attack)
    if monster != attack.foe:
        run.emit(Faced(seat, monster))
    run.world.players[seat].fight = replace(fight_for(run, seat, attack), monster=monster)
    for key, tile in abilities(run, seat, Power.BATTLE_GEM).items():
        gain_gem(run, seat, tile.gem, key)
    # The fight opens before the gem is placed, since a win by that gem has to wait for it.
    run.then(Strike(seat))


class Engage(TurnAsk):
    rule: ClassVar = "AM-62"

    place: Place

    def own(self, position: Table) -> list[Attack]:
        return attacks(position, self.seat, self.place)

    def extras(self, position: Table) -> Sequence[Extra]:
        return [] if position.world.unveiled else super().extras(position)

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        return promising(position, seat, self.own(position))

    def act(self, run: Play, choice: Attack) -> None:
        commit(run, self.seat, choice)


class Confront(Step):
    """The action of the Lair, the Estate and the Dungeon."""

    seat: int
    place: Place

    def run(self, run: Play) -> None:
        world, seat, place = run.world, self.seat, self.place
        if foes(run, place):
            if place is Place.DUNGEON and place in world.upgraded:
                world.unveiled = run.draw(world.dungeon)
                run.emit(Faced(seat, world.unveiled))
            run.then(Engage(seat, place))
        elif place is Place.DUNGEON and world.legends and ability(run, seat, Power.SEEK_LEGEND):
            run.then(SeekLegend(seat))
        else:
            run.emit(Idled(seat, place))


class SeekLegend(TurnAsk):
    rule: ClassVar = "AM-152"

    def own(self, position: Table) -> Sequence[Choice]:
        return [SEEK, PASS]

    def act(self, run: Play, choice: Pick) -> None:
        if choice == SEEK:
            run.world.dungeon.cards.append(run.world.legends.cards.pop())
            run.then(Confront(self.seat, Place.DUNGEON))


class Hunt(TurnAsk):
    """The extra fight at Night."""

    rule: ClassVar = "AM-140"
    moment: ClassVar[str | None] = "night"

    def _attacks(self, position: Table) -> list[Attack]:
        places = (place for place in BATTLEFIELDS if not closed(position, self.seat, place))
        return [attack for place in places for attack in attacks(position, self.seat, place)]

    def own(self, position: Table) -> Sequence[Choice]:
        return [PASS, *self._attacks(position)]

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        return [PASS, *promising(position, seat, self._attacks(position))]

    def act(self, run: Play, choice: Attack | Pick) -> None:
        if isinstance(choice, Attack):
            commit(run, self.seat, choice)


class UnarmedHunt(Hunt):
    """It is legal, but hardly a decision to wait for."""

    order: ClassVar = orders.UNARMED.key
    undoable: ClassVar = True
    moment: ClassVar[str | None] = None

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return PASS.key

    def worth_telling(self, key: str) -> bool:
        return False
