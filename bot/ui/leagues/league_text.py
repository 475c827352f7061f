"""A league's terms, scoring and ending, in words."""

from collections.abc import Iterable

from bot.table.house_rules import DAY, LATENESS, PACE
from bot.table.leagues import league_options
from bot.table.leagues.drafting import SIGN_UP_LIFE
from bot.table.leagues.league_options import LIMIT
from bot.table.leagues.standings import FIRST_PLACE, standings
from bot.table.transaction.people import distinct
from bot.ui.markup import bold, escape, isolated, small
from bot.ui.options import in_a_line, terms_in_words
from rules.core.game import AnyGame
from rules.core.text.grammar import count, listed
from storage.league_rows import Ending, League

MOST_NAMED = 10
ENDINGS = {
    Ending.PLAYED_OUT: "",
    Ending.BY_ORGANISER: "It was closed early.",
    Ending.NEVER_STARTED: f"Nobody started it within {SIGN_UP_LIFE // DAY} days.",
    Ending.TOO_FEW: "Too few players were left for another round.",
    Ending.NO_TABLES: "I could not open its tables' threads.",
}


def title(league: League) -> str:
    return bold(isolated([league.name])[0])


def names(league: League) -> list[str]:
    """By player, with namesakes numbered."""
    return distinct(player.name for player in league.players)


def named(league: League, indices: Iterable[int], most: int = MOST_NAMED) -> str:
    """Markup."""
    every = names(league)
    shown = isolated([every[index] for index in indices])
    if len(shown) > most:
        shown[most - 1 :] = [f"{len(shown) - most + 1} others"]
    return escape(listed(shown))


def scoring(league: League) -> str:
    if league.cooperative:
        return (
            "Teams rank by result: wins by score, then defeats, then unfinished games. The best "
            f"team's players get {FIRST_PLACE} points, the worst 0, and the rest evenly in "
            "between. Ties go to wins, then to total score."
        )
    return (
        f"First place gets {FIRST_PLACE} points, last 0, and the rest evenly in between; a bye "
        f"gets {FIRST_PLACE}. Ties go to wins, then to opponents' average points (Opp.), then to "
        "total score."
    )


def _shape(league: League, game: AnyGame) -> str:
    size = league_options.table_size(league, game)
    rounds = count(league_options.round_count(league), "round")
    if league.cooperative:
        teams = f"in teams of {size} that are drawn afresh each round" if size > 1 else "alone"
        return f"{rounds} of {game.title}, played {teams}. All face the same set-up."
    if league_options.is_round_robin(league):
        return f"{game.title} at tables of {size}, until everyone has met everyone (round robin)."
    return f"{rounds} of {game.title} at tables of {size}. Players on like points meet (Swiss)."


def terms(league: League, game: AnyGame) -> list[str]:
    """Markup: all that a player accepts by joining."""
    rules = league_options.chosen_rules(league)
    chosen = league_options.chosen_options(league, game) | rules
    options = league_options.game_options(game)
    others = [
        rule for rule in league_options.TABLE_RULES if rule.key not in (PACE.key, LATENESS.key)
    ]
    shown = [
        o for o in (*options, *others) if o in options[:1] or o.chosen(chosen) != o.settings[0]
    ]
    pack = [f"Played with the pack {bold(league.pack)}."] if league.pack else []
    return [
        escape(_shape(league, game)),
        *pack,
        escape(terms_in_words(rules)),
        "A lost seat scores 0, and you sit out until you press Come back under Standings.",
        f"A round ends with its last game, or after {LIMIT.chosen(league.settings).label}.",
        small(scoring(league)),
        small(" · ".join(filter(None, [in_a_line(shown, chosen), "Seats rotate"]))),
    ]


def champions(league: League) -> list[int]:
    """Nobody, if nobody has a point."""
    return [row.index for row in standings(league) if row.place == 1 and row.points]


def verdict(league: League) -> str:
    """Markup: why a closed league ended, and who won."""
    assert league.ending
    best = champions(league)
    won = f"🏆 **{named(league, best)}** {'share the title' if best[1:] else 'wins'}."
    nobody = "Nobody scored." if league.rounds else ""
    return " ".join(filter(None, [ENDINGS[league.ending], won if best else nobody]))
