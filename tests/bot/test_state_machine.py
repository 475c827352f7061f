"""Every table operation, in any order, by anyone: no game is ever stuck, and no post is lost.

For a long run, set MACHINE_RUNS=2000 and add --hypothesis-show-statistics.
"""

import os
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from hypothesis import HealthCheck, Phase, event, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bot.table import plans
from bot.table.deadlines import rotation
from bot.table.history import recap
from bot.table.house_rules import DAY, HOUR, HOUSE_RULES, MINUTE, PACE, time_allowed
from bot.table.lobby import computer_seats, lobbies, rematches, table_options
from bot.table.management import maintenance, moderation, personal, seating, shelving, vote_actions
from bot.table.seats import terms, watching
from bot.table.transaction import outbox_items
from bot.table.transaction.errors import Denied
from bot.table.turns import moves, proposals, undo
from bot.ui import posts
from rules.core.effort import Strength
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Answer
from storage import drafts, games, history
from storage.rows import Motion, Status
from storage.values import Mode, Preferences
from tests.bot.host import GUILD, Host, by, person

USERS = [7_000_000_001 + number for number in range(6)]
"""Long enough not to turn up in the database by chance."""
MODERATOR = USERS[-1]
CHANNELS = (1, 2, 3)
SPANS = (MINUTE, 11 * MINUTE, 13 * HOUR, DAY, 2 * DAY, 4 * DAY, 9 * DAY)

# Arguments depend on the table as it stands, so each rule draws them from a seed.
whims = st.integers(0, 2**32).map(random.Random)


