"""All that Super Dungeon says."""
