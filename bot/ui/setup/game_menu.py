"""What `/game new` asks when it is given no game."""

from collections.abc import Collection

from bot.ui.ids import Control, Verb
from bot.ui.screen import Button, Embed, Screen, Style
from rules.core.game import AnyGame
from rules.core.text.words import Passage


def game_menu(kinds: Collection[type[AnyGame]], in_thread: bool | None) -> Screen:
    row = [
        Button(kind.title, Control(Verb.NEW, key=kind.id, in_thread=in_thread), Style.primary)
        for kind in kinds
    ]
    pitches = [Passage(kind.title, kind.pitch) for kind in kinds]
    return Screen(["Which game?"], embed=Embed(passages=pitches), rows=[row])
