"""Warnings of the attacks that could reach the acting Hero in the monsters' turn."""

from msgspec.structs import replace

from rules.core.text.grammar import count
from rules.dungeon.model.bound import Position
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.world import Model, Piece
from rules.dungeon.play.combat.wrath import attacks_in_reach, by_wrath
from rules.dungeon.text import naming

BYSTANDER = 2
"""Attacks for each heart, from which a Hero who is not hunted is warned too."""


def _alarming(position: Position, hero: Model) -> int:
    """The attacks in reach, if they are enough to fell it, and otherwise 0."""
    if hero.piece is not Piece.HERO:
        return 0
    attacks, hunted = attacks_in_reach(position, hero), by_wrath(position)[0].id == hero.id
    return attacks if attacks >= hearts_left(position, hero) * (1 if hunted else BYSTANDER) else 0


def threat_here(position: Position, hero: Model) -> str:
    attacks = _alarming(position, hero)
    return f"⚠️ About {count(attacks, 'attack')} can reach you here." if attacks else ""


def threat_there(position: Position, hero: Model, at: int) -> str:
    """Only where going there makes a difference that matters."""
    moved = replace(hero, at=at)
    here, there = _alarming(position, hero), _alarming(position, moved)
    if there > here:
        return f"⚠️ About {count(there, 'attack')} can reach you there."
    if there == here:
        return ""
    left = attacks_in_reach(position, moved)
    attacks = f"about {count(left, 'attack')}" if left else "no attack"
    return f"Safer: {attacks} can reach you there."


def hunted_line(position: Position, hero: Model, attacks: int) -> str:
    """As its turn ends. The Hero who acts after it may yet earn more wrath."""
    if not attacks:
        return ""
    world = position.world
    later = [seat for seat in world.pair[1:] if seat != hero.seat and world.hero(seat)]
    unless = f", unless {naming.hero(position, later[0])} draws them off" if later else ""
    return f"⚠️ The monsters hunt you{unless}: about {count(attacks, 'attack')} can reach you."
