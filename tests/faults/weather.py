"""Requests to Discord that fail at random."""

from tests.bot.stand_in import trouble

WEATHER = {
    "429": trouble.limited(0.1),
    "global 429": trouble.limited(0.1, everywhere=True),
    "Cloudflare 429": trouble.cloudflare,
    "500": trouble.status(500),
    "503": trouble.status(503),
    "502 after taking effect": trouble.afterwards(trouble.status(502)),
    "reset": trouble.reset,
    "reset after taking effect": trouble.afterwards(trouble.reset),
}
BAD_WEATHER = 0.02
"""The share of requests that fail, once the bot is connected."""


def next_failure(stand_in, rng, counts):
    if stand_in.gateway.sessions and rng.random() < BAD_WEATHER:
        name = rng.choice([*WEATHER])
        counts[f"requests failed: {name}"] += 1
        return WEATHER[name]
    return None
