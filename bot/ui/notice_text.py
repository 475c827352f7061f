"""Stored facts in plain text: notices, proposals, and what a seat's panel has to tell."""

from collections.abc import Collection, Mapping
from typing import Any

from bot.input.offers import ARROW
from bot.table.house_rules import HOUR, MINUTE, PACE
from bot.table.lobby.lobby_timers import awaits_picks, is_full, picking_time
from bot.table.seats import terms
from bot.table.transaction import notices
from bot.table.transaction.errors import Unreadable
from bot.table.transaction.notices import Happened, TableSnapshot, VoteResult, What
from bot.table.transaction.outbox_items import News, Notice, WaitingFor
from bot.table.transaction.table import CORRUPT, Table
from bot.ui import plan_text
from bot.ui.options import easing_in_words, terms_in_words
from rules.core.engine.events import known_to
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.text.grammar import count, listed
from storage.facts import StandInPlayed, Who, Worded
from storage.rows import Motion, Status

LINES_IN_A_PING = 3
TITLES: Mapping[News | None, str] = {
    News.SEAT_FREED: "A seat is vacant",
    News.SEAT_TAKEN: "A seat is taken",
    News.SEAT_GIVEN: "A seat is taken",
    News.STAND_IN: "Stand-in",
    News.TERMS: "Ready to start?",
    News.INVITED: "An invitation",
    News.SEATED: "Seated by /game find",
    News.TURNED_OUT: "Removed from the lobby",
    News.CAN_START: "Ready to start?",
    News.LOBBY_EXPIRING: "This lobby closes in a day",
    News.LOBBY_CLOSED: "The lobby is closed",
    News.LEAGUE_TABLE: "Your league game has begun",
    News.ROUND_ENDING: "The round ends in three days",
    News.LEAGUE_OVER: "The league is over",
    News.VOTE_FAILED: "No change",
    News.PACE: "A new pace",
    News.PAUSED: "Paused",
    News.RESUMED: "Resumed",
    News.SHELVED: "Shelved",
    News.TAKEN_UP: "Taken up again",
    News.REWOUND: "Rewound",
    News.RESTORED: "Rewound",
    News.MOVED: "Moved",
    News.STUCK: "A computer is stuck",
    News.NOT_POSTED: "Not posted",
    News.OVER: "Game over",
}
OWN_TITLES = {
    What.REPLACED: "Replaced",
    What.PICK_HEROES: "The table is full",
    What.CANNOT_START: "The table is full",
    What.RESTORED_LOBBY: "Back in the lobby",
    What.RESTORED_WITHOUT_GAME: "A game is lost",
}
SENTENCES = {
    What.LOBBY_EXPIRED: "It stood idle for a week.",
    What.LOBBY_EXPIRING: (
        "Nothing has changed here for six days. Start the game, or use /game status to add a "
        "computer or change an option, which keeps it open."
    ),
    What.INVITED: "{by} invites you to this game.",
    What.WISH_SEATED: "I have seated {to}, who asked for a game like this one.",
    What.WISHES_AGREED: "{to} asked for a game like this one, so I have opened a table.",
    What.TURNED_OUT: "{by} removed {to}.",
    What.ENOUGH_PLAYERS: "There are enough players. Any of you can start now, or wait for more.",
    What.PICK_HEROES: (
        "Pick your heroes in the lobby. The game starts once all have, or after {picking} with no "
        "change. Whoever has not picked is dealt one."
    ),
    What.CANNOT_START: "The game cannot start as the lobby stands. Press below to see why.",
    What.CLOSED_LOBBY: "{by} closed it.",
    What.TERMS_CHANGED: "The terms have changed since you joined.",
    What.OTHER_SIZE: "This table does not have the number of players that you asked for.",
    What.LIVE_START: "This is a live game, so are you there to play now?",
    What.LEAGUE_TABLE: "The league has chosen the seats and options. {terms}",
    What.ROUND_ENDING: "If this game is still running then, it is scored as it stands.",
    What.ROUND_ENDED: "The league cannot wait for this game, and scores it as it stands.",
    What.LEAGUE_OVER: "Standings has the final places, and yours.",
    What.RESIGNED: "{by} resigned.",
    What.MISSED_DEADLINES: "{by} missed two deadlines running.",
    What.LEFT_SERVER: "{by} has left the server.",
    What.FORGOTTEN: "A player has left.",
    What.REMOVED: "{by} freed {to}'s seat.",
    What.REPLACED: "{by} freed {to}'s seat.",
    What.GAVE_SEAT: "{by} gave the seat to {to}. {terms}",
    What.TOOK_OVER: "{by} takes over from {to}.",
    What.CAME_BACK: "{by} is back.",
    What.CALLED_STAND_IN: "{by} called the stand-in for {to}.",
    What.TIME_RAN_OUT: "Time ran out, so the stand-in plays this turn for {to}.",
    What.PAUSED: "{by} paused the game.",
    What.RESUMED: "{by} resumed the game.",
    What.SHELVED: (
        "Nobody has played for a month, so this game is set aside and the channel is free for "
        "another. Nothing is lost or counted. Any of its players can take it up again, below or "
        "from /games."
    ),
    What.TAKEN_UP: "{by} took this game off the shelf. The clocks start afresh. {terms}",
    What.ENDED: "{by} ended the game.",
    What.STOPPED_COMPUTERS: "{by} stopped the computers.",
    What.ALL_LEFT: "Every player has left.",
    What.MOVED: "{by} moved a game here. Its earlier turns are in /history.",
    What.THREAD_REPLACED: (
        "This league game's thread was deleted, so it goes on here. Its earlier turns are in "
        "/history."
    ),
    What.COMPUTER_STUCK: (
        "Its move failed, perhaps on a card of this pack. It tries again every hour. "
        "You can also close the game with /game end, or ask a moderator to rewind it."
    ),
    What.PROPOSAL_LOST: (
        "A proposal could not be posted, since I can neither write in the team's thread nor open "
        "another. That takes Send Messages in Threads, and Create Private Threads."
    ),
    What.RESTORED_GAME: (
        "The bot was restored from a backup, so this game is back at the position below. Later "
        "moves and changes of seat are lost, and so are open votes. The decks are reshuffled, and "
        "it is now unrated."
    ),
    What.RESTORED_LOBBY: (
        "The bot was restored from a backup, so this lobby is as it was then, and all that "
        "followed is lost. /game status shows it."
    ),
    What.RESTORED_WITHOUT_GAME: (
        "The bot was restored from a backup made before the latest game here was opened, so that "
        "game is lost. It counts for nobody."
    ),
    What.REMOVAL_HOLDS: "A moderator had freed {to}'s seat, and that holds.",
    What.PAUSE_HOLDS: "The game had been paused, and that holds.",
}
VOTE_RESULTS = {
    VoteResult.CARRIED: "The players voted {tally} to {aim}.",
    VoteResult.FAILED: "The vote to {aim} failed, {tally}.",
    VoteResult.CALLERS_LEFT: "The vote to {aim} is off: whoever called it has left.",
    VoteResult.HOLDER_MOVED: "The vote to {aim} is off: they have moved.",
    VoteResult.GAME_PAUSED: "The vote to {aim} is off: the game is paused.",
    VoteResult.NOT_AWAITED: "The vote to {aim} is off: the game no longer waits for them.",
    VoteResult.OVERTAKEN: "The vote to {aim} is off: there is nothing left to decide.",
}


