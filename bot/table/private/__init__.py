"""Tables that belong to one person and have no channel, and the lessons played at them."""
