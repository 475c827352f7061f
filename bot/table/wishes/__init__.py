"""Standing wishes for a game, and the seats that they lead to."""
