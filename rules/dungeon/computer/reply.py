"""What the Consul's reply is likely to cost the party, by where one Hero stands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log1p
from typing import NamedTuple

from rules.dungeon.computer.prices import IN_PASSING, LIFE, wounds_an_attack
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, profile, squares
from rules.dungeon.model.map.squares import touching
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import hearts_left, stats, uniques
from rules.dungeon.model.terms import Status, Twist, Verb
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.wrath import by_wrath


class Assault(NamedTuple):
    """What a command card has the monsters do, up to their last attack."""

    moves: int
    fights: int
    uniques: int
    meek: bool


@lru_cache(16)
def assaults(pack: Pack, *, spawning: bool, relentless: bool) -> dict[Assault, float]:
    """The chance of each, going by the whole command deck."""
    copies, drawn = Counter[Assault](), 0
    for card in pack.commands.values():
        verbs = [verb for verb, times in card.commands for _ in range(times)]
        if not spawning and {*verbs} == {Verb.SPAWN}:
            continue
        drawn += card.copies
        if relentless and Verb.FIGHT not in verbs:
            verbs.append(Verb.FIGHT)
        while verbs and verbs[-1] not in (Verb.FIGHT, Verb.UNIQUE):
            verbs.pop()
        if verbs:
            moves = verbs.count(Verb.MOVE) + 2 * verbs.count(Verb.RUN)
            kind = Assault(moves, verbs.count(Verb.FIGHT), verbs.count(Verb.UNIQUE), card.meek)
            copies[kind] += card.copies
    return {kind: count / drawn for kind, count in copies.items()}


class _Attacker(NamedTuple):
    attacks: int
    reach: int
    """The squares that it can strike."""
    wounds: dict[str, float]
    """By Hero: those that one attack deals, on average."""


class Reply:
    def __init__(self, position: Position, hero: Model) -> None:
        world, self.position, self.hero = position.world, position, hero
        self.heroes = by_wrath(position)
        self.hearts = {each.id: hearts_left(position, each) for each in self.heroes}
        self.others = {each.id: squares(position, each) for each in self.heroes if each is not hero}
        foes = [foe for foe in world.monsters if stats(position, foe).actions]
        self.wounds = {
            foe.id: {each.id: wounds_an_attack(position, foe, each) for each in self.heroes}
            for foe in foes
        }
        relentless = Twist.RELENTLESS in world.twists
        self.chances = assaults(position.pack, spawning=bool(world.points), relentless=relentless)
        self.attackers = {kind: [*self._attackers(kind, foes)] for kind in self.chances}

    def _attackers(self, kind: Assault, foes: Sequence[Model]) -> Iterator[_Attacker]:
        position, actions = self.position, self.position.pack.actions
        for foe in foes:
            own, moves = stats(position, foe), kind.moves
            moves -= Status.KNOCKDOWN in foe.statuses
            specials = sum(actions[key].offensive for key in uniques(position, foe))
            if moves >= 0 and (attacks := kind.fights * own.actions + kind.uniques * specials):
                steps = moves * own.move + own.range
                reach = board_of(position).within(squares(position, foe), steps)
                yield _Attacker(attacks, reach, self.wounds[foe.id])

    def alike(self, anchors: int) -> list[int]:
        """These anchors, in sets that the same attacks reach."""
        size, sets = profile(self.position, self.hero).size, [anchors]
        for reach in {each.reach for attackers in self.attackers.values() for each in attackers}:
            inside = touching(reach, size)
            sets = [part for each in sets for part in (each & inside, each & ~inside) if part]
        return sets

    def _cost_of(self, kind: Assault, places: dict[str, int]) -> float:
        targets = [each.id for each in (self.heroes[::-1] if kind.meek else self.heroes)]
        wounds = dict.fromkeys(targets, 0.0)
        for attacks, reach, dealt in self.attackers[kind]:
            unspent = 1.0
            for tag in targets:
                if reach & places[tag]:
                    share = unspent * (IN_PASSING if kind.moves and tag != targets[0] else 1)
                    wounds[tag] += share * attacks * dealt[tag]
                    unspent -= share
        left = {tag: max(0, self.hearts[tag] - wounds[tag]) for tag in targets}
        return LIFE * sum(log1p(self.hearts[tag]) - log1p(left[tag]) for tag in targets)

    def cost(self, base: int) -> float:
        """With the Hero on these squares, in the unit of `prices`."""
        places = self.others | {self.hero.id: base}
        return sum(chance * self._cost_of(kind, places) for kind, chance in self.chances.items())
