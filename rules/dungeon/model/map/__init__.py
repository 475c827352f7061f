"""The geometry of the dungeon. It knows nothing of models."""
