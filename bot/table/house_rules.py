"""The table options that every game has: how fast it runs and what happens to latecomers."""

from rules.core.engine.options import Option, Setting
from storage.rows import GameRow
from storage.values import GuildSettings

MINUTE, HOUR, DAY = 60, 3600, 86_400

LIVE = Setting("live", "Live", "10 minutes to move.")
PACE = Option(
    "pace",
    "Pace",
    (
        Setting("day", "24 hours to move"),
        LIVE,
        Setting("three-days", "72 hours to move"),
        Setting("none", "No clock", "Reminders only."),
    ),
)
SECONDS = {"day": DAY, "live": 10 * MINUTE, "three-days": 3 * DAY, "none": None}

CALL = Setting("call", "Others may call a stand-in", "It plays that one turn.")
REMIND = Setting("remind", "Keep reminding", "Nobody plays in your place.")
AUTOMATIC = Setting("auto", "A stand-in plays at once", "It plays that one turn.")
LATENESS = Option("late", "If late", (CALL, REMIND, AUTOMATIC))

COMPACT = Setting("latest", "Latest only", "Each board replaces the last; /history has them all.")
BOARDS = Option("boards", "Boards", (Setting("all", "Keep all"), COMPACT))

STILL = Setting("still", "Still", "Each post shows only how its turn ended.")
PICTURES = Option("pictures", "Pictures", (Setting("moving", "Moving"), STILL))

ALONE = Setting("alone", "Only when alone", "For a table with one person at it.")
ALLOWED = Setting("yes", "Allowed", "Anyone may ask the computer for a move. Unrated.")
HINTS = Option("hints", "Hints", (ALONE, ALLOWED, Setting("no", "Never")))

HOUSE_RULES = (PACE, LATENESS, BOARDS, PICTURES, HINTS)

OWN_THREAD = Setting("thread", "In a new thread", "One channel can then host many games.")
WHERE = Option("where", "Lobbies open", (Setting("here", "In the channel"), OWN_THREAD))

SERVER_DEFAULTS = (*HOUSE_RULES, WHERE)


def default_rules(server: GuildSettings) -> dict[str, str]:
    return {option.key: option.chosen(server.defaults).key for option in HOUSE_RULES}


def time_allowed(row: GameRow) -> int | None:
    return SECONDS[PACE.chosen(row.table_state.rules).key]
