"""Recording a finished game's results, and rating its players with OpenSkill."""

from statistics import median

from openskill.models import PlackettLuce

from bot.table.change import Change
from rules.core.outcome import Outcome
from storage import results
from storage.results import Rating, Result
from storage.rows import NOBODY, GameRow

MODEL = PlackettLuce()


def shown_rating(rating: Rating) -> int:
    """A cautious estimate, which starts at 1000 and grows surer with every game."""
    return round(1000 + 20 * MODEL.rating(mu=rating.mu, sigma=rating.sigma).ordinal())


def _ranked_sides(row: GameRow, outcome: Outcome) -> list[tuple[int, list[int]]]:
    """Each side's rank, 0 being best, and its seats."""
    if not outcome.teams:  # Leaving is no way to dodge a loss.
        last = len(row.seats)
        order = enumerate(score.seat for score in outcome.scores)
        return [(last if row.seats[seat].vacant else rank, [seat]) for rank, seat in order]
    sides = [(int(team[0] not in outcome.winners), list(team)) for team in outcome.teams]
    if len(sides) == 1:  # A cooperative team plays against the game, as a side of newcomers.
        sides.append((1 - sides[0][0], []))
    return sides


async def _rate(change: Change, outcome: Outcome) -> None:
    row = change.row
    ranks, sides = zip(*_ranked_sides(row, outcome), strict=True)
    users = [list(dict.fromkeys(row.seats[seat].user_id for seat in side)) for side in sides]
    users = [side or [NOBODY] * len(users[0]) for side in users]
    known = {
        user: await results.rating(change.db, row.place.guild_id, row.kind, user)
        or Rating(user, MODEL.mu, MODEL.sigma, 0)
        for side in users
        for user in side
    }
    teams = [[MODEL.rating(mu=known[u].mu, sigma=known[u].sigma) for u in side] for side in users]
    # A substitute did not choose the position, so their rating stays as it is.
    exempt = {NOBODY, *(seat.user_id for seat in row.seats if seat.substitute)}
    for side, team in zip(users, MODEL.rate(teams, ranks=[*map(float, ranks)]), strict=True):
        for user, new in zip(side, team, strict=True):
            if user not in exempt:
                rating = Rating(user, new.mu, new.sigma, known[user].games + 1)
                await results.put_rating(change.db, row.place.guild_id, row.kind, rating)


async def record_results(change: Change) -> None:
    table, row = change.table, change.row
    outcome, view = table.game.outcome(table.state), table.view(None)
    assert outcome
    for user in {seat.user_id for seat in row.seats} - {NOBODY}:
        held = {number: seat for number, seat in enumerate(row.seats) if seat.user_id == user}
        times = [seconds for seat in held.values() for seconds in seat.turn_seconds]
        won = any(number in outcome.winners and not seat.vacant for number, seat in held.items())
        role = table.game.role_name(view, min(held))
        result = Result(row.kind, user, role, won, median(times) if times else None)
        await results.add(change.db, row.place.guild_id, row.id, result)
    if row.house.rated:
        await _rate(change, outcome)
