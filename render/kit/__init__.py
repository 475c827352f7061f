"""Drawing tools that every game shares."""
