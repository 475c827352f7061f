"""The pictures of Amulet."""
