"""All that Amulet says."""
