"""The game's data: what a pack holds, the world, its events, and look-ups that change nothing."""
