"""Warnings of the attacks that could reach the acting Hero in the monsters' turn."""

from msgspec.structs import replace

from rules.core.text.grammar import count
from rules.dungeon.model.bound import Position
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.wrath import alarming_attacks, attacks_in_reach
from rules.dungeon.text import naming


def threat_here(position: Position, hero: Model) -> str:
    attacks = alarming_attacks(position, hero)
    return f"⚠️ About {count(attacks, 'attack')} can reach you here." if attacks else ""


def threat_there(position: Position, hero: Model, at: int) -> str:
    """Only where going there makes a difference that matters."""
    moved = replace(hero, at=at)
    here, there = alarming_attacks(position, hero), alarming_attacks(position, moved)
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
