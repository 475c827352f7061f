"""Records today's formats, and a database of stopped games in them: python -m tests.saves.make NAME

Run it once for each new game or change of format, with a NAME that sorts after the others.
It takes a few minutes. The files that are already here are never made again.
"""

import lzma
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.table import plans
from bot.table.leagues import drafting, entries, organising, rounds
from bot.table.lobby import arranged, computer_seats, lobbies, table_options
from bot.table.management import personal, seating, vote_actions
from bot.table.seats import terms, watching
from bot.table.transaction.errors import Denied
from bot.table.turns import moves
from bot.table.wishes import wishing
from rules.catalogue import GAMES
from rules.core.effort import Strength
from rules.core.engine.chance import Chance
from rules.core.engine.forms import Form
from rules.core.engine.orders import ASK_ME
from rules.core.engine.prompts import Answer
from storage import leagues
from storage.rows import Motion, Place
from storage.values import Mode, Preferences, Wanted
from tests.bot.host import GUILD, Host, SameProcess, by, person
from tests.saves import shapes

HERE = Path(__file__).parent
MOST_GAMES = 40
"""Tried for each kind. Only those that reach a new sort of question are kept."""


def begin(host, game, channel, rng):
    first = by(1, channel)
    table = host.do(lobbies.open_lobby, first, game.id)
    for mode in game.options()[:1]:
        setting = mode.settings[channel % len(mode.settings)]
        table = host.do(table_options.set_option, first, mode.key, setting.key)
    for user in range(2, 1 + rng.choice(game.seats_for(table.options)[:2])):
        host.do(lobbies.join, by(user, channel))
    if rng.random() < 0.3:
        with suppress(Denied):
            host.do(computer_seats.add_computer, first, Strength.QUICK)
    table = host.table(table.id)
    for user in table.row.players:
        if not table.running:  # It waits for those who have yet to accept its terms.
            table = host.do(lobbies.start, by(user, channel), terms.present(table))
    for number, seat in enumerate(table.row.seats):
        for order in game.standing_orders if seat.attended and rng.random() < 0.7 else ():
            host.do(seating.set_order, by(seat.user_id, channel), number, order.key, ASK_ME.key)
    return table.id


def play_to_something_new(host, game_id, seen, rng):
    """Whether it stopped at a question, or an end, that no kept game has."""
    while (table := host.table(game_id)).running:
        prompts, state = table.prompts(), table.state
        if new := {type(prompt.question).__name__ for prompt in prompts} - seen:
            seen |= new
            return True
        if table.row.table_state.think_at:
            host.think(game_id)
            continue
        prompt = rng.choice([p for p in prompts if table.row.seats[p.seat].attended])
        position, chance = table.game.position(table.view(prompt.seat)), Chance.seeded(state.serial)
        key = prompt.question.sample(position, prompt.seat, chance)
        request = by(table.row.seats[prompt.seat].user_id, table.row.place.channel_id)
        host.do(moves.play, request, prompt.seat, Answer(prompt.id, key))
    first_end = "the end" not in seen
    seen.add("the end")
    return first_end


def leave_things_lying(host, table, rng):
    """Notes, a draft, a plan, a vote and a watcher."""
    channel = table.row.place.channel_id
    host.do(seating.set_notes, by(1, channel), "a plan")
    host.do(watching.follow, by(9, channel), 0, rng.choice(list(Mode)))
    if len(table.row.players) > 1 and rng.random() < 0.2:
        host.do(vote_actions.propose, by(1, channel), Motion.PAUSE)
    for number, seat in enumerate(table.row.seats):
        request, prompt = by(seat.user_id, channel), table.awaited_from(number)
        if seat.attended and prompt and isinstance(prompt.question, Form):
            rows = prompt.question.rows(table.game.position(table.view(number)), number, "")
            for edit in [e for row in rows for e in row.edits if e.draft is not None][:1]:
                host.do(moves.edit_draft, request, number, prompt.id, 0, edit.key)
        elif seat.attended and (early := plans.next_turn(table, number)):
            host.do(plans.add, request, number, table.row.version, early[1].default)


def begin_league(host, channel):
    """Of five, so that one has a bye; with the first of its tables open."""
    organiser = by(1, channel)
    league = host.do(drafting.create, organiser, "kingdom", "Winter")
    host.do(drafting.set_option, organiser, league.id, "size", "2")
    host.do(drafting.open_sign_up, organiser, league.id)
    for user in range(11, 16):
        host.do(entries.join, league.id, person(user))
    host.do(organising.start, league.id, organiser.person)
    for _ in range(2):
        host.do(rounds.step, SameProcess(), league.id)
    opened = host.read(leagues.by_id, league.id).rounds[0].tables[0].game_id
    host.do(arranged.assign_place, opened, Place(GUILD, channel + 1, channel))


def leave_things_beside_games(host, channel):
    """A league, a wish, and someone who has the daily summary."""
    begin_league(host, channel)
    host.do(wishing.make, by(16, channel), Wanted("amulet", 3))
    host.do(personal.change_preferences, 17, lambda _: Preferences(summary_hour=17))


def fill(host):
    rng, channel = random.Random(0), 0
    host.prompt_computers = False
    host.sql.execute("PRAGMA foreign_keys = ON")
    for kind in GAMES.values():
        sys.stdout.write(f"Playing {kind.title}\n")
        seen = set()
        for _ in range(MOST_GAMES):
            game_id = begin(host, kind.builtin(), channel := channel + 1, rng)
            if not play_to_something_new(host, game_id, seen, rng):
                host.query("DELETE FROM games WHERE id = ?", game_id)
            elif (table := host.table(game_id)).running:
                leave_things_lying(host, table, rng)
        host.do(lobbies.open_lobby, by(1, channel := channel + 1), kind.id)
    leave_things_beside_games(host, channel + 1)


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        host, whole = Host(Path(folder, "games.db")), Path(folder, "whole.db")
        try:
            fill(host)
            host.query("VACUUM INTO ?", str(whole))
        finally:
            host.close()
        for suffix, body in ((".db.xz", whole.read_bytes()), (".json.xz", shapes.encoded())):
            with lzma.open(HERE / f"{name}{suffix}", "xb") as file:
                file.write(body)


if __name__ == "__main__":
    main(sys.argv[1])
