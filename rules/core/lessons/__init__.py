"""Guided games and first-time tips, which each game writes as data."""
