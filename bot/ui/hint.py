"""A hint, as its one reader sees it."""

from bot.table.table import Table
from bot.table.typed import ARROW
from bot.ui.artist import Artist
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, small
from bot.ui.posts import alt_text
from bot.ui.screen import Box, Button, Screen, Style
from render.kit.painter import Mark, Subject
from rules.core.prompts import Prompt

CAVEAT = "The strong computer's pick. It knows only what you know, and nobody else sees this."


async def hint_screen(artist: Artist, table: Table, prompt: Prompt, key: str) -> Screen:
    words, view, names = table.game.words, table.view(prompt.seat), isolated(table.names)
    (preview,) = table.game.previews(view, prompt.id, [key])
    choice = next((choice for choice in prompt.choices if choice.key == key), None)
    if choice is None:
        lines = [escape(line) for line in words.draft(view, prompt, key)]
    else:
        lines = [bold(words.choice(view, prompt, choice, names))]
    if outlook := words.foreseen(view, preview, names):
        lines.append(f"{ARROW} {escape(outlook)}")
    marks, asked = [Mark("" if choice is None else "A", preview.path)], (prompt.seat, prompt.id)
    subject = Subject(view, table.names, (), marks, None if choice else key, prompt.choices)
    row = [
        Button("Play it", Control(Verb.FOLLOW_HINT, table.id, asked), Style.success),
        Button("Back", Control(Verb.FOCUS, table.id, (*asked, 0))),
    ]
    return Screen(
        [bold(words.headline(view)), small(CAVEAT)],
        box=Box("Hint", "\n".join(lines)),
        pictures=await artist.draw(table.game, "panel", subject, alt_text(table, view)),
        rows=[row],
    )
