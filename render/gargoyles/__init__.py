"""The pictures of Gargoyles: Awakening."""