def _names(snapshot: TableSnapshot) -> list[str]:
    return [who.name for who in snapshot.people]


def _worded(text: Worded) -> list[str]:
    return ["".join(p.name if isinstance(p, Who) else p for p in line) for line in text.lines]


def vote_aim(motion: Motion, holder: Who | None, pace: str | None) -> str:
    if pace:
        return f"change the pace to “{PACE.find(pace).label}”"
    return f"free {holder.name}'s seat" if holder else f"{motion} the game"


def vote_result(vote: notices.VoteEnded) -> str:
    aim = vote_aim(vote.motion, vote.holder, vote.pace)
    if vote.sole_voter:
        return f"{vote.sole_voter.name} chose to {aim}."
    return VOTE_RESULTS[vote.result].format(aim=aim, tally=f"{vote.ayes} to {vote.noes}")


def _duration(seconds: int) -> str:
    return count(seconds // HOUR, "hour") if seconds >= HOUR else count(seconds // MINUTE, "minute")


def happened(table: Table, fact: Happened) -> str:
    by = fact.by.name if fact.by else ""
    return SENTENCES[fact.what].format(
        by=f"{by}, a moderator," if fact.moderator else by,
        to=listed([who.name for who in fact.to]),
        terms=terms_in_words(table.row.table_state.rules),
        picking=_duration(picking_time(table.row)),
    )


def _next_in_lobby(table: Table, notice: Notice) -> list[str]:
    """For those whom a wish has seated."""
    if table.row.status is not Status.LOBBY:
        return []
    if notice.terms is None:
        return ["It needs more players yet.", terms_in_words(table.row.table_state.rules)]
    if not is_full(table):
        return [SENTENCES[What.ENOUGH_PLAYERS]]
    if awaits_picks(table):
        return [happened(table, Happened(What.PICK_HEROES))]
    return ["The table is full, and starts by itself in a few minutes."]


def _stand_in_until(table: Table) -> str:
    table_state = table.row.table_state
    if table_state.league:
        return "A stand-in plays the seat, which scores 0 in the league unless its player returns."
    taker = "someone invited" if table_state.by_invitation else "someone"
    return f"A stand-in plays the seat until {taker} takes it."


def _consequences(table: Table, notice: Notice) -> list[str]:
    if notice.vacancy:
        rules = table.row.table_state.rules
        return [_stand_in_until(table), terms_in_words(rules)]
    ahead = _next_in_lobby(table, notice) if notice.news is News.SEATED else []
    if notice.terms is not None:
        shown = terms.from_key(notice.terms)
        return [*ahead, *easing_in_words(table, shown), terms_in_words(shown)]
    if notice.news is News.PAUSED:
        by_moderator = isinstance(notice.fact, Happened) and notice.fact.moderator
        how = "a moderator resumes it" if by_moderator else "/game resume"
        return [f"The clocks stop until {how}."]
    if notice.news is News.PACE:
        return ["The clocks start afresh.", terms_in_words(table.row.table_state.rules)]
    if notice.news is News.LOBBY_CLOSED:
        return ["Open another with /game new."]
    return ["Nobody wins."] if notice.news is News.OVER else ahead


def _mid_turn(table: Table, fact: notices.MidTurn) -> list[str]:
    words, view = table.game.words, table.view_in(fact.table, None)
    records = known_to(table.read_records(fact.table.format, fact.records.encode()), None)
    story = words.highlights(view, records, _names(fact.table)) if records else []
    return [words.headline(view), *story[-LINES_IN_A_PING:]]


def proposed(table: Table, fact: notices.Proposal) -> tuple[View[Any], Prompt, Forecast[Any]]:
    game, state = table.game, table.read_state(fact.table.format, fact.table.snapshot.encode())
    view = game.view(state, fact.seat)
    prompt = next(p for p in game.prompts(state) if (p.seat, p.id) == (fact.seat, fact.prompt))
    return view, prompt, game.forecasts(view, prompt, [fact.key])[0]


def _proposal(table: Table, fact: notices.Proposal) -> list[str]:
    game, names = table.game, _names(fact.table)
    view, prompt, forecast = proposed(table, fact)
    by = fact.seat if fact.by is None else fact.by
    lines = [f"{names[by]} proposes"]
    if game.teams(view) and (hero := game.role_name(view, fact.seat)):
        lines[0] += f", for {hero}" if by == fact.seat else f", for {hero} ({names[fact.seat]})"
    if isinstance(prompt.question, Form):
        lines += game.words.form(view, prompt, fact.key).draft
    else:
        lines.append(game.words.label(view, prompt, forecast.choice, names).text)
    if outlook := game.words.public_forecast(view, forecast, names):
        lines.append(f"{ARROW} {outlook}")
    return lines


def _lines(table: Table, notice: Notice) -> list[str]:
    match fact := notice.fact:
        case Happened(What.CHANNEL_REGAINED):
            timed = any(wait.deadline for wait in table.row.waits.values())
            lines = ["I can post here again", *(["The clocks start afresh."] if timed else [])]
        case Happened():
            title = OWN_TITLES.get(fact.what) or TITLES[notice.news]
            lines = [title, happened(table, fact), *_consequences(table, notice)]
        case notices.VoteEnded():
            lines = [TITLES[notice.news], vote_result(fact), *_consequences(table, notice)]
        case notices.Rewound(by, to):
            headline = table.game.words.headline(table.view_in(to, None))
            done = f"{by.name}, a moderator, rewound the game to: {headline}."
            lines = ["Rewound", f"{done} The decks are reshuffled, and it is now unrated."]
        case notices.MidTurn():
            lines = _mid_turn(table, fact)
        case notices.Proposal():
            lines = _proposal(table, fact)
        case Worded():
            lines = _worded(fact)
    return lines


def notice_lines(table: Table, notice: Notice) -> list[str]:
    """The first is its title. Damage to the game must not cost anyone their news or their ping."""
    try:
        return _lines(table, notice)
    except (Unreadable, *CORRUPT):
        return [TITLES.get(notice.news, "Not shown"), "This game's saved state cannot be read."]


def by_task(tasks: Mapping[int, str], among: Collection[int]) -> dict[str, list[int]]:
    """Those of the seats that each task falls to."""
    seats = [seat for seat in sorted(tasks) if seat in among]
    ordered = [task for seat, task in tasks.items() if seat in among]
    return {task: [seat for seat in seats if tasks[seat] == task] for task in ordered}


def awaited_tasks(table: Table, call: WaitingFor) -> dict[str, list[int]]:
    if isinstance(call.tasks, Worded):
        return by_task(dict(zip(call.seats, _worded(call.tasks), strict=True)), call.seats)
    try:
        view = table.view_in(call.tasks, None)
    except Unreadable:
        return {"play": call.seats}
    return by_task(table.game.tasks(view, _names(call.tasks)), call.seats)


def seat_news(table: Table, seat: int) -> str:
    match news := table.row.seats[seat].news:
        case None:
            return ""
        case StandInPlayed():
            return "A stand-in played your last turn."
        case Worded():
            return " ".join(_worded(news))
    return plan_text.report(table, seat, news)
