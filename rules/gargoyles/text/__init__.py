"""Gargoyles: Awakening in words."""
