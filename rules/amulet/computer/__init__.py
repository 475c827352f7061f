"""A computer player's judgement: what it looks at first, and what it thinks things are worth."""
