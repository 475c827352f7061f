"""The faces of cards and heroes, in the ring and in a hand."""