class TableMachine(RuleBasedStateMachine):
    def __init__(self, folder, caplog, reached):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory(dir=folder)
        self.host = Host(Path(self.folder.name) / "games.db")
        self.caplog, self.reached = caplog, reached
        self.last_item = 0
        self.frames_owed = Counter()
        self.open_prompts, self.closed_prompts = set(), set()
        self.proved_endable = set()
        self.ever_held = defaultdict(set)

    def teardown(self):
        self.host.close()
        self.folder.cleanup()

    def note(self, what):
        event(what)
        self.reached.add(what)

    def attempt(self, operation, *arguments, **options):
        before = self.host.dump()
        try:
            self.host.do(operation, *arguments, **options)
        except Denied:
            assert self.host.dump() == before
        else:
            self.note(f"{operation.__module__.rpartition('.')[2]}.{operation.__name__}")
        self.check_prompt_ids()
        self.check_sides()

    def tables(self):
        return [self.host.table(game_id) for (game_id,) in self.host.query("SELECT id FROM games")]

    def some_table(self, rng):
        """Usually an open one. If there is none, usually a new one."""
        if not any(t.row.status.open for t in self.tables()) and rng.random() < 0.7:
            self.sit_down(rng)
        every = self.tables()
        still_open = [table for table in every if table.row.status.open]
        return rng.choice(still_open if still_open and rng.random() < 0.95 else every)

    def ask(self, rng, table, seat=None):
        """Usually from that seat's player, or else from some player; sometimes from anyone."""
        likely = table.row.players if seat is None else table.users([seat])
        user = rng.choice(likely if likely and rng.random() < 0.9 else USERS)
        return by(user, table.row.place.channel_id, table.id)

    def moderator(self, table, channel=None):
        return by(MODERATOR, channel or table.row.place.channel_id, table.id)

    def some_seat(self, rng, table):
        return rng.randrange(len(table.row.seats)) if table.row.seats else None

    def set_some_option(self, rng, table, options):
        option = rng.choice(options)
        setting = rng.choice(option.settings)
        self.attempt(table_options.set_option, self.ask(rng, table), option.key, setting.key)

    def sit_down(self, rng):
        host, *guests = rng.sample(USERS, rng.randint(2, 4))
        self.attempt(lobbies.open_lobby, by(host), rng.choice(("kingdom", "toy")))
        if rng.random() < 0.4:
            self.attempt(lobbies.join, by(host), extra=True)
        if rng.random() < 0.5:
            self.attempt(computer_seats.add_computer, by(host), Strength.QUICK)
        if rng.random() < 0.1 and self.tables()[-1].row.kind == "toy":
            self.attempt(computer_seats.only_watch, by(host))
        for guest in guests:
            self.attempt(lobbies.join, by(guest))
        table = self.tables()[-1]
        for option in [*table.game.options(), *HOUSE_RULES]:
            self.set_some_option(rng, table, [option])
        shown = terms.of(self.tables()[-1].row.table_state.rules)
        for user in [host, *guests] if rng.random() < 0.9 else ():
            self.attempt(lobbies.start, by(user), shown)

    @initialize(rng=whims)
    def begin(self, rng):
        self.host.prompt_computers = rng.random() < 0.5
        self.sit_down(rng)
        if rng.random() < 0.25:
            self.play(rng, 100)

    @rule(rng=whims)
    def use_a_lobby(self, rng):
        self.attempt(lobbies.open_lobby, by(rng.choice(USERS), 2), rng.choice(("kingdom", "toy")))
        table = self.tables()[-1]
        for _ in range(rng.randint(1, 8)):
            table = self.host.table(table.id)
            request = self.ask(rng, table)
            match rng.choice("jjjooorrssl" + "c" * (rng.random() < 0.5)):
                case "j":
                    guest = by(rng.choice(USERS), request.place.channel_id)
                    self.attempt(lobbies.join, guest, extra=rng.random() < 0.3)
                case "o":
                    self.set_some_option(rng, table, [*table.game.options(), *HOUSE_RULES])
                case "r":
                    self.attempt(table_options.set_option, request, "heroes", "chosen")
                    roles = table.game.roles(self.host.table(table.id).options)
                    self.attempt(
                        table_options.pick_role, request, rng.choice(roles).key if roles else ""
                    )
                case "s":
                    self.attempt(lobbies.start, request)
                case "l":
                    self.attempt(lobbies.leave, request)
                case "c":
                    self.attempt(vote_actions.close_lobby, request)

    def answer(self, rng, table):
        prompt = rng.choice(table.prompts())
        request, where = self.ask(rng, table, prompt.seat), (prompt.seat, prompt.id)
        key = rng.choice(prompt.choices).key if prompt.choices else prompt.default
        if isinstance(prompt.question, Form):
            for _ in range(rng.randint(1, 5)):
                draft = self.host.read(drafts.get, table.id, *where)
                scene = table.game.position(table.view(prompt.seat))
                rows = prompt.question.rows(scene, prompt.seat, draft.body)
                edit = rng.choice(rows[0].edits if rng.random() < 0.8 else rows[-1].edits)
                self.attempt(moves.edit_draft, request, *where, draft.revision, edit.key)
            revision = self.host.read(drafts.get, table.id, *where).revision
            self.attempt(moves.finish_draft, request, *where, revision)
        if rng.random() < 0.1:
            self.attempt(proposals.propose, request, *where, key)
        for _ in range(rng.choice((1, 1, 1, 2))):
            self.attempt(moves.play, request, prompt.seat, Answer(prompt.id, key))
        while rng.random() < 0.2:
            self.attempt(undo.undo, request)

    @rule(rng=whims, answers=st.sampled_from((1, 2, 4, 40)))
    def play(self, rng, answers):
        table = self.some_table(rng)
        for _ in range(answers):
            table = self.host.table(table.id)
            if table.row.table_state.think_at and rng.random() < 0.8:
                self.host.think(table.id)
            elif table.prompts():
                self.answer(rng, table)

    @rule(rng=whims)
    def play_before_a_slow_computer(self, rng):
        request = by(rng.choice(USERS), CHANNELS[-1])
        prompt, self.host.prompt_computers = self.host.prompt_computers, False
        self.attempt(lobbies.open_lobby, request, "kingdom")
        self.attempt(computer_seats.add_computer, request, Strength.QUICK)
        self.attempt(lobbies.start, request)
        for _ in range(3):
            if (table := self.tables()[-1]).prompts() and not table.row.table_state.think_at:
                self.answer(rng, table)
        self.host.prompt_computers = prompt

    @rule(decisions=st.sampled_from((1, 2, 8)))
    def computers_think(self, decisions):
        for _ in range(decisions):
            for (game_id,) in self.host.query("SELECT id FROM games WHERE think_at"):
                self.host.think(game_id)

    @rule(rng=whims)
    def plan_ahead(self, rng):
        table = self.some_table(rng)
        for seat in range(len(table.row.seats)):
            request = self.ask(rng, table, seat)
            if early := plans.next_turn(table, seat):
                key = rng.choice(early[1].choices).key
                self.attempt(plans.add, request, seat, table.row.version, key)
            if rng.random() < 0.2:
                self.attempt(plans.cancel, request, seat)
            for order in table.game.standing_orders:
                setting = rng.choice(order.settings).key
                self.attempt(seating.set_order, request, seat, order.key, setting)
        self.attempt(seating.set_notes, self.ask(rng, table), "a plan")

    @rule(rng=whims)
    def deal_with_lateness(self, rng):
        table = self.some_table(rng)
        seat = rng.choice(list(table.row.waits) or [0])
        if rng.random() < 0.3 and table.row.seats:
            self.attempt(seating.snooze, self.ask(rng, table, seat))
        if rng.random() < 0.3:
            self.attempt(rotation.call_first, self.ask(rng, table), rng.randrange(4))
        self.host.wait(rng.choice((0, time_allowed(table.row) or 3 * DAY)))
        if rng.random() < 0.6:
            self.attempt(seating.call_stand_in, self.ask(rng, table), seat)
        else:
            self.attempt(vote_actions.propose, self.ask(rng, table), Motion.VACATE, seat)

    @rule(rng=whims)
    def come_and_go(self, rng):
        table = self.some_table(rng)
        request = self.ask(rng, table)
        match rng.randrange(4):
            case 0:
                self.attempt(seating.resign, request)
            case 1:
                self.attempt(maintenance.member_left, table.id, request.person.id)
        for user in rng.sample(USERS, rng.randrange(3)):
            self.attempt(lobbies.join, by(user, table.row.place.channel_id))

    @rule(rng=whims)
    def vote(self, rng):
        table = self.some_table(rng)
        motions = [
            Motion.PAUSE,
            Motion.END,
            *[Motion.RESUME] * (1 + 6 * table.row.table_state.paused),
        ]
        pace, motion = rng.choice(PACE.settings).key, rng.choice([*motions, Motion.PACE])
        self.attempt(vote_actions.propose, self.ask(rng, table), motion, pace=pace)
        for vote in self.host.table(table.id).row.table_state.votes:
            for _ in range(rng.randrange(4)):
                aye = rng.random() < 0.6
                self.attempt(vote_actions.cast, self.ask(rng, table), vote.number, aye=aye)

    @rule(rng=whims)
    def moderate(self, rng):
        table = self.some_table(rng)
        request = self.moderator(table)
        match "resume" if table.row.table_state.paused and rng.random() < 0.5 else rng.randrange(7):
            case "resume":
                self.attempt(moderation.decide, request, Motion.RESUME)
            case 0:
                self.attempt(moderation.decide, request, rng.choice((Motion.PAUSE, Motion.END)))
            case 1:
                self.attempt(moderation.call_stand_in, request)
            case 2 | 3:
                substitute = rng.choice([None, *map(person, USERS)])
                leaver = self.ask(rng, table).person.id
                self.attempt(moderation.replace, request, leaver, substitute)
            case 4 | 5:
                starts = [frame.move for frame in self.host.read(undo.stops, table)]
                self.attempt(moderation.rewind, request, rng.choice([*starts, 0]))
            case 6:
                self.attempt(moderation.move_here, self.moderator(table, rng.choice(CHANNELS)))

    @rule(rng=whims)
    def abandon_or_take_up(self, rng):
        table = self.some_table(rng)
        if not table.row.shelved and rng.random() < 0.3:
            self.host.wait(31 * DAY)
        if rng.random() < 0.7:
            place = by(MODERATOR, rng.choice(CHANNELS)).place
            self.attempt(shelving.take_up, self.ask(rng, table), place, moderator=False)

    @rule(rng=whims)
    def rematch(self, rng):
        table = rng.choice(self.tables())
        for user in [*table.row.players, rng.choice(USERS)]:
            self.attempt(rematches.join, by(user, table.row.place.channel_id, table.id))

    @rule(rng=whims)
    def change_hours(self, rng):
        hours = Preferences(
            rng.choice((None, "America/New_York", "Asia/Tokyo")),
            rng.choice((None, (22 * 60, 7 * 60), (60, 23 * 60))),
            rng.choice((None, None, self.host.now + rng.choice(SPANS))),
        )
        user = self.ask(rng, self.some_table(rng)).person.id
        self.attempt(personal.change_preferences, user, lambda _: hours)

    @rule(rng=whims)
    def forget(self, rng):
        gone = person(rng.choice(USERS))
        owed = self.host.query("SELECT id FROM outbox WHERE lane = ''")

        self.attempt(personal.forget, gone.id)

        kept = repr(self.host.dump())
        assert gone.name not in kept
        assert str(gone.id) not in kept
        assert set(owed) <= set(self.host.query("SELECT id FROM outbox"))

    @rule(rng=whims)
    def watch(self, rng):
        table, user = self.some_table(rng), rng.choice(USERS)
        feed = rng.choice((0, *CHANNELS))
        self.attempt(watching.follow, by(user, 9, table.id), feed, rng.choice(list(Mode)))
        if rng.random() < 0.2:
            self.attempt(watching.unfollow, table.id, user, feed)

    @rule(rng=whims)
    def lose_or_regain_the_channel(self, rng):
        table = self.some_table(rng)
        if table.row.table_state.channel_lost:
            self.attempt(maintenance.regain_channel, table.id)
        else:
            self.attempt(maintenance.channel_deleted, GUILD, table.row.place.channel_id)
            if rng.random() < 0.5:
                self.host.wait(rng.choice(SPANS))
                self.attempt(maintenance.regain_channel, table.id)

    @rule(seconds=st.sampled_from(SPANS))
    def pass_time(self, seconds):
        self.host.wait(seconds)

    def time_left(self):
        left = {}
        for table in self.tables():
            for vote in table.row.table_state.votes:
                left[table.id, "vote", vote.number] = vote.closes_at - self.host.now
            for seat, wait in table.row.waits.items():
                if wait.deadline and not wait.overdue and not table.row.table_state.channel_lost:
                    left[table.id, "seat", seat] = wait.deadline - self.host.now
        return left

    @rule(seconds=st.sampled_from(SPANS))
    def crash(self, seconds):
        before = self.time_left()
        self.host.crash(seconds)
        after = self.time_left()
        assert [key for key in before if after[key] < before[key] - 1] == []
        self.host.wait(0)

    @invariant()
    def nothing_is_logged(self):
        assert not self.caplog.records

    @invariant()
    def a_game_in_play_awaits_a_player_with_a_clock(self):
        for table in self.tables():
            row = table.row
            if not table.running or row.table_state.paused or row.shelved:
                assert not row.waits
                continue
            own = [n for n, seat in enumerate(row.seats) if seat.attended and not seat.stand_in]
            held = {p.seat: p.id for p in table.blocking() if p.seat in own}
            assert held or row.table_state.think_at or row.table_state.channel_lost
            clocks = {seat: wait.prompt for seat, wait in row.waits.items()}
            shared = {p.seat for p in table.blocking() if p.shared}
            assert clocks.items() <= held.items()
            assert held.keys() - clocks.keys() <= shared
            assert clocks or row.table_state.think_at or row.table_state.channel_lost
            on_time = [n for n, wait in row.waits.items() if not (wait.overdue or wait.reminders)]
            assert len(table.users(shared.intersection(on_time))) <= 1
            for wait in row.waits.values():
                assert bool(wait.deadline) == bool(time_allowed(row))
                ticking = wait.deadline and not wait.overdue
                assert ticking or wait.remind_at or wait.reminders, "nobody will be reminded"
            for what in ("vacant", "substitute", "plan", "missed", "computer", "stand_in"):
                if any(getattr(seat, what) for seat in row.seats):
                    self.note(f"a seat is {what}")
            if sum(wait.overdue for wait in row.waits.values()) > 1:
                self.note("several seats are late")

    @invariant()
    def every_open_game_can_be_ended(self):
        for table in self.tables():
            if table.row.status.open and repr(table.row) not in self.proved_endable:
                self.proved_endable.add(repr(table.row))
                ways = [end_shelved] if table.row.shelved else [end_by_players, end_by_moderator]
                for trial in ways:
                    self.host.on_a_copy(trial(table.row))

    def check_sides(self):
        """Forgotten or not, nobody has ever held the seats of rivals."""
        for table in self.tables():
            one_each = table.running and table.game.seats_per_person == 1
            for number, seat in enumerate(table.row.seats if one_each else ()):
                if seat.attended:
                    held = self.ever_held[table.id, seat.user_id]
                    held.add(number)
                    assert held == {number}

    @invariant()
    def check_prompt_ids(self):
        now_open = set()
        for table in self.tables():
            if table.running:
                now_open |= {(table.id, p.seat, p.id) for p in table.game.prompts(table.state)}
        assert not now_open & self.closed_prompts
        self.closed_prompts |= self.open_prompts - now_open
        self.open_prompts = now_open

    @invariant()
    def every_frame_is_owed_once_and_can_be_told(self):
        """Nothing is ever sent here, so the outbox has every item."""
        sql = "SELECT id, game_id, payload FROM outbox WHERE id > ? ORDER BY id"
        for item_id, game_id, payload in self.host.query(sql, self.last_item):
            self.last_item, item = item_id, outbox_items.decode(payload)
            self.note(f"a {type(item).__name__} is owed")
            # An item that is for one person is deleted with them.
            for user in set(USERS) - {getattr(item, "user_id", None)}:
                assert person(user).name not in outbox_items.without(payload, user, "")
            if isinstance(item, outbox_items.Notice):
                assert posts.notice_post(self.host.table(game_id), item).lines
            if isinstance(item, outbox_items.TurnEnded | outbox_items.WatcherPost):
                table = self.host.table(game_id)
                told = self.host.run(recap.story(self.host.tables, table, item.since, item.through))
                assert all(chapter.state(table) for chapter in told)
                if isinstance(item, outbox_items.TurnEnded):
                    frames = [told[n].frame for n in range(item.first, item.last + 1)]
                    self.frames_owed.update((game_id, f.move, f.position) for f in frames)
        made = self.host.query(
            """SELECT frames.game_id, move, position, undone, move > announced FROM frames
               JOIN moves ON (moves.game_id, number) = (frames.game_id, move)
               JOIN games ON id = frames.game_id"""
        )
        for game_id, move, position, undone, untold in made:
            owed = self.frames_owed[game_id, move, position]
            if untold and not undone:
                assert self.host.table(game_id).row.table_state.tell_at
                self.note("a turn waits for the computers'")
            assert owed == (not untold) or (undone and not owed)

    @invariant()
    def history_tells_every_record_that_stands(self):
        for table in self.tables():
            if table.row.status is Status.FINISHED and table.id not in self.proved_endable:
                self.proved_endable.add(table.id)
                self.note(f"{table.row.kind} is finished")
                standing = self.host.read(history.moves, table.id, 0, table.row.version)
                story = self.host.run(recap.whole_story(self.host.tables, table))
                records = [
                    record
                    for move in standing
                    for record in table.read_records(move.format, move.records)
                ]
                assert [record for chapter in story for record in chapter.records] == records


