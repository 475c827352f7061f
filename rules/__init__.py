"""Pure game logic: no clock, no Discord, no pictures, and no I/O but its own package data."""
