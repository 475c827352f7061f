"""Clocks and reminders, and when a person can be reached."""
