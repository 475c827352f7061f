"""The reference of every pack field and effect, made from a game's types."""