async def require_closed(tables, row):
    async with tables.database.reading() as db:
        assert not (await games.by_id(db, row.id)).status.open


def end_by_players(row):
    async def trial(tables, skip):
        requests = [by(user, row.place.channel_id) for user in row.players]
        async with tables.system_change(
            row.id
        ) as change:  # As after the wait that follows a failed vote.
            for seat in change.row.seats:
                seat.outvoted = {}
        if row.status is Status.LOBBY:
            await vote_actions.close_lobby(tables, requests[0])
        elif row.only_computers:
            await vote_actions.stop_computers(tables, by(USERS[0], row.place.channel_id))
        # Everyone who has voted against comes round; the others say nothing.
        safe = [
            u
            for u in row.players
            if all(v.seat is None or row.seats[v.seat].user_id != u for v in row.table_state.votes)
        ]
        against = [u for v in row.table_state.votes if v.motion is Motion.END for u in v.ballots]
        for request in requests:
            if row.status is Status.RUNNING and request.person.id in {
                *(safe[:1] or row.players),
                *against,
            }:
                table, _ = await vote_actions.propose(tables, request, Motion.END)
                if not table.running:
                    return
        if row.status is Status.RUNNING and not row.only_computers:
            # Those who are yet to be asked, or have played on, have to answer.
            (vote,) = [v for v in table.row.table_state.votes if v.motion is Motion.END]
            active = [n for n, seat in enumerate(row.seats) if seat.acted > vote.after_move]
            heard = (
                row.players
                if row.table_state.channel_lost
                else table.users([*vote.unasked, *active])
            )
            for user in heard:
                table, _ = await vote_actions.propose(
                    tables, by(user, row.place.channel_id), Motion.END
                )
                if not table.running:
                    return
        skip(48 * HOUR)
        await maintenance.run_due(tables)
        await require_closed(tables, row)

    return trial


