"""Cards, tokens and a player's pad, and the panels that are made of them."""
