"""Tables at which nearly every sort of notice comes to be owed. Each has its own channel."""

from bot.table.house_rules import DAY, HOUR
from bot.table.lobby import lobbies, table_options
from bot.table.management import maintenance, moderation, personal, seating, vote_actions
from storage.rows import Motion
from tests.bot.host import by, person

MODERATOR = 9


def lobby(host, channel, people, **options):
    table = host.do(lobbies.open_lobby, by(1, channel), "kingdom")
    for key, setting in options.items():
        host.do(table_options.set_option, by(1, channel), key, setting)
    for user in range(2, people + 1):
        host.do(lobbies.join, by(user, channel))
    return table.id


def game(host, channel, people, **options):
    lobby(host, channel, people, seating="joined", **options)
    return host.do(lobbies.start, by(1, channel)).id


def vote(host, channel, motion, ballots, seat=None):
    (caller, _), *others = ballots.items()
    _, opened = host.do(vote_actions.propose, by(caller, channel), motion, seat)
    for user, aye in others:
        host.do(vote_actions.cast, by(user, channel), opened.number, aye=aye)


def lobbies_closed(host, channel):
    lobby(host, channel, 2)
    host.do(table_options.set_option, by(1, channel), "pace", "live")
    host.do(lobbies.start, by(1, channel))
    host.do(vote_actions.close_lobby, by(1, channel))
    lobby(host, channel, 2, pace="live")
    host.wait(HOUR)
    host.do(lobbies.start, by(1, channel))
    host.do(moderation.decide, by(MODERATOR, channel), Motion.END)
    lobby(host, channel, 2)
    host.wait(8 * DAY)


def seats_changed(host, channel):
    game_id = game(host, channel, 3, pace="none")
    host.do(seating.resign, by(2, channel))
    host.do(lobbies.join, by(2, channel))
    host.do(maintenance.member_left, game_id, 3)
    host.do(lobbies.join, by(4, channel))
    host.do(moderation.replace, by(MODERATOR, channel), 4, person(5))
    host.do(moderation.replace, by(MODERATOR, channel), 2, None)
    host.do(personal.forget, 5)
    host.do(seating.resign, by(1, channel))


def moderated(host, channel):
    game_id = game(host, channel, 2)
    for motion in (Motion.PAUSE, Motion.RESUME):
        host.do(moderation.decide, by(MODERATOR, channel), motion)
    host.do(moderation.call_stand_in, by(MODERATOR, channel))
    host.do(moderation.rewind, by(MODERATOR, channel), 1)
    host.do(moderation.move_here, by(MODERATOR, channel + 100, game_id))
    host.do(moderation.decide, by(MODERATOR, channel + 100), Motion.END)


def voted(host, channel):
    game(host, channel, 3, late="remind")
    vote(host, channel, Motion.END, {1: True, 2: False, 3: False})
    vote(host, channel, Motion.PAUSE, {1: True, 2: True})
    vote(host, channel, Motion.RESUME, {1: True, 2: True})
    host.wait(2 * DAY)
    vote(host, channel, Motion.VACATE, {2: True}, seat=0)
    vote(host, channel, Motion.PAUSE, {2: True, 3: True})
    vote(host, channel, Motion.END, {3: True})
    for user in (3, 2):
        host.do(seating.resign, by(user, channel))
    vote(host, channel, Motion.END, {1: True})


def late(host, channel):
    game(host, channel, 2)
    host.wait(DAY + HOUR)
    host.do(seating.call_stand_in, by(2, channel), 0)
    host.do(moderation.decide, by(MODERATOR, channel), Motion.END)
    game(host, channel, 2, late="auto")
    host.wait(3 * DAY + HOUR)
