"""A stored game. `Seat` and `TableState` are kept as JSON, so a new field needs a default."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct, field

from storage.facts import Plan, SeatNews, Who

VOTE_OPEN_FOR = 48 * 3600
LOBBY_LIFE = 7 * 24 * 3600
LOBBY_WARNING = 24 * 3600
SHELVE_AFTER = 31 * 24 * 3600
NOBODY = 0
"""The user id on a computer's seat, and on one whose player asked to be forgotten."""


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    ENDED = "ended"
    """Called off before its natural end."""

    @property
    def open(self) -> bool:
        return self in (Status.LOBBY, Status.RUNNING)


class Place(Struct, frozen=True):
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """The channel or forum that a thread belongs to."""
    private: bool = False
    """A private thread."""

    @classmethod
    def new_thread(cls, guild_id: int, parent_id: int) -> Self:
        """A public thread that is yet to be made. Until then its parent stands in for it."""
        return cls(guild_id, parent_id, parent_id)

    @property
    def awaits_thread(self) -> bool:
        return self.channel_id == self.parent_id


NOWHERE = Place(0, 0)
"""Of a private table."""


class Purpose(StrEnum):
    """What a private table is for. A person has at most one for each game and purpose."""

    LESSON = "lesson"
    PRACTICE = "practice"
    """A game against computers, from any position."""


class LessonProgress(Struct):
    digest: str
    """Of the lesson as it was when it began."""
    step: int = 0


class Origin(Struct, frozen=True):
    """The turning point from which a practice game began."""

    game_id: int
    move: int


class Wait(Struct):
    """The clock of a seat that play is waiting for."""

    prompt: int
    since: float
    """Downtime moves it on, with the deadline."""
    deadline: float | None = None
    overdue: bool = False
    remind_at: float | None = None
    reminders: int = 0
    """Those sent past the deadline, or without one."""
    snoozed_until: float = 0
    unpinged: bool = False
    """The next reminder is the ping that quiet hours or absence held back."""

    def extend(self, seconds: float) -> None:
        self.since += seconds
        if self.deadline:
            self.deadline += seconds
        # A ping that was held back or snoozed belongs to a time of day, not to the clock.
        if self.remind_at and not (self.unpinged or self.remind_at == self.snoozed_until):
            self.remind_at += seconds


class StandIn(Struct):
    """A stand-in has been called for one turn."""

    prompt: int
    begun: bool = False
    passed: bool = False
    """The next turn has started."""


class Hint(Struct):
    version: int
    prompt: int
    key: str


class Seat(Struct, omit_defaults=True):
    user_id: int
    """On a vacant seat, its last player."""
    name: str
    role: str | None = None
    orders: dict[str, str] = {}
    acted: int = 0
    """The last move that its player made in person."""
    vacant: bool = False
    substitute: bool = False
    joined: int = 0
    """The last move before its player sat down."""
    missed: int = 0
    """Deadlines that its player has missed in a row, on any of their seats."""
    bank_drawn: float = 0
    """Turns that its player's time bank is short of."""
    turn_begun: bool = False
    """A turn of its own, which has yet to refill the bank. A reaction or a fight is none."""
    wait: Wait | None = None
    plan: Plan | None = None
    plans_finish: bool = True
    """A plan that has been played also winds up its turn."""
    notes: str = ""
    news: SeatNews | None = None
    """For the top of its player's panel, until they next move."""
    turn_seconds: list[int] = []
    computer: str | None = None
    """The strength of the computer player that was given this seat in the lobby."""
    stand_in: StandIn | None = field(default=None, name="cover")
    hint: Hint | None = None
    stopped: Wait | None = None
    """Its clock as it stood when the game was paused."""
    accepted: dict[str, str] = {}
    """In a lobby: the terms that its player has agreed to."""
    wished_players: int | None = None
    """In a lobby: the number of players that its player's wish named."""
    asked: str | None = None
    """In a lobby: the terms that they were last asked to accept."""
    present_at: float = 0
    """In a lobby: when its player last did something there."""
    newcomer: bool = False
    """In a lobby: its player had never finished this game when they sat down."""
    outvoted: dict[str, float] = {}
    """By motion: when a vote that its player was in favour of last failed."""
    excused: bool = False
    """Others chose this game for its player, who takes no loss from it until they make a move."""

    @property
    def attended(self) -> bool:
        """Whether a person holds it."""
        return not (self.vacant or self.computer)


