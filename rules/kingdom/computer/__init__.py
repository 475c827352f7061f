"""What computer players need to know about the game."""
