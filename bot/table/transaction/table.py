"""One game as loaded for a single request. Nothing about it outlives the request."""

import logging
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import msgspec

from bot.table.transaction.errors import Denied, Unreadable, Why
from bot.table.transaction.notices import TableSnapshot
from bot.table.transaction.people import Person, distinct
from rules.core.effort import Strength
from rules.core.engine.events import Record
from rules.core.engine.formats import FormatError, Part, upgraded
from rules.core.engine.orders import Orders, in_force
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import State, View
from rules.core.game import AnyGame
from storage.facts import SavedState, Who
from storage.rows import GameRow, Status
from storage.values import ServerPack

log = logging.getLogger(__name__)

CORRUPT = (msgspec.DecodeError, FormatError)


class _StateCache:
    """What has been worked out from one state. No move changes a state: it makes another."""

    def __init__(self, game: AnyGame, state: State[Any]) -> None:
        self.game, self.state = game, state
        self.views: dict[int | None, View[Any]] = {}

    @cached_property
    def prompts(self) -> list[Prompt]:
        return self.game.prompts(self.state)


class Table:
    def __init__(
        self, row: GameRow, game: AnyGame | None, server_packs: Sequence[ServerPack] = ()
    ) -> None:
        """`game` is None if its pack cannot be loaded; such a table can still be ended."""
        self.row = row
        self.id = row.id
        self._game = game
        self._cached: _StateCache | None = None
        self.server_packs = server_packs
        """Of a lobby: the server's packs for its game."""

    @property
    def game(self) -> AnyGame:
        if self._game is None:
            raise Unreadable
        return self._game

    @game.setter
    def game(self, game: AnyGame) -> None:
        self._game = game

    @property
    def readable(self) -> bool:
        return self._game is not None

    @cached_property
    def state(self) -> State[Any]:
        if self.row.snapshot is None or self.row.format is None:
            if self.row.status is Status.LOBBY:
                raise Denied(Why.NOT_STARTED)
            raise Denied(Why.LOBBY_CLOSED)
        return self.read_state(self.row.format, self.row.snapshot)

    def read_state(self, version: int, saved: bytes) -> State[Any]:
        try:
            return self.game.codec.load(upgraded(type(self.game), Part.STATE, version, saved))
        except CORRUPT as error:
            log.error("game %d: a saved state cannot be read: %s", self.id, error)
            raise Unreadable from error

    def read_records(self, version: int, saved: bytes) -> list[Record]:
        return self.game.codec.load_records(upgraded(type(self.game), Part.RECORDS, version, saved))

    @property
    def open_to_easing(self) -> dict[str, str]:
        """The game's beginner settings, for those options that nobody has chosen."""
        easier = self.game.beginner_options()
        return {key: easier[key] for key in easier if key not in self.row.options}

    @property
    def eased(self) -> dict[str, str]:
        """Those that are in force, as they are in a lobby while a newcomer sits there."""
        return self.open_to_easing if any(seat.newcomer for seat in self.row.seats) else {}

    @property
    def options(self) -> dict[str, str]:
        """A saved setting that the game no longer has is the default."""
        chosen = self.row.options | self.eased
        return {each.key: in_force(each, chosen).key for each in self.game.options()}

    @property
    def most_seats(self) -> int:
        """Those that fill its lobby."""
        allowed, size = self.game.seats_for(self.options), self.row.table_state.size
        return size if size is not None and size in allowed else allowed[-1]

    @property
    def orders(self) -> Orders:
        """The standing orders in force. A stand-in keeps to the player's own."""
        return self.with_default_orders(self.chosen_orders)

    def with_default_orders(self, chosen: Orders) -> Orders:
        seats = self.row.seats
        if all(seat.attended and seat.user_id == seats[0].user_id for seat in seats):
            return chosen
        defaults = self.game.orders_in_company
        return {n: {**defaults, **own} if seats[n].attended else own for n, own in chosen.items()}

    @property
    def chosen_orders(self) -> Orders:
        orders = {}
        for number, seat in enumerate(self.row.seats):
            effort = seat.computer and self.game.efforts.get(Strength(seat.computer))
            orders[number] = effort.orders if effort else seat.orders
        return orders

    @property
    def names(self) -> list[str]:
        return distinct(seat.name for seat in self.row.seats)

    @property
    def people(self) -> list[Who]:
        """By seat."""
        return [*map(Who, (seat.user_id for seat in self.row.seats), self.names)]

    def people_at(self, move: int) -> list[Who]:
        """By seat: whose it was when that move was made."""
        held = [Who(seat.user_id, seat.name) for seat in self.row.seats]
        for later in reversed(self.row.table_state.seat_changes):
            if later.after >= move:
                held[later.seat] = later.before
        return [*map(Who, (who.user_id for who in held), distinct(who.name for who in held))]

    def names_at(self, move: int) -> list[str]:
        return [who.name for who in self.people_at(move)]

    def saved_state(self) -> SavedState:
        return SavedState(self.game.format, self.game.codec.dump(self.state).decode())

    def snapshot(self) -> TableSnapshot:
        saved = self.saved_state()
        return TableSnapshot(saved.format, saved.snapshot, self.people)

    @property
    def running(self) -> bool:
        return self.row.status is Status.RUNNING

    @cached_property
    def intact(self) -> bool:
        """Whether its state can be read."""
        try:
            return self.state is not None
        except Denied:
            return False

    @property
    def playing(self) -> bool:
        stopped = self.row.table_state.paused or self.row.shelved
        return self.running and not stopped and self.intact

    @property
    def opposed_teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side, if there are sides that play against each other."""
        teams = self.game.teams(self.view(None)) if self.row.snapshot and self.intact else ()
        return teams if len(teams) > 1 else ()

    def team_thread(self, seat: int) -> int | None:
        threads = self.row.table_state.team_threads
        teams = enumerate(self.opposed_teams if threads else ())
        return next((threads.get(team) for team, seats in teams if seat in seats), None)

    def seats_of(self, person: Person) -> list[int]:
        seats = enumerate(self.row.seats)
        return [n for n, seat in seats if seat.user_id == person.id and seat.attended]

    def require_seats(self, person: Person) -> list[int]:
        if seats := self.seats_of(person):
            return seats
        if self.row.status is Status.LOBBY:
            raise Denied(Why.JOIN_FIRST)
        raise Denied(Why.ONLY_WATCHING)

    def require_seat(self, person: Person, seat: int) -> None:
        if seat not in self.require_seats(person):
            raise Denied(Why.NOT_YOUR_SEAT)

    def require_running(self) -> State[Any]:
        if not self.row.status.open:
            raise Denied(Why.GAME_OVER)
        return self.state

    def require_playing(self) -> None:
        self.require_running()
        if self.row.table_state.paused or self.row.shelved:
            raise Denied(self.why_paused)

    @property
    def why_paused(self) -> Why:
        if self.row.shelved:
            return Why.SHELVED
        return Why.PAUSED_BY_MODERATOR if self.row.table_state.paused_by_moderator else Why.PAUSED

    def _cache(self) -> _StateCache:
        known = self._cached
        if known is None or known.state is not self.state or known.game is not self.game:
            known = self._cached = _StateCache(self.game, self.state)
        return known

    def view(self, seat: int | None) -> View[Any]:
        """Everyone who asks gets the same one, so nobody may change it."""
        views = self._cache().views
        if seat not in views:
            views[seat] = self.game.view(self.state, seat)
        return views[seat]

    def view_in(self, saved: SavedState, seat: int | None) -> View[Any]:
        return self.game.view(self.read_state(saved.format, saved.snapshot.encode()), seat)

    def prompts(self) -> list[Prompt]:
        return [*self._cache().prompts] if self.playing else []

    def blocking(self) -> list[Prompt]:
        return [prompt for prompt in self.prompts() if prompt.blocks]

    def awaited_from(self, seat: int) -> Prompt | None:
        return next((prompt for prompt in self.blocking() if prompt.seat == seat), None)

    def prompts_of(self, person: Person) -> list[Prompt]:
        seats = self.seats_of(person)
        return [prompt for prompt in self.prompts() if prompt.seat in seats]

    def active_seat(self, person: Person) -> int | None:
        """The person's seat that has something to decide, or else their first."""
        seats = [prompt.seat for prompt in self.prompts_of(person)] + self.seats_of(person)
        return seats[0] if seats else None

    def users(self, seats: Iterable[int]) -> list[int]:
        held = (self.row.seats[seat] for seat in seats)
        return list(dict.fromkeys(seat.user_id for seat in held if seat.attended))
