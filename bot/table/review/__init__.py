"""The review of a game that is over: recovering its decisions, working it out, and keeping it."""
