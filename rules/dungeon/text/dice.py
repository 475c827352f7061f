"""Attributes, pools of dice and rolls, in plain words."""

from rules.core.text.grammar import count, listed, signed
from rules.dungeon.model.dice import BLUE, GREEN, RED, Pool, stars_on
from rules.dungeon.model.events import Rolled
from rules.dungeon.model.terms import Attribute

ATTRIBUTES = {
    Attribute.STR: "Strength",
    Attribute.ARM: "Armor",
    Attribute.WILL: "Will",
    Attribute.DEX: "Dexterity",
}
SIGNS = {BLUE: "🟦", RED: "🟥", GREEN: "🟩"}


def _dice(pool: Pool) -> list[str]:
    colours = {"blue": pool.blue, "red": pool.red, "green": pool.green}
    return [f"{n} {colour} {'die' if n == 1 else 'dice'}" for colour, n in colours.items() if n]


def pool_text(pool: Pool) -> str:
    if not pool.dice:
        return count(pool.stars, "star")
    stars = f" {'+' if pool.stars > 0 else '−'} {count(abs(pool.stars), 'star')}"
    return " + ".join(_dice(pool)) + (stars if pool.stars else "")


def extra_stars(stars: int) -> str:
    return f"{signed(stars)} {'star' if abs(stars) == 1 else 'stars'}"


def bonuses(attribute: Attribute | None, pool: Pool) -> list[str]:
    """With None, to all four attributes."""
    name = ATTRIBUTES[attribute] if attribute else "any roll"
    dice = [f"+{listed(_dice(pool))} for {name}"] if pool.dice else []
    return [*dice, f"{extra_stars(pool.stars)} for {name}"] if pool.stars else dice


def roll_text(rolled: Rolled) -> str:
    """Whatever the dice do not account for is a bonus or a penalty, so the sum adds up."""
    faces = [die[1:] for die in rolled.dice]
    total = f"{count(rolled.stars, 'star')} ({rolled.needed} needed)"
    if not faces:
        return total
    terms = " + ".join(f"{SIGNS[die[0]]}{stars_on(die[1:])}" for die in rolled.dice)
    if extra := rolled.stars - sum(map(stars_on, faces)):
        terms += f" + {extra} bonus" if extra > 0 else f" − {-extra} penalty"
    return f"{terms} = {total}"
