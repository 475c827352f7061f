"""The real bot and storage on SimCord's loopback page, for one person in a browser."""
