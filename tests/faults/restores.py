"""A backup during play, more play, and a restore; and what has to hold afterwards."""

import shutil
import signal
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.commands.presses import ONLY_LOOK
from bot.ui.ids import Control, Verb
from bot.ui.refusals import BEFORE_RESTORE
from storage import backups
from tests.faults.audit import query
from tests.faults.harness import Failed, require_none
from tests.faults.players import Attempt, controls

PRESSES = 5
"""Of old controls, at each table."""
MOVES = "SELECT game_id, number, author, seat, answer FROM moves"
VERSIONS = "SELECT id, version, channel_id FROM games WHERE status = 'running'"


def wrong_backup(stored_before, backup, replaced):
    held = set(query(backup, MOVES))
    if missing := set(stored_before) - held:
        yield f"The backup lacks {len(missing)} moves that were stored before it began."
    if strange := held - set(query(replaced, MOVES)):
        yield f"The backup has {len(strange)} moves that the database does not."


def affected_games(backup, replaced, *, deleted):
    """Their channels, by game. Without the database, any running game may have gone on."""
    unchanged = [] if deleted else query(replaced, VERSIONS)
    return {game[0]: game[2] for game in query(backup, VERSIONS) if game not in unchanged}


def wrong_rewinds(database, affected, posts):
    """`posts` are those since the restore, by channel."""
    for game_id, channel_id in affected.items():
        rated = "SELECT 1 FROM games WHERE id = ? AND json_extract(house, '$.rated') IS NOT 0"
        if query(database, rated, game_id):
            yield f"Game {game_id}: it is still rated after a restore."
        notices = sum("**Rewound**" in post["content"] for post in posts[channel_id])
        if notices != 1:
            yield f"Game {game_id}: its rewind was announced {notices} times."


def _acts(control, value):
    """The values of an action menu are other controls."""
    meant = Control.parse(value) if control.verb is Verb.ACTION else control
    return meant.verb not in ONLY_LOOK


def _acting_controls(party):
    """The last of each kind that the party was shown, in private and in public, ready to press."""
    shown = [(party.users[0], dict(post)) for post in party.channel.messages]
    found = {}
    for user, message in [*shown[party.since :], *party.replies.values()]:
        for control, value in controls(message, *Verb):
            if _acts(control, value):
                found[control.verb, bool(message["flags"])] = user, message, control, value
    return [*found.values()]


async def _press_old_controls(party, presses):
    """Returns the findings. A press is repeated until the bot says what became of it."""
    findings = []
    for user, message, control, value in presses:
        reply = None
        while reply is None or reply["content"].startswith("Sorry"):
            reply = await party.press(user, dict(message), control, value)
        if BEFORE_RESTORE not in reply["content"]:
            findings.append(f"A control from before a restore was not refused: {control}.")
    return findings


def _take_back(harness, backup):
    """From now on the moves that count as confirmed are the backup's, and no others."""
    sql = """SELECT game_id, seat, answer FROM moves JOIN games ON id = game_id
             WHERE author = 'player' AND channel_id = ? ORDER BY game_id, number"""
    for party in harness.everyone:
        kept = query(backup, sql, party.channel.id)
        party.attempts = [Attempt(*move, confirmations=1, unanswered=False) for move in kept]
        party.since = len(party.channel.messages)
        party.replies.clear()


def _copy_aside(database, folder, *, deleted):
    """With its log, so that the restore meets the files as the bot left them."""
    for file in [database, *database.parent.glob(f"{database.name}-wal")]:
        (shutil.move if deleted else shutil.copy)(file, folder / file.name)
    return folder / database.name


async def _run(harness, *command):
    if not await harness.bot.command(*map(str, command)):
        raise Failed(f"slowdelve {command[0]} failed:\n{harness.bot.log[-3000:]}")


async def _go_back(harness, folder, *, deleted):
    """Returns the games affected, and by party the controls from before."""
    backup, stored = folder / "backup.db", harness.query(MOVES)
    harness.let_play(harness.parties)
    await _run(harness, "backup", backup)
    at_backup = {party: _acting_controls(party) for party in harness.everyone}
    await harness.play_goes_on()
    await harness.finish("the idle player's panel", harness.idle.open_panel(harness.idle.users[0]))
    await harness.requests(harness.rng.randint(1, 20))
    await harness.end(harness.rng.choice([signal.SIGTERM, signal.SIGKILL]))
    await harness.stop_playing()
    old = {}
    for party in harness.everyone:
        shown = at_backup[party] + _acting_controls(party)
        old[party] = harness.rng.sample(shown, min(len(shown), PRESSES))

    replaced = _copy_aside(harness.bot.database, folder, deleted=deleted)
    require_none([*wrong_backup(stored, backup, replaced), *await harness.boards.wrong(replaced)])
    await _run(harness, "restore", backup)
    for path in backups.kept(harness.bot.database, backups.Occasion.RESTORE):
        path.unlink()
    harness.counts["moves taken back"] += len(query(replaced, MOVES)) - len(query(backup, MOVES))
    _take_back(harness, backup)
    harness.boards.restored(backup, replaced, deleted=deleted)
    return affected_games(backup, replaced, deleted=deleted), old


async def restore(harness, *, deleted):
    with TemporaryDirectory(dir=harness.bot.folder) as folder:
        affected, old = await _go_back(harness, Path(folder), deleted=deleted)
    await harness.start()
    pressing = [_press_old_controls(party, presses) for party, presses in old.items()]
    for findings in await harness.finish("an answer to an old control", *pressing):
        require_none(findings)
    await harness.posts_arrive()
    posts = {party.channel.id: party.channel.messages[party.since :] for party in old}
    require_none(wrong_rewinds(harness.bot.database, affected, posts))
    harness.counts["controls pressed from before a restore"] += sum(map(len, old.values()))
    harness.counts["games rewound"] += len(affected)
    harness.play()
    return 0
