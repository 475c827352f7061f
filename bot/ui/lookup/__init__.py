"""The screens that look things up: games, rules, history and statistics."""
