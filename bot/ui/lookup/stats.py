"""/stats: one player's record, and the server's leaderboard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from bot.table.history.game_results import shown_rating
from bot.table.house_rules import DAY, HOUR, MINUTE
from bot.ui.markup import bold, escape, people, small
from bot.ui.screen import Screen
from rules.core.text.grammar import count
from storage.values import Rating, Result

LEADERS = 10
HEROES = 5
UNRATED = (
    "A game is unrated if it had a computer player, allowed hints, or was rewound. It raises no "
    "rating for a substitute, or for someone who took a hint or came back after resigning."
)


def _span(seconds: float) -> str:
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE)):
        if seconds >= 2 * size:
            return count(round(seconds / size), unit)
    return count(round(seconds), "second")


def _record(title: str, results: Sequence[Result]) -> list[str]:
    wins = sum(result.won for result in results)
    line = f"{title}: {count(len(results), 'game')}, {count(wins, 'win')}."
    if times := [r.turn_seconds for r in results if r.turn_seconds is not None]:
        line += f" A typical turn takes {_span(median(times))}."
    heroes = Counter(result.role for result in results if result.role).most_common(HEROES)
    played = ", ".join(f"{hero} ×{games}" for hero, games in heroes)
    return [escape(line), *([f"-# Most played: {escape(played)}"] if played else [])]


def stats_screen(
    user_id: int,
    name: str,
    results: Sequence[Result],
    titles: Mapping[str, str],
    kind: str,
    ratings: Sequence[Rating],
) -> Screen:
    lines = [f"**On this server:** {people({user_id: name})}"]
    for own, title in titles.items():
        if played := [result for result in results if result.kind == own]:
            lines += _record(title, played)
    if not results:
        lines.append("No finished games yet.")
    lines += ["", bold(f"{titles[kind]} leaderboard")]
    ranked = sorted(ratings, key=shown_rating, reverse=True)
    lines += [
        f"{place}\\. {people({r.user_id: r.name})}: {shown_rating(r)}, "
        f"from {count(r.games, 'rated game')}"
        for place, r in enumerate(ranked, start=1)
        if place <= LEADERS or r.user_id == user_id
    ]
    if not ranked:
        lines.append("Nobody has finished a rated game yet.")
    rated = sum(rating.games for rating in ratings if rating.user_id == user_id)
    if (unrated := sum(result.kind == kind for result in results) - rated) > 0:
        lines.append(escape(f"{name} has {count(unrated, 'unrated game')}, left out here."))
    lines.append(small(UNRATED))
    return Screen(lines)
