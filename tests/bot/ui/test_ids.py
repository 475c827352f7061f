"""Control ids, which live on in old messages."""

import pytest

from bot.ui.ids import Control, Verb
from rules.core.engine.choices import LONGEST_KEY
from storage.restoring import ERA_LENGTH

SENT = {
    "sd:new:0::kingdom": Control(Verb.NEW, key="kingdom"),
    "sd:new:0:0:amulet": Control(Verb.NEW, key="amulet", in_thread=False),
    "sd:new:0:1:amulet": Control(Verb.NEW, key="amulet", in_thread=True),
    "sd:join:7::": Control(Verb.JOIN, 7),
    "sd:instead:7:9:live.call": Control(Verb.JOIN_INSTEAD, 7, "live.call", instead_of=9),
    "sd:wish:0::amulet.3.day": Control(Verb.WISH, key="amulet.3.day"),
    "sd:withdraw:0::12": Control(Verb.WITHDRAW, key="12"),
    "sd:host:7::": Control(Verb.HOST, 7),
    "sd:hosting:7:1:": Control(Verb.HOST_EDIT, 7, menu=1),
    "sd:invite:7::": Control(Verb.INVITE, 7),
    "sd:seat:7::": Control(Verb.EXTRA_SEAT, 7),
    "sd:leave:7::": Control(Verb.LEAVE, 7),
    "sd:start:7::": Control(Verb.START, 7),
    "sd:option:7::": Control(Verb.OPTION, 7),
    "sd:option:7:25:": Control(Verb.OPTION, 7, menu=25),
    "sd:role:7::": Control(Verb.ROLE, 7),
    "sd:turn:7::": Control(Verb.TURN, 7),
    "sd:next:0::": Control(Verb.NEXT_GAME),
    "sd:asked:7::": Control(Verb.ASKED, 7),
    "sd:focus:7:1.42.2:": Control(Verb.FOCUS, 7, seat=1, prompt=42, page=2),
    "sd:focus:7:1.0.0:queue": Control(Verb.FOCUS, 7, "queue", seat=1, prompt=0, page=0),
    "sd:pick:7:1.42:swagger:cw": Control(Verb.PICK, 7, "swagger:cw", seat=1, prompt=42),
    "sd:pick:7:1.42.2:": Control(Verb.PICK, 7, seat=1, prompt=42, menu=2),
    "sd:edit:7:1.42.3:clear": Control(Verb.EDIT, 7, "clear", seat=1, prompt=42, revision=3),
    "sd:edit:7:1.42.3.0:": Control(Verb.EDIT, 7, seat=1, prompt=42, revision=3, menu=0),
    "sd:finish:7:1.42.3:": Control(Verb.FINISH, 7, seat=1, prompt=42, revision=3),
    "sd:hand:7::": Control(Verb.HAND, 7),
    "sd:hand:7:0:": Control(Verb.HAND, 7, about_seat=0),
    "sd:more:7::": Control(Verb.MORE, 7),
    "sd:more:7:1:": Control(Verb.MORE, 7, page=1),
    "sd:board:7::": Control(Verb.BOARD, 7),
    "sd:card:7:25:": Control(Verb.CARD, 7, menu=25),
    "sd:orders:7::": Control(Verb.ORDERS, 7),
    "sd:orders:7:2:": Control(Verb.ORDERS, 7, about_seat=2),
    "sd:orders:7:2.1:": Control(Verb.ORDERS, 7, about_seat=2, page=1),
    "sd:order:7:2.1:parry": Control(Verb.SET_ORDER, 7, "parry", seat=2, page=1),
    "sd:help:0::kingdom": Control(Verb.HELP, key="kingdom"),
    "sd:rules:0::kingdom": Control(Verb.RULES, key="kingdom"),
    "sd:rules:0:1:kingdom:Turns": Control(Verb.RULES, key="kingdom:Turns", page=1),
    "sd:resign:7::": Control(Verb.RESIGN, 7),
    "sd:lgoption:0:3.1:": Control(Verb.LEAGUE_OPTION, league=3, menu=1),
    "sd:lgopen:0:3:": Control(Verb.OPEN_LEAGUE, league=3),
    "sd:lgjoin:0:3:": Control(Verb.JOIN_LEAGUE, league=3),
    "sd:lgleave:0:3:": Control(Verb.LEAVE_LEAGUE, league=3),
    "sd:lgstart:0:3:": Control(Verb.START_LEAGUE, league=3),
    "sd:standings:0:3.1:": Control(Verb.STANDINGS, league=3, page=1),
    "sd:csv:0:3:": Control(Verb.STANDINGS_FILE, league=3),
    "sd:organise:0:3.0:": Control(Verb.ORGANISE, league=3, page=0),
    "sd:lgremove:0:3.0:": Control(Verb.REMOVE_FROM_LEAGUE, league=3, page=0),
    "sd:lground:0:3.2:sure": Control(Verb.END_ROUND, key="sure", league=3, round=2),
    "sd:lgclose:0:3:": Control(Verb.CLOSE_LEAGUE, league=3),
    "sd:rematch:7::": Control(Verb.REMATCH, 7),
    "sd:undo:7:19:": Control(Verb.UNDO, 7, move=19),
    "sd:queue:7:1.19:rest": Control(Verb.PLAN, 7, "rest", seat=1, version=19),
    "sd:queue:7:1.19.2:": Control(Verb.PLAN, 7, seat=1, version=19, menu=2),
    "sd:planbest:7:1.19:": Control(Verb.PLAN_BEST, 7, seat=1, version=19),
    "sd:windup:7:1.0:": Control(Verb.PLANS_FINISH, 7, seat=1, aye=0),
    "sd:unqueue:7:1:": Control(Verb.UNPLAN, 7, seat=1),
    "sd:propose:7:1.42:rest": Control(Verb.PROPOSE, 7, "rest", seat=1, prompt=42),
    "sd:propose:7:1.42.2:": Control(Verb.PROPOSE, 7, seat=1, prompt=42, menu=2),
    "sd:notes:7::": Control(Verb.NOTES, 7),
    "sd:note:7::": Control(Verb.SAVE_NOTES, 7),
    "sd:end:7::": Control(Verb.ASK_TO_END, 7),
    "sd:motion:7::pause": Control(Verb.MOTION, 7, "pause"),
    "sd:motion:7:2:vacate": Control(Verb.MOTION, 7, "vacate", about_seat=2),
    "sd:ballot:7:3.1:": Control(Verb.BALLOT, 7, vote=3, aye=True),
    "sd:ballot:7:3.0:": Control(Verb.BALLOT, 7, vote=3, aye=False),
    "sd:computer:7::": Control(Verb.COMPUTER, 7),
    "sd:hint:7:1.42:": Control(Verb.HINT, 7, seat=1, prompt=42),
    "sd:heed:7:1.42:": Control(Verb.FOLLOW_HINT, 7, seat=1, prompt=42),
    "sd:standin:7:2:": Control(Verb.STAND_IN, 7, seat=2),
    "sd:snooze:7::": Control(Verb.SNOOZE, 7),
    "sd:watch:7::": Control(Verb.WATCH, 7),
    "sd:follow:7::": Control(Verb.FOLLOW, 7),
    "sd:unfollow:7::": Control(Verb.UNFOLLOW, 7),
    "sd:history:7::": Control(Verb.HISTORY, 7),
    "sd:history:7:5.0:Earlier": Control(Verb.HISTORY, 7, "Earlier", turn=5, page=0),
    "sd:recap:7:1.19:": Control(Verb.RECAP, 7, seat=1, since=19),
    "sd:details:7:3.9.0.1.2:": Control(
        Verb.DETAILS, 7, since=3, through=9, first=0, last=1, page=2
    ),
    "sd:scores:7::": Control(Verb.SCORES, 7),
    "sd:replay:7::": Control(Verb.REPLAY, 7),
    "sd:export:7::": Control(Verb.EXPORT, 7),
    "sd:games:0:0:": Control(Verb.GAMES, page=0),
    "sd:past:7:2:": Control(Verb.PAST_GAME, 7, page=2),
    "sd:move:0::": Control(Verb.MOVE_HERE),
    "sd:server:0::channels": Control(Verb.SERVER, key="channels"),
    "sd:setting:0::quiet=22:00–07:00": Control(Verb.SETTING, key="quiet=22:00–07:00"),
    "sd:forget:0::": Control(Verb.FORGET),
    "sd:learn:0::amulet": Control(Verb.LEARN, key="amulet"),
    "sd:relearn:0::amulet": Control(Verb.LEARN_AFRESH, key="amulet"),
    "sd:solo:0::amulet": Control(Verb.PLAY_COMPUTER, key="amulet"),
    "sd:people:0::amulet": Control(Verb.PLAY_PEOPLE, key="amulet"),
    "sd:review:7:2:": Control(Verb.REVIEW, 7, page=2),
    "sd:try:7:19:": Control(Verb.TRY_FROM, 7, move=19),
    "sd:pace:7::live": Control(Verb.PACE, 7, "live"),
    "sd:rotation:7::": Control(Verb.ROTATION, 7),
    "sd:call:7:2:": Control(Verb.CALL_FIRST, 7, seat=2),
    "sd:reclaim:7::": Control(Verb.RECLAIM, 7),
    "sd:unshelve:7::thread": Control(Verb.TAKE_UP, 7, "thread"),
    "sd:action:0::": Control(Verb.ACTION),
    "sd:modend:7::": Control(Verb.END_AS_MODERATOR, 7),
    "sdx9K:turn:7::": Control(Verb.TURN, 7, era="x9K"),
}


