"""The picture of the ring and the scores."""
