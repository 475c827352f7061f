"""Pictures of a Hero's card and of the share-out, and the signs that the board shares."""