def end_by_moderator(row):
    async def trial(tables, skip):
        await moderation.decide(tables, by(MODERATOR, 9, row.id), Motion.END)
        await require_closed(tables, row)

    return trial


def end_shelved(row):
    async def trial(tables, skip):
        await moderation.end_shelved(tables, by(MODERATOR, 9, row.id))
        await require_closed(tables, row)

    return trial


WORTH_REACHING = {
    "kingdom is finished",
    "toy is finished",
    "several seats are late",
    "a seat is substitute",
    "a seat is computer",
    "a seat is stand_in",
    "a turn waits for the computers'",
    "a WatcherPost is owed",
    "undo.undo",
    "plans.add",
    "moderation.rewind",
    "shelving.take_up",
}


def test_no_game_is_ever_stuck(tmp_path, caplog):
    """Hypothesis draws on the source's constants too, so one run may miss a rare position."""
    reached = set()
    runs = settings(
        max_examples=int(os.environ.get("MACHINE_RUNS", "25")),
        stateful_step_count=40,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # Shrinking a seed makes nothing simpler.
        suppress_health_check=list(HealthCheck),
    )
    for attempt in range(5):
        machine = seed(attempt)(lambda: TableMachine(tmp_path, caplog, reached))
        run_state_machine_as_test(machine, settings=runs)
        if reached >= WORTH_REACHING:
            break
    assert reached >= WORTH_REACHING
