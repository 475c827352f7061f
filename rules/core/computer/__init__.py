"""Computer players, and seeded play between them."""
