"""What a league shows: its draft, its posts, its standings and its organiser's controls."""
