"""The steps and questions that only one scenario has."""
