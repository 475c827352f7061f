"""What a game leaves behind: its story, its export and its results."""
