"""What a game counts as in its league, however it ends."""

from bot.table.house_rules import DAY
from bot.table.leagues.standings import FIRST_PLACE, points_for
from bot.table.seats.seat_rights import person_hash
from bot.table.transaction.change import Change
from bot.table.transaction.people import Person
from rules.core.engine.outcome import Outcome
from storage import leagues
from storage.league_rows import League, LeagueTable, Placing, Presence, Stage
from storage.rows import Status

TIME_TO_TURN_UP = 7 * DAY
"""For a first move, where there is no deadline to miss or an absence keeps putting it off."""
DRAW = Placing(FIRST_PLACE // 2)


def _own_seats(change: Change, user_id: int) -> list[int]:
    held = change.table.seats_of(Person(user_id, ""))
    return [seat for seat in held if not change.row.seats[seat].substitute]


def _never_played(change: Change, seats: list[int]) -> bool:
    """Though the game had called on them."""
    held = [change.row.seats[seat] for seat in seats]
    waits = [] if change.row.table_state.channel_lost else [s.wait for s in held if s.wait]
    held_up = any(change.now - wait.since > TIME_TO_TURN_UP for wait in waits)
    return not any(s.acted for s in held) and (held_up or any(s.missed for s in held))


def _rivals(change: Change, outcome: Outcome, stayed: list[int]) -> dict[int, Placing]:
    """By seat. Everyone who stayed is ahead of everyone who did not."""
    finished, placings = change.row.status is Status.FINISHED, {}
    totals = {score.seat: score.total for score in outcome.scores}
    # Only at its end has a game broken its ties.
    rank = {seat: -n for n, seat in enumerate(totals)} if finished else totals
    merits = {seat: (True, rank[seat]) if seat in stayed else (False, 0) for seat in totals}
    for seat in stayed:
        won = finished and seat in outcome.winners
        if not outcome.teams:
            placings[seat] = Placing(
                points_for(merits[seat], [*merits.values()]), won, totals[seat]
            )
        else:
            placings[seat] = Placing(FIRST_PLACE if won else 0, won) if finished else DRAW
    return placings


def _placings(change: Change, league: League, stayed: list[int]) -> dict[int, Placing]:
    table = change.table
    if not table.intact:
        return dict.fromkeys(stayed, DRAW)
    outcome = table.game.result(table.state.world)
    if not league.cooperative:
        return _rivals(change, outcome, stayed)
    score, winners = sum(table.game.tallies(table.view(None))), outcome.winners
    return {seat: Placing(won=table.state.over and seat in winners, score=score) for seat in stayed}


def _score(change: Change, league: League, entry: LeagueTable) -> None:
    row, first_seats = change.row, dict[int, int]()
    cannot_go_on = not change.table.intact or row.table_state.stuck_at == row.version
    last_rival = len(row.players) == 1 and not league.cooperative
    forfeiting = [] if cannot_go_on or last_rival else change.gave_up
    for index in entry.players:
        player = league.players[index]
        seats = _own_seats(change, player.user_id)
        # A league's tables have no hints, so only a resignation is noted as aid.
        resigned = person_hash(row, player.user_id) in row.table_state.aided
        vanished = _never_played(change, seats) if seats else not resigned
        if vanished and player.presence is Presence.IN:
            player.presence = Presence.OUT
        if seats and not vanished and player.user_id not in forfeiting:
            first_seats[index] = seats[0]
    placed = _placings(change, league, [*first_seats.values()])
    entry.played_out = row.status is Status.FINISHED
    entry.placings = [
        placed[first_seats[index]] if index in first_seats else Placing(forfeit=True)
        for index in entry.players
    ]


async def record(change: Change) -> bool:
    """As the game stands. False if no league is waiting for it."""
    league_id = change.row.table_state.league
    league = await leagues.by_id(change.db, league_id) if league_id else None
    if league is None or league.stage is not Stage.RUNNING:
        return False
    awaited = {entry.game_id: entry for entry in league.rounds[-1].unfinished}
    if change.row.id not in awaited:
        return False
    _score(change, league, awaited[change.row.id])
    if len(awaited) == 1:
        league.step_at = change.now
    await leagues.save(change.db, league, change.now)
    return True
