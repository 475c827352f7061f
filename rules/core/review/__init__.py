"""Looking back on a game: each side's chances, the costly decisions, and the luck."""
