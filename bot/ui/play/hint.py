"""A hint, in the panel's place."""

from bot.input.lettering import lettered, tags
from bot.input.offers import ARROW
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.lookup import glossary
from bot.ui.markup import bold, escape, isolated
from bot.ui.pictures.renderer import Renderer
from bot.ui.play import danger
from bot.ui.play.decisions import forecast_in_words
from bot.ui.play.hint_reason import reason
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
    leading = lettered(table.game, view, prompt)
    tagged = tags(table, prompt, leading)
    if chosen:
        label, tag = words.label(view, prompt, chosen[0], names).text, tagged.get(key, UNLETTERED)
        lines = [bold(f"{tag}: {label}" if key in tagged else label)]
    else:
        tag, lines = "", [escape(line) for line in words.form(view, prompt, key).draft]
    if preview:
        lines.append(f"{ARROW} {escape(preview)}")
    if len(prompt.choices) != 1:
        others = {tagged[each.choice.key]: each for each in leading if each.choice.key != key}
        lines.append(escape(f"Why: {reason(table.game, view, forecast, others)}"))
    # With the panel's other buttons, as their number decides how many trials each gets.
    prominent = [c.key for c in prompt.choices if words.label(view, prompt, c, names).prominent]
    if risk := (await danger.risks(table, prompt, [*tagged, *prominent, key])).get(key):
        lines.append(escape(f"🎲 After this, {risk}"))
    marks, draft = [Mark(tag, forecast.path)], None if chosen else key
    subject = Subject(view, table.names, marks=marks, draft=draft, choices=chosen)
    follow = Control(Verb.FOLLOW_HINT, table.id, seat=prompt.seat, prompt=prompt.id)
    back = Control(Verb.FOCUS, table.id, seat=prompt.seat, prompt=prompt.id, page=0)
    screen = Screen(
        [bold("Hint"), *lines],
        embed=Embed(words.headline(view), escape(f"{CAVEAT} {UNRATED}")),
        picture=await renderer.draw(table.game, "panel", subject),
        rows=[[Button("Play it", follow, Style.success), Button("Back", back)]],
    )
    return glossary.with_menu(screen, table, prompt.seat)
