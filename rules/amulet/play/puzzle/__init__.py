"""The weapon puzzle: tokens, layouts, the editor and the solver."""
