"""Moves: played, drafted, planned, proposed, thought out by a computer, or taken back."""
