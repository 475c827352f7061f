"""Awesome Kingdom: The Tower of Hateskull, and Mines & Labyrinths."""
