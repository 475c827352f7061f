"""Redraw the Gargoyles pictures from a seeded game: `python docs/images/draw_gargoyles.py`."""

from pathlib import Path

from render.catalogue import PAINTERS
from render.kit.encoding import SUFFIX, encode
from render.kit.painter import Subject
from rules.catalogue import GAMES
from rules.core.prompts import Answer
from rules.core.search import choose

NAMES = ("Red", "Blue", "Green", "Gold")
HEROES = ("goliath", "brooklyn", "lexington", "elisa")
SCENARIO = "information"
SEED = 1
TURNS = 5


def main() -> None:
    game = GAMES["gargoyles"].builtin()
    painter = PAINTERS[game.id](game)
    state = game.setup(HEROES, {"scenario": SCENARIO}, SEED).state
    prompt = game.prompts(state)[0]
    while state.world.turns_taken < TURNS:
        key = choose(game, game.view(state, prompt.seat), prompt, SEED)
        state = game.apply(state, prompt.seat, Answer(prompt.id, key)).state
        prompt = game.prompts(state)[0]
    own = game.view(state, prompt.seat)
    pictures = {
        "gargoyles": painter.board(Subject(game.view(state, None), NAMES)),
        "gargoyles-panel": painter.panel(Subject(own, NAMES, choices=prompt.choices)),
        "gargoyles-hand": painter.hand(Subject(own, NAMES)),
    }
    for name, picture in pictures.items():
        Path(__file__).with_name(f"{name}.{SUFFIX}").write_bytes(encode(picture))


if __name__ == "__main__":
    main()
