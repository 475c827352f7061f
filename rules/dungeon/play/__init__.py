"""The rules, as steps and questions."""
