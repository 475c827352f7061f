"""The rules, as the steps and questions that change the world."""
