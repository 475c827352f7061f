"""A board or a panel in words, for its alt text."""

from render.kingdom.board.flags import flagged_seats, flagged_tiles
from render.kingdom.board.news import news_of
from render.kit.painter import Subject
from rules.core.game import Game
from rules.core.text.grammar import listed
from rules.kingdom.model.content import Pack
from rules.kingdom.model.world import World
from rules.kingdom.text.summary import ring, standings


def describe_board(game: Game[World, Pack], subject: Subject[World]) -> str:
    view, names, position = subject.view, subject.names, game.position(subject.view)
    news = news_of(position, subject.events, names)
    parts = [f"{game.words.headline(view)}."]
    if view.over:
        parts.append(f"{names[game.result(view.world).winners[0]]} wins.")
    elif news.mover is not None:
        parts.append(f"Last turn: {names[news.mover]} {news.deed}.")
    if view.awaited:
        parts.append(f"Next: {listed([names[seat] for seat in view.awaited])}.")
    parts += [
        f"Tile {tile + 1} is marked {listed(tags)}."
        for tile, tags in sorted(flagged_tiles(subject, position).items())
    ]
    parts += [f"{names[seat]} is marked {tag}." for seat, tag in flagged_seats(subject).items()]
    parts.append(f"{'; '.join(standings(position, names, over=view.over))}.")
    return " ".join([*parts, *ring(position, names, abilities=False)])
