"""What computer players weigh, and how they value it."""
