"""State, steps, questions and chance: what runs a game's rules."""
