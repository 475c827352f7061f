"""A turn's move, and the action of each location."""
