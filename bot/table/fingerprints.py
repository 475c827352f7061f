"""A short hash of what a post or a picture shows, to tell whether that has changed."""

from hashlib import blake2b

from msgspec import json


def fingerprint(shown: object) -> str:
    return blake2b(json.encode(shown), digest_size=8).hexdigest()
