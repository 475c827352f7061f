"""The picture of the city."""
