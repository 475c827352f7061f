"""A hint, as its one reader sees it."""

from bot.input.offers import tags
from bot.input.typed_moves import ARROW
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, small
from bot.ui.pictures.renderer import Renderer
from bot.ui.posts import alt_text
from bot.ui.screen import Button, Embed, Screen, Style
from render.kit.painter import Mark, Subject
from rules.core.engine.prompts import Prompt

UNLETTERED = "!"
CAVEAT = "The strong computer's pick. It knows only what you know, and nobody else sees this."
UNRATED = "A game with a hint raises no rating."


async def hint_screen(renderer: Renderer, table: Table, prompt: Prompt, key: str) -> Screen:
    words, view, names = table.game.words, table.view(prompt.seat), isolated(table.names)
    (forecast,) = table.game.forecasts(view, prompt, [key])
    chosen = [choice for choice in prompt.choices if choice.key == key]
    tagged = tags(table, prompt)
    if chosen and not tagged:
        tag, lines = UNLETTERED, [bold(words.label(view, prompt, chosen[0], names).text)]
    elif chosen:
        tag = tagged[prompt.choices.index(chosen[0])]
        lines = [bold(f"{tag}: {words.label(view, prompt, chosen[0], names).text}")]
    else:
        tag, lines = "", [escape(line) for line in words.form(view, prompt, key).draft]
    if outlook := words.forecast(view, forecast, names):
        lines.append(f"{ARROW} {escape(outlook)}")
    marks, asked = [Mark(tag, forecast.path)], (prompt.seat, prompt.id)
    subject = Subject(view, table.names, (), marks, None if chosen else key, chosen)
    row = [
        Button("Play it", Control(Verb.FOLLOW_HINT, table.id, asked), Style.success),
        Button("Back", Control(Verb.FOCUS, table.id, (*asked, 0))),
    ]
    return Screen(
        [bold(words.headline(view)), small(f"{CAVEAT} {UNRATED}")],
        embed=Embed("Hint", "\n".join(lines)),
        pictures=await renderer.draw(table.game, "panel", subject, alt_text(table, view)),
        rows=[row],
    )
