"""Leagues: sign-up, pairing, rounds that advance by themselves, and standings."""
