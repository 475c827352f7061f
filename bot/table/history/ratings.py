"""Ratings, by OpenSkill's Plackett-Luce model."""

from collections.abc import Mapping

from openskill.models import PlackettLuce

from bot.table.seats import seat_rights
from bot.table.transaction.change import Change
from storage import results
from storage.values import Rating

MODEL = PlackettLuce()

Sides = list[tuple[int, list[int]]]
"""Each side's rank, 0 being best, and its user ids. NOBODY stands for a newcomer."""


def shown_rating(rating: Rating) -> int:
    """A cautious estimate, which starts at 1000 and grows surer with every game."""
    return round(1000 + 20 * MODEL.rating(mu=rating.mu, sigma=rating.sigma).ordinal())


async def rate(change: Change, sides: Sides, names: Mapping[int, str]) -> None:
    """Only the ratings of those in `names` change. That of someone who was aided cannot rise."""
    row = change.row
    if not row.table_state.rated or len(sides) < 2:
        return
    ranks, users = zip(*sides, strict=True)
    known = {user: Rating(user, MODEL.mu, MODEL.sigma, 0, "") for side in users for user in side}
    for rating in await results.ratings(change.db, row.place.guild_id, row.kind):
        known[rating.user_id] = rating
    teams = [[MODEL.rating(mu=known[u].mu, sigma=known[u].sigma) for u in side] for side in users]
    for side, team in zip(users, MODEL.rate(teams, ranks=[*map(float, ranks)]), strict=True):
        for user, new in zip(side, team, strict=True):
            aided = seat_rights.person_hash(row, user) in row.table_state.aided
            if user in names and not (aided and new.mu >= known[user].mu):
                rating = Rating(user, new.mu, new.sigma, known[user].games + 1, names[user])
                await results.put_rating(change.db, row.place.guild_id, row.kind, rating)
