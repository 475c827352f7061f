"""How a turn's events look as they happen."""
