"""Sending what the outbox owes, in order, until it has arrived."""
