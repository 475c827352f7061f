"""How long a game will take, in words."""

from bot.table.house_rules import DAY, HOUR, LIVE, MINUTE, PACE
from bot.table.transaction.table import Table
from rules.core.lengths import waits_in
from rules.core.text.grammar import count

USUAL_ANSWER = 6 * HOUR
ANSWER_TIMES = {"day": USUAL_ANSWER, LIVE.key: 2 * MINUTE}
"""By pace: what the estimate supposes. At any other it is a day."""


def roughly(seconds: float) -> str:
    for unit, size, least in (("week", 7 * DAY, 3), ("day", DAY, 2), ("hour", HOUR, 1.5)):
        if seconds >= least * size:
            return count(round(seconds / size), unit)
    step = 5 if seconds > 10 * MINUTE else 1
    return count(max(round(seconds / MINUTE / step) * step, 1), "minute")


def length_line(table: Table) -> str:
    """For those seated, or for as many as the lobby still needs. Empty if it is not known."""
    row, allowed = table.row, table.game.seats_for(table.options)
    wanted = table.most_seats if row.table_state.size else len(row.seats)
    seats = min(max(wanted, allowed[0]), allowed[-1])
    people = min(len(row.players) + max(seats - len(row.seats), 0), seats)
    if people < 2:
        return "On your own, you can play it in one sitting."
    if (waits := waits_in(table.game, table.options, seats)) is None:
        return ""
    answer = ANSWER_TIMES.get(PACE.chosen(row.table_state.rules).key, DAY)
    each = "a day" if answer == DAY else roughly(answer)
    length = roughly(waits * people / seats * answer)  # Nobody waits for computers or themselves.
    return f"About {length} for {people} players, if each answers in {each}."
