"""One turning point: what was played, what the computer would have played, and the luck."""

from collections.abc import Sequence
from typing import Any

from bot.input.offers import ARROW
from bot.table import queries
from bot.table.history.recap import Stretch
from bot.table.review.stored import GameReview, Moment
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.ui.ids import Control, Verb
from bot.ui.lookup import glossary
from bot.ui.markup import bold, clip, escape, isolated, latest, small
from bot.ui.pictures.renderer import Renderer
from bot.ui.review.sides import swing
from bot.ui.screen import Button, Embed, Screen, Style
from render.kit.painter import Mark, Subject
from rules.core.engine.events import known_to, seen_by
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.forecast.forecasts import Forecast
from rules.core.game import AnyGame
from rules.core.review.decisions import prompt_for
from rules.core.review.facts import TurningPoint
from storage.values import Author

PLAYED, BETTER = "A", "B"
STORY_ROOM = 700
LONGEST_LINE = 350
SLIGHT = 0.03
"""Luck that changed a chance by less is not worth a figure."""
UNKNOWN = "Too little was saved to tell what the choices were here, or how much was luck."


def _answer(
    game: AnyGame,
    view: View[Any],
    prompt: Prompt,
    forecast: Forecast[Any],
    names: Sequence[str],
    lead: str,
    tag: str,
) -> list[str]:
    """What it was, under the letter that the picture gives it, and what could be expected of it."""
    key = forecast.choice.key
    if choice := prompt.choice(key):
        lead, said = f"{lead} {tag}", f" {game.words.label(view, prompt, choice, names).text}"
    else:
        said = "".join(f"\n{line}" for line in game.words.form(view, prompt, key).draft)
    lines = [f"{bold(f'{lead}:')}{clip(escape(said), LONGEST_LINE)}"]
    if preview := game.words.forecast(view, forecast, names):
        lines.append(clip(escape(f"{ARROW} {preview}"), LONGEST_LINE))
    return lines


def _in_points(chance: float) -> str:
    return f"about {max(round(100 * abs(chance)), 1)} percentage points"


def _luck(point: TurningPoint) -> str:
    if not point.luck:
        return "**Luck** played no part."
    if abs(point.luck) < SLIGHT:
        return "**Luck** played hardly any part."
    kind, did = ("Good", "added") if point.luck > 0 else ("Bad", "cost")
    return f"**{kind} luck** with dice or unseen cards {did} {_in_points(point.luck)}."


def _decider(stretch: Stretch, seat: int, names: Sequence[str]) -> str:
    by_stand_in = stretch.moves[-1].author is Author.STAND_IN
    return f"{names[seat]}'s stand-in" if by_stand_in else names[seat]


def _decision(table: Table, moment: Moment, stretch: Stretch) -> tuple[list[str], Subject[Any]]:
    """From the view of the seat that decided."""
    game, point = table.game, moment.point
    assert point.seat is not None
    assert point.key is not None
    state, plain = game.codec.load(moment.before), table.names_at(point.number)
    view, names = game.view(state, point.seat), isolated(plain)
    prompt = prompt_for(game, state, point.seat, point.key)
    assert prompt
    keys = [point.key, point.better.key] if point.better else [point.key]
    forecasts, who = game.forecasts(view, prompt, keys), _decider(stretch, point.seat, names)
    lines = _answer(game, view, prompt, forecasts[0], names, f"{who} played", PLAYED)
    if point.better:
        lead = "The computer would have played"
        lines += _answer(game, view, prompt, forecasts[1], names, lead, BETTER)
        cost = _in_points(point.better.gain)
        lines.append(escape(f"It knew only what {who} knew. Missing that move cost {cost}."))
    elif len(prompt.choices) == 1:
        lines.append("There was no other choice.")
    lines += [_luck(point), small(f"The picture is what {who} saw when choosing.")]
    tags = [PLAYED, BETTER] if prompt.choices else [""]
    marks = [Mark(tag, forecast.path) for tag, forecast in zip(tags, forecasts, strict=False)]
    marked = [choice for key in keys if (choice := prompt.choice(key))]
    choices = [*marked, *(choice for choice in prompt.choices if choice not in marked)]
    return lines, Subject(view, plain, (), marks, None if marked else point.key, choices)


def _controls(table: Table, found: GameReview, rank: int) -> list[list[Button]]:
    def page(label: str, number: int) -> Button:
        return Button(label, Control(Verb.REVIEW, table.id, page=number))

    move = found.moments[rank - 1].point.number
    again = Button("Try it from here", Control(Verb.TRY_FROM, table.id, move=move), Style.primary)
    others = [other for other in range(1, len(found.moments) + 1) if other != rank]
    return [[again], [page("Chart", 0), *(page(f"Turning point {n}", n) for n in others)]]


async def turning_point_screen(
    tables: Tables, renderer: Renderer, table: Table, found: GameReview, rank: int
) -> Screen:
    game, moment = table.game, found.moments[rank - 1]
    point, names = moment.point, table.names_at(moment.point.number)
    stretch = await queries.events_between(tables, table, point.since, point.number)
    before, after = (game.view(game.codec.load(s), None) for s in (moment.before, moment.after))
    if point.key is None:
        board = Subject(after, names, seen_by(stretch.records, None))
        told, picture = [small(UNKNOWN)], await renderer.draw(game, "board", board)
    else:
        told, panel = _decision(table, moment, stretch)
        picture = await renderer.draw(game, "panel", panel)
    heading = bold(f"Turning point {rank} of {len(found.moments)}")
    lines = [
        f"{heading} · {escape(game.words.headline(before))}",
        f"{escape(swing(table, found.review, point))}.",
        *told,
    ]
    public = known_to(stretch.records, None)
    story = game.words.highlights(after, public, isolated(names))
    story = story or game.words.events(after, public, isolated(names))
    embed = Embed("What happened", "\n".join(latest(story, STORY_ROOM))) if story else None
    screen = Screen(lines, picture, embed, [*_controls(table, found, rank)])
    return glossary.with_menu_of_text(screen, table)
