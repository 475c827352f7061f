"""Who holds a seat or follows a game, and what players and moderators decide about it."""
