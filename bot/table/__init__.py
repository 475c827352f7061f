"""Running tables: lobbies, moves and what must be posted. Nothing here knows Discord."""
