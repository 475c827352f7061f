"""Warnings of the attacks that could reach the acting Hero in the monsters' turn."""

from msgspec.structs import replace

from rules.core.text.grammar import count
from rules.dungeon.model.bound import Position
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.wrath import alarming_attacks, attacks_in_reach
from rules.dungeon.play.power_up import pooled_mini_bosses
from rules.dungeon.text import naming


def _in_reach(attacks: int) -> str:
    some = f"about {count(attacks, 'attack')}" if attacks else "no attack"
    return f"{some} can reach you there"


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
    return f"Safer: {_in_reach(attacks_in_reach(position, moved))}."


def threat_after_retreat(position: Position, hero: Model, at: int) -> str:
    """However few the attacks, as they are the reason to fall back."""
    here, there = (attacks_in_reach(position, each) for each in (hero, replace(hero, at=at)))
    return f"{'Safer' if there < here else 'No safer'}: {_in_reach(there)}."


def arrival_at(position: Position, tag: str) -> str:
    """For a token where a spawning point has just fallen."""
    world = position.world
    if tag not in world.tokens or (at := world.tokens[tag].at) not in world.tally.points:
        return ""
    last = not world.points and at == world.tally.points[-1]
    if not last and not pooled_mini_bosses(position):
        return ""
    return f"⚠️ {'The boss' if last else 'A mini-boss'} appears there this round."


def hunted_line(position: Position, hero: Model, attacks: int) -> str:
    """As its turn ends. The Hero who acts after it may yet earn more wrath."""
    if not attacks:
        return ""
    world = position.world
    later = [seat for seat in world.pair[1:] if seat != hero.seat and world.hero(seat)]
    line = f"⚠️ The monsters hunt you: about {count(attacks, 'attack')} can reach you."
    if not later:
        return line
    return f"{line} Kills by {naming.hero(position, later[0])} may draw them off."
