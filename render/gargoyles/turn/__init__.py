"""A turn as an animation."""
