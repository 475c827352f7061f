"""Awesome Kingdom's pictures."""
