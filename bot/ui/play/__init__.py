"""The private screens of a game under way."""
