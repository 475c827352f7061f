"""A hint, as its one reader sees it."""

from bot.input.offers import ARROW, tags
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, small
from bot.ui.pictures.renderer import Renderer
from bot.ui.play.decisions import forecast_in_words
from bot.ui.posts import alt_text
from bot.ui.screen import Button, Embed, Screen, Style
from render.kit.painter import Mark, Subject
from rules.core.engine.prompts import Prompt

UNLETTERED = "!"
CAVEAT = "The strong computer's pick. It knows only what you know, and nobody else sees this."
UNRATED = "A game with a hint raises no rating."


async def hint_screen(renderer: Renderer, table: Table, prompt: Prompt, key: str) -> Screen:
    words, view, names = table.game.words, table.view(prompt.seat), isolated(table.names)
    forecast, preview = forecast_in_words(table, view, prompt, key, names)
    chosen = [choice for choice in prompt.choices if choice.key == key]
    tagged = tags(table, prompt)
    if chosen:
        label = words.label(view, prompt, chosen[0], names).text
        tag = tagged[prompt.choices.index(chosen[0])] if tagged else UNLETTERED
        lines = [bold(f"{tag}: {label}" if tagged else label)]
    else:
        tag, lines = "", [escape(line) for line in words.form(view, prompt, key).draft]
    if preview:
        lines.append(f"{ARROW} {escape(preview)}")
    marks = [Mark(tag, forecast.path)]
    subject = Subject(view, table.names, (), marks, None if chosen else key, chosen)
    follow = Control(Verb.FOLLOW_HINT, table.id, seat=prompt.seat, prompt=prompt.id)
    back = Control(Verb.FOCUS, table.id, seat=prompt.seat, prompt=prompt.id, page=0)
    return Screen(
        [bold(words.headline(view)), small(f"{CAVEAT} {UNRATED}")],
        embed=Embed("Hint", "\n".join(lines)),
        pictures=await renderer.draw(table.game, "panel", subject, alt_text(table, view)),
        rows=[[Button("Play it", follow, Style.success), Button("Back", back)]],
    )
