"""What a choice will do, found by running the rules that resolve it."""
