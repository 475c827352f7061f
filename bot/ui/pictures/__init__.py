"""Getting pictures drawn in other processes."""
