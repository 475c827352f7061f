"""Clocks, reminders, and the time that the bot gives back."""
