"""Slash commands and button presses, from the first acknowledgement to the reply."""
