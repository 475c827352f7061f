"""Gargoyles: Awakening."""
