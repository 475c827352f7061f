"""The screens that set things up: lobbies, packs and settings."""
