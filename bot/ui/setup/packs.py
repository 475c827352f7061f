"""What /pack shows."""

import re
from collections.abc import Mapping, Sequence

from anyascii import anyascii

from bot.packs.trials import TrialSummary
from bot.table.lobby.server_packs import MOST_SERVER_PACKS
from bot.ui.markup import bold, escape, small
from bot.ui.pictures.renderer import Renderer
from bot.ui.screen import Picture, Screen
from rules.core.game import AnyGame
from rules.core.packs.differences import differences
from rules.core.text.grammar import count
from storage.values import ServerPack

MOST_DRAWN = 8
CHOOSING = "In a lobby, pick it under **Change a table option**."


def _file(name: str, text: str) -> Picture:
    stem = "-".join(re.findall(r"[a-z0-9]+", anyascii(name).lower()))[:40] or "pack"
    return Picture(f"{stem}.toml", "A pack, as TOML text", text.encode())


def builtin_screen(kind: type[AnyGame], text: str, may_upload: bool) -> Screen:
    then = "`/pack upload`" if may_upload else "ask someone with Manage Server to `/pack upload` it"
    lines = [
        f"The built-in pack of {bold(kind.title)}. Edit it as plain text, then {then}.",
        "To change only a few cards, upload a file with just their headings and the changed lines.",
    ]
    return Screen(lines, _file(kind.id, text))


def download_screen(pack: ServerPack, text: str) -> Screen:
    return Screen([f"{bold(pack.name)}, as it was uploaded."], _file(pack.name, text))


async def uploaded_screen(
    renderer: Renderer, game: AnyGame, name: str, tried: TrialSummary, replaced: bool
) -> Screen:
    changes, cards = differences(game.builtin().pack, game.pack), game.words.cards
    lines = [f"{bold(name)} passed {count(tried.games, 'trial game')}. {CHOOSING}"]
    if replaced:
        lines.append("It replaces the pack of that name. Tables that chose the old one keep it.")
    screen, own = Screen([*lines, *map(escape, changes.lines())]), changes.own(cards)
    if shown := own[:MOST_DRAWN]:
        if own != shown:
            screen.lines.append(small(f"The picture has the first {MOST_DRAWN} cards."))
        alt = " ".join(f"{cards[key].title}: {cards[key].text}" for key in shown)
        screen.picture = await renderer.sheet(game, shown, alt)
    return screen


def list_screen(kept: Sequence[ServerPack], kinds: Mapping[str, type[AnyGame]]) -> Screen:
    if not kept:
        return Screen(["This server has no packs. Begin with `/pack download`."])
    titles = {name: kind.title for name, kind in kinds.items()}
    lines = [f"- {bold(p.name)}, for {escape(titles.get(p.kind, p.kind))}" for p in kept]
    return Screen([f"This server has {len(kept)} of {MOST_SERVER_PACKS} packs.", *lines, CHOOSING])
