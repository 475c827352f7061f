"""Fitting and measuring the review."""
