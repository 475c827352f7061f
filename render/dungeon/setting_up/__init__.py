"""The pictures of a Chosen set-up."""
