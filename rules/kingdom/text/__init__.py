"""Awesome Kingdom in words."""
