"""The pictures of Super Dungeon Explore."""

# The combat modules import one another, and load only in the order that the game gives them.
import rules.dungeon.game  # noqa: F401
