"""What both sides share: rolls, wounds, actions and movement."""
