"""The game as data: its terms, its pack, its world, and what can be read off them."""
