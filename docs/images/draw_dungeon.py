"""Redraw the Super Dungeon pictures from a seeded game: `python docs/images/draw_dungeon.py`."""

from pathlib import Path

from render.catalogue import PAINTERS
from render.kit.encoding import SUFFIX, encode
from render.kit.painter import Subject
from rules.catalogue import GAMES
from rules.core.events import seen_by
from rules.core.prompts import Answer
from rules.core.search import choose
from rules.dungeon.events import Wounded
from rules.dungeon.heroes.activation import Act
from rules.dungeon.terms import Rank

NAMES = ("Red", "Blue", "Green", "Gold")
HEROES = ("questing-knight", "princess-emerald", "silver-chevalier", "royal-warden")
SEED = 1


def main() -> None:
    game = GAMES["dungeon"].builtin()
    painter = PAINTERS[game.id](game)
    state = game.setup(HEROES, {}, SEED).state
    prompt, board = game.prompts(state)[0], None
    while not (board and isinstance(prompt.ask, Act)):
        key = choose(game, game.view(state, prompt.seat), prompt, SEED)
        result = game.apply(state, prompt.seat, Answer(prompt.id, key))
        state = result.state
        prompt = game.prompts(state)[0]
        events = seen_by(result.records, None)
        wounds = any(isinstance(event, Wounded) and event.model[0] == "H" for event in events)
        mini_boss = any(
            game.pack.models[m.kind].rank is Rank.MINI_BOSS for m in state.world.monsters
        )
        if wounds and mini_boss and not board:
            board = Subject(game.view(state, None), NAMES, events)
    own = game.view(state, prompt.seat)
    pictures = {
        "dungeon": painter.board(board),
        "dungeon-panel": painter.panel(Subject(own, NAMES, choices=prompt.choices)),
        "dungeon-hand": painter.hand(Subject(own, NAMES)),
    }
    for name, picture in pictures.items():
        Path(__file__).with_name(f"{name}.{SUFFIX}").write_bytes(encode(picture))


if __name__ == "__main__":
    main()
