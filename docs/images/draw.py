"""Redraw the pictures in this folder from a seeded game: `python docs/images/draw.py`."""

from pathlib import Path
from string import ascii_uppercase

from render.catalogue import PAINTERS
from render.kit.encoding import SUFFIX, encode
from render.kit.painter import Mark, Subject
from rules.catalogue import GAMES
from rules.core.events import seen_by
from rules.core.playout import random_play

NAMES = ("Red", "Blue", "Green", "Gold")
SEED = 311
TURNS = 14


def main() -> None:
    game = GAMES["kingdom"].builtin()
    painter = PAINTERS[game.id](game)
    decisions = random_play(game, len(NAMES), {"dungeon": "hateskull"}, SEED)
    move = next(d.result for d in decisions if d.result.state.world.turns_taken == TURNS)
    prompt = game.prompts(move.state)[0]
    own = game.view(move.state, prompt.seat)
    previews = game.previews(own, prompt.id, [choice.key for choice in prompt.choices])
    marks = [Mark(tag, seen.path) for tag, seen in zip(ascii_uppercase, previews, strict=False)]
    public = Subject(game.view(move.state, None), NAMES, seen_by(move.records, None))
    pictures = {
        "board": painter.board(public),
        "panel": painter.panel(Subject(own, NAMES, marks=marks)),
        "hand": painter.hand(Subject(own, NAMES)),
    }
    for name, picture in pictures.items():
        Path(__file__).with_name(f"{name}.{SUFFIX}").write_bytes(encode(picture))


if __name__ == "__main__":
    main()
