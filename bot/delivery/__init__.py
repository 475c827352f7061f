"""What runs in the background: the outbox's posts, the timers and the computers' turns."""
