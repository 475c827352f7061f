"""What everyone sees: the valley, and a finished fight or quest."""
