"""Who holds a seat or follows a game, and on what terms."""
