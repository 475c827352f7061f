"""Recording a finished game's results, and rating its players with OpenSkill."""

from statistics import median

from openskill.models import PlackettLuce

from bot.table.change import Change
from bot.table.people import Person
from bot.table.vacancies import departed
from rules.core.outcome import Outcome
from storage import results
from storage.results import Rating, Result
from storage.rows import NOBODY, GameRow

MODEL = PlackettLuce()


def shown_rating(rating: Rating) -> int:
    """A cautious estimate, which starts at 1000 and grows surer with every game."""
    return round(1000 + 20 * MODEL.rating(mu=rating.mu, sigma=rating.sigma).ordinal())


def _ranked_sides(
    row: GameRow, outcome: Outcome, leavers: list[int]
) -> list[tuple[int, list[int]]]:
    """Each side's rank, 0 being best, and its people. Nobody is on two sides."""
    if outcome.teams:
        seated = sorted((int(team[0] not in outcome.winners), team) for team in outcome.teams)
    else:
        seated = [(rank, (score.seat,)) for rank, score in enumerate(outcome.scores)]
    sides, placed = [], set(leavers)
    for rank, seats in seated:
        present = dict.fromkeys(row.seats[n].user_id for n in seats if row.seats[n].attended)
        if users := [user for user in present if user not in placed]:
            sides.append((rank, users))
            placed.update(users)
    if len(outcome.teams) == 1 and sides:  # It plays against the game, as a side of newcomers.
        sides.append((1 - sides[0][0], [NOBODY] * len(sides[0][1])))
    return sides + [(len(row.seats) + 1, [user]) for user in leavers]


async def _rate(change: Change, sides: list[tuple[int, list[int]]], rated: set[int]) -> None:
    row = change.row
    ranks, users = zip(*sides, strict=True)
    known = {
        user: await results.rating(change.db, row.place.guild_id, row.kind, user)
        or Rating(user, MODEL.mu, MODEL.sigma, 0)
        for side in users
        for user in side
    }
    teams = [[MODEL.rating(mu=known[u].mu, sigma=known[u].sigma) for u in side] for side in users]
    for side, team in zip(users, MODEL.rate(teams, ranks=[*map(float, ranks)]), strict=True):
        for user, new in zip(side, team, strict=True):
            if user in rated:
                rating = Rating(user, new.mu, new.sigma, known[user].games + 1)
                await results.put_rating(change.db, row.place.guild_id, row.kind, rating)


async def record_results(change: Change) -> None:
    """Leaving is a loss, whoever takes the seat.

    A substitute did not choose the position, so their rating stays as it is.
    """
    table, row = change.table, change.row
    outcome, view = table.game.outcome(table.state), table.view(None)
    assert outcome
    left = await departed(change.db, row)
    stayers = {seat.user_id for seat in row.seats if seat.attended and not seat.substitute}
    leavers = sorted({gone.user_id for gone in left if not gone.substitute} - stayers)
    for user in {*row.players, *(gone.user_id for gone in left)} - {NOBODY}:
        held = table.seats_of(Person(user, ""))
        times = [seconds for number in held for seconds in row.seats[number].turn_seconds]
        won = user not in leavers and any(number in outcome.winners for number in held)
        first = min(held or [gone.seat for gone in left if gone.user_id == user])
        role = table.game.role_name(view, first)
        result = Result(row.kind, user, role, won, median(times) if times else None)
        await results.add(change.db, row.place.guild_id, row.id, result)
    sides = _ranked_sides(row, outcome, leavers)
    if row.house.rated and len(sides) > 1:
        await _rate(change, sides, {*stayers, *leavers} - {NOBODY})
