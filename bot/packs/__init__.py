"""Checking somebody's pack by playing it, and the `slowdelve pack` commands."""
