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
from bot.ui.play.decisions import forecast_in_words
from bot.ui.review.sides import swing
from bot.ui.screen import Button, Embed, Screen, Style
from render.kit.painter import Mark, Subject
from rules.core.engine.events import known_to, seen_by
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.review.decisions import prompt_for
from rules.core.review.facts import TurningPoint
from storage.values import Author

PLAYED, BETTER = "A", "B"
ADVICE = "The computer would have played"
STORY_ROOM = 700
LONGEST_LINE = 350
SLIGHT_LUCK = 0.03
"""Luck that changed a chance by less is not worth a figure."""
UNKNOWN = "Too little was saved to tell what the choices were here, or how much was luck."


def _answer(
    table: Table,
    view: View[Any],
    prompt: Prompt,
    key: str,
    names: Sequence[str],
    lead: str,
    tag: str,
) -> tuple[list[str], Mark]:
    """What it was and what could be expected of it; and where it led, for the picture."""
    words = table.game.words
    if choice := prompt.choice(key):
        lead, said = f"{lead} {tag}:", f" {words.label(view, prompt, choice, names).text}"
    else:
        draft = words.form(view, prompt, key).draft
        lead, said = f"{lead}:", "".join(f"\n{line}" for line in draft)
    forecast, preview = forecast_in_words(table, view, prompt, key, names)
    lines = [bold(lead) + clip(escape(said), LONGEST_LINE)]
    if preview:
        lines.append(clip(escape(f"{ARROW} {preview}"), LONGEST_LINE))
    return lines, Mark(tag if choice else "", forecast.path)


def _in_points(chance: float) -> str:
    return f"about {max(round(100 * abs(chance)), 1)} percentage points"


def _luck(point: TurningPoint) -> str:
    if not point.luck:
        return "**Luck** played no part."
    if abs(point.luck) < SLIGHT_LUCK:
        return "**Luck** played hardly any part."
    kind, did = ("Good", "added") if point.luck > 0 else ("Bad", "cost")
    return f"**{kind} luck** with dice or unseen cards {did} {_in_points(point.luck)}."


def _decider(stretch: Stretch, seat: int, names: Sequence[str]) -> str:
    by_stand_in = stretch.moves[-1].author is Author.STAND_IN
    return f"{names[seat]}'s stand-in" if by_stand_in else names[seat]


def _decision(
    table: Table, moment: Moment, stretch: Stretch
) -> tuple[list[str], Subject[Any] | None]:
    """As its seat saw it. There is nothing to draw if luck mattered and the choice did not."""
    game, point = table.game, moment.point
    assert point.seat is not None
    assert point.key is not None
    state, plain = game.codec.load(moment.before), table.names_at(point.number)
    view, names = game.view(state, point.seat), isolated(plain)
    prompt = prompt_for(game, state, point.seat, point.key)
    assert prompt
    who = _decider(stretch, point.seat, names)
    lines, mark = _answer(table, view, prompt, point.key, names, f"{who} played", PLAYED)
    marks = {point.key: mark}
    if better := point.better:
        advice, mark = _answer(table, view, prompt, better.key, names, ADVICE, BETTER)
        cost = f"It knew only what {who} knew. Its move was better by {_in_points(better.gain)}."
        lines += [*advice, escape(cost)]
        if prompt.choices:  # A form's picture has room for one draft.
            marks[better.key] = mark
    elif len(prompt.choices) == 1:
        lines.append("There was no other choice.")
    if prompt.choices and not prompt.question.moment:  # A label alone may not say what it was for.
        lines.insert(0, escape(f"{who} had to {game.words.task(view, prompt.question, names)}."))
    lines.append(_luck(point))
    if not better and abs(point.luck or 0) >= SLIGHT_LUCK:
        return lines, None
    lines.append(small(f"The picture is what {who} saw when choosing."))
    marked = [choice for key in marks if (choice := prompt.choice(key))]
    choices = [*marked, *(choice for choice in prompt.choices if choice not in marked)]
    draft = None if marked else point.key
    return lines, Subject(view, plain, marks=[*marks.values()], draft=draft, choices=choices)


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
    told, panel = [small(UNKNOWN)], None
    if point.key is not None:
        told, panel = _decision(table, moment, stretch)
    if panel:
        picture = await renderer.draw(game, "panel", panel)
    else:
        board = Subject(after, names, seen_by(stretch.records, None))
        picture = await renderer.draw(game, "board", board)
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
