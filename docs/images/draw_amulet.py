"""Redraw the Amulet pictures from a seeded game: `python docs/images/draw_amulet.py`."""

from pathlib import Path

from PIL.Image import Image

from render.catalogue import PAINTERS
from render.kit.encoding import SUFFIX, encode
from render.kit.painter import Mark, Subject
from rules.amulet.engaging import Engage
from rules.amulet.events import Fought
from rules.amulet.fights import Strike
from rules.catalogue import GAMES
from rules.core.events import Record, seen_by
from rules.core.prompts import Answer
from rules.core.search import choose

NAMES = ("Red", "Blue", "Green", "Gold")
SEED = 3
ROUND = 3


def main() -> None:
    game = GAMES["amulet"].builtin()
    painter = PAINTERS[game.id](game)
    state = game.setup([None] * len(NAMES), {"mode": "competitive"}, SEED).state
    pictures: dict[str, Image] = {}
    before: list[Record] = []
    while len(pictures) < 3:
        prompts = game.prompts(state)
        prompt = next((p for p in prompts if p.blocks and p.ask.detached), prompts[0])
        own = game.view(state, prompt.seat)
        key = choose(game, own, prompt, SEED)
        result = game.apply(state, prompt.seat, Answer(prompt.id, key))
        laid, late = [word for word in key.split() if "@" in word], state.world.round >= ROUND
        if late and isinstance(prompt.ask, Strike) and len(laid) > 2:
            draft = " ".join([*laid[:2], f"held={laid[1].partition('@')[0]}"])
            preview = game.previews(own, prompt.id, [draft])[0].path
            if any(isinstance(event, Fought) and event.result.standing for event in preview):
                editing = Subject(own, NAMES, (), [Mark("", preview)], draft)
                pictures["amulet-fight"] = painter.panel(editing)
                pictures["amulet-hand"] = painter.hand(Subject(own, NAMES))
        for frame in result.frames:
            if late and isinstance(prompt.ask, Engage) and "amulet" not in pictures:
                events = seen_by([*before, *result.records[: frame.records]], None)
                view = game.view(frame.state, None)
                pictures["amulet"] = painter.board(Subject(view, NAMES, events))
        state, before = result.state, result.records
    for name, picture in pictures.items():
        Path(__file__).with_name(f"{name}.{SUFFIX}").write_bytes(encode(picture))


if __name__ == "__main__":
    main()
