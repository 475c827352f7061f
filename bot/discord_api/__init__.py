"""Living with Discord: its permissions, its rate limits and its errors."""
