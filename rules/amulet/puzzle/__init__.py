"""The weapon puzzle: shapes, layouts, the editor and the solver."""
