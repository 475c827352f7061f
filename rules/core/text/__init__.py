"""What a game must be able to say, and the grammar that games share."""
