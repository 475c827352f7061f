"""The Hero turn."""
