"""People's own packs: their files, their trial games, and the `slowdelve pack` commands."""
