"""The rules: the steps and questions that change the world."""
