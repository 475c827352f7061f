"""Moves: played, drafted, queued, proposed, thought out by a computer, or taken back."""
