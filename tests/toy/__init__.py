"""A tiny game that uses every part of the shared rules."""
