"""What a game that is over counts as for each person who played in it, and for their rating."""

from collections.abc import Collection, Mapping
from statistics import median
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.table.seats import seat_rights
from bot.table.transaction.change import Change
from bot.table.transaction.table import Table
from rules.core.engine.outcome import Outcome
from storage import history, results
from storage.database import Session
from storage.rows import NOBODY, GameRow, Motion, Seat
from storage.values import Departure, Rating, Result

MODEL = PlackettLuce()

Sides = list[tuple[int, list[int]]]
"""Each side's rank, 0 being best, and its user ids. NOBODY stands for a newcomer."""


def shown_rating(rating: Rating) -> int:
    """A cautious estimate, which starts at 1000 and grows surer with every game."""
    return round(1000 + 20 * MODEL.rating(mu=rating.mu, sigma=rating.sigma).ordinal())


async def _rate(change: Change, sides: Sides, names: Mapping[int, str]) -> None:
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


class Entrant(NamedTuple):
    name: str
    seats: list[int]
    """Those held now; for someone who has left, those held before."""
    left: bool
    substitute: bool
    """They did not choose the position, so their rating stays as it is."""
    excused: bool


async def entrants(db: Session, row: GameRow) -> dict[int, Entrant]:
    """By user id: everyone who has played. Giving up one's own seat for another is leaving."""
    found: dict[int, Entrant] = {}
    # A person's first entry stands for them, so their own seats come before any taken over.
    holders: list[tuple[int, Seat | Departure, bool]] = []
    holders += [(n, seat, False) for n, seat in enumerate(row.seats) if seat.attended]
    holders += [(gone.seat, gone, True) for gone in await seat_rights.departed(db, row)]
    for number, who, left in sorted(holders, key=lambda each: each[1].substitute):
        entrant = found.setdefault(
            who.user_id, Entrant(who.name, [], left, who.substitute, who.excused)
        )
        if entrant.left == left:
            entrant.seats.append(number)
    return found


async def vote_is_on_giving_up(db: Session, table: Table) -> bool:
    ending = any(vote.motion is Motion.END for vote in table.row.table_state.votes)
    return ending and await ending_is_giving_up(db, table)


async def ending_is_giving_up(db: Session, table: Table) -> bool:
    """It is where no person has ever been the opponent, unless the game cannot go on."""
    played = await entrants(db, table.row)
    seats = [seat for entrant in played.values() for seat in entrant.seats]
    if not seats or not table.intact or table.row.table_state.stuck_at == table.row.version:
        return False
    return set(seats) <= seat_rights.side_of(table, seats[0])


def _ranked_sides(row: GameRow, outcome: Outcome, leavers: Collection[int]) -> Sides:
    """Of those still seated. Nobody is on two sides."""
    if outcome.teams:
        seated = sorted((0 if team[0] in outcome.winners else 1, team) for team in outcome.teams)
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
    return sides


async def _beaten(change: Change, outcome: Outcome, leaver: Entrant) -> bool:
    """Whether the others have earned anything from someone who left.

    Not from an ally, from a seat that went on to win, or from one that was never played.
    """
    row, seat = change.row, leaver.seats[0]
    allies = seat_rights.side_of(change.table, seat) - {seat}
    if seat in outcome.winners or any(row.seats[ally].attended for ally in allies):
        return False
    return len(outcome.teams) != 1 and seat in await history.seats_played(change.db, row.id)


async def _record(change: Change, counted: dict[int, Entrant], winners: set[int]) -> dict[int, str]:
    """Returns the names of those whose ratings it bears on."""
    table, row, view, rated = change.table, change.row, change.table.view(None), {}
    for user, entrant in counted.items():
        if entrant.excused and user not in winners:
            continue
        held = [] if entrant.left else entrant.seats
        times = [seconds for number in held for seconds in row.seats[number].turn_seconds]
        role = table.game.role_name(view, min(entrant.seats))
        result = Result(row.kind, user, role, user in winners, median(times) if times else None)
        await results.add(change.db, row.place.guild_id, row.id, result)
        if not entrant.substitute:
            rated[user] = entrant.name
    return rated


async def record_results(change: Change) -> None:
    """Leaving is a loss, whoever takes the seat."""
    outcome = change.table.game.outcome(change.table.state)
    assert outcome
    played = await entrants(change.db, change.row)
    winners = {u for u, e in played.items() if not e.left and set(e.seats) & set(outcome.winners)}
    leavers = sorted(user for user, e in played.items() if e.left and not e.substitute)
    rated = await _record(change, played, winners)
    sides, last = _ranked_sides(change.row, outcome, leavers), len(change.row.seats) + 1
    beaten = [(last, [user]) for user in leavers if await _beaten(change, outcome, played[user])]
    await _rate(change, sides + beaten, {u: name for u, name in rated.items() if u not in leavers})
    for user in leavers:
        if user in rated:
            await _rate(change, [*sides, (last, [user])], {user: rated[user]})


async def record_early_end(change: Change) -> None:
    """A loss for those who gave up, rated against as many newcomers; nothing for the others."""
    played = await entrants(change.db, change.row)
    voters = change.gave_up if await ending_is_giving_up(change.db, change.table) else []
    losers = {user: entrant for user, entrant in played.items() if entrant.left or user in voters}
    if rated := await _record(change, losers, set()):
        await _rate(change, [(0, [NOBODY] * len(rated)), (1, list(rated))], rated)
