"""Super Dungeon Explore: Arcade, with the Consul played by procedure."""
