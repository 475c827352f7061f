"""A game's content as data: TOML files read into the game's typed pack."""
