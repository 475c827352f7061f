"""The Chosen set-up, in which the party takes each of the book's set-up decisions."""
