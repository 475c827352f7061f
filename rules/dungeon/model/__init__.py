"""The game as plain data, and what can be read from it. Nothing here changes a position."""
