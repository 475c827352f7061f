"""Pictures of the dungeon."""
