"""A league's games: opening one, telling it the league's news, and calling it off."""

from bot.table.leagues import league_change, league_lookup, league_options, table_results
from bot.table.lobby import admission, arranged, starting
from bot.table.lobby.computer_seats import computer
from bot.table.management import votes
from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.tables import Tables
from rules.core.effort import Strength
from rules.core.game import AnyGame
from storage import games, leagues
from storage.league_rows import League, LeagueTable, Stage
from storage.rows import NOBODY, Motion, Place, Seat

PAUSE = 7
"""Seconds between a league's tables. Discord is reported to allow 50 new threads in 5 minutes."""


class Overtaken(Exception):
    """The league changed while a step was being prepared."""


def _seats(league: League, game: AnyGame, entry: LeagueTable) -> list[Seat]:
    """A short team is made up to the size of the others, or its set-up would differ."""
    players = [league.players[index] for index in entry.players]
    seats = [Seat(each.user_id, each.name, vacant=each.user_id == NOBODY) for each in players]
    while league.cooperative and len(seats) < league_options.table_size(league, game):
        again = seats[len(seats) - len(players)]
        extra = Seat(again.user_id, again.name, vacant=again.vacant)
        seats.append(extra if game.seats_per_person > 1 else computer(Strength.STRONG))
    return seats


async def _start(change: Change, league: League, entry: LeagueTable) -> None:
    row, table_state, playing = change.row, change.row.table_state, league.rounds[-1]
    game = change.table.game = await change.library.load(change.db, league.kind, league.pack_hash)
    row.pack_hash, table_state.pack = league.pack_hash, league.pack
    row.options = league_options.chosen_options(league, game)
    table_state.rules, table_state.league = league_options.chosen_rules(league), league.id
    number = playing.tables.index(entry) + 1
    table_state.name = f"{league.name}, round {len(league.rounds)}, table {number}"
    row.seats, table_state.by_invitation = _seats(league, game, entry), True
    admission.invite(row, row.players)
    await starting.start_game(change, int(playing.layout, 16) if playing.layout else None)
    change.tell(Notice(Happened(What.LEAGUE_TABLE), News.LEAGUE_TABLE))


async def open_next(tables: Tables, seen: League) -> None:
    """The game and the league's note of it are one transaction, so a restart opens none twice."""
    place = Place.new_thread(seen.guild_id, seen.channel_id)
    async with arranged.opening(tables, place, seen.kind) as change:
        league, now = await league_lookup.require(change.db, seen.id), change.now
        if league.stage is not Stage.RUNNING:
            raise Overtaken
        entry, *others = league.rounds[-1].unopened
        await _start(change, league, entry)
        entry.game_id, league.opened_at, league.step_at = change.row.id, now, now + PAUSE
        league.ends_at = now + league_options.round_limit(league)
        if not others:  # After the threads, each of which leaves a line in the channel.
            league.owe_post(now + PAUSE)
        await leagues.save(change.db, league, now)


async def tell_next(tables: Tables, seen: League) -> None:
    """Of the league's end; or while it runs, that the round is nearly out of time."""
    async with tables.system_change(seen.untold[0]) as change:
        league = await league_lookup.require(change.db, seen.id)
        if league.untold != seen.untold:
            raise Overtaken
        if league.stage is Stage.CLOSED:
            latest = league_change.last_games(league)
            here = [league.players[n] for n in league.active if latest.get(n) == change.row.id]
            names = {player.user_id: player.name for player in here}
            change.tell_people(Notice(Happened(What.LEAGUE_OVER), News.LEAGUE_OVER), names)
        elif any(table.game_id == change.row.id for table in league.rounds[-1].unfinished):
            change.tell(Notice(Happened(What.ROUND_ENDING), News.ROUND_ENDING))
        league.untold, league.step_at = league.untold[1:], change.now + PAUSE
        await leagues.save(change.db, league, change.now)


async def call_off(tables: Tables, league_id: int, game_id: int) -> None:
    async with tables.system_change(game_id) as change:
        league = await league_lookup.require(change.db, league_id)
        if league.stage is not Stage.RUNNING:
            raise Overtaken
        league.step_at = change.now + PAUSE
        await leagues.save(change.db, league, change.now)
        await table_results.record(change)
        if change.table.running:
            await votes.carry_out(change, Motion.END, Happened(What.ROUND_ENDED))


async def replace_thread(tables: Tables, thread_id: int) -> None:
    """Of a league's game, once it is deleted. The round would otherwise wait out all its time."""
    found = await games.in_channel(tables.database.latest, thread_id)
    if found is None or not found.table_state.league or not found.holds_channel:
        return
    async with tables.system_change(found.id) as change:
        row, place = change.row, change.row.place
        if place.channel_id != thread_id or place.private or not place.parent_id:
            return
        row.place, row.post_id = Place.new_thread(place.guild_id, place.parent_id), None
        row.table_state.channel_lost, change.ping_again = True, True
        votes.ask_again(change)
        change.tell(Notice(Happened(What.THREAD_REPLACED), News.MOVED))


async def end_if_shelved(change: Change) -> None:
    """The league cannot wait, and play cannot go on once it has published the scores."""
    if change.row.shelved and await table_results.record(change):
        change.row.table_state.shelved_at = None
        change.notices.clear()
        await votes.carry_out(change, Motion.END, Happened(What.ROUND_ENDED))
