"""A turn, played as an animation."""
