"""Seeded games between computer players, and what they say about balance."""