@pytest.mark.parametrize(("text", "control"), SENT.items(), ids=SENT)
def test_an_id_that_has_been_sent_keeps_its_meaning(text, control):
    assert Control.parse(text) == control
    assert str(control) == text


def test_every_verb_has_such_an_id():
    assert {control.verb for control in SENT.values()} == set(Verb)


@pytest.mark.parametrize("verb", Verb)
def test_the_longest_id_fits_and_reads_back(verb):
    key, era = ("k:" * LONGEST_KEY)[:LONGEST_KEY], "e" * ERA_LENGTH
    numbers = dict(zip(verb.numbers, (4, 99_999, 9_999), strict=False))
    if verb is Verb.DETAILS:  # It has more numbers, and never a key.
        key, numbers = "", dict.fromkeys(verb.numbers, 99_999)
    control = Control(verb, 10**7 - 1, key, era, **numbers)
    assert len(str(control)) <= 100
    assert Control.parse(str(control)) == control


@pytest.mark.parametrize(
    "text",
    [
        *("", "other:join:1::", "sd:dance:1::", "sd:join:x::", "sd:join"),
        *("sd:pick:1:0:a", "sd:pick:1:0.x:a", "sd:finish:1:0.1:", "sd:undo:1:2.3:"),
    ],
)
def test_a_foreign_or_malformed_id_is_not_a_control(text):
    assert Control.parse(text) is None
