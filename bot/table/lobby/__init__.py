"""A table before play: its seats, options and pack."""
