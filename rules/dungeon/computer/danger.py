"""A rough forecast of the wounds that the next Consul turn will deal."""

from rules.dungeon.model.dice import chance_of
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.stats import defense, stats
from rules.dungeon.model.terms import Basic, Status
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play.combat.blows import blow_by
from rules.dungeon.play.combat.targeting import shortened
from rules.dungeon.play.combat.wrath import by_wrath

FIGHTS = 0.7
"""About the share of command cards that have a Fight."""
IN_PASSING = 0.4
"""The chance that a monster heading for the top Hero ends in range of another that is near."""


def _expected(table: Table, foe: Model, hero: Model) -> float:
    own = stats(table, foe)
    holds = chance_of(table.pack.faces, defense(table, hero, own.strength), own.strength)
    return FIGHTS * own.actions * (1 - holds) * blow_by(table, foe, Basic.MELEE, None).wounds


def exposure(table: Table) -> dict[str, float]:
    """By living Hero's tag."""
    board, heroes = board_of(table), by_wrath(table)
    wounds = {hero.id: float(Status.FIRE in hero.statuses) for hero in heroes}
    for foe in table.world.monsters:
        if not (own := stats(table, foe)).actions:
            continue
        move, unspent = own.move * (Status.KNOCKDOWN not in foe.statuses), 1.0
        for hero in heroes:
            away = board.distance(squares(table, hero), squares(table, foe))
            if away <= move + shortened(table, own.range, hero):
                share = unspent * (1 if hero is heroes[0] else IN_PASSING)
                wounds[hero.id] += share * _expected(table, foe, hero)
                if not (unspent := unspent - share):
                    break
    return wounds
