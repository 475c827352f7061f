"""Moves: played, drafted, proposed, thought out by a computer, or taken back."""
