"""Telling one person news that its post could not ping them with."""

from collections.abc import Iterable

from bot.table.transaction.outbox_items import News, PersonalNews
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.markup import bold, people
from bot.ui.posts import awaited_seat, awaiting
from bot.ui.screen import Button, Screen
from bot.ui.waiting import wait_lines

SENTENCES = {
    News.SEAT_FREED: "Your seat was freed.",
    News.SEAT_TAKEN: "Someone else has taken your former seat.",
    News.SEAT_GIVEN: "A moderator gave you a seat.",
    News.STAND_IN: "A stand-in was called for your turn.",
    News.TERMS: "You were asked whether the game can start.",
    News.INVITED: "You were invited to play.",
    News.SEATED: "`/game find` has brought players together, and you have a seat.",
    News.TURNED_OUT: "You were removed from the lobby.",
    News.CAN_START: "The lobby called its players.",
    News.LOBBY_EXPIRING: "The lobby was about to close.",
    News.LOBBY_CLOSED: "The lobby was closed.",
    News.REMATCH: "A rematch was offered.",
    News.LEAGUE_TABLE: "Your league game has begun.",
    News.ROUND_ENDING: "The league's round is nearly out of time.",
    News.LEAGUE_OVER: "The league is over.",
    News.VOTE_OPENED: "A vote was opened.",
    News.VOTE_FAILED: "A vote failed, or was called off.",
    News.PACE: "The pace was changed.",
    News.PAUSED: "The game was paused.",
    News.RESUMED: "The game was resumed.",
    News.SHELVED: "The game was shelved, as nobody had played for a month.",
    News.TAKEN_UP: "The game was taken up again.",
    News.REWOUND: "A moderator rewound the game.",
    News.RESTORED: "The bot was restored from a backup, and play since then is lost.",
    News.MOVED: "The game was moved to another channel.",
    News.STUCK: "A computer player is stuck.",
    News.SUMMARY_OFF: "I cannot message you, so pings replace your daily summary.",
    News.NOT_IN_SUMMARY: "I could not put this game in your daily summary.",
    News.NOT_POSTED: "Your proposal could not be posted.",
    News.OVER: "Game over.",
}


def in_words(news: Iterable[News]) -> str:
    return " ".join(SENTENCES[each] for each in news)


def _news(table: Table, personal_news: PersonalNews) -> str:
    news = in_words(personal_news.news)
    asked = table.running and personal_news.user_id in table.row.players
    return "\n".join([news, *(awaiting(table, personal_news.user_id) if asked else ())])


def personal_news_post(table: Table, personal_news: PersonalNews, title: str) -> Screen:
    row: list[Button] = []
    if table.row.shelved:
        row = [buttons.take_up(table.id)]
    elif table.running and personal_news.user_id in table.row.players:
        row = buttons.turn_row(table.id)
    elif table.running and any(seat.vacant for seat in table.row.seats):
        row = [buttons.take_seat(table.id), buttons.more(table.id)]
    elif table.row.status.open or table.row.snapshot:
        row = [buttons.more(table.id)]
    reader = people({personal_news.user_id: personal_news.name})
    lines = [f"{reader}, news for you from {bold(title)}: {_news(table, personal_news)}"]
    if News.OVER not in personal_news.news:
        lines += wait_lines(table, besides=awaited_seat(table, personal_news.user_id))
    return Screen(lines, rows=[row] if row else [])
