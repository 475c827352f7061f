"""The pictures of Super Dungeon Explore."""
