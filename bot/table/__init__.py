"""Running tables: lobbies, moves and what must be posted. Nothing here knows Discord.

Every operation is a change made through `transaction`, and `settling` finishes each one.
"""
