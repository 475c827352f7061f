"""Running a table apart from its moves: by its players, by moderators, and by the bot itself."""
