"""What an organiser chooses before sign-up: the league's own options, and those of its tables."""

from msgspec.structs import replace

from bot.table.house_rules import AUTOMATIC, CALL, DAY, HINTS, HOUSE_RULES, LATENESS, PACE, REMIND
from rules.core.engine.options import AS_JOINED, SEATING, Option, Setting, complete
from rules.core.engine.orders import in_force
from rules.core.game import AnyGame
from rules.core.text.grammar import count
from storage.league_rows import League

MOST_PLAYERS = 200
MOST_IN_ROUND_ROBIN = 16
USUAL_SIZE = 4

SWISS = Setting("swiss", "Swiss", "A set number of rounds. Players on like points meet.")
ROUND_ROBIN = Setting(
    "robin", "Round robin", f"Everyone meets everyone. Up to {MOST_IN_ROUND_ROBIN} players."
)
FORMAT = Option("format", "Format", (SWISS, ROUND_ROBIN))
ROUNDS = Option(
    "rounds", "Rounds", tuple(Setting(str(n), str(n)) for n in (3, 1, 2, *range(4, 11)))
)
LIMIT = Option(
    "limit",
    "Longest round",
    tuple(
        Setting(str(days), f"{days} days", "Games still running then are scored as they stand.")
        for days in (60, 14, 30, 120)
    ),
)
SIZE = "size"

# Tables open while their players sleep, so none can be live; and nobody has to watch the clock.
TABLE_RULES = (
    replace(PACE, settings=tuple(pace for pace in PACE.settings if pace.key != "live")),
    replace(LATENESS, settings=(AUTOMATIC, CALL, REMIND)),
    *(rule for rule in HOUSE_RULES if rule not in (PACE, LATENESS, HINTS)),
)


def _offers_heroes(game: AnyGame, option: Option) -> bool:
    """Whether it lets heroes be picked in a lobby, where by default they cannot."""
    usual = complete(game.options(), {})
    others = (usual | {option.key: setting.key} for setting in option.settings)
    return not game.roles(usual) and any(map(game.roles, others))


def _fixed_options(game: AnyGame) -> dict[str, str]:
    """The league itself decides who sits where, and what set-up a team faces."""
    return {SEATING.key: AS_JOINED.key, **game.shared_setup_options()}


def game_options(game: AnyGame) -> list[Option]:
    """Those left to the organiser. A league's tables have no lobby to pick heroes in."""
    fixed = _fixed_options(game)
    return [o for o in game.options() if o.key not in fixed and not _offers_heroes(game, o)]


def chosen_options(league: League, game: AnyGame) -> dict[str, str]:
    """Every one of the game's, as its tables get them."""
    chosen = league.options | _fixed_options(game)
    return {option.key: in_force(option, chosen).key for option in game.options()}


def chosen_rules(league: League) -> dict[str, str]:
    return {rule.key: in_force(rule, league.rules).key for rule in TABLE_RULES} | {HINTS.key: "no"}


def size_option(league: League, game: AnyGame) -> Option:
    allowed = game.seats_for(chosen_options(league, game))
    sizes = sorted(allowed, key=lambda size: size != min(USUAL_SIZE, allowed[-1]))
    return Option(SIZE, "Table size", tuple(Setting(str(n), count(n, "seat")) for n in sizes))


def table_size(league: League, game: AnyGame) -> int:
    return int(in_force(size_option(league, game), league.settings).key)


def is_round_robin(league: League) -> bool:
    return not league.cooperative and FORMAT.chosen(league.settings) is ROUND_ROBIN


def own_options(league: League, game: AnyGame) -> list[Option]:
    """Teams do not meet, so a cooperative league has no format."""
    formats = [] if league.cooperative else [FORMAT]
    return [
        *formats,
        size_option(league, game),
        *([] if is_round_robin(league) else [ROUNDS]),
        LIMIT,
    ]


def round_count(league: League) -> int:
    """A round robin's is known once its first round has been drawn."""
    return len(league.schedule) or int(ROUNDS.chosen(league.settings).key)


def round_limit(league: League) -> int:
    return int(LIMIT.chosen(league.settings).key) * DAY


def most_players(league: League) -> int:
    return MOST_IN_ROUND_ROBIN if is_round_robin(league) else MOST_PLAYERS


def fewest_players(league: League, game: AnyGame) -> int:
    """Enough for one table; or in a cooperative league, for two teams."""
    if league.cooperative:
        return table_size(league, game) + 1
    return max(2, game.seats_for(chosen_options(league, game))[0])