class Motion(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    END = "end"
    VACATE = "vacate"
    PACE = "pace"


class LobbyCall(StrEnum):
    """What a lobby's players are told when it has been left alone."""

    ENOUGH = "enough"
    PICK = "pick"
    STUCK = "stuck"
    EXPIRY = "expiry"


class Vote(Struct):
    number: int
    motion: Motion
    seat: int | None
    """The seat to be vacated."""
    closes_at: float
    """48 hours after the latest ping."""
    ballots: dict[int, bool] = {}
    """By user id."""
    unasked: dict[int, float] = {}
    """By seat: when to send the ping that quiet hours or absence held back."""
    answer_by: dict[int, float] = {}
    """By seat: until when even a majority has to wait for its player's answer."""
    after_move: int = 0
    """The last move before it opened."""
    pace: str | None = None
    """The one that it would change to."""

    @property
    def due_at(self) -> float:
        """When it closes at the latest, once everyone has had their time."""
        return max([self.closes_at, *(when + VOTE_OPEN_FOR for when in self.unasked.values())])


class SeatChange(Struct):
    """Someone has taken a seat that was another person's."""

    seat: int
    after: int
    """The last move before that."""
    before: Who
    """Whose it had been."""


class TableState(Struct, omit_defaults=True):
    """How a table is run, whatever the game."""

    rules: dict[str, str] = {}
    paused: bool = False
    paused_at: float = 0
    paused_by_moderator: bool = False
    shelve_at: float | None = None
    """When to shelve the game, unless someone attends to it first."""
    shelved_at: float | None = None
    channel_lost: bool = field(default=False, name="stranded")
    """The bot cannot post in its channel, so its clocks stand still."""
    thread_refused: bool = False
    """Its players have been told that its thread cannot be made."""
    rated: bool = True
    votes: list[Vote] = []
    votes_held: int = 0
    expires_at: float | None = None
    call_at: float | None = None
    """When a lobby counts as left alone."""
    called: list[LobbyCall] = []
    name: str = ""
    """The table's own, if it was given one."""
    organiser: str | None = None
    """The hash of whoever opened the lobby without taking a seat."""
    size: int | None = None
    """The seats that fill a lobby, if it was opened for fewer than its game allows."""
    by_invitation: bool = False
    invited: list[str] = []
    """Hashes."""
    league: int | None = None
    """The id of the league that opened it."""
    left: list[str] = []
    """The hashes of those who have left the lobby, so that no wish takes them back to it."""
    rematch_of: int | None = None
    pack: str | None = None
    """The name of the server's own pack, if the table has chosen one."""
    team_threads: dict[int, int] = {}
    """By team: its private thread."""
    rotation: list[int] = []
    """The seats in the order in which they are called to decide for all; at first, seat order."""
    digest_at: float | None = None
    digest_since: int = 0
    retry_at: float | None = None
    """When to see again whether an unreadable state can be read."""
    think_at: float | None = None
    """When a computer is next to move."""
    stuck_at: int | None = None
    """The last move, if the players have been told that a computer cannot follow it."""
    tell_at: float | None = None
    """When to post the finished turns that are waiting to share a message with the computers'."""
    seen: dict[str, list[int]] = {}
    """By a person's hash: seats that they have held, where no other record of that is left."""
    barred: list[str] = []
    """The hashes of those whom a moderator or the lobby's host has removed."""
    aided: list[str] = []
    """The hashes of those who took a hint or resigned, whose ratings this game cannot raise."""
    kept_until: float | None = None
    """In a rematch's lobby: until when the last game's players have their seats kept."""
    seat_changes: list[SeatChange] = []
    """In the order in which they happened."""
    wait_fingerprint: str | None = field(default=None, name="wait_digest")
    """Of whom the game waited for, and for what, when its channel was last brought up to date."""
    lesson: LessonProgress | None = None
    origin: Origin | None = None

    @property
    def warn_at(self) -> float | None:
        """When to say that the lobby is about to close."""
        if self.expires_at is None or LobbyCall.EXPIRY in self.called:
            return None
        return self.expires_at - LOBBY_WARNING

    def vote(self, number: int) -> Vote | None:
        return next((vote for vote in self.votes if vote.number == number), None)


class GameRow(Struct):
    id: int
    place: Place
    kind: str
    status: Status
    options: dict[str, str]
    table_state: TableState
    seats: list[Seat]
    revision: int
    """Raised by every write, so that a row that was read before one cannot be saved."""
    version: int
    """The number of its last move."""
    announced: int
    pack_hash: str | None
    format: int | None
    lobby_message_id: int | None
    post_id: int | None
    snapshot: bytes | None
    owes_posts: bool = False
    """Its outbox was not empty when it was read."""
    owner_id: int | None = None
    """Whose private table it is."""

    @property
    def is_private(self) -> bool:
        return self.owner_id is not None

    @property
    def shelved(self) -> bool:
        """It is set aside, though not over."""
        return self.status is Status.RUNNING and self.table_state.shelved_at is not None

    @property
    def holds_channel(self) -> bool:
        return self.status.open and not self.shelved

    @property
    def waits(self) -> dict[int, Wait]:
        return {number: seat.wait for number, seat in enumerate(self.seats) if seat.wait}

    @property
    def deadlines(self) -> dict[int, float | None]:
        """By awaited seat."""
        return {number: wait.deadline for number, wait in self.waits.items()}

    @property
    def players(self) -> list[int]:
        """The user ids of those who hold a seat."""
        return list(dict.fromkeys(seat.user_id for seat in self.seats if seat.attended))

    def held_by(self, user_id: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id == user_id and seat.attended]

    def named(self, user_ids: Iterable[int]) -> dict[int, str]:
        """The names of these players, by user id."""
        names = {seat.user_id: seat.name for seat in self.seats}
        return {user_id: names[user_id] for user_id in user_ids}

    @property
    def only_computers(self) -> bool:
        return all(seat.computer for seat in self.seats)

    def timers(self) -> tuple[float | None, float | None]:
        """The earliest timer, and the latest deadline."""
        table_state = self.table_state
        waits = [] if table_state.channel_lost else list(self.waits.values())
        votes = [] if table_state.channel_lost else table_state.votes
        deadlines = [wait.deadline for wait in waits if wait.deadline and not wait.overdue]
        deadlines += filter(None, [table_state.expires_at, *(vote.due_at for vote in votes)])
        others = [table_state.digest_at, table_state.retry_at, table_state.tell_at]
        others += [table_state.call_at, table_state.warn_at, table_state.shelve_at]
        others += [wait.remind_at for wait in waits]
        others += [when for vote in votes for when in vote.unasked.values()]
        others += [when for vote in votes for when in vote.answer_by.values()]
        earliest = min([*deadlines, *filter(None, others)], default=None)
        return earliest, max(deadlines, default=None)
