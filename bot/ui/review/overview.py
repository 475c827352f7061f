"""A review's first screen: the chart, and its turning points in a line each."""

from bot.table.review.stored import GameReview
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.lookup.past_game import verdict
from bot.ui.markup import bold, escape, small
from bot.ui.pictures.renderer import Renderer
from bot.ui.review.progress import title
from bot.ui.review.sides import side_names, swing
from bot.ui.screen import Button, Picture, Screen, Style
from render.kit.chance_chart import Chances, Marker
from rules.core.review.facts import Review
from rules.core.text.grammar import count, percent

ESTIMATES = "The chances are the computer's estimates."
MISSED = " There was a better move."
FEWER = {
    0: "No single move changed this game enough to be a turning point.",
    1: "Only one move changed this game enough to be a turning point.",
    2: "Only two moves changed this game enough to be turning points.",
}


def _alt_text(table: Table, review: Review) -> str:
    last = len(review.points) - 1
    quarters = [review.points[round(last * quarter / 4)] for quarter in range(5)]
    lines = [
        f"{name}: {', '.join(percent(point.chances[side]) for point in quarters)}."
        for side, name in enumerate(side_names(review, table.names))
    ]
    about = "A chart of the chance of winning. At the start, at each quarter and at the end:"
    marked = ["The turning points are marked by number."] if review.turning_points else []
    return " ".join([about, *lines, *marked])


async def _chart(renderer: Renderer, table: Table, review: Review) -> Picture | None:
    places = {point.number: place for place, point in enumerate(review.points)}
    chances = Chances(
        side_names(review, table.names),
        [side[0] for side in review.sides],
        [point.chances for point in review.points],
        [Marker(places[point.number], point.side) for point in review.turning_points],
    )
    return await renderer.chances(table.game, chances, _alt_text(table, review))


def _order(review: Review) -> str:
    if len(review.turning_points) < 2:
        return ""
    first = "costliest mistake" if review.turning_points[0].better else "biggest change"
    return f"The {first} comes first."


def _missing(found: GameReview) -> list[str]:
    if found.recovered == found.decisions:
        return []
    lost = f"{found.decisions - found.recovered} of this game's {count(found.decisions, 'move')}"
    return [small(f"Too little was saved to judge {lost}. The chart still covers the whole game.")]


async def overview_screen(renderer: Renderer, table: Table, found: GameReview) -> Screen:
    game, review = table.game, found.review
    lines, pages = [f"{title(table)} · {escape(verdict(table))}"], []
    for rank, moment in enumerate(found.moments, 1):
        when = game.words.round_name(game.view(game.codec.load(moment.before), None))
        told = f"{swing(table, review, moment.point)}.{MISSED if moment.point.better else ''}"
        lines.append(f"{bold(f'({rank}) {when}:')} {escape(told)}")
        control = Control(Verb.REVIEW, table.id, page=rank)
        pages.append(Button(f"Turning point {rank}", control, Style.primary))
    if len(pages) in FEWER:
        lines.append(FEWER[len(pages)])
    lines.append(small(f"{ESTIMATES} {_order(review)}".strip()))
    lines += _missing(found)
    history = Button("History", Control(Verb.HISTORY, table.id))
    return Screen(lines, await _chart(renderer, table, review), rows=[[*pages, history]])
