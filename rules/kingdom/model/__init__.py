"""The data: what a pack may hold, the world, and what can happen to it."""
